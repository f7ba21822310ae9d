package review

import (
	"slices"
	"testing"
)

// keeping is 1,000 moves on 4x4 in which the chain, looking ahead and room cost so much in every 100.
func keeping(chain, ahead, room float64) Habits {
	costs := map[Habit]float64{ChainHabit: 10 * chain, AheadHabit: 10 * ahead, RoomHabit: 10 * room}
	return Habits{Size: 4, Top: 10, Moves: 1000, EarlyLosses: 2, Costs: costs}
}

func (h Habits) with(change func(*Habits)) Habits {
	change(&h)
	return h
}

func (h Habits) out(byChoice, byForce int) Habits {
	h.OutByChoice, h.OutByForce = byChoice, byForce
	return h
}

func TestEachWayToChooseTheNextLesson(t *testing.T) {
	good, on3x3 := keeping(0, 0, 0), func(h *Habits) { h.Size = 3 }
	won := func(h *Habits) { h.Top = 11 }
	chainDone, bothDone := Done{"chain": true}, Done{"chain": true, "ahead": true}
	for name, c := range map[string]struct {
		habits Habits
		done   Done
		want   LessonID
	}{
		"out by choice for over two fifths": {keeping(1, 1, 1).out(410, 0), nil, "corner"},
		"the same, with the lesson done":    {good.out(410, 0), Done{"corner": true}, "corner"},
		"out by choice for two fifths":      {good.out(400, 0), nil, "recover"},
		"out by choice for a fifth":         {good.out(200, 0), nil, "finish"},
		"forced out":                        {good.out(0, 210), nil, "recover"},
		"forced out for a fifth":            {good.out(0, 200), nil, "finish"},
		"forced out for want of a chain":    {keeping(0.25, 0, 0).out(0, 600), nil, "chain"},
		"forced out for want of room":       {keeping(0, 0, 0.11).out(0, 600), nil, "room"},
		"the two habits are judged as one":  {keeping(0.07, 0.07, 1), nil, "chain"},
		"and are just good enough":          {keeping(0.06, 0.06, 0.1), nil, "finish"},
		"the chain comes first":             {keeping(0, 0.3, 0), nil, "chain"},
		"then looking ahead":                {keeping(0.3, 0, 0), chainDone, "ahead"},
		"then the worse: the chain":         {keeping(0.3, 0.1, 0), bothDone, "chain"},
		"then the worse: looking ahead":     {keeping(0.1, 0.3, 0), bothDone, "ahead"},
		"crowded, with a good chain":        {keeping(0.11, 0, 1), nil, "room"},
		"2048 with every habit":             {good.with(won), nil, "beyond"},
		"2048, and forced out in the rest":  {good.out(0, 600).with(won), nil, "recover"},
		"2048 without a corner":             {good.out(900, 0).with(won), nil, "corner"},
		"just enough moves":                 {good.with(func(h *Habits) { h.Moves = 15 }), nil, "finish"},
		"too few moves":                     {keeping(1, 1, 1).with(func(h *Habits) { h.Moves, h.Top = 14, 11 }), nil, NoLesson},
		"lost before any habit could show":  {Habits{Size: 4, Top: 7, EarlyLosses: 1}, nil, "corner"},
		"lost soon after taking over":       {Habits{Size: 4, Top: 8, EarlyLosses: 1}, nil, NoLesson},
		"given up before a habit can show":  {Habits{Size: 4, Top: 5}, nil, NoLesson},
		"3x3: the first of the three":       {keeping(0.11, 0, 1).with(on3x3), nil, "chain"},
		"3x3: each habit alone":             {keeping(0.1, 0.11, 0).with(on3x3), nil, "ahead"},
		"3x3: nothing is lacking":           {keeping(0.1, 0.1, 0.1).with(on3x3), nil, NoLesson},
		"3x3: the corner is not its lesson": {good.out(900, 0).with(on3x3), nil, NoLesson},
	} {
		if got := c.habits.NextLesson(c.done); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestASkillHasImprovedOnlyIfItWasLackingAndIsNoLonger(t *testing.T) {
	good := keeping(0, 0, 0)
	for name, c := range map[string]struct {
		earlier, recent Habits
		want            []Habit
	}{
		"the corner":          {good.out(900, 0), keeping(1, 0, 0), []Habit{CornerHabit}},
		"the shared bar":      {keeping(0.1, 0.5, 0), keeping(0.1, 0, 0), []Habit{ChainHabit, AheadHabit}},
		"better, but lacking": {good.out(900, 0), good.out(500, 0), nil},
		"never lacking":       {keeping(0.05, 0.05, 0.05), good, nil},
		"too little is known": {good.out(900, 0), Habits{Size: 4, Moves: 5}, nil},
	} {
		if _, now, _ := c.recent.Improved(c.earlier); !slices.Equal(now.Habits, c.want) {
			t.Errorf("%s: %v", name, now)
		}
	}
}
