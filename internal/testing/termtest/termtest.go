//go:build unix

// Package termtest runs a command in a pseudo-terminal with an emulated screen.
// The tests and the benchmark use it; the game does not.
package termtest

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"game2048/internal/testing/testwait"
)

// The keys that aren't letters.
const (
	Up    = "\x1b[A"
	Right = "\x1b[C"
	Enter = "\r"
	Esc   = "\x1b"
)

var patience = testwait.Patience()

// Terminal is a running command and its screen.
type Terminal struct {
	Cmd *exec.Cmd
	// Pty is the terminal's end of the connection.
	Pty *os.File

	changed chan struct{}
	drained chan struct{}

	mu     sync.Mutex
	screen *vt.Emulator
	output []byte
}

// heedSignals catches the signals that nohup or a background shell made this process ignore. A child
// inherits an ignored signal, but gets a caught one with its default action.
var heedSignals = sync.OnceFunc(func() {
	for _, s := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
})

// StartPty runs cmd on a bare pseudo-terminal, which answers no queries.
func StartPty(cmd *exec.Cmd, size image.Point) (*os.File, error) {
	heedSignals()
	return pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(size.X), Rows: uint16(size.Y)})
}

// Start runs cmd in a terminal of the given columns and rows.
func Start(cmd *exec.Cmd, size image.Point) (*Terminal, error) {
	device, err := StartPty(cmd, size)
	if err != nil {
		return nil, err
	}
	t := &Terminal{
		Cmd: cmd, Pty: device, screen: vt.NewEmulator(size.X, size.Y),
		changed: make(chan struct{}, 1), drained: make(chan struct{}),
	}
	go func() {
		// The emulator blocks until its answers are taken, even once nobody listens.
		_, _ = io.Copy(device, t.screen)
		_, _ = io.Copy(io.Discard, t.screen)
	}()
	go t.read()
	return t, nil
}

func (t *Terminal) read() {
	defer close(t.drained)
	buffer := make([]byte, 64<<10)
	for {
		n, err := t.Pty.Read(buffer)
		t.mu.Lock()
		t.output = append(t.output, buffer[:n]...)
		_, _ = t.screen.Write(buffer[:n])
		t.mu.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

// Send types keys.
func (t *Terminal) Send(keys string) error {
	_, err := t.Pty.WriteString(keys)
	return err
}

// Drag presses the left button in one cell, and releases it in another.
func (t *Terminal) Drag(from, to image.Point) error {
	return t.Send(ansi.MouseSgr(0, from.X, from.Y, false) + ansi.MouseSgr(0, to.X, to.Y, true))
}

// Resize changes the size of the window.
func (t *Terminal) Resize(size image.Point) error {
	t.Inspect(func(screen *vt.Emulator) { screen.Resize(size.X, size.Y) })
	return pty.Setsize(t.Pty, &pty.Winsize{Cols: uint16(size.X), Rows: uint16(size.Y)})
}

// Inspect holds the screen still while look runs.
func (t *Terminal) Inspect(look func(*vt.Emulator)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	look(t.screen)
}

// Text is what the screen shows, without colours.
func (t *Terminal) Text() (text string) {
	t.Inspect(func(screen *vt.Emulator) { text = screen.String() })
	return text
}

// Output is every byte that the command has written.
func (t *Terminal) Output() (output string) {
	t.Inspect(func(*vt.Emulator) { output = string(t.output) })
	return output
}

// Await returns the screen's text once it meets a condition.
func (t *Terminal) Await(met func(text string) bool) (string, error) {
	deadline := time.After(patience)
	ended := false
	for {
		text := t.Text()
		if met(text) {
			return text, nil
		}
		if ended {
			return text, fmt.Errorf("gave up waiting; the screen is:\n%s", text)
		}
		select {
		case <-t.changed:
		case <-t.drained:
			ended = true
		case <-deadline:
			ended = true
		}
	}
}

// Find waits for a text to show, and returns where it last does.
func (t *Terminal) Find(wanted string) (image.Point, error) {
	text, err := t.Await(func(text string) bool { return strings.Contains(text, wanted) })
	if err != nil {
		return image.Point{}, fmt.Errorf("looking for %q: %w", wanted, err)
	}
	before := strings.Split(text[:strings.LastIndex(text, wanted)], "\n")
	return image.Pt(ansi.StringWidth(before[len(before)-1]), len(before)-1), nil
}

// Wait returns once the command has ended and all its output is on the screen.
func (t *Terminal) Wait() error {
	select {
	case <-t.drained:
		return t.Cmd.Wait()
	case <-time.After(patience):
		return errors.New("the command did not end; the screen is:\n" + t.Text())
	}
}

// Close kills the command, if it still runs.
func (t *Terminal) Close() {
	_ = t.Cmd.Process.Kill()
	_ = t.Cmd.Wait()
	_ = t.Pty.Close()
}
