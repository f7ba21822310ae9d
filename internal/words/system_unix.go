//go:build !windows

package words

import (
	"cmp"
	"os"
)

func systemLocale() string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
}
