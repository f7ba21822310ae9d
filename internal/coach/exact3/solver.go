// Package exact3 solves the 3x3 game: it knows the chance of reaching a goal
// from any board, under perfect play.
package exact3

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"game2048/internal/game"
)

// boardsFromOpening is about how many boards a goal's solution has. It only scales the
// progress bar.
var boardsFromOpening = [MaxGoal + 1]float64{3: 140, 4: 3400, 5: 34e3, 6: 230e3, 7: 1e6, 8: 3.5e6}

// Solver knows the exact chance of reaching one goal on 3x3. It keeps the chance of losing,
// which stays precise where a win is nearly certain, for boards after the slide and before
// the new tile.
//
// A new tile adds 2 or 4 to the sum of the tiles, and a slide nothing. So the solver goes up
// through the sums to find the boards that can follow, and comes down again to work them out.
// Each step needs only three layers, which fit in a processor's cache.
type Solver struct {
	goal     game.Tile
	cacheDir string
	// steps counts the boards that have been found, and again when they are solved.
	steps atomic.Int64

	mu     sync.Mutex
	tables *tables
	// layers[n] holds the boards whose tiles sum to 2n.
	layers []layer
	// solved counts the boards that were not in the cache.
	solved int
}

// NewSolver returns a solver that has computed nothing yet, and uses no cache if cacheDir
// is "". It is safe for concurrent use.
func NewSolver(goal game.Tile, cacheDir string) *Solver {
	return &Solver{goal: goal, cacheDir: cacheDir}
}

// Progress estimates, from 0 to 1, how far the work for a first answer has come.
func (s *Solver) Progress() float64 {
	return min(float64(s.steps.Load())/(2*boardsFromOpening[s.goal]), 1)
}

// WinChance is the chance of reaching the goal from a board that awaits its new
// tile. A risk, however small, is never rounded up to a certainty.
func (s *Solver) WinChance(ctx context.Context, after game.Board) (float64, error) {
	if after.Top() >= s.goal {
		return 1, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tables == nil {
		s.tables = newTables(s.goal)
		s.layers = make([]layer, cells*s.goal.Value()/4+3)
	}
	board := s.tables.canonical(pack(after))
	home := s.layer(tileSum(after) / 2)
	home.want(board)
	if home.find(board).risk == unsolved {
		if err := s.solve(ctx); err != nil {
			return 0, err
		}
	}
	if risk := home.find(board).risk; risk > 0 {
		return min(1-float64(risk), math.Nextafter(1, 0)), nil
	}
	return 1, nil
}

func tileSum(board game.Board) int {
	var sum int64
	for _, tile := range board.All {
		sum += tile.Value()
	}
	return int(sum)
}

// solve works out every unsolved board. If it is cancelled, the next call goes on.
func (s *Solver) solve(ctx context.Context) error {
	for n := range s.layers {
		if boards := s.layers[n].unsolved; len(boards) > 0 && ctx.Err() == nil {
			var both sync.WaitGroup
			both.Go(func() { s.findNext(boards, game.Two, s.layer(n+1)) })
			s.findNext(boards, game.Four, s.layer(n+2))
			both.Wait()
			s.steps.Add(int64(len(boards)))
		}
	}
	for n := len(s.layers) - 1; n >= 0 && ctx.Err() == nil; n-- {
		boards := s.layers[n].unsolved
		var parts sync.WaitGroup
		for part := range slices.Chunk(boards, len(boards)/runtime.GOMAXPROCS(0)+1) {
			parts.Go(func() { s.workOut(part, n) })
		}
		parts.Wait()
		s.layers[n].unsolved = nil
		s.solved += len(boards)
		s.steps.Add(int64(len(boards)))
	}
	return ctx.Err()
}

// findNext adds to a layer what some boards can become with a new tile and a move.
func (s *Solver) findNext(boards []packed, tile game.Tile, shared *layer) {
	next := *shared // a copy, as two cores that write to neighbouring layers would slow each other
	next.reserve(max(next.used, len(boards)))
	var afters [4]packed
	for _, board := range boards {
		for empty := emptyCells(board); empty != 0; empty &= empty - 1 {
			count, _ := s.tables.moves(board|packed(tile)*(empty&-empty), &afters)
			for _, after := range afters[:count] {
				next.want(after)
			}
		}
	}
	*shared = next
}

// workOut solves some boards of a layer, given the next two.
func (s *Solver) workOut(boards []packed, n int) {
	for _, board := range boards {
		var twos, fours, empties float64
		for empty := emptyCells(board); empty != 0; empty &= empty - 1 {
			cell := empty & -empty
			twos += float64(s.leastRisk(board|packed(game.Two)*cell, &s.layers[n+1]))
			fours += float64(s.leastRisk(board|packed(game.Four)*cell, &s.layers[n+2]))
			empties++
		}
		s.layers[n].find(board).risk = float32(game.MeanOverNewTiles(twos, fours, empties))
	}
}

func (s *Solver) leastRisk(board packed, solved *layer) float32 {
	var afters [4]packed
	count, wins := s.tables.moves(board, &afters)
	if wins {
		return 0
	}
	least := float32(1)
	for _, after := range afters[:count] {
		least = min(least, solved.find(after).risk)
	}
	return least
}
