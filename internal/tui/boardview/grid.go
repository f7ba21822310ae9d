// Package boardview draws a board: its geometry, its tiles and their motion. A
// frame is a pure function of a board, the move that made it, and the time since.
package boardview

import (
	"image"

	"game2048/internal/game"
	"game2048/internal/tui/numerals"
)

// Grid is the geometry of a board. Widths count columns and heights half rows.
type Grid struct {
	// Origin is the board's upper left cell on screen.
	Origin    image.Point
	size      int
	tile, gap image.Point
	face      numerals.Face
	bordered  bool
}

// Medium says what the terminal can draw a board with.
type Medium struct {
	NoColor, ASCII bool
	// Numerals allows block numerals.
	Numerals bool
}

func shape(width, height, gapX, gapY int, face numerals.Face) Grid {
	return Grid{tile: image.Pt(width, height), gap: image.Pt(gapX, gapY), face: face}
}

// text is the face of numbers that are written as ordinary text.
var text numerals.Face

// Each list has the largest shape first. A tile's height leaves its numerals, or
// its row of text, as near the middle as can be.
var (
	paintedShapes = []Grid{
		shape(46, 36, 2, 2, numerals.Twenty), shape(40, 31, 2, 2, numerals.Fifteen), shape(34, 25, 2, 2, numerals.Fifteen),
		shape(28, 22, 2, 2, numerals.Twelve), shape(24, 18, 2, 2, numerals.Ten), shape(22, 16, 2, 2, numerals.Ten),
		shape(20, 15, 1, 1, numerals.Seven), shape(18, 13, 1, 1, numerals.Seven), shape(16, 13, 1, 1, numerals.Seven),
		shape(16, 11, 1, 1, numerals.Seven), shape(14, 11, 1, 1, numerals.Five), shape(12, 9, 1, 1, numerals.Five),
		shape(11, 7, 1, 1, numerals.Five), shape(9, 7, 1, 1, text), shape(9, 5, 1, 1, text), shape(7, 5, 1, 1, text),
		shape(7, 3, 1, 1, text), shape(5, 3, 1, 1, text), shape(5, 2, 1, 0, text), shape(4, 2, 1, 0, text),
	}
	// Without half blocks, tiles and gaps must be whole rows high.
	wholeRowShapes = []Grid{
		shape(33, 26, 2, 2, text), shape(23, 18, 2, 2, text), shape(17, 14, 2, 2, text), shape(14, 10, 2, 2, text),
		shape(10, 6, 2, 2, text), shape(7, 6, 2, 2, text), shape(7, 2, 1, 2, text), shape(5, 2, 1, 2, text),
		shape(5, 2, 1, 0, text), shape(4, 2, 1, 0, text),
	}
	borderedShapes = []Grid{
		shape(32, 24, 1, 0, numerals.Twelve), shape(24, 18, 1, 0, numerals.Ten), shape(17, 14, 1, 0, numerals.Seven),
		shape(12, 10, 1, 0, numerals.Five), shape(9, 6, 1, 0, text), shape(7, 6, 0, 0, text),
		shape(7, 2, 1, 2, text), shape(6, 2, 0, 0, text),
	}
)

// Fit returns the largest board that has room in so many columns and rows. If none
// has, it returns the smallest, and false.
func Fit(size int, room image.Point, medium Medium) (grid Grid, fits bool) {
	shapes := paintedShapes
	switch {
	case medium.NoColor:
		shapes = borderedShapes
	case medium.ASCII:
		shapes = wholeRowShapes
	}
	for _, grid = range shapes {
		grid.size = size
		grid.bordered = medium.NoColor
		if medium.ASCII || !medium.Numerals {
			grid.face = text
		}
		if extent := grid.Extent(); extent.X <= room.X && extent.Y <= room.Y {
			return grid, true
		}
	}
	return grid, false
}

// rim is the board's margin around its tiles. The narrowest board has none.
func (g Grid) rim() image.Point {
	if g.bordered || g.tile.X < 5 {
		return image.Point{}
	}
	return g.gap
}

// area is the whole board, in columns and half rows.
func (g Grid) area() image.Rectangle {
	size := g.tile.Add(g.gap).Mul(g.size).Sub(g.gap).Add(g.rim().Mul(2))
	corner := image.Pt(g.Origin.X, 2*g.Origin.Y)
	// The half row that an odd height leaves over goes above, unless that would put
	// rows of text low in their tiles.
	if g.face != text {
		corner.Y += size.Y % 2
	}
	return image.Rectangle{Max: size}.Add(corner)
}

// Extent is the board's size in cells of the terminal.
func (g Grid) Extent() image.Point {
	size := g.area().Size()
	return image.Pt(size.X, (size.Y+1)/2)
}

// Bounds is the board's place on screen.
func (g Grid) Bounds() image.Rectangle { return image.Rectangle{Max: g.Extent()}.Add(g.Origin) }

// Face is that of the tiles' numerals.
func (g Grid) Face() numerals.Face { return g.face }

// flat reports tiles only one row high.
func (g Grid) flat() bool { return g.tile.Y == 2 }

// swollen is a tile that has grown into the gap around it.
func (g Grid) swollen(tile image.Rectangle) image.Rectangle { return tile.Inset(-min(g.gap.Y, 1)) }

func (g Grid) placeOf(cell game.Cell) image.Rectangle {
	pitch := g.tile.Add(g.gap)
	first := g.area().Min.Add(g.rim())
	offset := image.Pt(cell.Col*pitch.X, cell.Row*pitch.Y)
	return image.Rectangle{Max: g.tile}.Add(first.Add(offset))
}

func textRow(place image.Rectangle) int { return (place.Min.Y + place.Max.Y) / 4 }
