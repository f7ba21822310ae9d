// Package canvas is a grid of terminal cells that can also be painted in
// pixels, two to a cell. It is drawn anew for every message, so it is built to
// cost microseconds.
package canvas

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// upperHalf marks a cell of two pixels: Fg is the upper, and Bg the lower.
const upperHalf = '▀'

type cell struct {
	glyph rune
	style Style
	// span is the index of the ready-made text that covers the cell, or 0.
	span uint16
}

type span struct {
	text  string
	width int
}

// Canvas is one frame. Whatever is drawn outside it is dropped.
type Canvas struct {
	// NoErase is for a terminal that erases to its own background, not the
	// current one. Every blank is then written out.
	NoErase bool

	bounds image.Rectangle
	page   Style
	cells  []cell
	spans  []span
	out    []byte
}

// Reset starts a blank frame, reusing the last one's memory.
func (c *Canvas) Reset(size image.Point, page Style) {
	c.bounds, c.page = image.Rectangle{Max: size}, page
	c.cells = slices.Grow(c.cells[:0], size.X*size.Y)[:size.X*size.Y]
	c.spans = append(c.spans[:0], span{})
	c.Fill(c.bounds, page.Bg)
}

// Bounds is the whole frame.
func (c *Canvas) Bounds() image.Rectangle { return c.bounds }

func (c *Canvas) row(y int) []cell { return c.cells[y*c.bounds.Max.X:][:c.bounds.Max.X] }

func blank(bg Color) cell { return cell{glyph: ' ', style: Style{Bg: bg}} }

// Fill blanks a rectangle of cells.
func (c *Canvas) Fill(r image.Rectangle, bg Color) {
	r = r.Intersect(c.bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y)[r.Min.X:r.Max.X]
		for x := range row {
			row[x] = blank(bg)
		}
	}
}

// Paint fills a rectangle of pixels: its Y counts half rows.
func (c *Canvas) Paint(r image.Rectangle, color Color) {
	r = r.Intersect(image.Rect(0, 0, c.bounds.Max.X, 2*c.bounds.Max.Y))
	if r.Min.Y%2 == 1 {
		c.paintHalf(r, r.Min.Y, color)
	}
	if r.Max.Y%2 == 1 {
		c.paintHalf(r, r.Max.Y-1, color)
	}
	c.Fill(image.Rectangle{Min: image.Pt(r.Min.X, (r.Min.Y+1)/2), Max: image.Pt(r.Max.X, r.Max.Y/2)}, color)
}

func (c *Canvas) paintHalf(r image.Rectangle, pixelY int, color Color) {
	row := c.row(pixelY / 2)
	for x := r.Min.X; x < r.Max.X; x++ {
		halves := [2]Color{row[x].style.Bg, row[x].style.Bg}
		if row[x].glyph == upperHalf {
			halves[0] = row[x].style.Fg
		}
		halves[pixelY%2] = color
		row[x] = cell{glyph: upperHalf, style: Style{Fg: halves[0], Bg: halves[1]}}
		if halves[0] == halves[1] {
			row[x] = blank(color)
		}
	}
}

// Text writes one line of plain text.
func (c *Canvas) Text(at image.Point, text string, style Style) {
	if strings.ContainsFunc(text, mayNotBeOneCell) {
		c.Styled(at, string(style.appendSGR(nil))+text)
		return
	}
	for _, glyph := range text {
		if at.In(c.bounds) {
			c.row(at.Y)[at.X] = cell{glyph: glyph, style: style}
		}
		at.X++
	}
}

// The ranges are Latin, punctuation, arrows, and boxes with blocks and shapes.
func mayNotBeOneCell(r rune) bool {
	return r >= 0x300 && (r < 0x2010 || r > 0x2027) && (r < 0x2190 || r > 0x21FF) && (r < 0x2500 || r > 0x25FC)
}

// Styled places lines that carry their own colours, as Bubbles draws them.
func (c *Canvas) Styled(at image.Point, text string) {
	page := string(c.page.appendSGR(nil))
	for line := range strings.SplitSeq(text, "\n") {
		if at.In(c.bounds) {
			line = ansi.Truncate(line, c.bounds.Max.X-at.X, "")
			width := ansi.StringWidth(line)
			c.spans = append(c.spans, span{text: page + strings.ReplaceAll(line, ansi.ResetStyle, page), width: width})
			for x := range width {
				c.row(at.Y)[at.X+x].span = uint16(len(c.spans) - 1)
			}
		}
		at.Y++
	}
}

// String is the frame, each line standing on its own.
func (c *Canvas) String() string {
	c.out = c.out[:0]
	for y := range c.bounds.Max.Y {
		if y > 0 {
			c.out = append(c.out, '\n')
		}
		c.appendRow(c.row(y))
	}
	return string(c.out)
}

func (c *Canvas) appendRow(row []cell) {
	var pen Style
	for x := 0; x < len(row); x++ {
		next := row[x]
		if next.span != 0 && c.intact(row[x:]) {
			c.out = append(append(c.out, c.spans[next.span].text...), ansi.ResetStyle...)
			x += c.spans[next.span].width - 1
			pen = Style{}
			continue
		}
		// Turned over, a half block may keep the background that is already set.
		if next.glyph == upperHalf && next.style.Bg != Paper && (next.style.Fg == pen.Bg || next.style.Fg == Paper) {
			next = cell{glyph: '▄', style: Style{Fg: next.style.Bg, Bg: next.style.Fg}}
		}
		// Even tmux forgets the colour of an erased line end when it copies a pane.
		next.style.concealed = next.glyph == ' ' && next.style.Bg != Paper && (c.NoErase || x == len(row)-1)
		if next.style != pen {
			pen = next.style
			c.out = pen.appendSGR(c.out)
		}
		c.out = utf8.AppendRune(c.out, next.glyph)
	}
	c.out = append(c.out, ansi.ResetStyle...)
}

// intact reports whether a whole span starts here. One that has been partly
// drawn over can't be cut, and is left out.
func (c *Canvas) intact(rest []cell) bool {
	width := c.spans[rest[0].span].width
	return width <= len(rest) && !slices.ContainsFunc(rest[:width], func(other cell) bool { return other.span != rest[0].span })
}
