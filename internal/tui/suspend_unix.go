//go:build unix

package tui

import "golang.org/x/sys/unix"

// canSuspend reports whether a shell with job control started the program. With
// none, the system drops the stop signal, and Bubble Tea would wait for ever.
func canSuspend() bool {
	session, sessionErr := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return sessionErr == nil && groupErr == nil && session != group
}
