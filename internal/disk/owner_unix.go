//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner keeps as much of a file's ownership as this user may give away.
func copyOwner(file *os.File, from fs.FileInfo) {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}
