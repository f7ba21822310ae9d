//go:build !linux && !darwin

package disk

import "os"

// copyAccess keeps the permissions. On Windows a file inherits the rest from its directory.
func copyAccess(file *os.File, from string) {
	if info, err := os.Stat(from); err == nil {
		_ = file.Chmod(info.Mode().Perm())
	}
}
