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

// isPipeTerminal recognises Git Bash and its kin, where a person types into a pipe.
func isPipeTerminal(file *os.File) bool { return isatty.IsCygwinTerminal(file.Fd()) }

// readerHasGone reports that a program such as head has had enough of the output.
func readerHasGone(err error) bool {
	const windowsBrokenPipe, windowsNoData, windowsNotConnected = 109, 232, 233
	errno, _ := errors.AsType[syscall.Errno](err)
	return errno == syscall.EPIPE ||
		runtime.GOOS == "windows" && (errno == windowsBrokenPipe || errno == windowsNoData || errno == windowsNotConnected)
}
