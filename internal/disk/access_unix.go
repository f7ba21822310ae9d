//go:build linux || darwin

package disk

import (
	"os"

	"golang.org/x/sys/unix"
)

// copyAccess gives a file as much of another's owner, permissions and access list as this
// user may, and as the file system has.
func copyAccess(file *os.File, from string) {
	const accessList = "system.posix_acl_access"
	var stat unix.Stat_t
	if unix.Stat(from, &stat) != nil {
		return
	}
	if file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
	_ = file.Chmod(os.FileMode(stat.Mode).Perm())
	list := make([]byte, 4096)
	if size, err := unix.Getxattr(from, accessList, list); err == nil {
		_ = unix.Fsetxattr(int(file.Fd()), accessList, list[:size], 0)
	}
}
