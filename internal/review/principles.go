package review

import (
	"slices"

	"game2048/internal/coach"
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
func BrokenPrinciple(board game.Board, home coach.Home, move game.Direction) (principle Principle, keepers game.Moves) {
	if !coach.CallsForCorner(board) {
		return NoPrinciple, nil
	}
	for principle := HomePrinciple; principle <= TrapPrinciple; principle++ {
		if keepers := principle.keepers(board, home); len(keepers) > 0 && !slices.Contains(keepers, move) {
			return principle, keepers
		}
	}
	return NoPrinciple, nil
}

func (p Principle) keepers(board game.Board, home coach.Home) (moves game.Moves) {
	for move, after := range board.Slides {
		if p.isKept(board, after, home) {
			moves = append(moves, move)
		}
	}
	return moves
}

func (p Principle) isKept(board, after game.Board, home coach.Home) bool {
	isHome := home.IsKeptOn(board) && home.HasTop(after)
	switch p {
	case CornerPrinciple:
		return home.Cornered(after)
	case ChainPrinciple:
		return isHome && (board.Top() < coach.FirstLargeTile || coach.KeepsChain(board, after))
	case TrapPrinciple:
		return isHome && ChainPrinciple.isKept(board, after, home) && !coach.RisksCorner(after)
	}
	return isHome
}
