// Command puzzles makes the starter sets: on 4x4 for each top tile, from the games of the pupil,
// and on 3x3 from those of a careless player.
//
//	go run ./tools/data/puzzles
//
// Run it in the root of the repository, and again whenever the coach has changed.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/review"
	"game2048/tools/data/internal/late"
)

const (
	// Far from the seeds that figures are reported on.
	firstSeed = 5_000_000
	mostGames = 1500
)

var adviser = coach.New()

// habitsOn are those that puzzles practise on a board of some size, in the order of teaching.
func habitsOn(size int) (habits []review.Habit) {
	for _, kind := range []review.Kind{review.Corner, review.Order, review.Merge, review.Space} {
		habits = append(habits, review.HabitAgainst(size, kind))
	}
	return slices.Compact(habits)
}

func main() {
	const perHabitAndTile, perHabitOn3x3 = 3, 8
	var classic []puzzle.Question
	for top := puzzle.LowestStarter; top <= puzzle.HighestStarter; top++ {
		boards := func(random *rand.Rand) []game.Board { return pupilsBoards(top, random) }
		classic = append(classic, choose(game.Classic.Rules(), perHabitAndTile, boards)...)
	}
	write(game.Classic.Rules(), classic)
	write(game.Refreshing.Rules(), choose(game.Refreshing.Rules(), perHabitOn3x3, carelessBoards))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// write sorts a set by habit, easiest first.
func write(rules game.Rules, set []puzzle.Question) {
	habits := habitsOn(rules.Size)
	slices.SortStableFunc(set, func(a, b puzzle.Question) int {
		byHabit := cmp.Compare(slices.Index(habits, a.Habit()), slices.Index(habits, b.Habit()))
		return cmp.Or(byHabit, cmp.Compare(ease(b), ease(a)))
	})
	var text []byte
	for _, q := range set {
		text = fmt.Appendf(text, "%v %s %s\n", q.Board, q.WrongLetter(), q.Habit())
	}
	if err := os.WriteFile(filepath.Join("internal", "puzzle", "starters", rules.Key()+".txt"), text, 0o644); err != nil {
		log.Fatal(err)
	}
}

// ease grows with the cost of the tempting move, the room on the board, and the number of solutions.
func ease(q puzzle.Question) float64 {
	return float64(q.Fault().Cost/q.Hint.Highest()) + 0.04*float64(q.Board.CountEmpty()) + 0.1*float64(len(q.Solutions()))
}

// choose finds so many puzzles for each habit, each in a different game. No move is the best in over half of them.
func choose(rules game.Rules, perHabit int, boardsOfAGame func(*rand.Rand) []game.Board) (set []puzzle.Question) {
	const boardsLookedAt = 40
	wanted := perHabit * len(habitsOn(rules.Size))
	found := map[review.Habit]int{}
	answers := map[game.Direction]int{}
	for seed := uint64(firstSeed); len(set) < wanted && seed < firstSeed+mostGames; seed++ {
		random := rand.New(rand.NewPCG(seed, 0))
		boards := boardsOfAGame(random)
		random.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		for _, board := range boards[:min(len(boards), boardsLookedAt)] {
			if slices.ContainsFunc(set, func(q puzzle.Question) bool { return areAlike(q.Board, board) }) {
				continue
			}
			q, isFound := question(rules, board)
			if isFound && found[q.Habit()] < perHabit && answers[q.Hint.Best] < wanted/2 && suitsEveryHome(rules, q) {
				set = append(set, q)
				found[q.Habit()]++
				answers[q.Hint.Best]++
				break
			}
		}
	}
	return set
}

// areAlike reports two boards that have the same tiles in three cells of four, which a player would take for one puzzle.
func areAlike(a, b game.Board) bool {
	same := 0
	for cell, tile := range a.All {
		if b.At(cell) == tile {
			same++
		}
	}
	return 4*same >= 3*a.Size()*a.Size()
}

// question is a board with its best wrong move. It has to be fair, in a game that is still worth playing,
// with three moves or more, of which at most half solve it.
func question(rules game.Rules, board game.Board) (puzzle.Question, bool) {
	const leastChance, leastCost = 0.3, 0.12
	chances := must(adviser.Chances(context.Background(), rules, board))
	options := bestFirst(chances)
	wrong := slices.IndexFunc(options, func(o coach.Option) bool { return chances.Highest()-o.Chance >= leastCost })
	if len(options) < 3 || wrong <= 0 || wrong > len(options)/2 || chances.Highest() < leastChance {
		return puzzle.Question{}, false
	}
	position := puzzle.Position{Board: board, Wrong: options[wrong].Move}
	q := must(puzzle.Ask(context.Background(), adviser, rules, position, coach.NoHome))
	return q, q.IsFair() && len(q.Solutions()) == wrong
}

func bestFirst(chances coach.Chances) []coach.Option {
	byChance := func(a, b coach.Option) int { return cmp.Compare(b.Chance, a.Chance) }
	return slices.SortedStableFunc(slices.Values(chances.Options), byChance)
}

// suitsEveryHome reports a question that is fair in every corner, and whose answers all follow the course.
func suitsEveryHome(rules game.Rules, q puzzle.Question) bool {
	if rules.Size == 4 && (slices.Contains(q.Solutions(), game.Down) || !coach.Cornered(q.Board.After(q.Hint.Best))) {
		return false
	}
	for home := range game.Symmetries {
		posed := must(puzzle.Pose(context.Background(), adviser, rules, puzzle.Puzzle{Position: q.Position}, home))
		if !posed.IsFair() || posed.Habit() != q.Habit() || len(posed.UsualSolutions()) != len(q.Solutions()) {
			return false
		}
	}
	return true
}

// pupilsBoards are those of one game that have some top tile in the upper left corner. With all its habits the
// pupil meets no trouble before 512, so the earlier boards are a beginner's.
func pupilsBoards(top game.Tile, random *rand.Rand) (boards []game.Board) {
	const lastOfABeginner game.Tile = 8
	if top <= lastOfABeginner {
		boards = beginnersBoards(top, random)
	} else {
		maker := late.NewMaker(random)
		for _, board := range maker.Boards(maker.Styles[0], top+1) {
			boards = append(boards, board.Unpack())
		}
	}
	return slices.DeleteFunc(boards, func(board game.Board) bool { return board.At(game.Cell{}) != top })
}

// beginnersBoards are the crowded ones, up to some top tile, of a pupil who has only the corner, and
// often makes any move that keeps it.
func beginnersBoards(top game.Tile, random *rand.Rand) (boards []game.Board) {
	const carelessness, mostFree = 0.5, 5
	beginner := pupil.New(pupil.Habits{Corner: true}, random)
	state := game.Record{Rules: game.Classic.Rules(), Seed: game.Seed(random.Uint32())}.Start()
	for !state.Over() && state.Board.Top() <= top {
		if state.Board.CountEmpty() <= mostFree {
			boards = append(boards, state.Board)
		}
		move := beginner.Move(bitboard.Pack(state.Board))
		legal := state.LegalMoves()
		other := legal[random.IntN(len(legal))]
		if random.Float64() < carelessness && state.Board.After(other).At(game.Cell{}) >= state.Board.Top() {
			move = other
		}
		state, _, _ = state.Move(move)
	}
	return boards
}

// carelessBoards are those of a 3x3 game by a player who now and then takes the second best move.
func carelessBoards(random *rand.Rand) (boards []game.Board) {
	const carelessness = 0.03
	rules := game.Refreshing.Rules()
	for state := (game.Record{Rules: rules, Seed: game.Seed(random.Uint32())}).Start(); !state.Over() && !state.Won(); {
		boards = append(boards, state.Board)
		options := bestFirst(must(adviser.Chances(context.Background(), rules, state.Board)))
		move := options[0].Move
		if random.Float64() < carelessness {
			move = options[min(1, len(options)-1)].Move
		}
		state, _, _ = state.Move(move)
	}
	return boards
}
