package tui

import (
	"context"
	"image"
	"slices"
	"time"

	"game2048/internal/report"
	"game2048/internal/session"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// A notice stays at least this long, so that fast typing doesn't wipe it unread.
const noticeTime = 3 * time.Second

// notice is a message at the foot of any screen. The first action after its time is up
// removes it, so it needs no timer.
type notice struct {
	text  words.Text
	tone  session.Tone
	until time.Time
}

func (n *notice) age(now time.Time) {
	if !now.Before(n.until) || n.tone == session.Aside {
		*n = notice{}
	}
}

// remark shows a line in answer to an action, until the next action. It never replaces a warning.
func (a *app) remark(text words.Text) {
	if a.notice.tone != session.Warning {
		a.notice = notice{text: text, tone: session.News}
	}
}

func (a *app) remarkOnce(text words.Text) {
	if a.notice.text.IsEmpty() && !slices.Contains(a.remarked, text.String()) {
		a.notice = notice{text: text, tone: session.Aside}
		a.remarked = append(a.remarked, text.String())
	}
}

// awaitNotices wakes the program when a write in the background has something to say.
func (a *app) awaitNotices() {
	a.env.Go(func(ctx context.Context) ui.Reply {
		select {
		case <-ctx.Done():
		case <-a.env.Profile.Changed():
		}
		return a.awaitNotices
	})
}

func (a *app) takeNotices() {
	for _, n := range a.env.Profile.Notices() {
		text := report.Notice(n)
		if n.Tone() == session.Warning {
			a.result.Warnings = append(a.result.Warnings, text)
		}
		next := notice{text: text, tone: n.Tone(), until: a.loop.Now.Add(noticeTime)}
		if a.loop.Now.Before(a.notice.until) {
			next.text = words.List(ui.Between, a.notice.text, next.text)
			next.tone = max(a.notice.tone, n.Tone())
		}
		a.notice = next
	}
}

func (a *app) drawNotice(f *ui.Frame) {
	text := a.notice.text
	mostLines := max(4, 240/f.Size().X) // a narrow window needs more lines for the same words
	styles := [...]canvas.Style{session.Aside: f.Palette.Dim, session.News: f.Palette.Accent, session.Warning: f.Palette.Bad}
	style := styles[a.notice.tone]
	if failure := a.env.Profile.Failure(); text.IsEmpty() && failure != nil {
		text = report.Notice(failure)
		style = f.Palette.Bad
		mostLines = 1 // it stays on screen
	}
	if text.IsEmpty() {
		return
	}
	area := f.Status
	if len(ui.Wrap(f.Say(text), area.Dx())) > 1 {
		area.Min.X, area.Max.X = 0, f.Size().X
	}
	lines := min(len(ui.Wrap(f.Say(text), area.Dx())), mostLines)
	top := min(area.Min.Y, f.Size().Y-lines)
	area = image.Rect(area.Min.X, top, area.Max.X, top+lines)
	f.Cover(area, style.Bg)
	f.Clickable(area, func() {}) // what it covers must take no click
	f.Paragraph(area, text, style)
}
