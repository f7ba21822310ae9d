package review

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
)

// Past is what is known of a game's player, beyond the game.
type Past struct {
	Done Done
	// Lesson is the one that their last games call for, if any.
	Lesson LessonID
}

// Verdict is the story of a game. It is about one habit, if the player lacked one.
type Verdict struct {
	Habit Habit
	// Slips are the moves that broke that habit, the costliest first. If Habit is NoHabit, they are all the faults.
	Slips []Move
	// Example is the slip that shows the story best. Its Number is 0 if there is none.
	Example Move
	// Moments are the key moments, which include the example.
	Moments []Move
	// Lesson is what to learn next. OwnLesson is what this game alone calls for.
	Lesson, OwnLesson LessonID
}

// Verdict tells the story of the game.
func (r Review) Verdict() Verdict {
	habits := r.Habits()
	v := Verdict{Habit: habits.ToLearn(r.Past.Done), OwnLesson: habits.NextLesson(r.Past.Done)}
	v.Lesson = cmp.Or(r.Past.Lesson, v.OwnLesson)
	v.Slips = costliestFirst(slices.DeleteFunc(slices.Clone(r.Moves), func(move Move) bool { return !r.breaks(move, v.Habit) }))
	switch {
	case len(v.Slips) == 0:
	case v.Habit == CornerHabit || v.Habit == RecoverHabit: // the worst exit is the one that lasted longest
		v.Example = slices.MaxFunc(v.Slips, func(a, b Move) int { return r.MovesOut(a) - r.MovesOut(b) })
	default:
		v.Example = v.Slips[0]
	}
	v.Moments = r.keyMoments(v.Example)
	return v
}

// breaks reports a slip against a habit, or any fault for NoHabit.
func (r Review) breaks(move Move, habit Habit) bool {
	switch habit {
	case NoHabit:
		return move.Grade.IsFault()
	case CornerHabit, RecoverHabit:
		return move.Lapse == LeftCorner || move.Lapse == MissedCorner
	}
	return move.IsSlip() && move.Reason.Flaw != NoFlaw && HabitAgainst(r.Final.Rules.Size, move.Reason.Flaw.Kind()) == habit
}

// MovesOut counts the moves, from one on, that leave the top tile out of the corners.
func (r Review) MovesOut(from Move) int {
	rest := r.Moves[from.Number-1:]
	if i := slices.IndexFunc(rest, func(move Move) bool { return move.IsCornered }); i >= 0 {
		return i
	}
	return len(rest)
}

// Cornered counts the player's own 4x4 moves from the first 128 on, and those of them that leave
// the top tile in a corner. It is the plain count that a verdict quotes, and chooses no lesson.
func (r Review) Cornered() (cornered, moves int) {
	for _, move := range r.Moves {
		if r.Final.Rules.Size == 4 && move.TopTile >= coach.FirstLargeTile && !move.Autoplayed {
			if moves++; move.IsCornered {
				cornered++
			}
		}
	}
	return cornered, moves
}

// LastSound is how many moves led to the last board from which the game was still well worth
// playing on: one with room, a good chance and on 4x4 a corner. Failing that, it is the best board.
func (r Review) LastSound() int {
	leastChance, leastFree := coach.Chance(0.45), 4
	if r.Measure == coach.Win {
		leastChance, leastFree = 0.9, 3
	}
	best := 0
	for i, move := range slices.Backward(r.Moves) {
		switch {
		case move.Top() >= leastChance && move.Free >= leastFree && (move.WasCornered || r.Measure == coach.Win):
			return i
		case move.Top() > r.Moves[best].Top():
			best = i
		}
	}
	return best
}

// keyMoments are at most five slips, the costliest first: the verdict's example, and the costliest
// faults. No two tell the same slip.
func (r Review) keyMoments(example Move) (moments []Move) {
	const most = 5
	for _, move := range append([]Move{example}, costliestFirst(r.Faults())...) {
		isTold := slices.ContainsFunc(moments, func(other Move) bool { return r.isSameSlip(move, other) })
		if move.Number > 0 && !isTold && len(moments) < most {
			moments = append(moments, move)
		}
	}
	return costliestFirst(moments)
}

func costliestFirst(moves []Move) []Move {
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(b.Cost, a.Cost) })
	return moves
}

// isSameSlip reports two moves that a player would see as one: at most three moves apart,
// or about the same tile in the same way, or in one stay out of the corner.
func (r Review) isSameSlip(a, b Move) bool {
	const atOnce, soon = 3, 40
	first, last := min(a.Number, b.Number), max(a.Number, b.Number)
	switch kind := a.Reason.Flaw.Kind(); {
	case last-first <= atOnce:
		return true
	case kind != b.Reason.Flaw.Kind():
		return false
	case kind == Corner && !slices.ContainsFunc(r.Moves[first-1:last], func(m Move) bool { return m.IsCornered }):
		return true
	}
	return last-first <= soon && a.Reason.Large == b.Reason.Large
}
