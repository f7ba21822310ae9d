package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
)

// survival is the number of moves that a game has left. Far ones count for less,
// so that a loss costs about the same in every stage, and stages can share weights.
func survival(r round) objective {
	const horizon, earlyRounds = 3000, 8
	lambda := float32(0.5)
	if r.number < earlyRounds { // values spread faster through a new network
		lambda = 0.7
	}
	return objective{
		output: func(sum float32) float32 { return sum },
		reward: 1, discount: 1 - float32(1.0/horizon), lambda: lambda,
	}
}

// mostRestarts is unlimited at first, so that the network soon meets the late stages. Later
// it is limited, or a good player would hardly ever see an opening again.
func mostRestarts(r round) int {
	const unlimitedRounds = 26
	if r.number < unlimitedRounds {
		return math.MaxInt
	}
	return 3
}

// selfPlay is one game of the player that is learning.
type selfPlay struct {
	trace
	slider *bitboard.Slider
	// boards are the positions since the last start or restart.
	boards []bitboard.Board
	// restarts counts those since the opening, up to mostRestarts.
	restarts, mostRestarts int

	afters   []bitboard.Board
	buffer   [4]bitboard.Board
	features [4]ntuple.Features
}

// trainPlayer lets the model play greedily, and learn from its own games.
func trainPlayer(m *model, r round) string {
	// While one game waits for memory, the other computes.
	var games [2]selfPlay
	for i := range games {
		games[i] = selfPlay{
			trace:  trace{model: m, objective: survival(r), rate: r.rate},
			slider: bitboard.SharedSlider(), mostRestarts: mostRestarts(r),
		}
		games[i].restart(r.random)
	}
	var freshGames, freshMoves int
	for move := range r.moves {
		g := &games[move%len(games)]
		if len(g.afters) > 0 {
			g.move(r.random)
			continue
		}
		if g.restarts == 0 {
			freshGames++
			freshMoves += len(g.boards)
		}
		g.end(0)
		g.restart(r.random)
	}
	return fmt.Sprintf("a game lasts %d moves", freshMoves/max(freshGames, 1))
}

// restart goes back to the middle of a lost game, so that late stages, and the
// boards that lead to a loss, are seen often.
func (g *selfPlay) restart(random *rand.PCG) {
	const shortest = 50
	board := opening(random)
	if len(g.boards) >= shortest && g.restarts < g.mostRestarts {
		board = g.boards[len(g.boards)/2]
		g.restarts++
	} else {
		g.restarts = 0
	}
	g.boards = g.boards[:0]
	g.face(board)
}

func opening(random *rand.PCG) bitboard.Board {
	return bitboard.Board(0).WithNewTile(random.Uint64()).WithNewTile(random.Uint64())
}

// face makes a board the current one, and starts fetching the weights that its move will need.
func (g *selfPlay) face(board bitboard.Board) {
	g.boards = append(g.boards, board)
	g.afters = g.slider.Legal(board, &g.buffer)
	for i, after := range g.afters {
		g.model.layout.Locate(after, &g.features[i])
		ntuple.Prefetch(g.model.weights, g.features[i].Places())
	}
}

func (g *selfPlay) move(random *rand.PCG) {
	best, bestSum := 0, g.model.sum(&g.features[0])
	for i := 1; i < len(g.afters); i++ {
		if sum := g.model.sum(&g.features[i]); sum > bestSum {
			best, bestSum = i, sum
		}
	}
	g.add(&g.features[best])
	g.face(g.afters[best].WithoutMaxTile().WithNewTile(random.Uint64()))
}
