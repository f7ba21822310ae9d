//go:build linux || darwin

package disk

import (
	"errors"
	"os"
	"runtime"

	"golang.org/x/sys/unix"
)

// copyAccess copies another file's owner, permissions and access list, as far as this user may, and
// reports whether it copied them all. On macOS it can't read access lists, so it reports false there.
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
