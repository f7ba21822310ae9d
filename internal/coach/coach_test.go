package coach

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/search"
	"game2048/internal/game"
)

// shared solves 3x3 once for all tests.
var shared = New()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func advise(rules game.Rules, board game.Board) Hint {
	return must(shared.Hint(context.Background(), rules, board))
}

func TestReferenceChances(t *testing.T) {
	skipIfShort(t)
	lines := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/win-chances.tsv")))), "\n")
	for _, line := range lines[1:] {
		row := strings.Split(line, "\t")
		hint := advise(game.Refreshing.Rules(), must(game.ParseBoard(row[0])))
		for _, move := range game.Directions {
			want, err := strconv.ParseFloat(row[1+move], 64)
			listed := slices.ContainsFunc(hint.Options, func(o Option) bool { return o.Move == move })
			if listed != (err == nil) || math.Abs(float64(hint.Of(move).Chance)-want) > 1e-6 {
				t.Errorf("%s %v: got %+v", line, move, hint.Options)
			}
		}
		if hint.Highest()-hint.Of(hint.Best).Chance > roundingNoise {
			t.Errorf("%s: chose %v", line, hint.Best)
		}
	}
}

func TestChanceFromAnOpening(t *testing.T) {
	skipIfShort(t)
	for goal, want := range map[int64]float64{128: 0.999999806, 256: 0.995709643} {
		rules := must(game.Refreshing.Rules().WithGoal(goal))
		got := advise(rules, game.Record{Rules: rules, Seed: 42}.Start().Board).Highest()
		if math.Abs(float64(got)-want) > 2e-9 {
			t.Errorf("goal %d: %.10f", goal, float64(got))
		}
	}
}

func TestCancelledWorkCanGoOn(t *testing.T) {
	fresh := New()
	rules := must(game.Refreshing.Rules().WithGoal(64))
	board := game.Record{Rules: rules, Seed: 1}.Start().Board
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := fresh.Hint(ctx, rules, board); !errors.Is(err, context.Canceled) || fresh.Progress(rules) > 0.5 {
		t.Fatalf("got %v at %v", err, fresh.Progress(rules))
	}
	if got := must(fresh.Hint(context.Background(), rules, board)); !slices.Equal(got.Options, advise(rules, board).Options) {
		t.Errorf("got %v", got.Options)
	}
}

func TestAWinIsTakenAtOnce(t *testing.T) {
	skipIfShort(t)
	for _, text := range []string{"0,0,0/2,0,0/128,128,0", "2,0,0,0/2,0,0,0/4,0,0,0/4,128,128,0"} {
		board := must(game.ParseBoard(text))
		after, _ := board.Slide(advise(must(game.NewRules(game.Refreshing, board.Size())), board).Best)
		if after.Top().Value() != 256 {
			t.Errorf("%s became %v", text, after)
		}
	}
}

func play4x4(c *Coach, seed game.Seed, until game.Tile) []game.State {
	states := []game.State{game.Record{Rules: game.Classic.Rules(), Seed: seed}.Start()}
	for state := states[0]; !state.Over() && state.Board.Top() < until; states = append(states, state) {
		state, _, _ = state.Move(must(c.Play(context.Background(), state.Rules, state.Board)))
	}
	return states
}

func TestAHintMakesTheTargetNowRatherThanLater(t *testing.T) {
	for symmetry := range game.Symmetries {
		board := symmetry.Board(must(game.ParseBoard("0,2,0,0/2,4,2,0/2,4,8,4/1024,1024,64,0")))
		hint := must(New().Hint(t.Context(), game.Classic.Rules(), board))
		if hint.Best != symmetry.Direction(game.Left) {
			t.Errorf("on %v the hint is %v", board, hint.Best)
		}
	}
}

func TestTheSearchWinsAndRemembersNothing(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	states := play4x4(shared, 1, 11)
	if !states[len(states)-1].Won() {
		t.Fatalf("lost at %v", states[len(states)-1].Board)
	}
	for i := len(states) - 2; i >= 0; i -= 20 {
		again := must(New().Play(context.Background(), states[i].Rules, states[i].Board))
		if next, _, _ := states[i].Move(again); next != states[i+1] {
			t.Errorf("%v got another answer", states[i].Board)
		}
	}
}

