package review

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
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

func best(state game.State) coach.Advice {
	return must(shared.Advise(context.Background(), state.Rules, state.Board))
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
		if len(r.Faults()) > 0 || r.Ledger.GivenAway > 1e-6 || r.Verdict().Cause == OneFault {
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
				if next, _, _ := state.Move(option.Move); next.OutOfMoves() && option.Exact < 0.5 && advice.TopExact() > 0.9 {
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
		if faults := r.Faults(); len(faults) != 1 || faults[0].Number != number || faults[0].Grade != Blunder || faults[0].Best == move {
			t.Errorf("%s: planted at %d, found %+v", mode, number, faults)
		}
		if verdict := r.Verdict(); verdict.Ending != Lost || verdict.Cause != OneFault || verdict.Move.Number != number {
			t.Errorf("%s: %+v", mode, verdict)
		}
		if faults := graded(timeline, append(make([]bool, number-1), true)).Faults(); len(faults) > 0 {
			t.Errorf("%s: an autoplayed move was graded: %+v", mode, faults)
		}
	}
}

// lostGame makes a review from the best chance and the one played at each move.
func lostGame(chances ...[2]coach.Chance) Review {
	r := Review{Measure: coach.Win, Final: game.State{Rules: game.Refreshing.Rules(), Board: must(game.ParseBoard("2,4,2/4,2,4/2,4,2"))}}
	for i, c := range chances {
		r.Moves = append(r.Moves, Move{
			Number: i + 1, Best: game.Up, Played: game.Down, Cost: c[0] - c[1], Grade: gradeBy(exactThresholds, c[1], c[0]),
			Chances: coach.Chances{Options: []coach.Option{{Move: game.Up, Chance: c[0]}, {Move: game.Down, Chance: c[1]}}},
		})
	}
	return r
}

func TestWhatAVerdictBlames(t *testing.T) {
	for name, c := range map[string]struct {
		review Review
		cause  Cause
		move   int
	}{
		"not a fault that was made good": {lostGame([2]coach.Chance{0.99, 0.1}, [2]coach.Chance{0.99, 0.8}, [2]coach.Chance{0.2, 0.2}), OneFault, 2},
		"a bad tile after a sound move":  {lostGame([2]coach.Chance{0.99, 0.99}, [2]coach.Chance{0.9, 0.9}, [2]coach.Chance{0.1, 0.1}), BadLuck, 2},
		"slips that add up": {
			lostGame([2]coach.Chance{0.3, 0.22}, [2]coach.Chance{0.22, 0.13}, [2]coach.Chance{0.13, 0.06}, [2]coach.Chance{0.06, 0.06}), Slips, 2,
		},
	} {
		if got := c.review.Verdict(); got.Cause != c.cause || got.Move.Number != c.move {
			t.Errorf("%s: got cause %d at move %d", name, got.Cause, got.Move.Number)
		}
	}
}

func TestKeyMomentsAreTheFiveCostliest(t *testing.T) {
	var chances [][2]coach.Chance
	for _, played := range []coach.Chance{0.8, 1, 0.2, 0.7, 0.9, 0.4, 0.6, 0.5} {
		chances = append(chances, [2]coach.Chance{1, played})
	}
	var got []int
	for _, move := range lostGame(chances...).KeyMoments() {
		got = append(got, move.Number)
	}
	if fmt.Sprint(got) != "[3 6 8 7 4]" {
		t.Errorf("got %v", got)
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
		if got := graded(timeline, byHand).Moves[0]; got.Grade != None {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestGradeThresholds(t *testing.T) {
	for played, want := range map[coach.Chance]Grade{0.5: OK, 0.488: OK, 0.487: Inaccuracy, 0.45: Inaccuracy, 0.449: Mistake, 0.375: Mistake, 0.374: Blunder, 0: Blunder} {
		if got := gradeBy(exactThresholds, played, 0.5); got != want {
			t.Errorf("%g of 0.5 is %s", float64(played), got)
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
