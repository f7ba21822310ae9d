package coach

import (
	"math"

	"game2048/internal/game"
)

// What a row or column is worth. The terms are those that Robert Xiao and Petr
// Morávek published for nneonneo/2048-ai.
var (
	emptyWorth   = 270
	pairWorth    = 700
	disorderCost = 47
	bulkCost     = 11
)

// lineWorth rewards empty cells and tiles ready to merge, and charges for
// tiles out of order and for large tiles still unmerged. It is whole-numbered
// so that every processor agrees on it.
func lineWorth(line []game.Tile) int {
	var worth, rises, falls int
	last, run := game.Empty, 0
	for i, tile := range line {
		if i > 0 {
			step := fourthPower(tile) - fourthPower(line[i-1])
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		if tile == game.Empty {
			worth += emptyWorth
			continue
		}
		rank := float64(tile)
		worth -= int(float64(bulkCost) * rank * rank * rank * math.Sqrt(rank))
		if tile != last {
			last, run = tile, 0
		}
		switch run++; {
		case run == 2:
			worth += 2 * pairWorth
		case run > 2:
			worth += pairWorth
		}
	}
	return worth - disorderCost*min(rises, falls)
}

func fourthPower(tile game.Tile) int {
	rank := int(tile)
	return rank * rank * rank * rank
}
