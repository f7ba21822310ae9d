package pupil

import (
	"game2048/internal/coach/bitboard"
	"game2048/internal/game"
)

// home is a corner, and one of its two edges to build along.
type home struct {
	// path has the cells in winding order: along the edge, back along the next row, and so on.
	path [bitboard.Cells]int
	// moves are in order of habit: to the edge, along it to the corner, back, and off it.
	moves [4]game.Direction
}

const fourthDirection = 3

var homes = func() (homes [game.Symmetries]home) {
	for turn := range game.Symmetries {
		for i, move := range []game.Direction{game.Up, game.Left, game.Right, game.Down} {
			homes[turn].moves[i] = turn.Direction(move)
		}
		for step := range bitboard.Cells {
			cell := game.Cell{Row: step / 4, Col: step % 4}
			if cell.Row%2 == 1 {
				cell.Col = 3 - cell.Col
			}
			cell = turn.Cell(cell, 4)
			homes[turn].path[step] = 4*cell.Row + cell.Col
		}
	}
	return homes
}()

// stepWorth makes each cell of a path worth three quarters of the one before.
var stepWorth = func() (worth [bitboard.Cells]float64) {
	worth[0] = 1
	for step := 1; step < len(worth); step++ {
		worth[step] = 0.75 * worth[step-1]
	}
	return worth
}()

// chain is the worth of the tiles along the path, for as long as they fall.
func (h *home) chain(board bitboard.Board) (worth float64) {
	previous := bitboard.MaxTile
	for step, cell := range h.path {
		tile := board.At(cell)
		if tile > previous {
			break
		}
		worth, previous = worth+float64(tile.Value())*stepWorth[step], tile
	}
	return worth
}
