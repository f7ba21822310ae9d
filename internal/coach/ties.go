package coach

import (
	"math"

	"game2048/internal/game"
)

// Chances closer than this differ only by rounding.
const tieTolerance = 2e-9

// Leaders are the moves that share the top chance. A certainty ties only with
// another certainty.
func (a Advice) Leaders() game.Moves {
	enough := a.TopChance()
	if enough < 1 {
		enough -= tieTolerance
	}
	var leaders game.Moves
	for _, option := range a.Options {
		if option.Chance >= enough {
			leaders = append(leaders, option.Move)
		}
	}
	return leaders
}

// tidiest chooses among equally good moves as a good player would: win now,
// else keep the rows in order and the board open.
func tidiest(board game.Board, moves game.Moves, goal game.Tile) game.Direction {
	best, bestWorth := moves[0], worth(math.MinInt64)
	for _, move := range moves {
		after, _ := board.Slide(move)
		if board.Top() < goal && after.Top() >= goal {
			return move
		}
		var total worth
		for i, w := range [3]weights{edgeWeights, innerWeights, edgeWeights} {
			var row, column [3]game.Tile
			for j := range row {
				row[j], column[j] = after.At(game.Cell{Row: i, Col: j}), after.At(game.Cell{Row: j, Col: i})
			}
			total += w.worthOf(row[:]) + w.worthOf(column[:])
		}
		if total > bestWorth {
			best, bestWorth = move, total
		}
	}
	return best
}
