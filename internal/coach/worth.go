package coach

import (
	"math"

	"game2048/internal/game"
)

// weights say what a row or column is worth. Empty cells, pairs, disorder and
// bulk are the terms that nneonneo/2048-ai made known; docs/performance.md tells
// how these values were tuned.
type weights struct {
	empty int
	// pair and pairRank reward two equal tiles that a move would merge.
	pair, pairRank int
	// disorder charges for tiles that neither rise nor fall along the line.
	disorder int
	// bulk charges for every tile, so that merging large ones pays.
	bulk int
	// rough and halfStep charge for unequal neighbours.
	rough, halfStep int
}

var (
	edgeWeights  = weights{empty: 900, pair: 1260, pairRank: 11, disorder: 24, bulk: 38, rough: 35, halfStep: 10}
	innerWeights = weights{empty: 930, pair: 1000, pairRank: 29, disorder: 27, bulk: 21, halfStep: 6}
)

// worth is the search's opinion. It is a whole number so that every processor
// agrees on it.
type worth int64

func (w weights) worthOf(line []game.Tile) worth {
	var total, rises, falls int
	last, paired := 0, false
	for i, tile := range line {
		if i > 0 {
			step := height(tile) - height(line[i-1])
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		rank := int(tile)
		if tile == game.Empty {
			total += w.empty
			continue
		}
		total -= w.bulk * rank * rank * rank
		high, low := max(rank, last), min(rank, last)
		if paired = rank == last && !paired; paired {
			total += w.pair + w.pairRank*rank*rank
		} else if last != 0 {
			total -= w.rough * (high*high - low*low)
			if high == low+1 {
				total -= w.halfStep * high * high
			}
		}
		last = rank
	}
	return worth(total - w.disorder*min(rises, falls))
}

// height grows steeply, so that disorder among large tiles costs the most.
func height(tile game.Tile) int {
	const scale = 2.83
	rank := float64(tile)
	return int(scale * rank * rank * rank * math.Sqrt(rank))
}
