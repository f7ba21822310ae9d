package pupil

import "game2048/internal/coach/bitboard"

// PlayOn plays from a board until done says so, or no move is left, and returns the
// last board. It deals its own tiles.
func (p *Pupil) PlayOn(board bitboard.Board, done func(bitboard.Board) bool) bitboard.Board {
	var buffer [4]bitboard.Board
	for !done(board) && len(p.slider.Legal(board, &buffer)) > 0 {
		board = p.slider.Slides(board)[p.Move(board)].WithNewTile(p.random.Uint64())
	}
	return board
}
