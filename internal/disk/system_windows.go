package disk

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// Windows says "access denied" both of what is forbidden, which no waiting mends, and of a file that is
// busy for a moment. A second look at the file tells which it is.
const (
	triesIfBusy = 200
	// The file may have been busy until just before that look.
	triesIfForbidden = 3
)

// triesToUse is how often it is worth trying to open or remove a file, after an error.
func triesToUse(path string, err error) int {
	switch {
	case errors.Is(err, windows.ERROR_SHARING_VIOLATION), errors.Is(err, windows.ERROR_DELETE_PENDING):
		return triesIfBusy
	case !errors.Is(err, windows.ERROR_ACCESS_DENIED):
		return 1
	case isBeingRemoved(path):
		return triesIfBusy
	}
	return triesIfForbidden
}

// triesToReplace is triesToUse for renaming over a file, which is denied while anyone reads that file.
func triesToReplace(path string, err error) int {
	if errors.Is(err, windows.ERROR_ACCESS_DENIED) && mayBeWritten(path) {
		return triesIfBusy
	}
	return triesToUse(path, err)
}

// isBeingRemoved recognises a file that stays until its last reader closes it. Even its attributes are denied.
func isBeingRemoved(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_DELETE_PENDING)
}

func mayBeWritten(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
	}
	_ = file.Close()
	return true
}

// isUnsupported reports whether a file system has answered that it can't lock or sync at all.
func isUnsupported(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, windows.ERROR_INVALID_FUNCTION)
}
