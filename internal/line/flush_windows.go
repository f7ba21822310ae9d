package line

import (
	"os"

	"golang.org/x/sys/windows"
)

func flushTerminal(file *os.File) {
	_ = windows.FlushConsoleInputBuffer(windows.Handle(file.Fd()))
}
