package session

import "golang.org/x/sys/windows/registry"

func computerID() string {
	const path = `SOFTWARE\Microsoft\Cryptography`
	key, err := registry.OpenKey(registry.LOCAL_MACHINE, path, registry.QUERY_VALUE|registry.WOW64_64KEY)
	if err != nil {
		return ""
	}
	defer func() { _ = key.Close() }()
	id, _, _ := key.GetStringValue("MachineGuid")
	return id
}
