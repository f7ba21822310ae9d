package review

import (
	"slices"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// at is a move that kept so much of a chance, on a board with 256 in a corner and room.
func at(best, played coach.Chance) Move {
	options := []coach.Option{{Move: game.Left, Chance: best, IsCornered: true}, {Move: game.Right, Chance: played}}
	return Move{
		Played: game.Right, Best: game.Left, Cost: best - played, Grade: gradeBy(outlookThresholds, played, best),
		Chances: coach.Chances{Measure: coach.Outlook, Options: options},
		TopTile: 8, Free: 4, WasCornered: true, IsCornered: true,
	}
}

func (m Move) where(change func(*Move)) Move {
	change(&m)
	return m
}

func lostAfter(moves ...Move) Review {
	for i := range moves {
		moves[i].Number = i + 1
	}
	stuck := must(game.ParseBoard("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,256"))
	return Review{Measure: coach.Outlook, Moves: moves, Final: game.State{Rules: game.Classic.Rules(), Board: stuck}}
}

func TestTheStoryIsOfTheMoveThatTellsMost(t *testing.T) {
	fine, low := at(0.5, 0.5), at(0.1, 0.1)
	for name, c := range map[string]struct {
		Review
		event  Event
		number int
	}{
		"a throw, after a costlier mistake": {lostAfter(at(0.6, 0.1), fine, at(0.3, 0.14), low), ThrewAway, 3},
		"half kept is no throw":             {lostAfter(fine, at(0.3, 0.15), low), NeverRecovered, 2},
		"a fair chance came back":           {lostAfter(at(0.5, 0.1), at(0.3, 0.3), low), NeverRecovered, 1},
		"the costliest was made good": {
			lostAfter(at(0.5, 0.2), fine, at(0.45, 0.33), at(0.33, 0.33), low), NeverRecovered, 3,
		},
		"every mistake was made good": {lostAfter(at(0.5, 0.2), fine, at(0.45, 0.4), low), Costliest, 1},
		"no fault":                    {lostAfter(fine, low), NoEvent, 0},
	} {
		if v := c.Verdict(); v.Event != c.event || v.Example.Number != c.number {
			t.Errorf("%s: event %d at move %d", name, v.Event, v.Example.Number)
		}
	}
}

func TestTheCornerIsToldByItsLongestStayOut(t *testing.T) {
	in := at(0.5, 0.5)
	out := in.where(func(m *Move) { m.WasCornered, m.IsCornered = false, false })
	missed := out.where(func(m *Move) { m.Lapse = MissedCorner })
	left := in.where(func(m *Move) { m.IsCornered, m.Lapse, m.Charge.IsNeedlessExit = false, LeftCorner, true })
	long := slices.Repeat([]Move{out}, 20)

	v := lostAfter(slices.Concat([]Move{in, left, in, left}, long, []Move{in})...).Verdict()
	if v.Event != LostCorner || v.Example.Number != 4 || *v.NoCorner != (CornerCount{FromMove: 2, Out: 22, Moves: 24}) {
		t.Errorf("%+v", v)
	}
	if v := lostAfter(slices.Concat(long, []Move{missed, missed})...).Verdict(); v.Event != LostCorner || v.Example.Number != 21 {
		t.Errorf("%+v", v)
	}
	v = lostAfter(slices.Concat(long, []Move{in, left, out})...).Verdict()
	if v.Event != WasOutOfCorner || v.Example.Number != 1 {
		t.Errorf("a short stay at the end was blamed: %+v", v)
	}
}

func TestASecondTryStartsAtTheStorysBoardUnlessThatIsTooFarGone(t *testing.T) {
	fine, gone := at(0.5, 0.5), at(0.3, 0.1)
	crowded := func(m *Move) { m.Free = 3 }
	for name, c := range map[string]struct {
		Review
		want int
	}{
		"the story's, though crowded": {lostAfter(fine, at(0.5, 0.1).where(crowded)), 2},
		"the last with room":          {lostAfter(fine, fine, fine.where(crowded), gone), 2},
		"the last with a corner":      {lostAfter(fine, fine.where(func(m *Move) { m.WasCornered = false }), gone), 1},
		"the last that can keep it":   {lostAfter(fine, at(0.5, 0.5).where(func(m *Move) { m.Options[0].IsCornered = false }), gone), 1},
		"the last with a good chance": {lostAfter(fine, at(0.35, 0.35), gone), 1},
		"none before 128":             {lostAfter(fine.where(func(m *Move) { m.TopTile = 6 }), gone), 0},
		"from 128":                    {lostAfter(fine.where(func(m *Move) { m.TopTile = 7 }), gone), 1},
	} {
		if got := c.Verdict().TryAgainAt; got != c.want {
			t.Errorf("%s: move %d", name, got)
		}
	}
}
