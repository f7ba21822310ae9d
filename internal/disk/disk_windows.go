package disk

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// copyAccess copies nothing, and reports whether a file already has another's owner and access list.
// It usually does, as a new file takes them from its user and its directory.
func copyAccess(file *os.File, from string) bool {
	const parts = windows.OWNER_SECURITY_INFORMATION | windows.DACL_SECURITY_INFORMATION
	wanted, err := windows.GetNamedSecurityInfo(from, windows.SE_FILE_OBJECT, parts)
	if err != nil {
		return Missing(err)
	}
	got, err := windows.GetNamedSecurityInfo(file.Name(), windows.SE_FILE_OBJECT, parts)
	return err == nil && got.String() == wanted.String()
}

// busy reports an error that Windows gives while another process has a file open.
func busy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED) ||
		errors.Is(err, windows.ERROR_DELETE_PENDING)
}
