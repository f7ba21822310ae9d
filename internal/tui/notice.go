package tui

import (
	"context"
	"image"
	"time"

	"game2048/internal/report"
	"game2048/internal/tui/ui"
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
		a.notice = notice{text: text}
	}
}

// awaitNotices wakes the program when a write in the background has something to say.
func (a *app) awaitNotices() {
	a.env.Start(new(ui.Job), func(ctx context.Context) ui.Reply {
		select {
		case <-ctx.Done():
		case <-a.env.Player.Changed():
		}
		return a.awaitNotices
	})
}

func (a *app) takeNotices() {
	for _, n := range a.env.Player.Notices() {
		text := report.Notice(n)
		if n.IsWarning() {
			a.result.Warnings = append(a.result.Warnings, text)
		}
		if a.loop.Now.Before(a.notice.until) {
			text = a.notice.text + " · " + text
		}
		a.notice = notice{text: text, warning: n.IsWarning() || a.notice.warning, until: a.loop.Now.Add(noticeTime)}
	}
}

func (a *app) drawNotice(f *ui.Frame) {
	text, style, mostLines := a.notice.text, f.Palette.Accent, 4
	if a.notice.warning {
		style = f.Palette.Bad
	}
	if failure := a.env.Player.Failure(); text == "" && failure != nil { // it stays, so it must not cover the board
		text, style, mostLines = report.Notice(failure), f.Palette.Bad, 1
	}
	if text == "" {
		return
	}
	area := f.Status
	if len(ui.Wrap(text, area.Dx())) > 1 {
		area.Min.X, area.Max.X = 0, f.Size().X
	}
	lines := min(len(ui.Wrap(text, area.Dx())), mostLines)
	top := min(area.Min.Y, f.Size().Y-lines)
	area = image.Rect(area.Min.X, top, area.Max.X, top+lines)
	f.Fill(area, style.Bg)
	f.Clickable(area, func() {}) // what it covers must take no click
	f.Paragraph(area, text, style)
}
