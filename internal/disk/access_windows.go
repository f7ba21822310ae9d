package disk

import (
	"os"

	"golang.org/x/sys/windows"
)

// copyAccess has nothing to do, as a new file takes its owner and access list from its user and its directory.
func copyAccess(*os.File, string) {}

// changesAccess reports whether a new file can be seen to have another owner or access list than an old one.
func changesAccess(newPath, oldPath string) bool {
	const parts = windows.OWNER_SECURITY_INFORMATION | windows.DACL_SECURITY_INFORMATION
	before, err := windows.GetNamedSecurityInfo(oldPath, windows.SE_FILE_OBJECT, parts)
	if err != nil {
		return false
	}
	after, err := windows.GetNamedSecurityInfo(newPath, windows.SE_FILE_OBJECT, parts)
	return err != nil || after.String() != before.String()
}
