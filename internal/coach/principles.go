package coach

import (
	"slices"

	"game2048/internal/game"
)

// Principle is something that the lessons ask of the board after a move.
type Principle int

// The principles, in the order of their weight.
const (
	NoPrinciple Principle = iota
	// HomePrinciple: the top tile is in the corner that is being kept.
	HomePrinciple
	// CornerPrinciple: the top tile is in some corner that is worth keeping.
	CornerPrinciple
	// ChainPrinciple: the chain from the home is whole.
	ChainPrinciple
	// TrapPrinciple: no new tile can force the top tile out of its home.
	TrapPrinciple
)

// BrokenPrinciple is the first principle that a move breaks, of those that another move keeps. It returns those moves too.
func BrokenPrinciple(board game.Board, home Home, move game.Direction) (principle Principle, keepers game.Moves) {
	if !CallsForCorner(board) {
		return NoPrinciple, nil
	}
	for principle := HomePrinciple; principle <= TrapPrinciple; principle++ {
		if principle.IsBrokenBy(board, home, move) {
			return principle, principle.Keepers(board, home)
		}
	}
	return NoPrinciple, nil
}

// IsBrokenBy reports a move after which the principle doesn't hold, though it does after another.
func (p Principle) IsBrokenBy(board game.Board, home Home, move game.Direction) bool {
	keepers := p.Keepers(board, home)
	return len(keepers) > 0 && !slices.Contains(keepers, move)
}

// Keepers are the moves after which the principle holds.
func (p Principle) Keepers(board game.Board, home Home) (moves game.Moves) {
	for move, after := range board.Slides {
		if p.isKept(board, after, home) {
			moves = append(moves, move)
		}
	}
	return moves
}

func (p Principle) isKept(board, after game.Board, home Home) bool {
	isHome := home.IsKeptOn(board) && home.HasTop(after)
	switch p {
	case CornerPrinciple:
		return home.Cornered(after)
	case ChainPrinciple:
		return isHome && (board.Top() < FirstLargeTile || KeepsChain(board, after))
	case TrapPrinciple:
		return ChainPrinciple.isKept(board, after, home) && !RisksCorner(after)
	}
	return isHome
}

// KeepsLessStructure reports a move that breaks a principle which another keeps, or is a far worse way back to a corner.
func (c Chances) KeepsLessStructure(board game.Board, move, other game.Direction) bool {
	matters := c.Measure == Outlook && (c.Home.IsKeptOn(board) || board.Top() >= FirstLargeTile)
	if !matters || c.IsSureWin(move) {
		return false
	}
	for principle := HomePrinciple; principle <= TrapPrinciple; principle++ {
		if principle.isKept(board, board.After(other), c.Home) && !principle.isKept(board, board.After(move), c.Home) {
			return true
		}
	}
	return c.Of(other).IsWayBackBeside(c.Of(move))
}
