package review

import (
	"slices"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func TestEachSkillsLevel(t *testing.T) {
	for name, c := range map[string]struct {
		habits Habits
		want   []Level
	}{
		"no moves":                   {Habits{Size: 4}, []Level{1, 1, 1, 1}},
		"one move, out of a corner":  {Habits{Size: 4, Moves: 1, OutByChoice: 1}, []Level{0, 1, 1, 0}},
		"just the allowed costs":     {keeping(0.06, 0.06, 0.1).out(100, 100), []Level{0.95, 0.8, 0.8, 0.8}},
		"several times those costs":  {keeping(0.24, 0.24, 0.5), []Level{1, 0.41, 0.33, 1}},
		"a cost for each one on 3x3": {keeping(0.1, 0.2, 0.3).with(func(h *Habits) { h.Size = 3 }), []Level{0.8, 0.64, 0.51}},
	} {
		var got []Level
		for _, skill := range c.habits.Skills() {
			got = append(got, skill.Level)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestTheCornerIsNoSkillOn3x3(t *testing.T) {
	if skill, found := (Habits{Size: 3}).SkillOf(CornerHabit); found {
		t.Errorf("%+v", skill)
	}
}

func TestOneGameShowsSkillsOnlyOnceItHasGoneFarEnough(t *testing.T) {
	const tile128 = coach.FirstLargeTile
	for name, c := range map[string]struct {
		size       int
		moves      []Move
		wantSkills int
	}{
		"4x4, at 128":             {4, movesOut(1, tile128), 4},
		"4x4, long at 64":         {4, movesOut(50, tile64), 0},
		"4x4, with no move known": {4, []Move{{TopTile: tile128}}, 0},
		"3x3, with enough moves":  {3, movesOut(15, tile16), 3},
		"3x3, with too few":       {3, movesOut(14, tile128), 0},
	} {
		r := lostAfter(c.moves...)
		r.Final.Rules = must(game.NewRules(game.Classic, c.size))
		if got := r.Skills(); len(got) != c.wantSkills {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestABarIsFullOnlyIfNoMoveIsMarkedAgainstIt(t *testing.T) {
	lapse := judged("0,0,0,2/0,0,2,4/0,0,4,16/0,8,16,128", "left")
	kept := slices.Repeat([]Move{{TopTile: coach.FirstLargeTile, WasCornered: true, IsCornered: true}}, 400)
	clean, marked := lostAfter(kept...).Habits(), lostAfter(append(kept, lapse)...).Habits()
	if lapse.Reason.Flaw != LeavesCorner || clean.Skills()[0].Level != 1 {
		t.Fatalf("%+v, and %v without it", lapse.Reason, clean.Skills())
	}
	if got := Together([]Habits{marked, clean}).Skills(); got[0].Level != 0.99 || got[1].Level != 1 {
		t.Error(got)
	}
}
