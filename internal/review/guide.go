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
	return move, move.isRuinous() && move.Reason.Flaw != NoFlaw
}

// isRuinous reports a mistake, a blunder, or a needless loss of the corner or of the way back to one.
// When the chance is already low no move loses enough to be a mistake, so a fault that keeps under 75% of the best counts too.
func (m Move) isRuinous() bool {
	const leastShare = 0.75
	return m.Grade >= Mistake || m.Lapse == LeftCorner || m.Lapse == MissedCorner ||
		m.Grade.IsFault() && m.ChancePlayed() < leastShare*m.ChanceBest()
}
