package search

import (
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
)

// pass is one search of the moves that are still in the running.
type pass struct {
	depth int
	// margin is how many moves of expected life a move may be behind the best, and
	// still go on to the next pass.
	margin ntuple.Value
}

var (
	usualPasses = []pass{{1, 300}, {2, 50}, {3, 5}, {4, 0}}
	// A crowded board is where games end, and has few branches, so it is searched deeper.
	crowdedPasses = []pass{{2, 150}, {3, 30}, {4, 5}, {5, 0}}
)

const crowded = 2

// Choose returns the strongest of some legal moves. It searches deeper for as long
// as several stay close.
func (p *LearnedPlayer) Choose(board bitboard.Board, moves game.Moves) game.Direction {
	passes := usualPasses
	if board.CountEmpty() <= crowded {
		passes = crowdedPasses
	}
	slides := p.slider.Slides(board.WithoutMaxTile())
	var buffer [4]game.Direction
	var values [4]ntuple.Value
	moves = append(buffer[:0], moves...)
	for _, pass := range passes {
		if len(moves) == 1 {
			break
		}
		var best ntuple.Value
		for _, move := range moves {
			values[move] = p.expected(slides[move], pass.depth)
			best = max(best, values[move])
		}
		moves = slices.DeleteFunc(moves, func(move game.Direction) bool { return values[move] < best-pass.margin*ntuple.One })
	}
	return moves[0]
}
