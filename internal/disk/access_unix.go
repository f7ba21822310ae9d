//go:build linux || darwin

package disk

import (
	"errors"
	"os"
	"runtime"

	"golang.org/x/sys/unix"
)

// copyAccess gives a file as much of another's owner, permissions and access list as this
// user may, and reports whether that is all. macOS keeps its access lists out of reach.
func copyAccess(file *os.File, from string) bool {
	const accessList = "system.posix_acl_access"
	var stat unix.Stat_t
	if unix.Stat(from, &stat) != nil {
		return true
	}
	err := file.Chown(int(stat.Uid), int(stat.Gid))
	if err != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
	err = errors.Join(err, file.Chmod(os.FileMode(stat.Mode).Perm()))
	list := make([]byte, 4096)
	if size, readErr := unix.Getxattr(from, accessList, list); readErr == nil {
		err = errors.Join(err, unix.Fsetxattr(int(file.Fd()), accessList, list[:size], 0))
	}
	return err == nil && runtime.GOOS == "linux"
}
