package review

import (
	"context"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Hold is the guide: it judges a move before it is played, and reports whether to hold it back.
// A hold interrupts the player, so it needs a costly move and a reason in words. Judge has already
// cleared any move that the coach's strongest player would make.
func Hold(ctx context.Context, c *coach.Coach, state game.State, direction game.Direction) (move Move, isHeld bool) {
	chances, err := c.Chances(ctx, state.Rules, state.Board)
	if err != nil || !state.Board.Allows(direction) { // it has nothing to say of a board that is beyond the coach
		return move, false
	}
	move = Judge(c, state, chances, direction)
	if chances.IsSureWin(direction) {
		return move, false
	}
	if move.isRuinous() && move.Reason.Flaw != NoFlaw {
		return move, true
	}
	return guardCorner(c, state, move)
}

// guardCorner holds back a move that would fail the first drill: one that takes a top tile of 32 or more out of
// its own corner, even to another. It does so only if a move that stays is as good, and autoplay would not make this one.
func guardCorner(c *coach.Coach, state game.State, move Move) (judged Move, isHeld bool) {
	board := state.Board
	stays := func(after game.Board) bool { return coach.StaysHome(board, after) }
	isGuarded := board.Size() == 4 && board.Top() >= coach.FirstGuardedTile && coach.Cornered(board) && move.Grade != None
	if !isGuarded || stays(board.After(move.Played)) {
		return move, false
	}
	best := c.Best(state.Rules, board, move.Chances)
	instead, isFound := asGoodAndKeeps(board, move.Chances, move.Played, best, stays)
	if !isFound || move.Played == best || c.WouldPlay(state.Rules, board, move.Played) {
		return move, false
	}
	move.Lapse = LeftCorner
	move.blame(board, compare(board, move.Played, instead).leavesHome(), instead)
	return move, true
}

// isRuinous reports a mistake, a blunder, or a needless loss of the corner or of the way back to one.
// When the chance is already low no move loses enough to be a mistake, so a fault that keeps under 85% of the best counts too.
func (m Move) isRuinous() bool {
	const leastShare = 0.85
	return m.Grade >= Mistake || m.Lapse == LeftCorner || m.Lapse == MissedCorner ||
		m.Grade.IsFault() && m.ChancePlayed() < leastShare*m.ChanceBest()
}
