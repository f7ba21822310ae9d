package review

import (
	"context"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Guide judges a player's moves before they are played.
type Guide struct {
	Coach *coach.Coach
	// Home is the player's, if that is known.
	Home coach.Home
	// Aim is the tile that a second try is to make, or Empty.
	Aim game.Tile
}

// Hold reports whether to hold a move back. It holds whatever a review would mark, so that the two agree.
// Judge has already cleared any move that the coach's strongest player would make.
func (g Guide) Hold(ctx context.Context, state game.State, direction game.Direction) (move Move, isHeld bool) {
	chances, err := g.Coach.ChancesFor(ctx, state.Rules, state.Board, g.Home)
	if err != nil || !state.Board.Allows(direction) { // it has nothing to say of a board that is beyond the coach
		return move, false
	}
	move = Judge(g.Coach, state, chances, direction)
	makesAim := g.Aim != game.Empty && state.Board.After(direction).Top() >= g.Aim
	if makesAim || chances.IsSureWin(direction) {
		return move, false
	}
	isMarked := move.IsSlip() && !move.isUnexplainedMerge(state.Board)
	if isMarked && move.Grade.IsFault() {
		return move, true
	}
	var isGuarded bool
	switch broken, _ := coach.BrokenPrinciple(state.Board, move.Home, direction); {
	case move.Grade == None:
	case broken == coach.HomePrinciple: // its reason comes before a broken chain, as in a hint
		move, isGuarded = g.guardCorner(state, move)
	case broken == coach.TrapPrinciple:
		move, isGuarded = g.guardAgainstTrap(state, move)
	}
	return move, isMarked || isGuarded
}

// guardCorner holds back a move that would fail the first drill: one that takes a top tile of 32 or more out of its home,
// even to another corner. It also holds one that leaves the tile out of the corners, when it could have come home. It does so
// only if a move that ends there is as good. A player who is not known to keep that corner may also do what autoplay would.
func (g Guide) guardCorner(state game.State, move Move) (judged Move, isHeld bool) {
	board, home := state.Board, move.Home
	best := g.Coach.Best(state.Rules, board, move.Chances)
	instead, isFound := asGoodAndKeeps(board, move.Chances, move.Played, best, home.HasTop)
	if !isFound || move.Played == best || !home.IsOwn && g.Coach.WouldPlay(state.Rules, board, move.Played) {
		return move, false
	}
	reason := compare(board, home, move.Played, instead).losesCorner()
	switch reason.Flaw {
	case NoFlaw: // it takes another corner, which is no loss
		return move, false
	case MissesCorner:
		move.Lapse = MissedCorner
	default:
		move.Lapse = LeftCorner
	}
	move.blame(board, reason, instead)
	return move, true
}

// guardAgainstTrap holds back a move that risks the trap in the player's own corner, if the hint doesn't
// and autoplay wouldn't. The corner lesson fails a drill for that too.
func (g Guide) guardAgainstTrap(state game.State, move Move) (judged Move, isHeld bool) {
	board, home := state.Board, move.Home
	best := g.Coach.Best(state.Rules, board, move.Chances)
	reason := compare(board, home, move.Played, best).mayForceCorner()
	isNeedless := reason.Flaw != NoFlaw && !coach.TrapPrinciple.IsBrokenBy(board, home, best)
	if !home.IsOwn || !isNeedless || g.Coach.WouldPlay(state.Rules, board, move.Played) {
		return move, false
	}
	move.blame(board, reason, best)
	return move, true
}

// isUnexplainedMerge reports a merge of large tiles against which there is only a figure.
// Nobody would trust a guide that held it.
func (m Move) isUnexplainedMerge(board game.Board) bool {
	return m.Reason.Flaw == NoFlaw && slideOf(board, m.Played).largestMerge() >= coach.FirstLargeTile
}
