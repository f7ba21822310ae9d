package coach

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"game2048/internal/game"
)

// How often a new tile is a 2 or a 4.
const (
	twoShare  = 0.9
	fourShare = 0.1
)

// positionsFromOpening is about how many boards a goal's solution visits. It
// only scales the progress bar.
var positionsFromOpening = [maxSolvedGoal + 1]float64{3: 140, 4: 3400, 5: 34e3, 6: 230e3, 7: 1e6, 8: 3.3e6}

// solver knows the exact chance of reaching one goal on 3x3. It memoises the
// chance of losing, which keeps its precision where a win is nearly certain,
// for boards after the slide and before the new tile.
type solver struct {
	mu     sync.Mutex
	tables *tables3
	// layers[n] holds the boards whose tiles sum to 2n. A board depends only
	// on the next two layers, so the look-ups stay close together in memory.
	layers []riskTable
	solved atomic.Int64
}

func (s *solver) progress(goal game.Tile) float64 {
	return min(float64(s.solved.Load())/positionsFromOpening[goal], 1)
}

func (s *solver) advise(ctx context.Context, goal game.Tile, board game.Board) (Advice, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tables == nil {
		s.tables = newTables3(goal)
		s.layers = make([]riskTable, 9*goal.Value()/4+3)
	}
	var advice Advice
	for _, move := range game.Directions {
		after, _ := board.Slide(move)
		if after == board {
			continue
		}
		var risk float32
		if after.Top() < goal {
			risk = s.risk(ctx, pack3(after), tileSum(after)/2)
		}
		if risk < 0 {
			return Advice{}, ctx.Err()
		}
		advice.Options = append(advice.Options, Option{Move: move, Chance: winChance(risk)})
	}
	advice.Best, advice.CanMove = tidiest(board, advice.Leaders(), goal), true
	return advice, nil
}

// winChance never rounds a risk, however small, up to a certainty.
func winChance(risk float32) Chance {
	if risk == 0 {
		return 1
	}
	return Chance(min(1-float64(risk), math.Nextafter(1, 0)))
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
func (s *solver) risk(ctx context.Context, after packed3, layer int) float32 {
	after = s.tables.canonical(after)
	if risk, ok := s.layers[layer].get(after); ok {
		return risk
	}
	var twos, fours, empties float64
	for shift := 0; shift < 3*rowBits3; shift += cellBits3 {
		if after>>shift%(1<<cellBits3) != 0 {
			continue
		}
		two := s.leastRisk(ctx, after|packed3(game.Two)<<shift, layer+1)
		if two < 0 {
			return cancelled
		}
		four := s.leastRisk(ctx, after|packed3(game.Four)<<shift, layer+2)
		if four < 0 {
			return cancelled
		}
		twos, fours, empties = twos+float64(two), fours+float64(four), empties+1
	}
	risk := float32(overNewTiles(twos, fours, empties))
	s.layers[layer].put(after, risk)
	if s.solved.Add(1)%cancelInterval == 0 && ctx.Err() != nil {
		return cancelled
	}
	return risk
}

// overNewTiles averages sums that were taken over every empty cell. The
// conversions forbid fused multiply-add, which rounds differently by processor.
func overNewTiles(twos, fours, empties float64) float64 {
	return (float64(twoShare*twos) + float64(fourShare*fours)) / empties
}

func (s *solver) leastRisk(ctx context.Context, board packed3, layer int) float32 {
	least := float32(1)
	for _, image := range [2]packed3{board, s.tables.transpose(board)} {
		for side := range 2 {
			after := s.tables.slide(image, side)
			if after == won3 {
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
