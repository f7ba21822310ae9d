package review

import (
	"context"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Guide holds a ruinous move back, once. It is for one game, and one goroutine at a time.
type Guide struct {
	coach *coach.Coach
	// held is the move that was last tried, if it was held back.
	held *heldMove
}

type heldMove struct {
	board game.Board
	move  game.Direction
}

// NewGuide returns at once.
func NewGuide(c *coach.Coach) *Guide { return &Guide{coach: c} }

// Try judges a move before it is played, and reports whether to hold it back. It holds a
// ruinous move, unless the same move was held just before or the learned player would make it.
func (g *Guide) Try(ctx context.Context, state game.State, direction game.Direction) (move Move, isHeld bool) {
	tried := heldMove{state.Board, direction}
	if !state.Board.Allows(direction) {
		return move, false
	}
	insists := g.held != nil && *g.held == tried
	g.held = nil
	if insists {
		return move, false
	}
	chances, err := g.coach.Chances(ctx, state.Rules, state.Board)
	if err != nil { // it has nothing to say of a board that is beyond the coach
		return move, false
	}
	move = Judge(g.coach, state, chances, direction)
	if !move.isRuinous() || chances.Measure != coach.Win && g.coach.Choose(state.Rules, state.Board, state.LegalMoves()) == direction {
		return move, false
	}
	g.held = &tried
	return move, true
}

// isRuinous reports a mistake, a blunder or a needless loss of the corner. Where the chance is
// already low no fault costs enough to be a mistake, so there it goes by the share that is kept.
func (m Move) isRuinous() bool {
	const leastShare = 0.75
	return m.Grade.AtLeast(Mistake) || m.Lapse == LeftCorner || m.Grade.IsFault() && m.ChancePlayed() < leastShare*m.ChanceBest()
}
