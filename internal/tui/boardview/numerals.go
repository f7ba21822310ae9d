package boardview

import (
	"image"
	"strconv"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
)

// font is the ten digits side by side, one pixel apart.
type font []string

var wideFont = font{
	".###. ..##. .###. ####. ##.## ##### .###. ##### .###. .###.",
	"##.## .###. ##.## ...## ##.## ##... ##... ...## ##.## ##.##",
	"##.## ..##. ...## ...## ##.## ##... ##... ...## ##.## ##.##",
	"##.## ..##. ...## .###. ##.## ####. ####. ..##. .###. ##.##",
	"##.## ..##. ..##. ...## ##### ...## ##.## ..##. ##.## .####",
	"##.## ..##. .##.. ...## ...## ...## ##.## .##.. ##.## ...##",
	"##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...##",
	".###. .#### ##### ####. ...## ####. .###. .##.. .###. .###.",
}

var narrowFont = font{
	"### .#. ### ### #.# ### ### ### ### ###",
	"#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
	"#.# .#. ### .## #.# ### ### ..# ### #.#",
	"#.# .#. #.. ..# ### ..# #.# .#. #.# ###",
	"#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
	"### ### ### ### ..# ### ### .#. ### ###",
}

// pitch is a digit's width with the space after it.
func (f font) pitch() int { return (len(f[0]) + 1) / 10 }

type face struct {
	font font
	zoom int
}

// faces lists the largest first: as in the web game, longer numbers are smaller.
var faces = []face{{wideFont, 2}, {wideFont, 1}, {narrowFont, 1}}

func (f face) extent(digits int) image.Point {
	return image.Pt(digits*f.font.pitch()-1, len(f.font)).Mul(f.zoom)
}

// Smaller tiles than this take plain text.
const minBlockTileHeight = 14

// drawNumber centres a tile's number, inside a border of the given width.
func (g Grid) drawNumber(c *canvas.Canvas, s sprite, border int, style canvas.Style) {
	digits := s.tile.String()
	room := image.Pt(g.tile.X-2, g.tile.Y*5/8)
	for _, f := range faces {
		extent := f.extent(len(digits))
		if g.tile.Y < minBlockTileHeight || extent.X > room.X || extent.Y > room.Y {
			continue
		}
		if extent.X < s.pixels.Dx() && extent.Y < s.pixels.Dy() { // a new tile has to grow first
			f.draw(c, s.pixels.Min.Add(s.pixels.Size().Sub(extent).Div(2)), digits, style.Fg)
		}
		return
	}
	label := shorten(s.tile, g.tile.X-2*border)
	if len(label) <= s.pixels.Dx() {
		c.Text(image.Pt(s.pixels.Min.X+(s.pixels.Dx()-len(label)+1)/2, textRow(s.pixels)), label, style)
	}
}

func (f face) draw(c *canvas.Canvas, at image.Point, digits string, ink canvas.Color) {
	pitch := f.font.pitch()
	for i, digit := range digits {
		for y, row := range f.font {
			for x, pixel := range row[int(digit-'0')*pitch:][:pitch-1] {
				if pixel == '#' {
					corner := at.Add(image.Pt(i*pitch+x, y).Mul(f.zoom))
					c.Paint(image.Rect(0, 0, f.zoom, f.zoom).Add(corner), ink)
				}
			}
		}
	}
}

// shorten writes 131072 as 128k, but only if its digits don't fit.
func shorten(tile game.Tile, width int) string {
	label := tile.String()
	for _, unit := range "kMGT" {
		if len(label) <= width {
			break
		}
		tile -= 10
		label = strconv.FormatInt(1<<tile, 10) + string(unit)
	}
	return label
}
