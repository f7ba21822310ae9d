package puzzle

import (
	"context"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/store"
)

var (
	adviser = coach.New()
	classic = game.Classic.Rules()
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A beginner chooses a move, and keeps no corner.
type beginner func(state game.State, random *rand.Rand) game.Direction

var beginners = map[string]beginner{
	"points": func(state game.State, random *rand.Rand) game.Direction {
		return pupil.New(pupil.Habits{}, random).Move(bitboard.Pack(state.Board))
	},
	"random": func(state game.State, random *rand.Rand) game.Direction { return shuffledMoves(state, random)[0] },
	"circling": func(state game.State, _ *rand.Rand) game.Direction {
		round := game.Moves{game.Up, game.Right, game.Down, game.Left}
		turn := state.Played
		for !state.Board.Allows(round[turn%4]) {
			turn++
		}
		return round[turn%4]
	},
	"room": func(state game.State, random *rand.Rand) game.Direction {
		return slices.MaxFunc(shuffledMoves(state, random), func(a, b game.Direction) int {
			return state.Board.After(a).CountEmpty() - state.Board.After(b).CountEmpty()
		})
	},
	"two-moves": func(state game.State, random *rand.Rand) game.Direction {
		room := func(move game.Direction) (most int) {
			for _, after := range state.Board.After(move).Slides {
				most = max(most, after.CountEmpty())
			}
			return most
		}
		return slices.MaxFunc(shuffledMoves(state, random), func(a, b game.Direction) int { return room(a) - room(b) })
	},
}

func shuffledMoves(state game.State, random *rand.Rand) game.Moves {
	moves := state.LegalMoves()
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return moves
}

// lossesOf has a beginner play some games to their ends.
func lossesOf(name string, first game.Seed, count int) (losses []game.Timeline) {
	for seed := first; len(losses) < count; seed++ {
		timeline, random := game.Begin(classic, seed, game.Board{}), rand.New(rand.NewPCG(uint64(seed), 0))
		for !timeline.Now().Over() {
			timeline.Play(beginners[name](timeline.Now(), random))
		}
		losses = append(losses, timeline)
	}
	return losses
}

// recordedLosses are those of a learner without a corner, who was written apart from ours.
func recordedLosses() (losses []game.Timeline) {
	for row := range strings.Lines(string(must(os.ReadFile("../review/testdata/learners.tsv")))) {
		fields := strings.Fields(row)
		if lacks := fields[1]; lacks == "corner" {
			seed := game.Seed(must(strconv.Atoi(fields[2])))
			record := game.Record{Rules: classic, Seed: seed, Moves: must(game.ParseMoves(fields[4]))}
			losses = append(losses, must(record.Replay()))
		}
	}
	return losses
}

func puzzlesOf(timeline game.Timeline) []Puzzle {
	graded := must(review.NewGrader(adviser, timeline, nil).Run(context.Background()))
	return must(Find(context.Background(), adviser, store.Unstored(timeline, nil), graded))
}

// yield counts what a beginner's lost games give. Each puzzle is judged as it is posed, in one home or another.
type yield struct{ games, withPuzzle, withFairPuzzle, puzzles, exceptions int }

func yieldOf(losses []game.Timeline) yield {
	y := yield{games: len(losses)}
	for i, timeline := range losses {
		var asked []Posed
		for _, p := range puzzlesOf(timeline) {
			posed := must(Pose(context.Background(), adviser, classic, p, game.Symmetry(i%8)))
			if posed.HasLesson() {
				asked = append(asked, posed)
			}
			if len(posed.UsualSolutions()) == 0 {
				y.exceptions++
			}
		}
		y.puzzles += len(asked)
		y.withPuzzle += min(len(asked), 1)
		if slices.ContainsFunc(asked, Posed.IsFair) {
			y.withFairPuzzle++
		}
	}
	return y
}

func TestABeginnersLostGamesGivePuzzles(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	games, withFairPuzzle := 0, 0
	for name := range beginners {
		y := yieldOf(lossesOf(name, 100, 6))
		games += y.games
		withFairPuzzle += y.withFairPuzzle
	}
	if 100*withFairPuzzle < 85*games {
		t.Errorf("%d of %d games gave a puzzle", withFairPuzzle, games)
	}
}

func BenchmarkBeginnersPuzzles(b *testing.B) {
	losses := map[string][]game.Timeline{"recorded": recordedLosses()}
	for name := range beginners {
		losses[name] = lossesOf(name, 310_001, 40)
	}
	for _, name := range slices.Sorted(maps.Keys(losses)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				y := yieldOf(losses[name])
				b.ReportMetric(100*float64(y.withPuzzle)/float64(y.games), "%with-puzzle")
				b.ReportMetric(100*float64(y.withFairPuzzle)/float64(y.games), "%with-fair-puzzle")
				b.ReportMetric(float64(y.puzzles)/float64(y.games), "puzzles/game")
				b.ReportMetric(100*float64(y.exceptions)/float64(y.puzzles), "%exceptions")
			}
		})
	}
}

func TestWhatIsAClearAnswer(t *testing.T) {
	for _, c := range []struct {
		position Position
		isClear  bool
	}{
		{ParsePosition("4,8,4,2/128,32,2,8/8,16,32,4/0,2,4,2", "s"), true},       // 3% against 30%, of two moves
		{ParsePosition("4,2,32,2/16,128,64,16/4,32,256,8/2,8,2,2", "a"), true},   // 1% against 7%
		{ParsePosition("2,2,32,4/4,256,8,8/16,512,64,2/8,32,16,4", "d"), false},  // 5% against 7%
		{ParsePosition("4,2,4,2/64,32,32,8/16,32,2,4/0,2,128,2", "d"), false},    // 33% against 42%
		{ParsePosition("0,0,2,0/4,16,16,2/8,16,32,256/2,4,256,512", "w"), false}, // Down is 6 points off, and no fault
	} {
		if q := must(Ask(t.Context(), adviser, classic, c.position, coach.NoHome)); q.IsClear() != c.isClear {
			t.Errorf("%v: %+v", c.position.Board, q.Hint.Options)
		}
	}
}

func TestAMoveThatLooksLikeAFaultIsNoAnswer(t *testing.T) {
	position := ParsePosition("2048,1024,512,2/16,64,256,128/8,32,64,2/2,0,2,8", "s")
	q := must(Ask(t.Context(), adviser, classic, position, coach.NoHome))
	right, _ := q.Answer(game.Right)
	if !right.IsAcquitted() || !slices.Equal(q.Solutions(), game.Moves{game.Left}) || !q.ChancesShowAnswer() {
		t.Errorf("%v, of %+v", q.Solutions(), q.Hint.Options)
	}
}
