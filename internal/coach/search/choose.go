package search

import (
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
)

var (
	ReplyMargin = 40 * ntuple.One
	// Passes are the searches of one choice.
	Passes = []pass{{depth: 2, margin: 60}, {depth: 3, margin: 20}, {depth: 4, margin: 4}, {depth: 5}}
)

type pass struct {
	depth  int
	margin ntuple.Value
}

// Choose returns the strongest of some legal moves.
func (p *Player) Choose(board bitboard.Board, moves game.Moves) game.Direction {
	slides := p.slider.Slides(board.WithoutMaxTile())
	var buffer [4]game.Direction
	var values [4]ntuple.Value
	moves = append(buffer[:0], moves...)
	for _, pass := range Passes {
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
