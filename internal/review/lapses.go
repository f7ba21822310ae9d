package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// Lapse is a way to give up the corner or the chain for no gain, by the name that it has in JSON.
type Lapse string

// The lapses.
const (
	NoLapse      Lapse = ""
	LeftCorner   Lapse = "left_corner"
	MissedCorner Lapse = "missed_corner"
	// BrokeChain keeps a corner, but takes a large tile out of the chain that falls from it.
	BrokeChain Lapse = "broke_chain"
)

// Lapses has the numbers of the moves with each lapse. While the top tile stays out of
// the corner, only the first lapse is listed.
func (r Review) Lapses() map[Lapse][]int {
	lapses := map[Lapse][]int{}
	isStayListed := false
	for _, move := range r.Moves {
		if move.Lapse != NoLapse && (move.Lapse != MissedCorner || !isStayListed) {
			lapses[move.Lapse] = append(lapses[move.Lapse], move.Number)
		}
		if move.IsCornered {
			isStayListed = false
		} else if move.Lapse != NoLapse {
			isStayListed = true
		}
	}
	return lapses
}

// lapseOf finds what a move gave up that the best one keeps. If the best gives it up too, that is no bad habit.
func lapseOf(board game.Board, played, best game.Direction) Lapse {
	after, afterBest := board.After(played), board.After(best)
	switch {
	case board.Top() < coach.FirstLargeTile || !coach.Cornered(afterBest):
		return NoLapse
	case !coach.Cornered(after) && coach.Cornered(board):
		return LeftCorner
	case !coach.Cornered(after):
		return MissedCorner
	case !coach.KeepsChain(board, after) && coach.KeepsChain(board, afterBest):
		return BrokeChain
	}
	return NoLapse
}

func (l Lapse) reason(board game.Board, home coach.Home, played, instead game.Direction) Reason {
	c := compare(board, home, played, instead)
	if l == BrokeChain {
		return c.breaksChain()
	}
	return c.losesCorner()
}
