package game

import "slices"

// Symmetry is one of the eight ways to turn or mirror a board, from 0, which
// changes nothing, to 7.
type Symmetry uint8

// The symmetries are all combinations of these three, applied in this order.
const (
	MirrorColumns Symmetry = 1 << iota
	MirrorRows
	Transpose

	// Symmetries is their number.
	Symmetries Symmetry = 8
)

// Cell is where a cell goes on a board of a size.
func (s Symmetry) Cell(cell Cell, size int) Cell {
	if s&MirrorColumns != 0 {
		cell.Col = size - 1 - cell.Col
	}
	if s&MirrorRows != 0 {
		cell.Row = size - 1 - cell.Row
	}
	if s&Transpose != 0 {
		cell.Row, cell.Col = cell.Col, cell.Row
	}
	return cell
}

// Board is the turned or mirrored board.
func (s Symmetry) Board(board Board) Board {
	image := board
	for cell, tile := range board.All {
		image = image.With(s.Cell(cell, board.Size()), tile)
	}
	return image
}

// Direction is the same move on the turned or mirrored board.
func (s Symmetry) Direction(direction Direction) Direction {
	// Each move points at the middle of one side of a 3x3 board.
	sides := []Cell{Up: {0, 1}, Down: {2, 1}, Left: {1, 0}, Right: {1, 2}}
	return Direction(slices.Index(sides, s.Cell(sides[direction], 3)))
}

// Inverse is the symmetry that undoes this one.
func (s Symmetry) Inverse() (inverse Symmetry) {
	for inverse.Direction(s.Direction(Up)) != Up || inverse.Direction(s.Direction(Left)) != Left {
		inverse++
	}
	return inverse
}
