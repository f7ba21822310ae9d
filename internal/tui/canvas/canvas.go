// Package canvas is a grid of terminal cells that takes ordinary text, Lip Gloss's
// styled text, and paint finer than a cell. It is drawn anew for every message, so
// it is built to cost microseconds.
package canvas

import (
	"image"
	"slices"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Glyphs that stand for something else.
const (
	// halves is a cell painted in two colours: Fg above, and Bg below.
	halves rune = -1 - iota
	// quarters is a cell with ink, Fg, in the quarters that its mask names.
	quarters
	// cluster is a wide or combined character, which is in the canvas's list.
	cluster
	// covered is the second column of a wide character.
	covered
)

type cell struct {
	glyph rune
	style Style
	// detail is the mask of quarters, or the index of a cluster.
	detail uint16
}

// Canvas is one frame. Whatever is drawn outside it is dropped.
type Canvas struct {
	// NoErase is for a terminal that erases to its own background, not the
	// current one. Every blank is then written out.
	NoErase bool
	// ASCII replaces each character outside ASCII with the nearest one in it.
	ASCII bool
	// KeepsText limits that to boxes, blocks and braille, for a terminal that shows other text well.
	KeepsText bool
	// Widths is how the terminal measures text: whether a joined emoji is one character.
	Widths ansi.Method

	bounds   image.Rectangle
	cells    []cell
	clusters []string
	out      []byte
}

// Reset starts a blank frame, reusing the last one's memory.
func (c *Canvas) Reset(size image.Point, page Color) {
	c.bounds = image.Rectangle{Max: size}
	c.cells = slices.Grow(c.cells[:0], size.X*size.Y)[:size.X*size.Y]
	c.clusters = c.clusters[:0]
	c.Fill(c.bounds, page)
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

// Paint fills a rectangle whose Y counts half rows.
func (c *Canvas) Paint(r image.Rectangle, color Color) {
	r = r.Intersect(image.Rect(0, 0, c.bounds.Max.X, 2*c.bounds.Max.Y))
	for x := r.Min.X; x < r.Max.X; x++ {
		if r.Min.Y%2 == 1 {
			c.paintHalf(image.Pt(x, r.Min.Y), color)
		}
		if r.Max.Y%2 == 1 {
			c.paintHalf(image.Pt(x, r.Max.Y-1), color)
		}
	}
	c.Fill(image.Rectangle{Min: image.Pt(r.Min.X, (r.Min.Y+1)/2), Max: image.Pt(r.Max.X, r.Max.Y/2)}, color)
}

func (c cell) halfColors() [2]Color {
	if c.glyph == halves {
		return [2]Color{c.style.Fg, c.style.Bg}
	}
	return [2]Color{c.style.Bg, c.style.Bg}
}

func (c *Canvas) paintHalf(at image.Point, color Color) {
	target := &c.row(at.Y / 2)[at.X]
	colors := target.halfColors()
	colors[at.Y%2] = color
	*target = blank(color)
	if colors[0] != colors[1] {
		*target = cell{glyph: halves, style: Style{Fg: colors[0], Bg: colors[1]}}
	}
}

// PaintAt is the colour at a point whose Y counts half rows.
func (c *Canvas) PaintAt(at image.Point) Color {
	if at.Y < 0 || !image.Pt(at.X, at.Y/2).In(c.bounds) {
		return Paper
	}
	return c.row(at.Y / 2)[at.X].halfColors()[at.Y%2]
}

// Ink fills a rectangle that counts half columns and half rows. A cell has one ink.
func (c *Canvas) Ink(r image.Rectangle, ink Color) {
	r = r.Intersect(image.Rectangle{Max: c.bounds.Max.Mul(2)})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.row(y / 2)
		for x := r.Min.X; x < r.Max.X; x++ {
			target := &row[x/2]
			if target.glyph != quarters {
				*target = cell{glyph: quarters, style: Style{Bg: target.halfColors()[y%2]}}
			}
			target.style.Fg = ink
			target.detail |= 1 << (2*(y%2) + x%2)
		}
	}
}

// Text writes one line of ordinary text.
func (c *Canvas) Text(at image.Point, text string, style Style) {
	if strings.ContainsFunc(text, mayNotBeOneCell) {
		c.Styled(at, text, style)
		return
	}
	for _, glyph := range text {
		c.set(at, cell{glyph: glyph, style: style})
		at.X++
	}
}

func (c *Canvas) set(at image.Point, to cell) {
	if at.In(c.bounds) {
		c.row(at.Y)[at.X] = to
	}
}

// These are known to take one cell: Latin, punctuation, arrows, boxes with blocks and shapes, and braille.
func mayNotBeOneCell(r rune) bool {
	isLatin := r >= ' ' && r < 0x300
	isPunctuation := r >= 0x2010 && r <= 0x2027
	isArrow := r >= 0x2190 && r <= 0x21FF
	isShape := r >= 0x2500 && r <= 0x25FC
	isBraille := r>>8 == braille
	return !isLatin && !isPunctuation && !isArrow && !isShape && !isBraille
}

// Styled places lines that carry their own colours, as Lip Gloss and Bubbles draw
// them. Where they name no colour, it is that of base.
func (c *Canvas) Styled(at image.Point, text string, base Style) {
	for y, line := range uv.NewStyledString(text).Lines(c.Widths) {
		pen := at.Add(image.Pt(0, y))
		for _, styled := range line {
			if styled.Width == 0 {
				continue
			}
			next := cell{glyph: cluster, style: base.with(styled.Style), detail: uint16(len(c.clusters))}
			if runes := []rune(styled.Content); len(runes) == 1 && styled.Width == 1 {
				next.glyph = runes[0]
			} else {
				c.clusters = append(c.clusters, styled.Content)
			}
			for range styled.Width {
				c.set(pen, next)
				pen.X++
				next.glyph = covered
			}
		}
	}
}

func (s Style) with(styled uv.Style) Style {
	if styled.Fg != nil {
		s.Fg = ColorOf(styled.Fg)
	}
	if styled.Bg != nil {
		s.Bg = ColorOf(styled.Bg)
	}
	s.Bold = s.Bold || styled.Attrs&uv.AttrBold != 0
	s.Faint = s.Faint || styled.Attrs&uv.AttrFaint != 0
	switch {
	case styled.Attrs&uv.AttrReverse == 0:
	case s.Bg == Paper:
		s.Fg, s.Bg = Paper, Ink
	default:
		s.Fg, s.Bg = s.Bg, s.Fg
	}
	return s
}
