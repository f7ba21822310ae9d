//go:build unix

package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// Prepare changes the terminal's modes before Bubble Tea reads them.
func (t *Terminal) Prepare() {
	found, err := term.GetState(os.Stdin.Fd())
	if err != nil {
		return
	}
	modes := *found
	// Bubble Tea then moves the cursor without tabs, whose stops may be anywhere.
	modes.Oflag |= unix.TABDLY
	// The answer to the probe may come before Bubble Tea has made the terminal raw.
	modes.Lflag &^= unix.ECHO | unix.ICANON
	if term.SetState(os.Stdin.Fd(), &modes) == nil {
		t.Restore = func() { _ = term.SetState(os.Stdin.Fd(), found) }
	}
}

// SendProbe draws the probe, asks where that has left the cursor, and wipes it.
func (t *Terminal) SendProbe() {
	if t.Probe != "" {
		_, _ = os.Stdout.WriteString("\r" + t.Probe + ansi.RequestCursorPositionReport + "\r" + ansi.EraseLineRight)
	}
}

func isOldWindowsConsole() bool { return false }

// CanSuspend reports whether a shell with job control started the program. With
// none, nothing would ever continue it.
func CanSuspend() bool {
	session, sessionErr := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return sessionErr == nil && groupErr == nil && session != group && (os.Getppid() != 1 || initIsAShell())
}

// initIsAShell tells a container's shell from a container's init, which also gives its child a
// process group. Only a shell ignores Ctrl+Z.
func initIsAShell() bool {
	status, _ := os.ReadFile("/proc/1/status")
	_, rest, _ := strings.Cut(string(status), "SigIgn:")
	var ignored uint64
	_, _ = fmt.Sscanf(rest, "%x", &ignored)
	return ignored>>(unix.SIGTSTP-1)&1 == 1
}

// Suspend is Ctrl+Z.
func (t *Terminal) Suspend(ctx context.Context) tea.Cmd { return tea.Exec(suspension{ctx, t}, nil) }

// suspension suspends the game. Bubble Tea's own way would take the terminal back even when the game
// is continued in the background only to be killed, and that would suspend it again.
type suspension struct {
	ctx      context.Context
	terminal *Terminal
}

func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}

func (s suspension) Run() error {
	// A shell's kill sends SIGCONT along with its signal, so wait this long for that signal before suspending again.
	const signalWait = 200 * time.Millisecond
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	s.terminal.Restore()
	s.terminal.Restore = func() {}
	for {
		_ = unix.Kill(0, unix.SIGTSTP)
		<-continued
		foreground, err := unix.IoctlGetInt(int(os.Stdin.Fd()), unix.TIOCGPGRP)
		if errors.Is(err, unix.EIO) {
			s.terminal.OnHangUp()
		} else if err != nil || foreground == unix.Getpgrp() {
			s.terminal.Prepare()
			return nil
		}
		select {
		case <-time.After(signalWait):
		case <-s.ctx.Done():
			close(s.terminal.Abandoned)
			select {} // the terminal is the shell's, and Bubble Tea must not have it again
		}
	}
}
