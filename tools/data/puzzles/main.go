// Command puzzles makes the starter sets, from the games of the pupil, and on 3x3 of a careless player.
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
)

const (
	perKind = 5
	// Far from the seeds that figures are reported on.
	firstSeed = 5_000_000
	mostGames = 600
)

var kinds = []review.Kind{review.Corner, review.Order, review.Buried, review.Merge, review.Space}

func main() {
	adviser := coach.New()
	for _, name := range game.ModeNames() {
		rules := game.Mode(name).Rules()
		var text []byte
		for _, q := range starters(adviser, rules) {
			text = fmt.Appendf(text, "%v %s %s\n", q.Board, q.WrongLetter(), q.Habit())
		}
		if err := os.WriteFile(filepath.Join("internal", "puzzle", "starters", rules.Key()+".txt"), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// starters finds a few puzzles of each kind of fault, each in a different game. They are sorted by kind, easiest first.
func starters(adviser *coach.Coach, rules game.Rules) (set []puzzle.Question) {
	found := map[review.Kind]int{}
	for seed := game.Seed(firstSeed); len(set) < perKind*len(kinds) && seed < firstSeed+mostGames; seed++ {
		questions := questionsOfAGame(adviser, rules, seed)
		wanted := func(q puzzle.Question) bool {
			kind := q.Fault().Reason.Flaw.Kind()
			return q.HasLesson() && found[kind] < perKind
		}
		if i := slices.IndexFunc(questions, wanted); i >= 0 {
			set = append(set, questions[i])
			found[questions[i].Fault().Reason.Flaw.Kind()]++
		}
	}
	slices.SortStableFunc(set, func(a, b puzzle.Question) int {
		habit := func(q puzzle.Question) int { return slices.Index(kinds, q.Fault().Reason.Flaw.Kind()) }
		return cmp.Or(cmp.Compare(habit(a), habit(b)), cmp.Compare(ease(b), ease(a)))
	})
	return set
}

// teachesTheCourse reports whether, on 4x4, every solution leaves the top tile in a corner.
func teachesTheCourse(q puzzle.Question) bool {
	return q.Board.Size() < 4 || !slices.ContainsFunc(q.Solutions(), func(move game.Direction) bool { return !coach.Cornered(q.Board.After(move)) })
}

// ease grows with the cost of the tempting move, the room on the board, and the number of solutions.
func ease(q puzzle.Question) float64 {
	return float64(q.Fault().Cost/q.Hint.Top()) + 0.04*float64(q.Board.CountEmpty()) + 0.1*float64(len(q.Solutions()))
}

// questionsOfAGame returns the clear positions of a game, shuffled.
func questionsOfAGame(adviser *coach.Coach, rules game.Rules, seed game.Seed) (questions []puzzle.Question) {
	const carelessness, leastChance, leastCost = 0.03, 0.35, 0.12
	const latest game.Tile = 10 // a new player has not got this far
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	learner := pupil.New(pupil.AllHabits, random)
	for state := (game.Record{Rules: rules, Seed: seed}).Start(); !state.Over() && state.Board.Top() < min(rules.Goal, latest); {
		chances, err := adviser.Chances(context.Background(), rules, state.Board)
		if err != nil {
			log.Fatal(err)
		}
		options := slices.SortedStableFunc(slices.Values(chances.Options), func(a, b coach.Option) int { return cmp.Compare(b.Chance, a.Chance) })
		wrong := slices.IndexFunc(options, func(o coach.Option) bool { return chances.Top()-o.Chance >= leastCost })
		if len(options) >= 3 && wrong > 0 && wrong <= len(options)/2 && chances.Top() >= leastChance {
			q, _ := puzzle.Ask(context.Background(), adviser, rules, puzzle.Position{Board: state.Board})
			for _, tempting := range options[wrong:] {
				q.Wrong = tempting.Move
				if q.IsClear() && q.IsNatural() && len(q.Solutions()) == wrong && teachesTheCourse(q) {
					questions = append(questions, q)
				}
			}
		}
		move := options[0].Move
		if random.Float64() < carelessness {
			move = options[min(1, len(options)-1)].Move
		}
		if rules.Size == 4 {
			move = learner.Move(bitboard.Pack(state.Board))
		}
		state, _, _ = state.Move(move)
	}
	random.Shuffle(len(questions), func(i, j int) { questions[i], questions[j] = questions[j], questions[i] })
	return questions
}
