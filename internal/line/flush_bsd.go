//go:build unix && !linux

package line

import (
	"os"

	"golang.org/x/sys/unix"
)

func flushTerminal(file *os.File) {
	_ = unix.IoctlSetPointerInt(int(file.Fd()), unix.TIOCFLUSH, unix.TCIFLUSH)
}
