package tui

import (
	"image"
	"strings"
)

// panel is a message that leaves the board in view: beside it, or in a small
// window in place of the header and the help.
type panel struct {
	title   string
	lines   []string
	buttons []button
	help    []reminder
	// field draws a text field in the row that it is given.
	field func(area image.Rectangle)
}

func (a *app) drawPanel(f *frame, p panel) {
	l, ok := a.play.drawBoard(f)
	switch {
	case !ok:
	case l.side.Empty():
		p.drawAround(f, l)
	default:
		a.play.drawHeader(f, l.header)
		p.drawBeside(f, l.side)
		f.helpLine(l.footer, p.help)
	}
}

func (p panel) drawAround(f *frame, l layout) {
	f.paragraph(l.header, p.title+" "+strings.Join(p.lines, " · "), f.palette.Text)
	f.left(l.header, p.title, f.palette.Accent)
	if p.field != nil {
		p.field(row(l.header, 1))
	}
	f.buttonRow(l.footer, p.buttons...)
	f.status = row(l.grid.Bounds(), -1) // the footer has the buttons now
}

func (p panel) drawBeside(f *frame, side image.Rectangle) {
	inner := image.Rect(side.Min.X+1, side.Min.Y+1, side.Max.X-1, side.Max.Y)
	var lines []string
	for _, line := range p.lines {
		lines = append(lines, wrap(line, inner.Dx(), inner.Dy())...)
	}
	fieldRows := 0
	if p.field != nil {
		fieldRows = 2
	}
	firstButton := 2 + len(lines) + 1 + fieldRows
	side.Max.Y = min(inner.Min.Y+firstButton+2*len(p.buttons), side.Max.Y)
	f.Fill(side, f.palette.Panel.Bg)

	title := f.palette.Accent
	title.Bg = f.palette.Panel.Bg
	f.centred(row(inner, 0), p.title, title)
	for i, line := range lines {
		f.centred(row(inner, 2+i), line, f.palette.Panel)
	}
	if p.field != nil {
		p.field(row(inner, firstButton-fieldRows))
	}
	for i, b := range p.buttons {
		if area := row(inner, firstButton+2*i); area.In(side) {
			f.button(image.Rect(area.Min.X+2, area.Min.Y, area.Max.X-2, area.Max.Y), b)
		}
	}
}
