package tui

import (
	"fmt"
	"image"

	"charm.land/bubbles/v2/table"
)

var scrollActions = []action{goUp, goDown, pageUp, pageDown, toStart, toEnd, wheelUp, wheelDown}

// scroller is a window on a list of rows.
type scroller struct {
	count, height int
	top           int
	// With a cursor, keys move it and the window follows.
	hasCursor bool
	cursor    int
}

func (s *scroller) act(asked action) {
	const wheelRows = 3
	step := map[action]int{
		goUp: -1, goDown: 1, wheelUp: -wheelRows, wheelDown: wheelRows,
		pageUp: -s.height, pageDown: s.height, toStart: -s.count, toEnd: s.count,
	}[asked]
	if s.hasCursor {
		s.cursor += step
	} else {
		s.top += step
	}
	s.fit(s.count, s.height)
}

// fit keeps the window within the rows, and returns the range that shows.
func (s *scroller) fit(count, height int) (first, end int) {
	s.count, s.height = count, height
	if s.hasCursor {
		s.cursor = max(min(s.cursor, count-1), 0)
		s.top = min(max(s.top, s.cursor-height+1), s.cursor)
	}
	s.top = max(min(s.top, count-height), 0)
	return s.top, min(s.top+height, count)
}

// position says which rows show, if not all do.
func (s *scroller) position() string {
	if s.count <= s.height {
		return ""
	}
	return fmt.Sprintf("↑↓ %d-%d/%d", s.top+1, min(s.top+s.height, s.count), s.count)
}

// listing is a table of which only the rows that show are ever built.
type listing struct {
	columns []table.Column
	count   int
	row     func(index int) table.Row
	// marked is the index of the row that stands out, or negative.
	marked int
}

func (f *frame) listing(area image.Rectangle, s *scroller, l listing) {
	first, end := s.fit(l.count, area.Dy()-1)
	rows := make([]table.Row, 0, end-first)
	for i := first; i < end; i++ {
		rows = append(rows, l.row(i))
	}
	styles := table.Styles{Header: f.palette.Dim.Lipgloss()}
	if l.marked >= first && l.marked < end {
		styles.Selected = f.palette.Primary.Lipgloss()
	}
	view := table.New(table.WithColumns(l.columns), table.WithRows(rows), table.WithStyles(styles),
		table.WithWidth(area.Dx()), table.WithHeight(area.Dy()))
	view.SetCursor(l.marked - first)
	f.Styled(area.Min, view.View())
}
