package review

import (
	"cmp"
	"slices"

	"game2048/internal/game"
)

// keyMoments are at most five slips, the costliest first: the verdict's example if it is one, and the
// costliest faults. No two tell the same slip.
func (r Review) keyMoments(example Move) (moments []Move) {
	const most = 5
	for _, move := range append([]Move{example}, costliestFirst(r.Faults())...) {
		isTold := slices.ContainsFunc(moments, func(told Move) bool {
			isFarWorse := move.Grade >= Mistake && !told.Grade.IsFault() // a mere lapse can't stand for a mistake
			return r.isSameSlip(move, told) && !isFarWorse
		})
		if move.IsSlip() && !isTold && len(moments) < most {
			moments = append(moments, move)
		}
	}
	return costliestFirst(moments)
}

func costliestFirst(moves []Move) []Move {
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(b.Cost, a.Cost) })
	return moves
}

// isSameSlip reports two moves that a player would see as one: about the same tile in the same way, in one stay
// out of the corner, or at most three moves apart. Mistakes of two kinds are never one.
func (r Review) isSameSlip(a, b Move) bool {
	const atOnce, soon = 3, 40
	first, last := min(a.Number, b.Number), max(a.Number, b.Number)
	kind := a.Reason.Flaw.Kind()
	switch {
	case last-first <= atOnce:
		return min(a.Grade, b.Grade) < Mistake || kind == b.Reason.Flaw.Kind()
	case kind != b.Reason.Flaw.Kind():
		return false
	case kind == Corner && !slices.ContainsFunc(r.Moves[first-1:last], func(m Move) bool { return m.IsCornered }):
		return true
	}
	return last-first <= soon && a.Reason.Large != game.Empty && a.Reason.Large == b.Reason.Large
}
