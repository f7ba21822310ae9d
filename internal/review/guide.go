package review

import (
	"context"
	"slices"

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
	move, isGuarded := g.guardPrinciples(state, move) // a corner's reason comes before a broken chain, as in a hint
	return move, isMarked || isGuarded
}

// guardPrinciples holds back a move that breaks a principle which the hint keeps, though that may cost little at once.
// A player whose corner is not known is held only to the first drill's rule, and may do whatever autoplay would.
func (g Guide) guardPrinciples(state game.State, move Move) (judged Move, isHeld bool) {
	board, home := state.Board, move.Home
	broken, keepers := coach.BrokenPrinciple(board, home, move.Played)
	if broken == coach.NoPrinciple || move.Grade == None {
		return move, false
	}
	best := g.Coach.Best(state.Rules, board, move.Chances)
	reason := compare(board, home, move.Played, best).breach(broken)
	if !slices.Contains(keepers, best) || reason.Flaw == NoFlaw { // to take another corner, say, is no loss
		return move, false
	}
	if !home.IsOwn && (broken != coach.HomePrinciple || g.Coach.WouldPlay(state.Rules, board, move.Played)) {
		return move, false
	}
	move.blame(board, reason, best)
	return move, true
}

// IsAstray reports a move away from the home while the top tile is yet to get there,
// though the best move is towards it. That is seldom worth holding, but it is how a corner is never reached.
func (m Move) IsAstray(board game.Board) bool {
	if !coach.CallsForCorner(board) || m.Home.Cornered(board) || m.Home.Cornered(board.After(m.Played)) {
		return false
	}
	return m.Of(m.Played).IsAway && !m.Of(m.BestFromHome(board, m.Hint().Best)).IsAway
}

// isUnexplainedMerge reports a merge of large tiles against which there is only a figure.
// Nobody would trust a guide that held it.
func (m Move) isUnexplainedMerge(board game.Board) bool {
	return m.Reason.Flaw == NoFlaw && slideOf(board, m.Played).largestMerge() >= coach.FirstLargeTile
}
