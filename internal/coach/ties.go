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
	best, bestWorth := moves[0], math.MinInt
	for _, move := range moves {
		after, _ := board.Slide(move)
		if board.Top() < goal && after.Top() >= goal {
			return move
		}
		worth := 0
		for i := range after.Size() {
			var row, column []game.Tile
			for j := range after.Size() {
				row = append(row, after.At(game.Cell{Row: i, Col: j}))
				column = append(column, after.At(game.Cell{Row: j, Col: i}))
			}
			worth += lineWorth(row) + lineWorth(column)
		}
		if worth > bestWorth {
			best, bestWorth = move, worth
		}
	}
	return best
}
