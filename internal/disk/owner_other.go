//go:build !unix

package disk

import (
	"io/fs"
	"os"
)

func copyOwner(*os.File, fs.FileInfo) {}
