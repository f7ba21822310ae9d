package review

import (
	"cmp"
	"slices"
)

// This file chooses the next lesson. It is that of the first habit which the player lacks, in the
// order of teaching. Someone who lacks none is taught to finish, and then to go beyond 2048.

// LessonID names a lesson. That of a habit is the habit's own name.
type LessonID string

// The lessons that are not about one habit.
const (
	NoLesson     LessonID = ""
	FinishLesson LessonID = "finish"
	BeyondLesson LessonID = "beyond"
)

// Lesson is the one that teaches the habit.
func (h Habit) Lesson() LessonID { return LessonID(h) }

// Done is the set of lessons that a player has finished.
type Done map[LessonID]bool

// RecentGames is how many of the last games the next lesson is chosen from.
const RecentGames = 5

// Where a habit counts as lacking. See Habits.Kept for the scale.
const (
	// Fewer moves than this show no habit.
	fewestMoves = 15
	// The corner is lacking if the top tile was out by choice for a quarter of the time. One exit is no
	// habit, so it must also have been hardly ever in, or have left again once in every 70 moves that it was.
	leastCorner, movesPerExit = 0.75, 70
	// A chain is worth little without looking ahead, and their charges can't be told apart. So they
	// are judged together, by the product of their shares. Less is needed to blame them if the signs
	// are there too: a crowded board, or most games lost before 1024.
	leastChainAndAhead, leastWithSigns = 0.72, 0.95
	leastRoom                          = 0.90
	// Someone who means to keep a corner, and is still out of one for this share of the time,
	// needs to learn how to get it back. Being forced out is not held against a winner.
	mostOut = 0.25
	// On 3x3, where the chances are exact, each habit is judged alone.
	leastOn3x3 = 0.90
)

// IsKnown reports whether enough moves were seen to say anything of the habits.
func (h Habits) IsKnown() bool { return h.Moves >= fewestMoves }

// Lacks reports whether the player lacks a habit.
func (h Habits) Lacks(habit Habit) bool {
	switch {
	case !h.IsKnown():
		return false
	case h.Size != 4:
		return h.Kept(habit) < leastOn3x3
	case habit == CornerHabit:
		movesIn := h.Moves - h.OutByChoice - h.OutByForce
		return h.Kept(habit) < leastCorner && movesIn <= max(fewestMoves, movesPerExit*(h.Exits-1))
	case habit == RoomHabit:
		return h.Kept(habit) < leastRoom
	case habit == RecoverHabit:
		out := h.OutByChoice
		if h.Top < firstLateTile {
			out += h.OutByForce
		}
		return float64(out) > mostOut*float64(h.Moves)
	}
	both := h.Kept(ChainHabit) * h.Kept(AheadHabit)
	hasSigns := h.Lacks(RoomHabit) || 2*h.EarlyLosses > h.Games
	return both < leastChainAndAhead || both < leastWithSigns && hasSigns
}

// ToLearn is the habit that the player should learn next, or NoHabit if they lack none.
func (h Habits) ToLearn(done Done) Habit {
	worst := func(habits ...Habit) Habit {
		return slices.MinFunc(habits, func(a, b Habit) int { return cmp.Compare(h.Kept(a), h.Kept(b)) })
	}
	switch {
	case h.Size != 4:
		if habit := worst(h.Measured()...); h.Lacks(habit) {
			return habit
		}
	case h.Lacks(CornerHabit):
		return CornerHabit
	case h.Lacks(ChainHabit) && !done[ChainHabit.Lesson()]:
		return ChainHabit
	case h.Lacks(AheadHabit) && !done[AheadHabit.Lesson()]:
		return AheadHabit
	case h.Lacks(ChainHabit):
		return worst(ChainHabit, AheadHabit)
	case h.Lacks(RoomHabit):
		return RoomHabit
	case h.Lacks(RecoverHabit):
		return RecoverHabit
	}
	return NoHabit
}

// NextLesson is NoLesson if the moves call for none.
func (h Habits) NextLesson(done Done) LessonID {
	switch habit := h.ToLearn(done); {
	case habit != NoHabit:
		return habit.Lesson()
	case h.Size != 4:
		return NoLesson
	case h.Top >= firstLateTile && h.IsKnown():
		return BeyondLesson
	case h.IsKnown():
		return FinishLesson
	case h.EarlyLosses > 0 && h.Top <= firstHabitTile+1: // it was lost before it could show a habit
		return CornerHabit.Lesson()
	}
	return NoLesson
}

// Improved is the first habit that the player lacked in some earlier games, and no longer does.
func (h Habits) Improved(earlier Habits) Habit {
	for _, habit := range h.Measured() {
		if h.IsKnown() && earlier.Lacks(habit) && !h.Lacks(habit) && h.Kept(habit) > earlier.Kept(habit) {
			return habit
		}
	}
	return NoHabit
}
