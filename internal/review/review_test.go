package review

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

var shared = coach.New()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var byHand []bool

func graded(timeline game.Timeline, autoplayed []bool) Review {
	return must(NewGrader(shared, timeline, autoplayed).Run(context.Background()))
}

func best(state game.State) coach.Hint {
	return must(shared.Hint(context.Background(), state.Rules, state.Board))
}

func TestTheLedgerAddsUp(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		timeline := game.Begin(game.Refreshing.Rules(), game.Seed(seed), game.Board{})
		for limit := 20 + random.IntN(200); !timeline.Now().Over() && timeline.Now().Played < limit; {
			if random.Uint64N(200) < seed {
				timeline.Play(game.Direction(random.IntN(4)))
			} else {
				timeline.Play(best(timeline.Now()).Best)
			}
		}
		l, final := graded(timeline, byHand).Ledger, timeline.Now()
		if math.Abs(float64(l.Start)-l.GivenAway+l.Luck-float64(l.End)) > 1e-9 || l.GivenAway < 0 ||
			math.Abs(float64(l.Start)-0.995709643) > 1e-6 || final.Won() && l.End != 1 || final.OutOfMoves() && l.End != 0 {
			t.Errorf("seed %d: %+v", seed, l)
		}
	}
}

func TestPerfectPlayHasNoFaults(t *testing.T) {
	skipIfShort(t)
	for seed := range game.Seed(100) {
		timeline := game.Begin(game.Refreshing.Rules(), seed, game.Board{})
		for !timeline.Now().Over() {
			timeline.Play(best(timeline.Now()).Best)
		}
		r := graded(timeline, byHand)
		if len(r.Faults()) > 0 || r.Ledger.GivenAway > 1e-6 || r.Verdict().Example.Number > 0 {
			t.Errorf("seed %d: %v, %+v", seed, r.Verdict(), r.Ledger)
		}
	}
}

// withBlunder plays well until a move loses at once, and plays that.
func withBlunder(rules game.Rules) (game.Timeline, game.Direction) {
	for seed := game.Seed(1); ; seed++ {
		timeline := game.Begin(rules, seed, game.Board{})
		for state := timeline.Now(); !state.Over() && !state.Won(); state = timeline.Now() {
			advice := best(state)
			for _, option := range advice.Options {
				if next, _, _ := state.Move(option.Move); next.OutOfMoves() && option.Exact < 0.5 && advice.HighestExact() > 0.9 {
					timeline.Play(option.Move)
					return timeline, option.Move
				}
			}
			timeline.Play(advice.Best)
		}
	}
}

func TestAPlantedBlunderIsFound(t *testing.T) {
	skipIfShort(t)
	for _, mode := range []game.Mode{game.Refreshing, game.Classic} {
		timeline, move := withBlunder(mode.Rules())
		number, r := timeline.Now().Played, graded(timeline, byHand)
		faults := r.Faults()
		if len(faults) != 1 || faults[0].Number != number || faults[0].Grade != Blunder || faults[0].Best == move {
			t.Errorf("%s: planted at %d, found %+v", mode, number, faults)
		}
		if verdict := r.Verdict(); verdict.Example.Number != number {
			t.Errorf("%s: %+v", mode, verdict)
		}
		if faults := graded(timeline, append(make([]bool, number-1), true)).Faults(); len(faults) > 0 {
			t.Errorf("%s: an autoplayed move was graded: %+v", mode, faults)
		}
	}
}

// lostGame makes a review from the best chance and the one played at each move.
func lostGame(chances ...[2]coach.Chance) Review {
	stuck := must(game.ParseBoard("2,4,2/4,2,4/2,4,2"))
	r := Review{Measure: coach.Win, Final: game.State{Rules: game.Refreshing.Rules(), Board: stuck}}
	for i, c := range chances {
		r.Moves = append(r.Moves, Move{
			Number: i + 1, Best: game.Up, Played: game.Down, Cost: c[0] - c[1], Grade: exactGrade(c[1], c[0]),
			Chances: coach.Chances{
				Measure: coach.Win, Target: 8,
				Options: []coach.Option{{Move: game.Up, Chance: c[0], Exact: c[0]}, {Move: game.Down, Chance: c[1], Exact: c[1]}},
			},
		})
	}
	return r
}

func TestKeyMomentsAreTheFiveCostliestSlips(t *testing.T) {
	chances := slices.Repeat([][2]coach.Chance{{1, 1}}, 400)
	chancesPlayed := map[int]coach.Chance{1: 0.8, 50: 0.2, 52: 0.3, 70: 0.35, 100: 0.7, 150: 0.9, 200: 0.4, 250: 0.6, 300: 0.5}
	for number, played := range chancesPlayed {
		chances[number-1][1] = played
	}
	r := lostGame(chances...)
	r.Final.Board = r.Final.Board.With(game.Cell{}, game.Empty)
	var got []int
	for _, move := range r.Verdict().Moments {
		got = append(got, move.Number)
	}
	if fmt.Sprint(got) != "[50 70 200 300 250]" {
		t.Errorf("got %v", got)
	}
	r.Moves[52-1].Reason.Flaw = MayEndSoon
	if second := r.Verdict().Moments[1].Number; second != 52 {
		t.Errorf("a blunder of another kind is not told, but move %d", second)
	}
}

