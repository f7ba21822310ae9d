// Package autoplay lets the coach play whole games, on all cores. It deals the
// tiles, so that the coach still sees nothing but boards.
package autoplay

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Series is a run of games with consecutive seeds.
type Series struct {
	Coach     *coach.Coach
	Rules     game.Rules
	FirstSeed game.Seed
	Games     int
	// Until stops a game at this tile, unless it is Empty.
	Until game.Tile

	// done counts a step for each move, and the rest of a game's steps at its end, so that
	// even one long game shows progress.
	done atomic.Int64
}

const stepsOfAGame = 8192

// Game is one game as the coach played it.
type Game struct {
	Moves    game.Moves
	Final    game.State
	Thinking time.Duration
}

// Progress runs from 0 to 1 during Play. Any goroutine may call it.
func (s *Series) Progress() float64 {
	return float64(s.done.Load()) / float64(s.Games) / stepsOfAGame
}

// Play returns the games in the order of their seeds. If ctx ends first, it
// returns those that were complete, with the error.
func (s *Series) Play(ctx context.Context) ([]Game, error) {
	// Warm the coach up first, so that its one-off preparation isn't counted as thinking time.
	if _, err := s.Coach.Play(ctx, s.Rules, s.opening(0).Board); err != nil {
		return nil, err
	}
	games := make([]Game, s.Games)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(games) && ctx.Err() == nil; i++ {
		workers.Go(func() (err error) {
			games[i], err = s.play(ctx, s.opening(i))
			return err
		})
	}
	err := cmp.Or(workers.Wait(), ctx.Err())
	return slices.DeleteFunc(games, func(g Game) bool { return g.Final == game.State{} }), err
}

func (s *Series) opening(index int) game.State {
	return game.Record{Rules: s.Rules, Seed: s.FirstSeed + game.Seed(index)}.Start()
}

func (s *Series) play(ctx context.Context, state game.State) (Game, error) {
	var played Game
	steps := int64(stepsOfAGame)
	for !s.ends(state) {
		began := time.Now()
		move, err := s.Coach.Play(ctx, s.Rules, state.Board)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return Game{}, err
		}
		played.Thinking += time.Since(began)
		state, _, _ = state.Move(move)
		played.Moves = append(played.Moves, move)
		if steps > 1 {
			steps--
			s.done.Add(1)
		}
	}
	s.done.Add(steps)
	played.Final = state
	return played, nil
}

// ends also stops a game where the coach's knowledge ends.
func (s *Series) ends(state game.State) bool {
	measure := coach.MeasureOf(s.Rules, state.Board)
	return state.Over() || s.Until != game.Empty && state.Board.Top() >= s.Until ||
		measure == coach.NoMeasure || measure == coach.Win && state.Won()
}

// Summary sums some games up.
type Summary struct {
	Wins      int     `json:"wins"`
	MeanScore float64 `json:"mean_score"`
	MsPerMove float64 `json:"ms_per_move"`
}

// Summarise needs at least one game.
func Summarise(games []Game) (s Summary) {
	moves := 0
	for _, g := range games {
		if g.Final.Won() {
			s.Wins++
		}
		s.MeanScore += float64(g.Final.Score)
		s.MsPerMove += 1000 * g.Thinking.Seconds()
		moves += len(g.Moves)
	}
	s.MeanScore /= float64(len(games))
	s.MsPerMove /= float64(max(moves, 1))
	return s
}
