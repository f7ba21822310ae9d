package main

import (
	"math"
	"math/rand/v2"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/outlook"
	"game2048/internal/game"
)

// carefulPlayer stands in for a person: sensible, short-sighted, and with an
// occasional slip.
type carefulPlayer struct {
	likes outlook.Style
	// slips is how often it takes its second choice, for each target that it plays for.
	slips map[game.Tile]float64
}

// choose returns one of the boards after the legal moves.
func (p carefulPlayer) choose(afters []bitboard.Board, target game.Tile, random *rand.Rand) bitboard.Board {
	if len(afters) == 1 {
		return afters[0]
	}
	var best, second bitboard.Board
	bestScore, secondScore := math.MinInt, math.MinInt
	for _, after := range afters {
		if after.Holds(target) {
			return after
		}
		if score := p.likes(after); score > bestScore {
			best, second, bestScore, secondScore = after, best, score, bestScore
		} else if score > secondScore {
			second, secondScore = after, score
		}
	}
	if random.Float64() < p.slips[target] {
		return second
	}
	return best
}
