//go:build !linux && !darwin && !windows

package disk

import "os"

// copyAccess keeps the permissions. It reports false, as an access list can't be copied here.
func copyAccess(file *os.File, from string) bool {
	if info, err := os.Stat(from); err == nil {
		_ = file.Chmod(info.Mode().Perm())
	}
	return false
}
