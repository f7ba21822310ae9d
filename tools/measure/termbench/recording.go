//go:build unix

package main

import (
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/vt"

	"game2048/internal/testing/termtest"
)

var window = image.Pt(80, 24)

type chunk struct {
	at   time.Time
	data []byte
}

// recording is a running command. Its output is only stamped and kept, and is
// put on a screen afterwards, so that measuring costs it no time. Nothing
// answers its queries.
type recording struct {
	cmd     *exec.Cmd
	pty     *os.File
	home    string
	started time.Time

	mu     sync.Mutex
	chunks []chunk
}

func record(command string) *recording {
	home, err := os.MkdirTemp("", "termbench")
	check(err)
	r := &recording{cmd: exec.Command("sh", "-c", "exec "+command), home: home, started: time.Now()}
	r.cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + home, "PATH=" + os.Getenv("PATH")}
	r.pty, err = termtest.StartPty(r.cmd, window)
	check(err)
	go func() {
		buffer := make([]byte, 64<<10)
		for {
			n, err := r.pty.Read(buffer)
			if err != nil {
				return
			}
			r.mu.Lock()
			r.chunks = append(r.chunks, chunk{at: time.Now(), data: append([]byte(nil), buffer[:n]...)})
			r.mu.Unlock()
		}
	}()
	r.awaitQuiet(200 * time.Millisecond)
	return r
}

func (r *recording) close() {
	_ = r.cmd.Process.Kill()
	_ = r.cmd.Wait()
	_ = r.pty.Close()
	check(os.RemoveAll(r.home))
}

func (r *recording) send(keys string) time.Time {
	at := time.Now()
	_, err := r.pty.WriteString(keys)
	check(err)
	return at
}

func (r *recording) since(at time.Time) []chunk {
	r.mu.Lock()
	defer r.mu.Unlock()
	first := len(r.chunks)
	for first > 0 && r.chunks[first-1].at.After(at) {
		first--
	}
	return r.chunks[first:]
}

func (r *recording) awaitQuiet(quiet time.Duration) {
	for mark := time.Now(); ; {
		time.Sleep(time.Until(mark.Add(quiet)))
		output := r.since(mark)
		if len(output) == 0 {
			return
		}
		mark = output[len(output)-1].at
	}
}

// frame is the screen after a chunk of output.
type frame struct {
	at           time.Time
	text, styled string
}

func (r *recording) frames() []frame {
	screen := vt.NewEmulator(window.X, window.Y)
	go func() { _, _ = io.Copy(io.Discard, screen) }()
	var frames []frame
	for _, c := range r.since(time.Time{}) {
		_, _ = screen.Write(c.data)
		frames = append(frames, frame{at: c.at, text: screen.String(), styled: screen.Render()})
	}
	return frames
}

// status sums a field of Linux's status files, over the process or its threads.
func (r *recording) status(glob, field string) (sum int) {
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/%s", r.cmd.Process.Pid, glob))
	for _, file := range files {
		text, _ := os.ReadFile(file)
		if _, rest, found := strings.Cut(string(text), "\n"+field+":"); found {
			var value int
			_, _ = fmt.Sscan(rest, &value)
			sum += value
		}
	}
	return sum
}