// spoiled gives a weights file as it is, zeroed, and shuffled behind its header.
func spoiled(name string, layout *ntuple.Layout) map[string]*ntuple.Network {
	data := must(os.ReadFile("weights/" + name))
	networks := map[string]*ntuple.Network{"trained": must(ntuple.Open(layout, string(data)))}
	table := data[len(ntuple.Encode(ntuple.Header{}, nil, nil)):]
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(table)/2, func(i, j int) {
		table[2*i], table[2*i+1], table[2*j], table[2*j+1] = table[2*j], table[2*j+1], table[2*i], table[2*i+1]
	})
	networks["shuffled"] = must(ntuple.Open(layout, string(data)))
	clear(data)
	networks["zeroed"] = must(ntuple.Open(layout, string(data)))
	return networks
}

// Search alone goes a long way, so the network is tried without any.
func TestAutoplayKeepsACornerAsWeTeach(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	if share, _ := autoplayTo2048(t.Context(), 4); share < 0.7 {
		t.Errorf("in a corner for %.2f of its moves", share)
	}
}

func BenchmarkAutoplayTo2048(b *testing.B) {
	for b.Loop() {
		share, wins := autoplayTo2048(b.Context(), 500)
		b.ReportMetric(100*share, "%cornered")
		b.ReportMetric(float64(wins), "wins")
	}
}

// autoplayTo2048 gives the share of the moves from 128 on that leave the top tile in a corner.
func autoplayTo2048(ctx context.Context, games game.Seed) (share float64, wins int) {
	c, cornered, moves := New(), 0, 0
	for seed := range games {
		for state := (game.Record{Rules: game.Classic.Rules(), Seed: seed + 1}).Start(); !state.Over() && !state.Won(); {
			move, _ := c.Play(ctx, state.Rules, state.Board)
			if after, _ := state.Board.Slide(move); state.Board.Top() >= FirstLargeTile {
				moves++
				if Cornered(after) {
					cornered++
				}
			}
			state, _, _ = state.Move(move)
			if state.Won() {
				wins++
			}
		}
	}
	return float64(cornered) / float64(moves), wins
}

func TestOnlyTheTrainedPlayerLastsWithoutSearch(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for name, network := range spoiled("player.bin", ntuple.PlayerLayout()) {
		const games = 20
		random, slider, moves := rand.NewPCG(1, 2), bitboard.SharedSlider(), 0
		var buffer [4]bitboard.Board
		for range games {
			for afters := []bitboard.Board{1}; len(afters) > 0; moves++ {
				byValue := func(a, b bitboard.Board) int { return int(network.Evaluate(a) - network.Evaluate(b)) }
				best := slices.MaxFunc(afters, byValue)
				afters = slider.Legal(best.WithNewTile(random.Uint64()), &buffer)
			}
		}
		if lasts := moves/games > 5000; lasts != (name == "trained") {
			t.Errorf("%s weights last %d moves a game", name, moves/games)
		}
	}
}

func TestOnlyATrainedOutlookValuesTheCorner(t *testing.T) {
	// Each has a sound board, and one of the same tiles in a muddle.
	early := [2]string{"0,2,0,0/0,4,8,2/4,16,32,8/1024,256,128,0", "2,256,4,0/32,8,1024,2/0,128,16,0/4,0,0,8"}
	for file, boards := range map[string][2]string{
		"order.bin": early, "snake.bin": early,
		"late.bin": {"0,2,0,0/0,4,8,2/16,32,64,8/4096,2048,512,0", "2,2048,16,0/64,8,4096,2/0,512,32,0/4,0,0,8"},
	} {
		for name, network := range spoiled(file, ntuple.OutlookLayout()) {
			c := New()
			c.careful = func(target game.Tile) []outlook.CarefulPlayer {
				return []outlook.CarefulPlayer{{Likes: outlook.Players(target)[0].Likes, Network: network}}
			}
			sound := must(c.Chances(t.Context(), game.Classic.Rules(), must(game.ParseBoard(boards[0]))))
			muddled := must(c.Chances(t.Context(), game.Classic.Rules(), must(game.ParseBoard(boards[1]))))
			highest := sound.Highest()
			sees := highest > 0.35 && muddled.Highest() < 0.6*highest && sound.Of(game.Up).Chance < 0.95*highest
			if sees != (name == "trained") {
				t.Errorf("%s %s: %v, but muddled %v", name, file, sound.Options, muddled.Options)
			}
		}
	}
}

