package cli

import (
	"errors"
	"os"
	"runtime"
	"syscall"

	"github.com/charmbracelet/x/term"
	"github.com/mattn/go-isatty"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(file.Fd()) }

// isPipeTerminal recognises terminals such as Git Bash's, which look like a pipe though a person types there.
func isPipeTerminal(file *os.File) bool { return isatty.IsCygwinTerminal(file.Fd()) }

// readerHasGone reports a broken pipe, as when head has read all the output that it wants.
func readerHasGone(err error) bool {
	const windowsBrokenPipe, windowsNoData, windowsNotConnected = 109, 232, 233
	errno, _ := errors.AsType[syscall.Errno](err)
	return errno == syscall.EPIPE ||
		runtime.GOOS == "windows" && (errno == windowsBrokenPipe || errno == windowsNoData || errno == windowsNotConnected)
}
