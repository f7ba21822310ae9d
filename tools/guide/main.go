// Command guide measures the guide on 4x4: how often it holds a simulated player back, and how
// far one gets who then takes the move that it shows.
//
//	go run ./tools/guide [-games N] [-seed N]
package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
	"game2048/internal/review"
)

var adviser = coach.New()

type result struct {
	moves, holds int
	top          game.Tile
}

func main() {
	games, seed := flag.Int("games", 100, "the beginner's games; the others play a tenth"), flag.Uint64("seed", 1, "the first seed")
	flag.Parse()
	fmt.Println("| Player | Holds in 100 moves | 1024 | 2048 |\n| --- | --- | --- | --- |")
	measure("The `corner` habit alone", &pupil.Habits{Corner: true}, game.Seed(*seed), *games)
	measure("Every habit", &pupil.AllHabits, game.Seed(*seed), max(*games/10, 1))
	measure("The learned player", nil, game.Seed(*seed), max(*games/10, 1))
}

func measure(name string, habits *pupil.Habits, first game.Seed, games int) {
	results := make([]result, games)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range results {
		workers.Go(func() error {
			results[i] = play(habits, first+game.Seed(i))
			return nil
		})
	}
	_ = workers.Wait()
	var moves, holds float64
	var made [game.MaxTile + 1]float64
	for _, r := range results {
		moves, holds = moves+float64(r.moves), holds+float64(r.holds)
		for tile := range r.top + 1 {
			made[tile] += 100 / float64(games)
		}
	}
	goal := game.Classic.Rules().Goal
	fmt.Printf("| %s | %.2f | %.0f%% | %.0f%% |\n", name, 100*holds/moves, made[goal-1], made[goal])
}

// play goes on until 2048 is made. Without habits, the learned player plays.
func play(habits *pupil.Habits, seed game.Seed) (r result) {
	choose := func(state game.State) game.Direction {
		return adviser.Choose(state.Rules, state.Board, state.LegalMoves())
	}
	if habits != nil {
		p := pupil.New(*habits, rand.New(rand.NewPCG(uint64(seed), 0)))
		choose = func(state game.State) game.Direction { return p.Move(bitboard.Pack(state.Board)) }
	}
	guide, state := review.NewGuide(adviser), game.Record{Rules: game.Classic.Rules(), Seed: seed}.Start()
	for !state.Over() && !state.Won() {
		move := choose(state)
		if judged, isHeld := guide.Try(context.Background(), state, move); isHeld {
			move, r.holds = judged.Instead, r.holds+1
		}
		state, _, _ = state.Move(move)
	}
	r.moves, r.top = state.Played, state.Board.Top()
	return r
}
