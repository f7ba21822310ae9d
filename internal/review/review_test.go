package review

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

var shared coach.Coach

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func byHand(int) bool { return false }

func graded(timeline game.Timeline, autoplayed func(int) bool) Review {
	return must((&Grader{Coach: &shared, Timeline: timeline, Autoplayed: autoplayed}).Run(context.Background()))
}

func best(state game.State) coach.Advice {
	return must(shared.Advise(context.Background(), state.Rules, state.Board))
}

func TestTheLedgerAddsUp(t *testing.T) {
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
	for seed := range game.Seed(100) {
		timeline := game.Begin(game.Refreshing.Rules(), seed, game.Board{})
		for !timeline.Now().Over() {
			timeline.Play(best(timeline.Now()).Best)
		}
		r := graded(timeline, byHand)
		if len(r.Faults()) > 0 || r.Ledger.GivenAway > 1e-6 || !strings.Contains(strings.ToLower(r.Verdict().Text), "no move was to blame") {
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
			if rules.Size == 4 {
				advice = must(shared.Survival(rules, state.Board))
			}
			for _, option := range advice.Options {
				if next, _, _ := state.Move(option.Move); next.OutOfMoves() && option.Chance < 0.5 && advice.TopChance() > 0.9 {
					timeline.Play(option.Move)
					return timeline, option.Move
				}
			}
			timeline.Play(advice.Best)
		}
	}
}

func TestAPlantedBlunderIsFound(t *testing.T) {
	for _, mode := range []game.Mode{game.Refreshing, game.Classic} {
		timeline, move := withBlunder(mode.Rules())
		number, r := timeline.Now().Played, graded(timeline, byHand)
		if faults := r.Faults(); len(faults) != 1 || faults[0].Number != number || faults[0].Grade != Blunder || faults[0].Best == move {
			t.Errorf("%s: planted at %d, found %+v", mode, number, faults)
		}
		verdict := r.Verdict()
		if verdict.Move != number || !strings.HasPrefix(verdict.Text, fmt.Sprintf("Move %d lost the game: %s took", number, move.Title())) {
			t.Errorf("%s: %+v", mode, verdict)
		}
		if report := strings.Join(r.Report(), "\n"); strings.Contains(report, "winning") != (mode == game.Refreshing) {
			t.Errorf("%s is labelled wrongly:\n%s", mode, report)
		}
		if faults := graded(timeline, func(i int) bool { return i == number-1 }).Faults(); len(faults) > 0 {
			t.Errorf("%s: an autoplayed move was graded: %+v", mode, faults)
		}
	}
}

func TestASlipThatWasMadeGoodIsNotBlamed(t *testing.T) {
	r := Review{
		Method: coach.Exact,
		Final:  game.State{Rules: game.Refreshing.Rules(), Board: must(game.ParseBoard("2,4,2/4,2,4/2,4,2"))},
		Moves: []Move{
			{Number: 1, Grade: Blunder, ChanceBest: 0.99, ChancePlayed: 0.1},
			{Number: 2, Grade: Mistake, ChanceBest: 0.99, ChancePlayed: 0.8},
			{Number: 3, Grade: OK, ChanceBest: 0.2, ChancePlayed: 0.2},
		},
	}
	if got := r.Verdict(); got.Move != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestWhatIsNotGraded(t *testing.T) {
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
		if got := gradeOf(played, 0.5); got != want {
			t.Errorf("%g of 0.5 is %s", float64(played), got)
		}
	}
}

func BenchmarkGrade4x4(b *testing.B) {
	var timeline game.Timeline
	for seed := game.Seed(1); timeline.Now().Played < 10_000; seed++ {
		timeline = game.Begin(game.Classic.Rules(), seed, game.Board{})
		for !timeline.Now().Over() && timeline.Now().Played < 10_000 {
			timeline.Play(best(timeline.Now()).Best)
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
