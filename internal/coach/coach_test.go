package coach

import (
	"context"
	"errors"
	"flag"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"game2048/internal/game"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "2048")
	os.Exit(m.Run())
}

// shared solves 3x3 once for all tests.
var shared Coach

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func advise(rules game.Rules, board game.Board) Advice {
	return must(shared.Advise(context.Background(), rules, board))
}

func TestReferenceChances(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/win-chances.tsv")))), "\n")
	for _, line := range lines[1:] {
		row := strings.Split(line, "\t")
		advice := advise(game.Refreshing.Rules(), must(game.ParseBoard(row[0])))
		for _, move := range game.Directions {
			want, err := strconv.ParseFloat(row[1+move], 64)
			listed := slices.ContainsFunc(advice.Options, func(o Option) bool { return o.Move == move })
			if listed != (err == nil) || math.Abs(float64(advice.Chance(move))-want) > 1e-6 {
				t.Errorf("%s %v: got %+v", line, move, advice.Options)
			}
		}
		if advice.TopChance()-advice.Chance(advice.Best) > tieTolerance {
			t.Errorf("%s: chose %v", line, advice.Best)
		}
	}
}

func TestChanceFromAnOpening(t *testing.T) {
	for goal, want := range map[int64]float64{128: 0.999999806, 256: 0.995709643} {
		rules := must(game.Refreshing.Rules().WithGoal(goal))
		got := advise(rules, game.Record{Rules: rules, Seed: 42}.Start().Board).TopChance()
		if math.Abs(float64(got)-want) > 2e-9 {
			t.Errorf("goal %d: %.10f", goal, float64(got))
		}
	}
}

func TestCancelledWorkCanGoOn(t *testing.T) {
	var fresh Coach
	rules := must(game.Refreshing.Rules().WithGoal(64))
	board := game.Record{Rules: rules, Seed: 1}.Start().Board
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := fresh.Advise(ctx, rules, board); !errors.Is(err, context.Canceled) || fresh.Progress(rules) > 0.5 {
		t.Fatalf("got %v at %v", err, fresh.Progress(rules))
	}
	if got := must(fresh.Advise(context.Background(), rules, board)); !slices.Equal(got.Options, advise(rules, board).Options) {
		t.Errorf("got %v", got.Options)
	}
}

func TestAWinIsTakenAtOnce(t *testing.T) {
	for _, text := range []string{"0,0,0/2,0,0/128,128,0", "2,0,0,0/2,0,0,0/4,0,0,0/4,128,128,0"} {
		board := must(game.ParseBoard(text))
		after, _ := board.Slide(advise(must(game.NewRules(game.Refreshing, board.Size())), board).Best)
		if after.Top().Value() != 256 {
			t.Errorf("%s became %v", text, after)
		}
	}
}

func anyBoard(t *rapid.T, size int, highest game.Tile) game.Board {
	board := game.NewBoard(size)
	common := rapid.IntRange(1, int(highest)).Draw(t, "common")
	for cell := range board.All {
		tile := rapid.OneOf(rapid.IntRange(0, int(highest)), rapid.Just(common), rapid.Just(0)).Draw(t, "tile")
		board = board.With(cell, game.Tile(tile))
	}
	return board
}

func TestPackedBoardsMoveAsTheEngineDoes(t *testing.T) {
	tables := newTables3(maxSolvedGoal)
	rapid.Check(t, func(t *rapid.T) {
		large, small := anyBoard(t, 4, maxPackedTile), anyBoard(t, 3, maxSolvedGoal-1)
		for _, move := range game.Directions {
			if after, _ := large.Slide(move); sharedTables4().slides(pack(large))[move] != pack(after) {
				t.Fatalf("%v %v", large, move)
			}
			after, _ := small.Slide(move)
			image, want := pack3(small), pack3(after)
			if after.Top() >= maxSolvedGoal {
				want = won3
			}
			if move == game.Up || move == game.Down {
				if image = tables.transpose(image); want != won3 {
					want = tables.transpose(want)
				}
			}
			if tables.slide(image, int(move)%2) != want {
				t.Fatalf("%v %v", small, move)
			}
		}
		for cell, tile := range large.All {
			if isEmpty := pack(large).empties()>>(16*cell.Row+4*cell.Col)&1 == 1; isEmpty != (tile == game.Empty) {
				t.Fatalf("%v: cell %v", large, cell)
			}
		}
	})
}

