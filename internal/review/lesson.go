package review

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// This file chooses the next lesson. It is that of the first habit which the player lacks, in the
// order of teaching. Someone who lacks none is taught to finish, and then to go beyond 2048.
// Habits (habits.go) sums up their last five real games; Kept is from 0, for never, to 1, for always.
// Where that calls for no lesson, library.Advice offers the first that is not done.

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

// The tiles that mark the stages of a game.
const tile64, tile512, tile1024, tile2048 game.Tile = 6, 9, 10, 11

// Where a habit counts as lacking.
const (
	// Fewer moves than this show no habit.
	fewestMoves = 15
	// The corner is lacking if the biggest tile was out of one, by the player's own choice, for over a
	// quarter of the moves. Leaving it once is no habit, so the tile must also have been in a corner for
	// at most 15 moves, or have left again at least once in every 70 moves that it was in one.
	leastCorner, movesPerExit = 0.75, 70
	// A chain is worth little without looking ahead, and their costs can't be told apart, so they are
	// judged together, by their product. The bar is higher for a player who also lacks room, or loses early.
	leastChainAndAhead, leastIfStruggling = 0.72, 0.95
	leastRoom                             = 0.90
	// Someone who means to keep a corner, and is still out of one for this share of the time,
	// needs to learn how to get it back. Being forced out is not held against a winner.
	mostOut = 0.25
	// On 3x3, where the chances are exact, each habit is judged alone.
	leastOn3x3 = 0.90
)

// IsKnown reports whether enough moves were seen to say anything of the habits.
func (h Habits) IsKnown() bool { return h.Moves >= fewestMoves }

// LosesEarly reports whether most of the games were lost before 1024.
func (h Habits) LosesEarly() bool { return 2*h.EarlyLosses > h.Games }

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
		if h.Top < tile2048 {
			out += h.OutByForce
		}
		return float64(out) > mostOut*float64(h.Moves)
	}
	both := h.Kept(ChainHabit) * h.Kept(AheadHabit)
	isStruggling := h.Lacks(RoomHabit) || h.LosesEarly()
	return both < leastChainAndAhead || both < leastIfStruggling && isStruggling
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
	case h.Top >= tile2048 && h.IsKnown():
		return BeyondLesson
	case h.IsKnown():
		return FinishLesson
	case h.EarlyLosses > 0 && h.Top <= coach.FirstLargeTile: // it was lost before it could show a habit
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
