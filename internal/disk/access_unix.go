//go:build unix

package disk

import (
	"maps"
	"os"
	"syscall"
)

// access is who may use a file.
type access struct {
	owner, group int
	permissions  os.FileMode
}

func accessOf(path string) (access, error) {
	info, err := os.Stat(path)
	if err != nil {
		return access{}, err
	}
	stat := info.Sys().(*syscall.Stat_t)
	return access{owner: int(stat.Uid), group: int(stat.Gid), permissions: info.Mode().Perm()}, nil
}

// copyAccess gives a file another's owner, group, permissions and access lists, as far as this user may.
// Its failures say little: some file systems refuse every change, and give all files the same anyway.
func copyAccess(file *os.File, from string) {
	wanted, err := accessOf(from)
	if err != nil {
		return
	}
	_ = file.Chown(-1, wanted.group)
	_ = file.Chmod(wanted.permissions)
	setAccessLists(file, accessListsOf(from))
	_ = file.Chown(wanted.owner, -1)
}

// changesAccess reports whether a new file can be seen to have another owner, group, permissions or access
// list than an old one.
func changesAccess(newPath, oldPath string) bool {
	before, err := accessOf(oldPath)
	if err != nil {
		return false
	}
	after, err := accessOf(newPath)
	return err != nil || after != before || !maps.Equal(accessListsOf(newPath), accessListsOf(oldPath))
}
