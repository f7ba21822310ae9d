package session

import (
	"syscall"
	"unsafe"
)

// computerID is the hardware's UUID. Go has no wrapper for gethostuuid, and running ioreg would slow every start.
func computerID() string {
	var id [16]byte
	patience := syscall.Timespec{Sec: 1}
	_, _, errno := syscall.Syscall(syscall.SYS_GETHOSTUUID, uintptr(unsafe.Pointer(&id)), uintptr(unsafe.Pointer(&patience)), 0)
	if errno != 0 {
		return ""
	}
	return string(id[:])
}
