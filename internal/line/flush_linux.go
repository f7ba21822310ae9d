package line

import (
	"os"

	"golang.org/x/sys/unix"
)

func flushTerminal(file *os.File) {
	_ = unix.IoctlSetInt(int(file.Fd()), unix.TCFLSH, unix.TCIFLUSH)
}
