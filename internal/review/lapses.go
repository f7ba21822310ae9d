package review

import (
	"slices"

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

// lapseOf looks for a move that kept what the one played gave up, was no fault, and had
// about as good an outlook.
func lapseOf(board game.Board, chances coach.Chances, played, best game.Direction) (lapse Lapse, instead game.Direction) {
	after := board.After(played)
	keeps := coach.Cornered
	switch {
	case board.Top() < coach.FirstLargeTile || played == best:
		return NoLapse, 0
	case !coach.Cornered(after) && coach.Cornered(board):
		lapse = LeftCorner
	case !coach.Cornered(after):
		lapse = MissedCorner
	case !coach.KeepsChain(board, after):
		lapse = BrokeChain
		keeps = func(other game.Board) bool { return coach.KeepsChain(board, other) }
	default:
		return NoLapse, 0
	}
	instead, isFound := asGoodAndKeeps(board, chances, played, best, keeps)
	if !isFound {
		return NoLapse, 0
	}
	return lapse, instead
}

// asGoodAndKeeps finds a move that keeps something, is no fault, and has about as good a chance as the one played.
// It is the hint, if that will do.
func asGoodAndKeeps(
	board game.Board, chances coach.Chances, played, best game.Direction, keeps func(after game.Board) bool,
) (instead game.Direction, isFound bool) {
	var moves game.Moves
	for _, option := range chances.Options {
		isAsGood := option.Chance >= chances.Of(played).Chance-coach.LapseMargin
		if isAsGood && !gradeOf(chances.Measure, option, chances.Of(best)).IsFault() && keeps(board.After(option.Move)) {
			moves = append(moves, option.Move)
		}
	}
	switch {
	case len(moves) == 0:
		return 0, false
	case slices.Contains(moves, best):
		return best, true
	}
	return chances.BestOf(board, moves), true
}

func (l Lapse) reason(board game.Board, home coach.Home, played, instead game.Direction) Reason {
	c := compare(board, home, played, instead)
	if l == BrokeChain {
		return c.breaksChain()
	}
	return c.losesCorner()
}
