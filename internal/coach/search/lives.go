package search

import (
	"iter"
	"math/rand/v2"
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
)

// A game that is expected to last fewer moves than this is in trouble.
const troubled = 1000 * ntuple.One

// Lives is how many moves the game is expected to last after each move. A move that is
// not legal has none. On a board in trouble the network misjudges what lies beyond a
// short search, so there the moves are played out.
func (p *LearnedPlayer) Lives(board bitboard.Board) (lives [4]ntuple.Value) {
	const depth = 2
	each := func(life func(after bitboard.Board) ntuple.Value) {
		for move, after := range p.slider.Slides(board) {
			if after != board {
				lives[move] = life(after)
			}
		}
	}
	each(func(after bitboard.Board) ntuple.Value { return p.expected(after, depth) })
	if slices.Max(lives[:]) < troubled {
		each(p.playedOut)
	}
	return lives
}

func (p *LearnedPlayer) playedOut(start bitboard.Board) (life ntuple.Value) {
	const games, length = 56, 72
	for end := range p.PlayOuts(start, bitboard.MaxTile+1, games, length) {
		life += max(p.network.Evaluate(end), 0)
	}
	return life / games
}

// PlayOuts plays short games without search, from a board that awaits its new tile, and
// yields the last slide of each that is not lost. A game stops early at the target. The
// tiles depend on the board alone, so that it always gets the same answer.
func (p *LearnedPlayer) PlayOuts(start bitboard.Board, target game.Tile, games, length int) iter.Seq[bitboard.Board] {
	return func(yield func(bitboard.Board) bool) {
		random := rand.NewPCG(uint64(start), 0)
		for range games {
			after, alive := start, true
			for played := 0; alive && played < length && !after.Holds(target); played++ {
				after, alive = p.quickReply(after.WithNewTile(random.Uint64()))
			}
			if alive && !yield(after) {
				return
			}
		}
	}
}

func (p *LearnedPlayer) quickReply(board bitboard.Board) (after bitboard.Board, alive bool) {
	var buffer [4]bitboard.Board
	var values [4]ntuple.Value
	replies := p.slider.Legal(board, &buffer)
	if len(replies) == 0 {
		return board, false
	}
	p.evaluate(replies, values[:len(replies)])
	longest := slices.Max(values[:len(replies)])
	return replies[slices.Index(values[:], longest)], true
}
