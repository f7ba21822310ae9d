package review

import (
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func TestTheWorstHabitIsFoundInOrder(t *testing.T) {
	leftThrice := Review{Moves: []Move{{Lapse: LeftCorner}, {Lapse: LeftCorner}, {Lapse: LeftCorner}}}
	for _, c := range []struct {
		review Review
		habits *Habits
		spell  Spell
		want   Habit
	}{
		{want: NoHabit},
		{habits: &Habits{0.59, 0.5}, spell: Spell{IsLast: true}, want: SeldomCornered},
		{habits: &Habits{0.60, 0.5}, spell: Spell{IsLast: true}, want: CornerLost},
		{review: leftThrice, habits: &Habits{0.84, 0.5}, want: OftenLeavesCorner},
		{review: Review{Moves: leftThrice.Moves[1:]}, habits: &Habits{0.84, 0.5}, want: SometimesOut},
		{review: leftThrice, habits: &Habits{0.85, 0.59}, want: EdgeOutOfOrder},
		{habits: &Habits{0.85, 0.60}, want: GoodHabits},
	} {
		if got := c.review.worstHabit(c.habits, c.spell); got != c.want {
			t.Errorf("%+v gives habit %d", c, got)
		}
	}
}

func TestHabitsAreSharesOfThePlayersOwnMovesFrom128(t *testing.T) {
	early, late := Structure{Top: 6}, Structure{Top: 7}
	r := Review{Final: game.State{Rules: game.Classic.Rules()}, Moves: []Move{
		{Before: early}, {Before: late, Autoplayed: true}, {Before: late}, {Before: late},
		{Before: late, After: Structure{Cornered: true}}, {Before: late, After: Structure{Cornered: true, InOrder: true}},
	}}
	if got := r.Habits(); got == nil || *got != (Habits{Corner: 0.5, Chain: 0.25}) {
		t.Error(got)
	}
	if r.Final.Rules = game.Refreshing.Rules(); r.Habits() != nil {
		t.Error("3x3 has habits")
	}
}

func TestEachLapseIsToldByWhatWasGivenUp(t *testing.T) {
	for _, c := range []struct {
		board           string
		played, instead game.Direction
		want            Lapse
	}{
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", game.Down, game.Left, LeftCorner},
		{"0,128,64,0/0,2,4,0/0,0,0,0/0,0,0,0", game.Down, game.Left, MissedCorner},
		{"128,64,32,0/2,0,0,4/4,0,0,0/8,0,0,0", game.Down, game.Left, BrokeChain},
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", game.Up, game.Left, NoLapse},
		{"64,32,16,0/2,0,0,4/0,0,0,0/0,0,0,0", game.Down, game.Left, NoLapse},
	} {
		board, _ := game.ParseBoard(c.board)
		even := coach.Chances{Measure: coach.Outlook}
		for _, move := range []game.Direction{c.played, c.instead} {
			even.Options = append(even.Options, coach.Option{Move: move, Chance: 0.5, SecondOpinion: 0.5, Exact: 1})
		}
		if lapse, instead := lapseOf(board, even, c.played, c.instead); lapse != c.want || lapse != NoLapse && instead != c.instead {
			t.Errorf("%+v gives %q, and %v", c, lapse, instead)
		}
	}
}

func TestTheGuideHoldsARuinousMoveOnce(t *testing.T) {
	board, _ := game.ParseBoard("512,256,64,0/0,8,4,2/2,0,0,0/0,0,0,0")
	// Right leaves the corner too, but the learned player would play it.
	guide, state := NewGuide(coach.New()), game.State{Rules: game.Classic.Rules(), Board: board}
	for i, c := range []struct {
		move   game.Direction
		isHeld bool
	}{{game.Down, true}, {game.Down, false}, {game.Down, true}, {game.Right, false}, {game.Down, true}, {game.Left, false}, {game.Down, true}} {
		if _, isHeld := guide.Try(t.Context(), state, c.move); isHeld != c.isHeld {
			t.Errorf("try %d, %v: held is %v", i, c.move, isHeld)
		}
	}
}
