// Command guide measures the guide on 4x4: how often it holds a simulated player back, and how
// far one gets who then takes the move that it shows, in a new game and in a second try at a lost one.
//
//	go run ./tools/measure/guide [-games N] [-seed N]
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

var (
	adviser = coach.New()
	rules   = game.Classic.Rules()
)

type result struct {
	moves, holds int
	top          game.Tile
}

// upperLeft is the pupil's corner.
var upperLeft = coach.Home{IsOwn: true}

func main() {
	games := flag.Int("games", 100, "the beginner's games; the others play a tenth")
	seed := flag.Uint64("seed", 1, "the first seed")
	flag.Parse()
	fmt.Println("| Player | Holds in 100 moves | 1024 | 2048 |\n| --- | --- | --- | --- |")
	measure("The `corner` habit alone", &pupil.Habits{Corner: true}, upperLeft, game.Seed(*seed), *games)
	measure("The same, before their corner is known", &pupil.Habits{Corner: true}, coach.NoHome, game.Seed(*seed), *games)
	measure("Every habit", &pupil.AllHabits, upperLeft, game.Seed(*seed), max(*games/10, 1))
	measure("Autoplay", nil, coach.NoHome, game.Seed(*seed), max(*games/10, 1))
	measureSecondTries(game.Seed(*seed), *games/2)
}

// onAllCores returns a result for each of some seeds.
func onAllCores[Result any](first game.Seed, count int, work func(game.Seed) Result) []Result {
	results := make([]Result, count)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range results {
		workers.Go(func() error {
			results[i] = work(first + game.Seed(i))
			return nil
		})
	}
	_ = workers.Wait()
	return results
}

func measure(name string, habits *pupil.Habits, home coach.Home, first game.Seed, games int) {
	var moves, holds float64
	var made [game.MaxTile + 1]float64
	results := onAllCores(first, games, func(seed game.Seed) result {
		return playGuided(habits, home, game.Record{Rules: rules, Seed: seed}.Start(), rules.Goal)
	})
	for _, r := range results {
		moves += float64(r.moves)
		holds += float64(r.holds)
		for tile := range r.top + 1 {
			made[tile] += 100 / float64(games)
		}
	}
	fmt.Printf("| %s | %.2f | %.0f%% | %.0f%% |\n", name, 100*holds/moves, made[rules.Goal-1], made[rules.Goal])
}

// secondTry is how a second try went, and the tile that the lost game missed. It is zero if none was offered.
type secondTry struct {
	result
	missed game.Tile
}

// playSecondTry has a pupil lose without help, and then take Play from here with the guide on.
func playSecondTry(seed game.Seed) secondTry {
	habits := pupil.Habits{Corner: true, Chain: true}
	p := pupil.New(habits, rand.New(rand.NewPCG(uint64(seed), 1)))
	timeline := game.Begin(rules, seed, game.Board{})
	for !timeline.Now().Over() {
		timeline.Play(p.Move(bitboard.Pack(timeline.Now().Board)))
	}
	missed := timeline.Now().Board.Top() + 1
	if missed != rules.Goal && missed != rules.Goal-1 {
		return secondTry{}
	}
	graded, _ := review.NewGrader(adviser, timeline, nil).Run(context.Background())
	number := graded.Verdict().TryAgainAt
	if number == 0 { // the player is offered a guided game instead
		return secondTry{}
	}
	start := game.State{Rules: rules, Seed: seed << 32, Board: timeline.At(number - 1).Board}
	return secondTry{playGuided(&habits, upperLeft, start, missed), missed}
}

func measureSecondTries(first game.Seed, games int) {
	var tries, made int
	var shareOfMoves float64
	for _, r := range onAllCores(first, games, playSecondTry) {
		const meanNewTile = 2.2 // each move adds this much, so a new game takes about value/2.2 moves to make a tile
		if r.missed != game.Empty {
			tries++
		}
		if r.missed != game.Empty && r.top >= r.missed {
			made++
			shareOfMoves += float64(r.moves) * meanNewTile / float64(r.missed.Value())
		}
	}
	fmt.Printf("\nSecond tries that make the missed tile: %d of %d, in %.0f%% of a new game's moves.\n",
		made, tries, 100*shareOfMoves/float64(made))
}

// playGuided goes on until a tile is made. Without habits, autoplay plays.
func playGuided(habits *pupil.Habits, home coach.Home, state game.State, until game.Tile) (r result) {
	choose := func(state game.State) game.Direction {
		move, _ := adviser.Play(context.Background(), state.Rules, state.Board)
		return move
	}
	if habits != nil {
		p := pupil.New(*habits, rand.New(rand.NewPCG(uint64(state.Seed), 0)))
		choose = func(state game.State) game.Direction { return p.Move(bitboard.Pack(state.Board)) }
	}
	guide := review.Guide{Coach: adviser, Home: home, Aim: until}
	for !state.Over() && state.Board.Top() < until {
		move := choose(state)
		if judged, isHeld := guide.Hold(context.Background(), state, move); isHeld {
			move = judged.Instead
			r.holds++
		}
		state, _, _ = state.Move(move)
	}
	r.moves = state.Played
	r.top = state.Board.Top()
	return r
}