func TestAccuracyIsTheShareOfDecisionsGotRight(t *testing.T) {
	skipIfShort(t)
	timeline := gameOf("pupil", 1, 3)
	r, want := graded(timeline, byHand), Decisions{}
	for i, move := range r.Moves {
		faults := 0
		for _, option := range move.Options {
			if Judge(shared, timeline.At(i), move.Chances, option.Move).Grade.IsFault() {
				faults++
			}
		}
		if faults > 0 && faults < len(move.Options) {
			want.Made++
		}
		if move.Grade.IsFault() {
			want.Faults++
		}
	}
	got := r.Decisions()
	if got != want || want.Faults == 0 || *(Decisions{40, 10}).Accuracy() != 75 || (Decisions{9, 0}).Accuracy() != nil {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestWhatIsNotGraded(t *testing.T) {
	skipIfShort(t)
	for name, text := range map[string]string{
		"forced":       "0,0,0/2,4,8/4,8,16",
		"already won":  "0,0,0/0,2,0/256,0,0",
		"already lost": "128,64,128/32,16,32/0,128,64",
		"other size":   "0,0,0,0,0/0,0,0,0,0/0,0,2,0,0/0,0,0,0,0/0,0,0,0,0",
	} {
		board := must(game.ParseBoard(text))
		timeline := game.Begin(must(game.NewRules(game.Classic, board.Size())), 1, board)
		for _, move := range game.Directions {
			if _, moved := timeline.Play(move); moved {
				break
			}
		}
		if got := graded(timeline, byHand).Move(0); got.Grade != None {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestGradeThresholds(t *testing.T) {
	grades := map[coach.Chance]Grade{
		0.5: OK, 0.488: OK, 0.487: Inaccuracy, 0.45: Inaccuracy, 0.449: Mistake, 0.375: Mistake, 0.374: Blunder,
		0: Blunder,
	}
	for played, want := range grades {
		if got := exactGrade(played, 0.5); got != want {
			t.Errorf("%g of 0.5 is %s", float64(played), got)
		}
	}
	for chances, want := range map[[2]coach.Chance]Grade{
		{0.72, 0.8}: OK, {0.71, 0.8}: Inaccuracy, {0.68, 0.8}: Inaccuracy, {0.67, 0.8}: Mistake,
		{0.56, 0.8}: Mistake, {0.55, 0.8}: Blunder,
		{0.17, 0.2}: OK, {0.16, 0.2}: Inaccuracy, {0.10, 0.2}: Inaccuracy, {0.09, 0.2}: Blunder,
		{0.40, 0.5}: Inaccuracy, {0.39, 0.5}: Mistake,
		// Only what is shown counts: 27% of 32% both times, and then 36% of 39%.
		{0.274, 0.316}: Inaccuracy, {0.266, 0.324}: Inaccuracy, {0.356, 0.394}: OK,
	} {
		if got := outlookGrade(chances[0], chances[1]); got != want {
			t.Errorf("the outlooks %v are %s", chances, got)
		}
	}
}

func BenchmarkGrade4x4(b *testing.B) {
	var timeline game.Timeline
	for seed := game.Seed(1); timeline.Now().Played < 10_000; seed++ {
		timeline = game.Begin(game.Classic.Rules(), seed, game.Board{})
		for !timeline.Now().Over() && timeline.Now().Played < 10_000 {
			timeline.Play(must(shared.Play(b.Context(), game.Classic.Rules(), timeline.Now().Board)))
		}
	}
	for _, moves := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			for b.Loop() {
				graded(timeline.Until(moves), byHand)
			}
		})
	}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
}

func TestAMoveCanBeReadBeforeItIsGraded(t *testing.T) {
	timeline := game.Begin(game.Classic.Rules(), 42, game.Board{})
	timeline.Play(game.Up)
	if move := NewGrader(shared, timeline, nil).Move(0); move.Number != 1 || move.Played != game.Up || move.Grade != None {
		t.Errorf("%+v", move)
	}
}

func TestALapseDoesNotHideABlunderOfTheSameStayOutOfTheCorner(t *testing.T) {
	lapse := Move{Number: 1, Grade: OK, Lapse: LeftCorner, Reason: Reason{Flaw: LeavesCorner}}
	blunder := Move{Number: 2, Grade: Blunder, Cost: 0.15, Reason: Reason{Flaw: MissesCorner}}
	if moments := (Review{Moves: []Move{lapse, blunder}}).keyMoments(lapse); len(moments) != 2 {
		t.Errorf("%+v", moments)
	}
}