func TestAnOutlookIsBoundedBySurvivalUnlessTheTargetComesFirst(t *testing.T) {
	chances := func(board string) Chances {
		return must(shared.Chances(t.Context(), game.Classic.Rules(), must(game.ParseBoard(board))))
	}
	risky := chances("2,2,8,4/8,32,16,4/32,64,32,16/64,256,64,32").Of(game.Down)
	if risky.Exact > 0.11 || risky.Chance > 0.6*risky.Exact {
		t.Errorf("%+v", risky)
	}
	last := chances("1024,1024,8,32/8,32,128,8/32,128,8,32/8,32,128,64").Of(game.Left)
	if last.Survival > 0 || last.Exact != 1 || last.Chance != 1 {
		t.Errorf("%+v", last)
	}
}

func TestANearlyLostBoardShowsNoMoreThanTheMoveThatLedToIt(t *testing.T) {
	chances := func(board string) Chances {
		return must(shared.Chances(t.Context(), game.Classic.Rules(), must(game.ParseBoard(board))))
	}
	move := chances("0,2,4,8/4,8,64,2/8,32,512,8/32,64,256,2").Of(game.Left).Chance
	next := chances("2,4,8,2/4,8,64,2/8,32,512,8/32,64,256,2").Highest() // the new tile is this nine times in ten
	if next > move+0.015 {
		t.Errorf("%v, and then %v", move, next)
	}
}

func TestNearTheTargetTheSearchLooksForIt(t *testing.T) {
	board := must(game.ParseBoard("1024,512,2,2/128,64,256,32/16,32,16,4/8,2,8,4"))
	chances := must(shared.Chances(t.Context(), game.Classic.Rules(), board))
	if chances.Of(game.Up).Chance != 0 || chances.Highest() < 0.9 {
		t.Errorf("%+v", chances)
	}
}

func TestEachBoardGetsTheBestMeasureThatIsLeft(t *testing.T) {
	for text, want := range map[string]Chances{
		"2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0":                   {Measure: Outlook, Target: 11},
		"2048,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0":                {Measure: Outlook, Target: 12},
		"16384,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0":               {Measure: Outlook, Target: 15},
		"32768,32768,0,0/0,0,0,0/0,0,0,0/0,0,0,0":           {Measure: Survival},
		"65536,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0":               {Measure: NoMeasure},
		"2,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/2,0,0,0,0": {Measure: NoMeasure},
	} {
		board := must(game.ParseBoard(text))
		got, err := shared.Hint(t.Context(), must(game.NewRules(game.Classic, board.Size())), board)
		if got.Measure != want.Measure || got.Target != want.Target || (err != nil) != (want.Measure == NoMeasure) ||
			err == nil && !board.Allows(got.Best) {
			t.Errorf("%s: %+v, %v", text, got, err)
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
	skipIfShort(t)
	for _, text := range []string{
		"2,4,8,16/32,64,128,256/512,1024,8,4/2,2,16,0",
		"0,4,8,16/0,64,128,256/512,1024,8,32/64,2,16,128",
		"2,4,2,4/4,2,4,2/2,4,2,16/0,8,32,64",
	} {
		board := must(game.ParseBoard(text))
		hint := advise(game.Classic.Rules(), board)
		risky := false
		for _, option := range hint.Options {
			after, _ := board.Slide(option.Move)
			want := survival(after, search.SurvivalTiles, map[game.Board]map[int]float64{})
			if math.Abs(float64(option.Exact)-want) > 1e-12 {
				t.Errorf("%s %v: got %v, want %v", text, option.Move, float64(option.Exact), want)
			}
			risky = risky || want < 0.9
		}
		if !risky {
			t.Errorf("%s has no risk to measure", text)
		}
	}
}

func BenchmarkHint(b *testing.B) {
	states := play4x4(shared, 1, 13)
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

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
}
