package review

import (
	"math"
	"testing"
)

// keeping is 1,000 moves on 4x4 in which the chain, looking ahead and room were kept so well.
func keeping(chain, ahead, room float64) Habits {
	cost := func(kept float64) float64 { return -10 * math.Log(kept) }
	return Habits{Size: 4, Top: 10, Moves: 1000, Games: 5, EarlyLosses: 2, Costs: map[Habit]float64{ChainHabit: cost(chain), AheadHabit: cost(ahead), RoomHabit: cost(room)}}
}

func (h Habits) with(change func(*Habits)) Habits {
	change(&h)
	return h
}

func (h Habits) out(exits, byChoice, byForce int) Habits {
	h.Exits, h.OutByChoice, h.OutByForce = exits, byChoice, byForce
	return h
}

func TestEachWayToChooseTheNextLesson(t *testing.T) {
	good, on3x3 := keeping(1, 1, 1), func(h *Habits) { h.Size = 3 }
	chainDone, bothDone := Done{"chain": true}, Done{"chain": true, "ahead": true}
	for name, c := range map[string]struct {
		habits Habits
		done   Done
		want   LessonID
	}{
		"out by choice for over a quarter":  {keeping(0.5, 0.5, 0.5).out(12, 251, 0), nil, "corner"},
		"the same, with the lesson done":    {good.out(12, 251, 0), Done{"corner": true}, "corner"},
		"out by choice for a quarter":       {good.out(12, 250, 0), nil, "finish"},
		"few exits, and no way back":        {good.out(11, 251, 0), nil, "recover"},
		"an exit in every 70 moves in":      {good.out(8, 310, 200), nil, "corner"},
		"one exit, and no way back":         {good.out(1, 984, 0), nil, "recover"},
		"hardly ever in":                    {good.out(0, 985, 0), nil, "corner"},
		"most lost before 1024":             {keeping(0.89, 1, 1).with(func(h *Habits) { h.EarlyLosses = 3 }), nil, "chain"},
		"half lost before 1024":             {keeping(0.89, 1, 1).with(func(h *Habits) { h.Games, h.EarlyLosses = 4, 2 }), nil, "finish"},
		"forced out":                        {good.out(0, 0, 251), nil, "recover"},
		"forced out for a quarter":          {good.out(0, 0, 250), nil, "finish"},
		"forced out for want of a chain":    {keeping(0.7, 1, 1).out(0, 0, 600), nil, "chain"},
		"forced out for want of room":       {keeping(1, 1, 0.8).out(0, 0, 600), nil, "room"},
		"the two habits are judged as one":  {keeping(0.85, 0.84, 1), nil, "chain"},
		"and are just good enough":          {keeping(0.85, 0.85, 1), nil, "finish"},
		"the chain comes first":             {keeping(1, 0.7, 1), nil, "chain"},
		"then looking ahead":                {keeping(0.7, 1, 1), chainDone, "ahead"},
		"then the worse: the chain":         {keeping(0.7, 0.9, 1), bothDone, "chain"},
		"then the worse: looking ahead":     {keeping(0.9, 0.7, 1), bothDone, "ahead"},
		"crowded for want of a chain":       {keeping(0.94, 1, 0.89), nil, "chain"},
		"crowded, with a good chain":        {keeping(0.96, 1, 0.89), nil, "room"},
		"room enough":                       {keeping(0.89, 1, 0.91), nil, "finish"},
		"2048 with every habit":             {good.with(func(h *Habits) { h.Top = 11 }), nil, "beyond"},
		"2048, though forced out":           {good.out(0, 0, 600).with(func(h *Habits) { h.Top = 11 }), nil, "beyond"},
		"1024 with every habit":             {good, nil, "finish"},
		"2048 without a corner":             {good.out(9, 900, 0).with(func(h *Habits) { h.Top = 11 }), nil, "corner"},
		"just enough moves":                 {good.with(func(h *Habits) { h.Moves = 15 }), nil, "finish"},
		"too few moves":                     {keeping(0.1, 0.1, 0.1).with(func(h *Habits) { h.Moves, h.Top = 14, 11 }), nil, NoLesson},
		"lost before any habit could show":  {Habits{Size: 4, Top: 7, EarlyLosses: 1}, nil, "corner"},
		"lost soon after taking over":       {Habits{Size: 4, Top: 8, EarlyLosses: 1}, nil, NoLesson},
		"given up before a habit can show":  {Habits{Size: 4, Top: 5}, nil, NoLesson},
		"3x3: the worst of the three":       {keeping(0.89, 0.95, 0.8).with(on3x3), nil, "room"},
		"3x3: each habit alone":             {keeping(0.95, 0.89, 1).with(on3x3), nil, "ahead"},
		"3x3: nothing is lacking":           {keeping(0.91, 0.91, 0.91).with(on3x3), nil, NoLesson},
		"3x3: the corner is not its lesson": {good.out(9, 900, 0).with(on3x3), nil, NoLesson},
	} {
		if got := c.habits.NextLesson(c.done); got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestAHabitHasImprovedOnlyIfItWasLackingAndIsNoLonger(t *testing.T) {
	good := keeping(1, 1, 1)
	for name, c := range map[string]struct {
		earlier, recent Habits
		want            Habit
	}{
		"the corner":            {good.out(9, 900, 0), keeping(0.5, 1, 1), CornerHabit},
		"looking ahead":         {keeping(0.95, 0.5, 1), keeping(0.9, 1, 1), AheadHabit},
		"the chain stood still": {keeping(0.95, 0.5, 1), keeping(0.95, 1, 1), AheadHabit},
		"better, but lacking":   {good.out(9, 900, 0), good.out(12, 400, 0), NoHabit},
		"never lacking":         {keeping(0.95, 0.95, 0.95), good, NoHabit},
		"too little is known":   {good.out(9, 900, 0), Habits{Size: 4, Moves: 5}, NoHabit},
	} {
		if got := c.recent.Improved(c.earlier); got != c.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}
