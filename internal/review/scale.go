package review

import (
	"math"
	"slices"

	"game2048/internal/coach"
)

// This file puts every habit on one scale, with one pass mark. The progress page, the text reports,
// the JSON and the choice of the next lesson all read it.

// Level says how well a habit was kept, from 0 to 1, in whole hundredths.
type Level float64

// PassMark is the level from which a habit is kept.
const PassMark Level = 0.8

// nearlyFull is the most for a habit that a review has marked, as a player reads a full bar as "never broken".
const nearlyFull Level = 0.99

// Skill is one bar of the progress page: a habit, or two that can't be told apart by what they cost.
type Skill struct {
	// Habits are in the order of teaching.
	Habits []Habit
	Level  Level
}

// IsKept reports whether the skill has reached the pass mark.
func (s Skill) IsKept() bool { return s.Level >= PassMark }

// skillSpec says how a skill is measured. Its measure gives PassMark for just enough.
type skillSpec struct {
	habits  []Habit
	measure func(h Habits, habits []Habit) float64
}

// skillTable has the skills of each size of board, in the order of teaching.
var skillTable = map[int][]skillSpec{
	4: {
		{[]Habit{CornerHabit}, keepsCorner},
		{[]Habit{ChainHabit, AheadHabit}, byCost(0.12)},
		{[]Habit{RoomHabit}, byCost(0.1)},
		{[]Habit{RecoverHabit}, getsCornerBack},
	},
	3: {
		{[]Habit{ChainHabit}, byCost(0.1)},
		{[]Habit{AheadHabit}, byCost(0.1)},
		{[]Habit{RoomHabit}, byCost(0.1)},
	},
}

// Skills are the player's levels, in the order of teaching.
func (h Habits) Skills() []Skill {
	var skills []Skill
	for _, spec := range skillTable[h.Size] {
		level := Level(math.Round(100*spec.measure(h, spec.habits)) / 100)
		if slices.ContainsFunc(spec.habits, func(habit Habit) bool { return h.Marked[habit] }) {
			level = min(level, nearlyFull)
		}
		skills = append(skills, Skill{Habits: spec.habits, Level: level})
	}
	return skills
}

// SkillOf is the skill that a habit belongs to, if it is measured on this size of board.
func (h Habits) SkillOf(habit Habit) (skill Skill, found bool) {
	for _, skill := range h.Skills() {
		if slices.Contains(skill.Habits, habit) {
			return skill, true
		}
	}
	return Skill{}, false
}

// byCost measures habits by what breaking them was charged in 100 moves, of which so much is allowed.
// The power gives 1 for no cost and PassMark for just the allowed cost, and nears 0 as the cost grows.
func byCost(allowed float64) func(Habits, []Habit) float64 {
	return func(h Habits, habits []Habit) float64 {
		var cost float64
		for _, habit := range habits {
			cost += h.Costs[habit]
		}
		return math.Pow(float64(PassMark), 100*h.perMove(cost)/allowed)
	}
}

// keepsCorner goes by the share of moves that were not out of a corner by choice. Someone who means to keep
// a corner may still be out for most of one unlucky game, so it is enough to be in for three moves in five.
func keepsCorner(h Habits, _ []Habit) float64 {
	const enough, mark = 0.6, float64(PassMark)
	share := 1 - h.perMove(float64(h.OutByChoice))
	if share < enough {
		return mark * share / enough
	}
	return mark + (1-mark)*(share-enough)/(1-enough)
}

// getsCornerBack is the share of moves that were not spent out of a corner.
func getsCornerBack(h Habits, _ []Habit) float64 {
	return 1 - h.perMove(float64(h.OutByChoice+h.OutByForce))
}

func (h Habits) perMove(amount float64) float64 { return amount / float64(max(h.Moves, 1)) }

// Skills are the levels of this game alone. They are nil on 4x4 before 128, and on 3x3 if the moves are too few.
func (r Review) Skills() []Skill {
	habits := r.Habits()
	isShownOn4x4 := habits.Size == 4 && habits.Top >= coach.FirstLargeTile && habits.Moves > 0
	isShownOn3x3 := habits.Size == 3 && habits.IsKnown()
	if isShownOn4x4 || isShownOn3x3 {
		return habits.Skills()
	}
	return nil
}
