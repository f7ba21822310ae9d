package review

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
)

// This file chooses the next lesson: one of the first skill that is under the pass mark. Someone who
// has passed them all is taught to finish, and then to go beyond 2048. Where the games call for no
// lesson, library.Advice offers the first that is not done.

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

// IsKnown reports whether enough moves were seen to say anything of the habits.
func (h Habits) IsKnown() bool {
	const fewestMoves = 15
	return h.Moves >= fewestMoves
}

// Lacks reports whether a habit's skill is known to be under the pass mark.
func (h Habits) Lacks(habit Habit) bool {
	skill, found := h.SkillOf(habit)
	return found && h.IsKnown() && !skill.IsKept()
}

// NextLesson is NoLesson if the moves call for none.
func (h Habits) NextLesson(done Done) LessonID {
	for _, skill := range h.Skills() {
		if h.IsKnown() && !skill.IsKept() {
			return h.habitToLearn(skill, done).Lesson()
		}
	}
	switch {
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

// habitToLearn is the first of a skill's habits whose lesson is not done, or else the one that cost most.
func (h Habits) habitToLearn(skill Skill, done Done) Habit {
	for _, habit := range skill.Habits {
		if !done[habit.Lesson()] {
			return habit
		}
	}
	return slices.MaxFunc(skill.Habits, func(a, b Habit) int { return cmp.Compare(h.Costs[a], h.Costs[b]) })
}

// Improved finds the first skill that was under the pass mark in some earlier games, and no longer is.
func (h Habits) Improved(earlier Habits) (before, now Skill, found bool) {
	for _, now := range h.Skills() {
		before, _ := earlier.SkillOf(now.Habits[0])
		if h.IsKnown() && now.IsKept() && earlier.Lacks(now.Habits[0]) {
			return before, now, true
		}
	}
	return Skill{}, Skill{}, false
}
