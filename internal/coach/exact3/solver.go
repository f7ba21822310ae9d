// Package exact3 solves the 3x3 game: it knows the chance of reaching a goal
// from any board, under perfect play.
package exact3

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"game2048/internal/game"
)

// positionsFromOpening is about how many boards a goal's solution visits. It
// only scales the progress bar.
var positionsFromOpening = [MaxGoal + 1]float64{3: 140, 4: 3400, 5: 34e3, 6: 230e3, 7: 1e6, 8: 3.3e6}

// Solver knows the exact chance of reaching one goal on 3x3. It memoises the
// chance of losing, which keeps its precision where a win is nearly certain,
// for boards after the slide and before the new tile.
type Solver struct {
	goal   game.Tile
	mu     sync.Mutex
	tables *tables
	// layers[n] holds the boards whose tiles sum to 2n. A board depends only
	// on the next two layers, so the look-ups stay close together in memory.
	layers []riskTable
	solved atomic.Int64
}

// NewSolver returns a solver that has computed nothing yet. It is safe for concurrent use.
func NewSolver(goal game.Tile) *Solver { return &Solver{goal: goal} }

// Progress estimates, from 0 to 1, how far the work for a first answer has come.
func (s *Solver) Progress() float64 {
	return min(float64(s.solved.Load())/positionsFromOpening[s.goal], 1)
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
		s.layers = make([]riskTable, 9*s.goal.Value()/4+3)
	}
	switch risk := s.risk(ctx, pack(after), tileSum(after)/2); risk {
	case cancelled:
		return 0, ctx.Err()
	case 0:
		return 1, nil
	default:
		return min(1-float64(risk), math.Nextafter(1, 0)), nil
	}
}

func tileSum(board game.Board) int {
	var sum int64
	for _, tile := range board.All {
		sum += tile.Value()
	}
	return int(sum)
}

const (
	cancelled      float32 = -1
	cancelInterval         = 1 << 12
)

// risk is the chance of losing from a board that awaits its new tile, or
// cancelled. Only finished results are kept, so cancelled work can go on later.
func (s *Solver) risk(ctx context.Context, after packed, layer int) float32 {
	after = s.tables.canonical(after)
	if risk, ok := s.layers[layer].get(after); ok {
		return risk
	}
	var twos, fours, empties float64
	for shift := 0; shift < 3*rowBits; shift += cellBits {
		if after>>shift%(1<<cellBits) != 0 {
			continue
		}
		two := s.leastRisk(ctx, after|packed(game.Two)<<shift, layer+1)
		if two < 0 {
			return cancelled
		}
		four := s.leastRisk(ctx, after|packed(game.Four)<<shift, layer+2)
		if four < 0 {
			return cancelled
		}
		twos, fours, empties = twos+float64(two), fours+float64(four), empties+1
	}
	risk := float32(game.MeanOverNewTiles(twos, fours, empties))
	s.layers[layer].put(after, risk)
	if s.solved.Add(1)%cancelInterval == 0 && ctx.Err() != nil {
		return cancelled
	}
	return risk
}

func (s *Solver) leastRisk(ctx context.Context, board packed, layer int) float32 {
	least := float32(1)
	for _, image := range [2]packed{board, s.tables.transpose(board)} {
		for side := range 2 {
			after := s.tables.slide(image, side)
			if after == won {
				return 0
			}
			if after == image {
				continue
			}
			if risk := s.risk(ctx, after, layer); risk < least {
				least = risk
			}
			if least <= 0 {
				return least
			}
		}
	}
	return least
}
