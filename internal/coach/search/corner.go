package search

import (
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
)

// MeanOfBestReplies judges a board that awaits its new tile by the best reply to each.
func MeanOfBestReplies(after bitboard.Board, worth func(after bitboard.Board) float64) float64 {
	bestReply := func(board bitboard.Board) (most float64) {
		var buffer [4]bitboard.Board
		for _, next := range bitboard.SharedSlider().Legal(board, &buffer) {
			most = max(most, worth(next))
		}
		return most
	}
	var twos, fours float64
	for rest := after.Empties(); rest != 0; rest &= rest - 1 {
		two := rest & -rest
		twos += bestReply(after | two)
		fours += bestReply(after | two<<1)
	}
	return game.MeanOverNewTiles(twos, fours, float64(after.CountEmpty()))
}

// ChanceOfCorner is that of having the top tile in a corner now, or within some more moves.
func ChanceOfCorner(after bitboard.Board, moves int) float64 {
	switch {
	case after.IsCornered():
		return 1
	case moves == 0:
		return 0
	}
	return MeanOfBestReplies(after, func(next bitboard.Board) float64 { return ChanceOfCorner(next, moves-1) })
}

// Cornering keeps those of some legal moves that leave the top tile in a corner, or else are
// likeliest to get it back there. It keeps none that shortens the game by more than a little.
func (p *LearnedPlayer) Cornering(board bitboard.Board, moves game.Moves) game.Moves {
	// The network undervalues a corner, so a move that keeps one may have a somewhat shorter expected
	// life. The allowance shrinks with the free cells, to nothing on a crowded board.
	const depth, price = 2, 22 * ntuple.One
	slides := p.slider.Slides(board)
	var lives [4]ntuple.Value
	var chances [4]float64
	for _, move := range moves {
		lives[move] = p.expected(slides[move], depth)
	}
	longest := slices.Max(lives[:])
	moves = slices.DeleteFunc(slices.Clone(moves), func(move game.Direction) bool {
		return lives[move] < longest-price*ntuple.Value(slides[move].CountEmpty()-1)
	})
	for _, move := range moves {
		chances[move] = 2 // being in a corner ranks above any chance of getting there
		if !slides[move].IsCornered() {
			chances[move] = ChanceOfCorner(slides[move], 1)
		}
	}
	return slices.DeleteFunc(moves, func(move game.Direction) bool { return chances[move] < slices.Max(chances[:]) })
}
