package ui

import (
	"image"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"

	"game2048/internal/plaintext"
)

// The keys of a list.
var (
	LineUp   = Bind("up w k 8", "↑ w k", "", "A row up")
	LineDown = Bind("down s j 2", "↓ s j", "", "A row down")
	PageUp   = Bind("pgup", "pgup", "", "A page up")
	PageDown = Bind("pgdown space", "pgdn space", "", "A page down")
	ToStart  = Bind("home", "home", "", "To the start")
	ToEnd    = Bind("end", "end", "", "To the end")
)

// List is the place in rows that may not all fit.
type List struct {
	// Chosen is the row under the cursor, in a list that has one.
	Chosen    int
	HasCursor bool
	// OnChoose, unless nil, is called when the cursor moves.
	OnChoose func()

	top, count, shown int
	// centre is set until a row that was asked for has been brought into view.
	centre bool
}

// Reveal chooses a row, and scrolls it to the middle.
func (l *List) Reveal(row int) { l.Chosen, l.centre = row, true }

// Choose moves the cursor to a row.
func (l *List) Choose(row int) {
	if l.Chosen = row; l.OnChoose != nil {
		l.OnChoose()
	}
}

// Shown gives the rows that last showed.
func (l *List) Shown() (from, to int) { return l.top, min(l.top+l.shown, l.count) }

func (l *List) step(rows int) {
	if l.HasCursor {
		l.Choose(min(max(l.Chosen+rows, 0), max(l.count-1, 0)))
	} else {
		l.top += rows
	}
}

// Actions move through the list.
func (l *List) Actions() []Action {
	by := func(rows int) func() { return func() { l.step(rows) } }
	return []Action{
		LineUp.Does(by(-1)), LineDown.Does(by(1)), PageUp.Does(by(-l.shown)), PageDown.Does(by(l.shown)),
		ToStart.Does(by(-l.count)), ToEnd.Does(by(l.count)),
	}
}

// Window gives the rows that show in an area, and draws a scroll bar in its last
// column if there are more.
func (l *List) Window(f *Frame, area image.Rectangle, count int) (from, to int) {
	const wheelRows = 3
	l.count, l.shown = count, max(area.Dy(), 1)
	if l.centre {
		l.top, l.centre = l.Chosen-l.shown/2, false
	}
	if l.HasCursor {
		l.top = min(max(l.top, l.Chosen-l.shown+1), l.Chosen)
	}
	l.top = max(min(l.top, count-l.shown), 0)
	f.OnWheel = func(step int) { l.step(wheelRows * step) }
	if count > l.shown {
		l.drawScrollBar(f, image.Rect(area.Max.X-1, area.Min.Y, area.Max.X, area.Max.Y))
	}
	return l.Shown()
}

func (l *List) drawScrollBar(f *Frame, track image.Rectangle) {
	length := max(l.shown*l.shown/l.count, 1)
	start := (l.shown - length) * l.top / (l.count - l.shown)
	for i := range track.Dy() {
		if i >= start && i < start+length {
			f.Left(Row(track, i), "┃", f.Palette.Dim)
		} else {
			f.Left(Row(track, i), "│", f.Palette.Track)
		}
	}
	f.OnClick(track, func(at image.Point) {
		if at.Y < start {
			l.step(-l.shown)
		} else if at.Y >= start+length {
			l.step(l.shown)
		}
	})
}

// Column is one of a table's. The first without a Width takes what is left.
type Column struct {
	Title string
	Width int
	Right bool
}

// Table is rows in columns, of which only those that show are asked for.
type Table struct {
	Columns []Column
	Count   int
	Cells   func(row int) []string
	// Marked is the row that stands out, or -1.
	Marked int
	// Click, unless nil, takes a click on a row.
	Click func(row int)
}

// Draw draws the table's titles, and its rows from the list's place.
func (t Table) Draw(f *Frame, area image.Rectangle, list *List) {
	const gap, marker, scrollBar = 2, 2, 1
	_, body := CutTop(area, 1)
	from, to := list.Window(f, body, t.Count)
	widths, left := make([]int, len(t.Columns)), area.Dx()-marker-scrollBar
	for _, column := range t.Columns {
		left -= column.Width + gap
	}
	titles := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		if titles[i], widths[i] = column.Title, column.Width; column.Width == 0 {
			widths[i] = max(left, 1)
		}
	}
	styled := table.New().Wrap(false).BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false)
	styled.Row(fitAll(titles, widths)...)
	for row := from; row < to; row++ {
		styled.Row(fitAll(t.Cells(row), widths)...)
	}
	styled.StyleFunc(func(line, column int) lipgloss.Style {
		style := f.Palette.Text
		if line == 0 {
			style = f.Palette.Dim
		} else if from+line-1 == t.Marked {
			style = f.Palette.Accent.On(f.Palette.Card)
		}
		cell := style.Lipgloss().Width(widths[column] + gap).PaddingRight(gap)
		if t.Columns[column].Right {
			return cell.Align(lipgloss.Right)
		}
		return cell
	})
	f.Styled(area.Min.Add(image.Pt(marker, 0)), styled.Render(), f.Palette.Text)
	body.Max.X -= scrollBar
	for row := from; row < to; row++ {
		if row == t.Marked {
			f.Left(Row(body, row-from), "► ", f.Palette.Accent.On(f.Palette.Card))
		}
		if t.Click != nil {
			f.Clickable(Row(body, row-from), func() { t.Click(row) })
		}
	}
}

func fitAll(cells []string, widths []int) []string {
	for i, cell := range cells {
		cells[i], _ = fit(plaintext.Clean(cell), widths[i])
	}
	return cells
}
