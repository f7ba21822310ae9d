package ui

import (
	"image"

	"game2048/internal/words"
)

// The keys of a list.
var (
	// Translators: what a key does, in the help. At most 27 cells, like all such lines.
	RowUp    = Bind("up w k 8", "↑ w k", words.Text{}, words.Say("A row up"))
	RowDown  = Bind("down s j 2", "↓ s j", words.Text{}, words.Say("A row down"))
	PageUp   = Bind("pgup", "pgup", words.Text{}, words.Say("A page up"))
	PageDown = Bind("pgdown space", "pgdn space", words.Text{}, words.Say("A page down"))
	// Translators: in the help; the start of a list.
	ToStart = Bind("home", "home", words.Text{}, words.Say("To the start"))
	ToEnd   = Bind("end", "end", words.Text{}, words.Say("To the end"))
)

// ListActions move through whichever list is on screen.
func (h Host) ListActions() []Action {
	const allPages = 1 << 22
	return []Action{
		RowUp.Does(h.Sends(Scroll{Rows: -1})), RowDown.Does(h.Sends(Scroll{Rows: 1})),
		PageUp.Does(h.Sends(Scroll{Pages: -1})), PageDown.Does(h.Sends(Scroll{Pages: 1})),
		ToStart.Does(h.Sends(Scroll{Pages: -allPages})), ToEnd.Does(h.Sends(Scroll{Pages: allPages})),
	}
}

// List is the scroll position, and the cursor if any, of rows that may not all fit.
type List struct {
	// Chosen is the row under the cursor, in a list that has one.
	Chosen    int
	HasCursor bool
	// OnChoose, unless nil, is called when the cursor moves.
	OnChoose func()

	top int
	// centred is set while the chosen row is kept in the middle.
	centred bool
}

// Reveal chooses a row, and scrolls it to the middle.
func (l *List) Reveal(row int) {
	l.Chosen = row
	l.centred = true
}

// Choose moves the cursor to a row.
func (l *List) Choose(row int) {
	l.Chosen = row
	if l.OnChoose != nil {
		l.OnChoose()
	}
}

// Visible gives the rows that show in an area, and draws a scroll bar in its last
// column if there are more.
func (l *List) Visible(f *Frame, area image.Rectangle, count int) (from, to int) {
	const wheelRows = 3
	shown := max(area.Dy(), 1)
	from = l.top
	if l.centred {
		from = l.Chosen - shown/2
	}
	if l.HasCursor {
		from = min(max(from, l.Chosen-shown+1), l.Chosen)
	}
	from = max(min(from, count-shown), 0)
	scroll := func(by Scroll) {
		rows := by.Rows + by.Pages*shown
		l.top = from
		l.centred = false
		if l.HasCursor {
			l.Choose(max(min(l.Chosen+rows, count-1), 0))
		} else {
			l.top += rows
		}
	}
	f.onScroll = scroll
	f.OnWheel = func(step int) { scroll(Scroll{Rows: wheelRows * step}) }
	if count > shown {
		drawScrollBar(f, image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y), from, count)
	}
	return from, min(from+shown, count)
}

// Page gives the index of the page on screen, for a list that scrolls by whole pages.
func (l *List) Page(f *Frame, count int) int {
	scroll := func(by Scroll) { l.Choose(max(min(l.Chosen+by.Rows+by.Pages, count-1), 0)) }
	f.onScroll = scroll
	f.OnWheel = func(step int) { scroll(Scroll{Rows: step}) }
	return l.Chosen
}

func drawScrollBar(f *Frame, track image.Rectangle, top, count int) {
	shown := max(track.Dy(), 1)
	length := max(shown*shown/count, 1)
	start := (shown - length) * top / (count - shown)
	for i := range track.Dy() {
		if i >= start && i < start+length {
			f.left(Row(track, i), "┃", f.Palette.Dim)
		} else {
			f.left(Row(track, i), "│", f.Palette.Track)
		}
	}
	f.OnClick(track, func(at image.Point) {
		if at.Y < start {
			f.Scroll(Scroll{Pages: -1})
		} else if at.Y >= start+length {
			f.Scroll(Scroll{Pages: 1})
		}
	})
}
