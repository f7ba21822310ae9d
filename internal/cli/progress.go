package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"game2048/internal/tui/ui"
)

// showProgress keeps a line up to date on standard error, if that is a terminal, until stop wipes it.
func showProgress(label string, done func() float64) (stop func()) {
	const barWidth = 30
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	stopped := make(chan struct{})
	width := 0
	var showing sync.WaitGroup
	showing.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-time.After(ui.ProgressInterval):
				share := done()
				bar := strings.Repeat("#", int(share*barWidth))
				width, _ = fmt.Fprintf(os.Stderr, "\r%s [%-*s] %3.0f%%", label, barWidth, bar, 100*share)
			}
		}
	})
	return func() {
		close(stopped)
		showing.Wait()
		if width > 0 {
			fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
		}
	}
}
