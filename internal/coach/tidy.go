package coach

import (
	"cmp"
	"slices"

	"game2048/internal/game"
)

// tidiest chooses among moves that are exactly as good as each other, so that a
// perfect 3x3 game also looks like one that a person could imitate.
func tidiest(board game.Board, moves game.Moves) game.Direction {
	return slices.MinFunc(moves, func(a, b game.Direction) int {
		return cmp.Compare(mess(board.After(a)), mess(board.After(b)))
	})
}

// mess adds up the steps between neighbours, which are small where large tiles
// keep together in a corner, and charges for each cell that is taken.
func mess(board game.Board) int64 {
	const takenCell = 16
	var sum int64
	for cell, tile := range board.All {
		if tile != game.Empty {
			sum += takenCell
		}
		for neighbour := range board.Neighbours(cell) {
			sum += max(tile.Value()-board.At(neighbour).Value(), 0)
		}
	}
	return sum
}
