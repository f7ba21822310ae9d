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
	lapses, told := map[Lapse][]int{}, false
	for _, move := range r.Moves {
		if move.Lapse != NoLapse && (move.Lapse != MissedCorner || !told) {
			lapses[move.Lapse] = append(lapses[move.Lapse], move.Number)
		}
		told = !move.IsCornered && (told || move.Lapse != NoLapse)
	}
	return lapses
}

// lapseOf looks for a move that kept what the one played gave up, was no fault, and had
// about as good an outlook.
func lapseOf(board game.Board, chances coach.Chances, played, best game.Direction) (lapse Lapse, instead game.Direction) {
	after, keeps := board.After(played), coach.Cornered
	switch {
	case board.Top() < coach.FirstLargeTile || played == best:
		return NoLapse, 0
	case !coach.Cornered(after) && coach.Cornered(board):
		lapse = LeftCorner
	case !coach.Cornered(after):
		lapse = MissedCorner
	case !coach.KeepsChain(board, after):
		lapse, keeps = BrokeChain, func(other game.Board) bool { return coach.KeepsChain(board, other) }
	default:
		return NoLapse, 0
	}
	highest := coach.Chance(-1)
	for _, option := range chances.Options {
		asGood := option.Chance >= chances.Of(played).Chance-coach.LapseMargin && !gradeOf(chances.Measure, option, chances.Of(best)).IsFault()
		if asGood && keeps(board.After(option.Move)) && option.Chance > highest {
			highest, instead = option.Chance, option.Move
		}
	}
	if highest < 0 {
		return NoLapse, 0
	}
	return lapse, instead
}

func (l Lapse) reason(board game.Board, played, instead game.Direction) Reason {
	c := compare(board, played, instead)
	if l == BrokeChain {
		return c.breaksChain()
	}
	return c.losesCorner()
}
