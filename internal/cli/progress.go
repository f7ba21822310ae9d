package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// showProgress keeps a line up to date on standard error, if that is a
// terminal, and wipes it when stop is called.
func showProgress(label string, done func() float64) (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	const barWidth, refresh = 30, 100 * time.Millisecond
	stopped := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		width := 0
		for {
			select {
			case <-stopped:
				if width > 0 {
					fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
				}
				return
			case <-time.After(refresh):
				share := done()
				width, _ = fmt.Fprintf(os.Stderr, "\r%s [%-*s] %3.0f%%", label, barWidth, strings.Repeat("#", int(share*barWidth)), 100*share)
			}
		}
	})
	return func() {
		close(stopped)
		showing.Wait()
	}
}

func explainCancel(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}
