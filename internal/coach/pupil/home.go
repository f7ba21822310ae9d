package pupil

import (
	"game2048/internal/coach/bitboard"
	"game2048/internal/game"
)

// path has the cells in winding order from the pupil's corner: along the top edge from the left,
// back along the next row, and so on.
var path = [bitboard.Cells]int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12}

// fourthDirection leads off that edge.
const fourthDirection = game.Down

// chain is the worth of the tiles along the path, for as long as they fall. Each cell is
// worth three quarters of the one before.
func chain(board bitboard.Board) (worth float64) {
	previous, weight := bitboard.MaxTile, 1.0
	for _, cell := range path {
		tile := board.At(cell)
		if tile > previous {
			break
		}
		worth, previous, weight = worth+float64(tile.Value())*weight, tile, 0.75*weight
	}
	return worth
}
