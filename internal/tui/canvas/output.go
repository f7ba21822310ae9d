package canvas

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// quadrants has the glyph for each mask of quarters: 1 is the upper left, 2 the
// upper right, 4 the lower left and 8 the lower right.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// String is the frame as text. Each line sets and resets its own styles.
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
		next, text := c.visible(row[x:], pen)
		if next.glyph == ' ' {
			if next.style.Bg == pen.Bg { // a blank looks the same in any ink, and keeping it saves bytes
				next.style = pen
			} else {
				next.style.Fg = inkAhead(row[x:])
			}
			// Always write out a row's last blank: tmux forgets the colour of an erased line end when it copies a pane.
			next.style.concealed = next.style.Bg != Paper && (c.NoErase || x == len(row)-1)
		}
		if next.style != pen {
			pen = next.style
			c.out = pen.appendSGR(c.out)
		}
		if text == "" {
			c.out = utf8.AppendRune(c.out, next.glyph)
			continue
		}
		c.out = append(c.out, text...)
		x += c.Widths.StringWidth(text) - 1
	}
	c.out = append(c.out, ansi.ResetStyle...)
}

// visible is the first of some cells, with the glyph that the terminal is sent for it. A cluster has a text instead.
func (c *Canvas) visible(cells []cell, pen Style) (first cell, text string) {
	first = cells[0]
	switch first.glyph {
	case halves:
		first = halfBlock(first.style, pen)
	case quarters:
		first.glyph = quadrants[first.detail]
	case cluster:
		first.glyph, text = c.clusterAt(cells)
	case covered: // its character has been drawn over
		first.glyph = ' '
	}
	if c.ASCII && first.glyph >= utf8.RuneSelf && (!c.KeepsText || isDrawing(first.glyph)) {
		first.glyph = toASCII(first.glyph)
	}
	return first, text
}

// inkAhead is the ink that follows some blanks on the same background. Setting it with
// the background saves a sequence in each row of a numeral.
func inkAhead(cells []cell) Color {
	for _, next := range cells {
		if next.style.Bg != cells[0].style.Bg {
			break
		}
		if next.glyph != ' ' {
			return next.style.Fg
		}
	}
	return cells[0].style.Fg
}

// halfBlock draws a cell of two colours. It uses ▄ for ▀ if that reuses a colour that is set, or the top is Paper.
func halfBlock(colors, pen Style) cell {
	if colors.Bg != Paper && (colors.Fg == pen.Bg || colors.Bg == pen.Fg || colors.Fg == Paper) {
		return cell{glyph: '▄', style: Style{Fg: colors.Bg, Bg: colors.Fg}}
	}
	return cell{glyph: '▀', style: colors}
}

// clusterAt gives either the text of the cluster that starts some cells, or a glyph to stand
// for it. A wide character that has been partly drawn over becomes a blank.
func (c *Canvas) clusterAt(cells []cell) (glyph rune, text string) {
	text = c.clusters[cells[0].detail]
	if c.ASCII && !c.KeepsText {
		first, _ := utf8.DecodeRuneInString(text)
		return first, ""
	}
	for i := 1; i < c.Widths.StringWidth(text); i++ {
		if i >= len(cells) || cells[i].glyph != covered {
			return ' ', ""
		}
	}
	return cluster, text
}

var asciiGlyphs = map[rune]rune{
	'↑': '^', '↓': 'v', '←': '<', '→': '>', '►': '>', '·': '-', '…': '~', '━': '=', '─': '-', '═': '=',
	'│': '|', '║': '#', '┃': '!', '╌': '-', '▀': ' ', '▄': ' ',
}

// The pages of Unicode that pictures are made of. That of boxes has the blocks too.
const boxes, braille = 0x25, 0x28

func isDrawing(glyph rune) bool { return glyph>>8 == boxes || glyph>>8 == braille }

func toASCII(glyph rune) rune {
	nearest, known := asciiGlyphs[glyph]
	switch {
	case known:
		return nearest
	case glyph>>8 == boxes:
		return '+'
	case glyph>>8 == braille:
		return []rune("'.-")[brailleHeight(glyph)]
	}
	// A letter loses its accent.
	if base, _ := utf8.DecodeRuneInString(strings.TrimSpace(norm.NFD.String(string(glyph)))); base < utf8.RuneSelf {
		return base
	}
	return '?'
}

// brailleHeight is 0 for dots at the top only, 1 at the bottom only, and else 2.
func brailleHeight(glyph rune) int {
	const top, bottom = 0x09, 0xC0
	switch dots := glyph & 0xFF; {
	case dots&^top == 0:
		return 0
	case dots&^bottom == 0:
		return 1
	}
	return 2
}
