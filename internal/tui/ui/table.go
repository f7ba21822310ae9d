package ui

import (
	"cmp"
	"image"

	"charm.land/lipgloss/v2"

	"game2048/internal/plaintext"
	"game2048/internal/words"
)

// Column is one of a table's. One without a Width takes what is left, and any other is at least as wide as its title.
type Column struct {
	Title words.Text
	Width int
	Right bool
}

// Table is rows in columns, of which only those that show are asked for.
type Table struct {
	Columns []Column
	// IsTight leaves one cell between columns, and not two.
	IsTight bool
	Count   int
	Cells   func(row int) []words.Text
	// Marked is the row that stands out, or -1.
	Marked int
	// Click, unless nil, takes a click on a row.
	Click func(row int)
	// Decorate, unless nil, may draw over a row's cells, and beside them.
	Decorate func(row int, cells []image.Rectangle)
}

// scrollBar is the cells that are kept free at the right.
const scrollBar = 1

// Draw draws the table's titles, and its rows from the list's place.
func (t Table) Draw(f *Frame, area image.Rectangle, list *List) {
	heading, body := CutTop(area, 1)
	from, to := list.Visible(f, body, t.Count)
	heading.Max.X, body.Max.X = heading.Max.X-scrollBar, body.Max.X-scrollBar
	for i, cell := range t.split(f, heading) {
		f.cell(cell, t.Columns[i].Title, f.Palette.Dim.Lipgloss(), t.Columns[i].Right)
	}
	for index := from; index < to; index++ {
		row := Row(body, index-from)
		style := f.Palette.Text
		if index == t.Marked {
			style = f.Palette.Accent.On(f.Palette.Card)
			f.Fill(row, style.Bg)
			f.left(row, "►", style)
		}
		cells := t.split(f, row)
		for i, text := range t.Cells(index) {
			f.cell(cells[i], text, style.Lipgloss(), t.Columns[i].Right)
		}
		if t.Click != nil {
			f.Clickable(row, func() {
				list.top = from
				list.centred = false
				t.Click(index)
			})
		}
		if t.Decorate != nil {
			t.Decorate(index, cells)
		}
	}
}

// LastWidth is the cells that the last column has, in a table of some width.
func (t Table) LastWidth(f *Frame, width int) int {
	return t.split(f, image.Rect(0, 0, width-scrollBar, 1))[len(t.Columns)-1].Dx()
}

// split cuts a row into its cells, after room for the mark.
func (t Table) split(f *Frame, row image.Rectangle) []image.Rectangle {
	_, row = CutLeft(row, len("> "))
	columnGap := 2
	if t.IsTight {
		columnGap = 1
	}
	spare := row.Dx()
	if t.IsTight || t.Columns[len(t.Columns)-1].Width == 0 { // these keep no gap after the last column
		spare += columnGap
	}
	widths := make([]int, len(t.Columns))
	for i, column := range t.Columns {
		if column.Width > 0 {
			widths[i] = max(column.Width, f.WidthOf(column.Title))
		}
		spare -= widths[i] + columnGap
	}
	cells := make([]image.Rectangle, len(t.Columns))
	for i, width := range widths {
		cells[i], row = CutLeft(row, cmp.Or(width, max(spare, 1)))
		_, row = CutLeft(row, columnGap)
	}
	return cells
}

// cell draws one cell at its own position, so that a name of unexpected width can't shift the columns after it.
func (f *Frame) cell(area image.Rectangle, text words.Text, style lipgloss.Style, right bool) {
	shown, width := f.fit(plaintext.Clean(f.Say(text)), area.Dx())
	start := area.Min
	if right {
		style = style.Width(area.Dx()).Align(lipgloss.Right)
		start.X = area.Max.X - width
	}
	f.Trace.write(start, width, shown)
	f.Styled(area.Min, style.Render(shown), f.Palette.Text)
}
