package tui

import (
	"context"
	"image"
	"time"

	"game2048/internal/plaintext"
)

// What the player didn't ask to hear must outlast a burst of keys.
const noticeTime = 3 * time.Second

// notice is a message at the foot of any screen. It goes at the first action
// after its time, so it needs no timer.
type notice struct {
	text    string
	warning bool
	until   time.Time
}

func (n *notice) age(now time.Time) {
	if !now.Before(n.until) {
		*n = notice{}
	}
}

// remark answers an action, and lasts until the next.
func (a *app) remark(text string) {
	if !a.notice.warning {
		a.notice = notice{text: plaintext.Sentence(text)}
	}
}

// awaitNotices wakes the program when the saver has something to say.
func (a *app) awaitNotices() {
	a.start(new(job), func(ctx context.Context) reply {
		select {
		case <-ctx.Done():
		case <-a.player.Changed():
		}
		return a.awaitNotices
	})
}

func (a *app) takeNotices() {
	for _, n := range a.player.Notices() {
		if n.Warning {
			a.warnings = append(a.warnings, n.Text)
		}
		if a.notice.warning {
			n.Text, n.Warning = a.notice.text+" · "+n.Text, true
		}
		a.notice = notice{text: n.Text, warning: n.Warning, until: a.frame.now.Add(noticeTime)}
	}
}

func (a *app) drawNotice(f *frame) {
	const mostLines = 4
	text, style, lines := a.notice.text, f.palette.Accent, mostLines
	if text == "" {
		text, lines = a.player.Trouble(), 1
	}
	if text == "" || f.status.Empty() {
		return
	}
	if a.notice.warning || a.notice.text == "" {
		style = f.palette.Bad
	}
	wrapped := wrap(text, f.Bounds().Dx(), lines)
	top := min(f.status.Min.Y, f.Bounds().Max.Y-len(wrapped))
	for i, line := range wrapped {
		row := image.Rect(0, top+i, f.Bounds().Max.X, top+i+1)
		f.Fill(row, style.Bg)
		f.centred(row, line, style)
	}
}
