// Package numerals draws large numbers in quadrant blocks. Its widths count half
// columns, and its heights half rows.
package numerals

import (
	"image"
	"strings"

	"game2048/internal/tui/canvas"
)

// Each glyph is three columns by five rows, which a Face stretches.
var skeletons = map[rune]string{
	'0': "### #.# #.# #.# ###",
	'2': "### ..# ### #.. ###",
	'3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#",
	'5': "### #.. ### ..# ###",
	'6': "### #.. ### #.# ###",
	'7': "### ..# ..# ..# ..#",
	'8': "### #.# ### #.# ###",
	'9': "### #.# ### ..# ###",
	'k': "#.. #.. #.# ##. #.#",
	'M': "#.# ### ### #.# #.#",
	'G': "### #.. #.# #.# ###",
	'T': "### .#. .#. .#. .#.",
}

// Face is one size of numerals. The zero Face stands for ordinary text.
type Face struct {
	// bar is the height of a stroke across, and gap of the space between two.
	bar, gap int
	// wide is for up to three digits, and narrow for four.
	wide, narrow spacing
}

// spacing is the widths of a glyph's three columns, and of the space after it.
type spacing struct {
	columns [3]int
	space   int
}

// The faces, named for their heights.
var (
	Five    = Face{1, 1, spacing{[3]int{2, 1, 2}, 1}, spacing{[3]int{1, 1, 2}, 1}}
	Seven   = Face{1, 2, spacing{[3]int{2, 3, 2}, 1}, spacing{[3]int{2, 2, 2}, 1}}
	Ten     = Face{2, 2, spacing{[3]int{4, 2, 4}, 2}, spacing{[3]int{3, 2, 3}, 2}}
	Twelve  = Face{2, 3, spacing{[3]int{4, 4, 4}, 2}, spacing{[3]int{4, 2, 4}, 2}}
	Fifteen = Face{3, 3, spacing{[3]int{6, 4, 6}, 3}, spacing{[3]int{5, 3, 5}, 2}}
	Twenty  = Face{4, 4, spacing{[3]int{8, 5, 8}, 4}, spacing{[3]int{6, 4, 6}, 4}}
)

// Narrow is the face for a number that has to be squeezed.
func (f Face) Narrow() Face {
	f.wide = f.narrow
	return f
}

// Loose is the face for a long number that has room to be read easily.
func (f Face) Loose() Face {
	f.wide.space++
	return f
}

func (f Face) width() int { return f.wide.columns[0] + f.wide.columns[1] + f.wide.columns[2] }

// Extent is the size of a text of digits and of the units k, M, G and T.
func (f Face) Extent(text string) image.Point {
	return image.Pt(len(text)*(f.width()+f.wide.space)-f.wide.space, 3*f.bar+2*f.gap)
}

// Draw draws a text from its upper left corner.
func (f Face) Draw(c *canvas.Canvas, at image.Point, text string, ink canvas.Color) {
	for _, glyph := range text {
		if glyph == '1' {
			f.drawOne(c, at, ink)
		} else {
			f.drawSkeleton(c, at, skeletons[glyph], ink)
		}
		at.X += f.width() + f.wide.space
	}
}

func (f Face) drawSkeleton(c *canvas.Canvas, at image.Point, skeleton string, ink canvas.Color) {
	height, next := f.bar, f.gap
	for row := range strings.FieldsSeq(skeleton) {
		x := at.X
		for i, width := range f.wide.columns {
			if row[i] == '#' {
				c.Ink(image.Rect(x, at.Y, x+width, at.Y+height), ink)
			}
			x += width
		}
		at.Y += height
		height, next = next, height
	}
}

// drawOne gives the 1 a stem as thick as the other strokes, which the middle
// column of a skeleton is not.
func (f Face) drawOne(c *canvas.Canvas, at image.Point, ink canvas.Color) {
	size := f.Extent("1")
	stem := f.wide.columns[2]
	left := (size.X - stem + 1) / 2
	c.Ink(image.Rect(left, 0, left+stem, size.Y).Add(at), ink)
	c.Ink(image.Rect(0, 0, left, f.bar).Add(at), ink)
	c.Ink(image.Rect(0, size.Y-f.bar, size.X, size.Y).Add(at), ink)
}
