//go:build !windows

package disk

import (
	"errors"
	"syscall"
)

// Only Windows refuses a file because another process has it open, so one try is enough here.
func triesToUse(string, error) int     { return 1 }
func triesToReplace(string, error) int { return 1 }

// isUnsupported reports whether a file system has answered that it can't lock or sync at all.
func isUnsupported(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK) || errors.Is(err, syscall.EINVAL)
}