func play4x4(seed game.Seed, until game.Tile) []game.State {
	states := []game.State{game.Record{Rules: game.Classic.Rules(), Seed: seed}.Start()}
	for state := states[0]; !state.Over() && state.Board.Top() < until; states = append(states, state) {
		state, _, _ = state.Move(advise(state.Rules, state.Board).Best)
	}
	return states
}

func TestTheSearchWinsAndRemembersNothing(t *testing.T) {
	states := play4x4(1, 11)
	if !states[len(states)-1].Won() {
		t.Fatalf("lost at %v", states[len(states)-1].Board)
	}
	for i := len(states) - 2; i >= 0; i -= 20 {
		var fresh Coach
		again := must(fresh.Advise(context.Background(), states[i].Rules, states[i].Board))
		if next, _, _ := states[i].Move(again.Best); next != states[i+1] {
			t.Errorf("%v got another answer", states[i].Board)
		}
	}
}

// survival is the definition, on the engine's own boards and without short cuts.
func survival(after game.Board, tiles int, known map[game.Board]map[int]float64) float64 {
	if chance, ok := known[after][tiles]; ok {
		return chance
	}
	var sum, empties float64
	for cell, tile := range after.All {
		if tile != game.Empty {
			continue
		}
		empties++
		for spawned, share := range map[game.Tile]float64{game.Two: 0.9, game.Four: 0.1} {
			best, board := 0.0, after.With(cell, spawned)
			for _, move := range game.Directions {
				if next, _ := board.Slide(move); next != board && tiles == 1 {
					best = 1
				} else if next != board && best < 1 {
					best = max(best, survival(next, tiles-1, known))
				}
			}
			sum += share * best
		}
	}
	if known[after] == nil {
		known[after] = map[int]float64{}
	}
	known[after][tiles] = sum / empties
	return sum / empties
}

func TestSurvivalIsExact(t *testing.T) {
	for _, text := range []string{
		"2,4,8,16/32,64,128,256/512,1024,8,4/2,2,16,0",
		"0,4,8,16/0,64,128,256/512,1024,8,32/64,2,16,128",
		"2,4,2,4/4,2,4,2/2,4,2,16/0,8,32,64",
	} {
		board := must(game.ParseBoard(text))
		advice := must(shared.Survival(game.Classic.Rules(), board))
		risky := false
		for _, option := range advice.Options {
			after, _ := board.Slide(option.Move)
			want := survival(after, SurvivalTiles, map[game.Board]map[int]float64{})
			if math.Abs(float64(option.Chance)-want) > 1e-12 {
				t.Errorf("%s %v: got %v, want %v", text, option.Move, float64(option.Chance), want)
			}
			risky = risky || want < 0.9
		}
		if !risky {
			t.Errorf("%s has no risk to measure", text)
		}
	}
}

func TestOnlyACertaintyLooksCertain(t *testing.T) {
	for chance, want := range map[Chance]string{
		1: "100%", winChance(1e-20): "99.9%", 0.9957: "99.6%", 0.97: "97%", 0.004: "0.4%", 1e-9: "<0.1%", 0: "0%",
	} {
		if got := chance.String(); got != want {
			t.Errorf("%g is %s", float64(chance), got)
		}
	}
}

func BenchmarkFirstExactAnswer(b *testing.B) {
	rules := game.Refreshing.Rules()
	for b.Loop() {
		must(new(Coach).Advise(context.Background(), rules, game.Record{Rules: rules}.Start().Board))
	}
}

func BenchmarkHint(b *testing.B) {
	states := play4x4(1, 13)
	var waits []time.Duration
	for b.Loop() {
		for _, state := range states {
			began := time.Now()
			advise(state.Rules, state.Board)
			waits = append(waits, time.Since(began))
		}
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "slowest-ms")
}
