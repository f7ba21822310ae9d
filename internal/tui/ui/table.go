package ui

import (
	"cmp"
	"image"

	"charm.land/lipgloss/v2"

	"game2048/internal/plaintext"
)

// Column is one of a table's. One without a Width takes what is left.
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
	// Decorate, unless nil, may draw over a row's cells, and beside them.
	Decorate func(row int, cells []image.Rectangle)
}

const columnGap = 2

// Draw draws the table's titles, and its rows from the list's place.
func (t Table) Draw(f *Frame, area image.Rectangle, list *List) {
	const scrollBar = 1
	heading, body := CutTop(area, 1)
	from, to := list.Visible(f, body, t.Count)
	heading.Max.X, body.Max.X = heading.Max.X-scrollBar, body.Max.X-scrollBar
	for i, cell := range t.split(heading) {
		f.cell(cell, t.Columns[i].Title, f.Palette.Dim.Lipgloss(), t.Columns[i].Right)
	}
	for index := from; index < to; index++ {
		row := Row(body, index-from)
		style := f.Palette.Text
		if index == t.Marked {
			style = f.Palette.Accent.On(f.Palette.Card)
			f.Fill(row, style.Bg)
			f.Left(row, "►", style)
		}
		cells := t.split(row)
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

// split cuts a row into its cells, after room for the mark.
func (t Table) split(row image.Rectangle) []image.Rectangle {
	_, row = CutLeft(row, len("> "))
	spare := row.Dx()
	for _, column := range t.Columns {
		spare -= column.Width + columnGap
	}
	cells := make([]image.Rectangle, len(t.Columns))
	for i, column := range t.Columns {
		cells[i], row = CutLeft(row, cmp.Or(column.Width, max(spare, 1)))
		_, row = CutLeft(row, columnGap)
	}
	return cells
}

// cell draws one cell at its own position, so that a name of unexpected width can't shift the columns after it.
func (f *Frame) cell(area image.Rectangle, text string, style lipgloss.Style, right bool) {
	text, _ = f.fit(plaintext.Clean(text), area.Dx())
	if right {
		style = style.Width(area.Dx()).Align(lipgloss.Right)
	}
	f.Styled(area.Min, style.Render(text), f.Palette.Text)
}
