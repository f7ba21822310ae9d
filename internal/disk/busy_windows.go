package disk

import (
	"errors"

	"golang.org/x/sys/windows"
)

// busy reports an error that Windows gives while another process has a file open.
func busy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED) ||
		errors.Is(err, windows.ERROR_DELETE_PENDING)
}
