// Package boardview draws a board: its geometry, its tiles and their motion. A
// frame is a pure function of the boards before and after a move, and the time
// since.
package boardview

import (
	"image"

	"game2048/internal/game"
)

// Grid is the geometry of a board. Widths count columns and heights count
// pixels, which are half rows, so that equal numbers make a square.
type Grid struct {
	// Origin is the board's upper left cell on screen.
	Origin    image.Point
	size      int
	tile, gap image.Point
}

// Most widths are odd, so that a single digit stands in the middle.
var gridShapes = []Grid{
	{tile: image.Pt(33, 26), gap: image.Pt(4, 4)},
	{tile: image.Pt(25, 22), gap: image.Pt(2, 2)},
	{tile: image.Pt(21, 18), gap: image.Pt(2, 2)},
	{tile: image.Pt(17, 14), gap: image.Pt(2, 2)},
	{tile: image.Pt(11, 10), gap: image.Pt(2, 2)},
	{tile: image.Pt(9, 8), gap: image.Pt(2, 2)},
	{tile: image.Pt(7, 6), gap: image.Pt(2, 2)},
	{tile: image.Pt(7, 4), gap: image.Pt(2, 2)},
	{tile: image.Pt(6, 2), gap: image.Pt(1, 2)},
	{tile: image.Pt(5, 2), gap: image.Pt(1, 2)},
	{tile: image.Pt(4, 2), gap: image.Pt(1, 2)},
}

// Grids lists the ways to draw a board of a size, the largest first.
func Grids(size int) []Grid {
	grids := make([]Grid, len(gridShapes))
	for i, grid := range gridShapes {
		grid.size = size
		grids[i] = grid
	}
	return grids
}

// margin is the board's rim. A tile an even number of rows high starts on a
// half row, so that its number has a row of its own in the very middle.
func (g Grid) margin() image.Point {
	switch {
	case g.tile.Y%4 != 0:
		return g.gap
	case g.Large():
		return g.gap.Add(image.Pt(1, 1))
	}
	return g.gap.Sub(image.Pt(1, 1))
}

// Large reports tiles above the usual size, which are a luxury.
func (g Grid) Large() bool { return g.tile.Y > 6 }

// Extent is the board's size in cells of the terminal.
func (g Grid) Extent() image.Point {
	pixels := g.tile.Add(g.gap).Mul(g.size).Sub(g.gap).Add(g.margin().Mul(2))
	return image.Pt(pixels.X, pixels.Y/2)
}

// Bounds is the board's place on screen.
func (g Grid) Bounds() image.Rectangle { return image.Rectangle{Max: g.Extent()}.Add(g.Origin) }

// flat reports tiles only one row high.
func (g Grid) flat() bool { return g.tile.Y == 2 }

// swollen is a tile with its half of the gap around it.
func (g Grid) swollen(tile image.Rectangle) image.Rectangle { return tile.Inset(-g.gap.Y / 2) }

func (g Grid) pixelsOf(cell game.Cell) image.Rectangle {
	pitch := g.tile.Add(g.gap)
	corner := image.Pt(g.Origin.X+cell.Col*pitch.X, 2*g.Origin.Y+cell.Row*pitch.Y).Add(g.margin())
	return image.Rectangle{Max: g.tile}.Add(corner)
}
