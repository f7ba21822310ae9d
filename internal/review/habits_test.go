package review

import (
	"reflect"
	"slices"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func TestOnlyWhatThePlayerCouldHelpCountsAgainstTheCorner(t *testing.T) {
	move := func(top game.Tile, was, is bool, charge Charge) Move {
		chances := coach.Chances{Measure: coach.Outlook}
		return Move{Chances: chances, TopTile: top, WasCornered: was, IsCornered: is, Charge: charge}
	}
	autoplayed := move(12, false, false, Charge{})
	autoplayed.Autoplayed = true
	missed := move(7, false, false, Charge{})
	missed.Lapse = MissedCorner
	missed.Reason.Flaw = MissesCorner
	final := game.State{Rules: game.Classic.Rules(), Board: must(game.ParseBoard("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2048"))}
	r := Review{Final: final, Moves: []Move{
		move(5, false, false, Charge{}), // too early to count
		move(6, false, false, Charge{}), // never given a corner
		move(6, false, true, Charge{Habit: RoomHabit, Cost: 0.25}),
		move(7, true, false, Charge{}), move(7, false, false, Charge{}), // forced out
		autoplayed, {TopTile: 7}, missed,
		move(7, false, true, Charge{Habit: RoomHabit, Cost: 0.5, IsAlsoAhead: true}),
		move(7, true, false, Charge{IsNeedlessExit: true}), move(7, false, false, Charge{}),
		move(11, true, false, Charge{IsNeedlessExit: true}),
		move(11, true, false, Charge{IsNeedlessExit: true}), // too late
	}}
	want := Habits{
		Size: 4, Top: 11, Moves: 10, Costs: map[Habit]float64{NoHabit: 0, RoomHabit: 0.75, AheadHabit: 0.5}, OutByChoice: 4,
		Marked: map[Habit]bool{CornerHabit: true},
	}
	if got := r.Habits(); !reflect.DeepEqual(got, want) || got.Skills()[0].Level != 0.8 {
		t.Errorf("%+v", got)
	}
	// Making 2048 excuses being forced out in that game, and in no other.
	r.Moves = r.Moves[:len(r.Moves)-2]
	both := Habits{
		Size: 4, Top: 11, Moves: 18, Costs: map[Habit]float64{NoHabit: 0, RoomHabit: 1.5, AheadHabit: 1}, OutByChoice: 8,
		OutByForce: 2, Marked: map[Habit]bool{CornerHabit: true},
	}
	if got := Together([]Habits{want, r.Habits(), {Size: 4, Top: 3}}); !reflect.DeepEqual(got, both) {
		t.Errorf("%+v", got)
	}
}

func TestOnlyALossBefore1024IsEarly(t *testing.T) {
	var games []Habits
	for _, top := range []string{"512", "1024", "512", "0"} {
		board := must(game.ParseBoard("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4," + top))
		games = append(games, Review{Final: game.State{Rules: game.Classic.Rules(), Board: board}}.Habits())
	}
	if sum := Together(games); sum.EarlyLosses != 2 {
		t.Errorf("%+v", sum)
	}
}

func TestEachKindOfFaultHasItsHabit(t *testing.T) {
	for kind, want := range map[Kind][2]Habit{
		Corner: {CornerHabit, ChainHabit}, Order: {ChainHabit, ChainHabit}, Buried: {ChainHabit, ChainHabit},
		Merge: {AheadHabit, AheadHabit}, Space: {RoomHabit, RoomHabit},
	} {
		if got := [2]Habit{HabitAgainst(4, kind), HabitAgainst(3, kind)}; got != want {
			t.Errorf("%s: %v", kind, got)
		}
	}
}

func TestAMoveIsChargedWhatItGaveUpAgainstTheHabits(t *testing.T) {
	for _, c := range []struct {
		board        string
		played, best coach.Chance
		want         Charge
	}{
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", 0.25, 0.5, Charge{Habit: CornerHabit, Cost: 0.5, IsNeedlessExit: true}},
		{"512,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", 0.25, 0.5, Charge{Habit: CornerHabit, Cost: 0.25, IsNeedlessExit: true}},
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", 0, 0.1, Charge{Habit: CornerHabit, Cost: 0.5, IsNeedlessExit: true}},
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", 0.495, 0.5, Charge{IsNeedlessExit: true}},
		{"32,16,8,0/2,0,0,4/0,0,0,0/0,0,0,0", 0.25, 0.5, Charge{IsNeedlessExit: true}},
	} {
		board := must(game.ParseBoard(c.board))
		move := Move{Played: game.Down, Best: game.Left, Grade: OK, TopTile: board.Top(), WasCornered: true,
			Chances: coach.Chances{Measure: coach.Outlook, Options: []coach.Option{
				{Move: game.Down, Chance: c.played, Exact: 1}, {Move: game.Left, Chance: c.best, Exact: 1},
				{Move: game.Up, Chance: c.best, Exact: 1},
			}}}
		if got := chargeOf(shared, game.State{Rules: game.Classic.Rules(), Board: board}, move); got != c.want {
			t.Errorf("%+v: %+v", c, got)
		}
		move.Options[1].Exact, move.Options[2].Exact = 0.5, 0.5
		if chargeOf(shared, game.State{Rules: game.Classic.Rules(), Board: board}, move).IsNeedlessExit {
			t.Errorf("%s: leaving the corner to stay alive is needless", c.board)
		}
	}
}

func TestOneExitAfterALongStayIsNoHabitOfLeaving(t *testing.T) {
	in := at(0.5, 0.5)
	exit := in.where(func(m *Move) { m.IsCornered, m.Charge.IsNeedlessExit = false, true })
	out := in.where(func(m *Move) { m.WasCornered, m.IsCornered = false, false })
	habitsAfter := func(stay int) Habits {
		return lostAfter(slices.Concat(slices.Repeat([]Move{in}, stay), []Move{exit}, slices.Repeat([]Move{out}, 99))...).Habits()
	}
	if short, long := habitsAfter(69).NextLesson(nil), habitsAfter(70).NextLesson(nil); short != "corner" || long != "recover" {
		t.Errorf("%s after a short stay, and %s after a long one", short, long)
	}
	if Together([]Habits{habitsAfter(0), habitsAfter(0), habitsAfter(100)}).NextLesson(nil) != "corner" {
		t.Error("one game with a corner made up for one without")
	}
}
