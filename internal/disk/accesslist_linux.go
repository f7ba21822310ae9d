package disk

import (
	"os"

	"golang.org/x/sys/unix"
)

// These extended attributes hold the access lists of local file systems, and of NFS.
var accessListNames = []string{"system.posix_acl_access", "system.nfs4_acl"}

// accessListsOf has a file's access lists, by the names of their attributes.
func accessListsOf(path string) map[string]string {
	lists := map[string]string{}
	for _, name := range accessListNames {
		size, err := unix.Getxattr(path, name, nil)
		if err != nil {
			continue
		}
		list := make([]byte, size)
		if _, err := unix.Getxattr(path, name, list); err == nil {
			lists[name] = string(list)
		}
	}
	return lists
}

// setAccessLists also removes a list that the file has inherited from its directory.
func setAccessLists(file *os.File, lists map[string]string) {
	for _, name := range accessListNames {
		if list, isWanted := lists[name]; isWanted {
			_ = unix.Fsetxattr(int(file.Fd()), name, []byte(list), 0)
		} else {
			_ = unix.Fremovexattr(int(file.Fd()), name)
		}
	}
}
