package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"game2048/internal/tui/ui"
)

// progress keeps a line up to date on standard error, if that is a terminal.
type progress struct {
	told    ui.Fraction
	stopped chan struct{}
	showing sync.WaitGroup
}

// showProgress asks done how far the work has come, or if that is nil is told by set.
func showProgress(label string, done func() float64) *progress {
	p := &progress{stopped: make(chan struct{})}
	if done == nil {
		done = p.told.Get
	}
	if isTerminal(os.Stderr) {
		p.showing.Go(func() { p.show(label, done) })
	}
	return p
}

func (p *progress) set(done float64) { p.told.Set(done) }

func (p *progress) show(label string, done func() float64) {
	const barWidth = 30
	for width := 0; ; {
		select {
		case <-p.stopped:
			if width > 0 {
				fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
			}
			return
		case <-time.After(ui.ProgressInterval):
			share := done()
			width, _ = fmt.Fprintf(os.Stderr, "\r%s [%-*s] %3.0f%%", label, barWidth, strings.Repeat("#", int(share*barWidth)), 100*share)
		}
	}
}

// stop wipes the line.
func (p *progress) stop() {
	close(p.stopped)
	p.showing.Wait()
}

func explainCancel(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}
