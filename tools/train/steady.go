package main

import (
	"math"
	"math/rand/v2"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
)

// style is how much a player likes a board after a slide.
type style func(after bitboard.Board) int

// steadyPlayer stands in for a person: sensible, short-sighted, and with an
// occasional slip.
type steadyPlayer struct {
	likes style
	// slips is how often it takes its second choice, for each target that it plays for.
	slips map[game.Tile]float64
}

// choose returns one of the boards after the legal moves.
func (p steadyPlayer) choose(afters []bitboard.Board, target game.Tile, random *rand.Rand) bitboard.Board {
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

// oneMoveAhead judges a board by the best reply to each new tile.
func oneMoveAhead(likes style, lost int) style {
	slider := bitboard.SharedSlider()
	bestReply := func(board bitboard.Board) int {
		best := lost
		for _, after := range slider.Slides(board) {
			if after != board {
				best = max(best, likes(after))
			}
		}
		return best
	}
	return func(after bitboard.Board) int {
		var sum int
		for rest := after.Empties(); rest != 0; rest &= rest - 1 {
			two := rest & -rest
			sum += 9*bestReply(after|two) + bestReply(after|two<<1)
		}
		return sum / after.CountEmpty()
	}
}

// orderStyle likes rows and columns that rise one way, empty cells and pairs.
// The terms and their sizes are those that nneonneo/2048-ai made known.
func orderStyle() style {
	var lines [1 << 16]int32
	for line := range lines {
		var score, rises, falls float64
		previous := game.Empty
		for cell := range 4 {
			tile := bitboard.Board(line).At(cell)
			if cell > 0 {
				step := math.Pow(float64(tile), 4) - math.Pow(float64(bitboard.Board(line).At(cell-1)), 4)
				rises, falls = rises+max(step, 0), falls+max(-step, 0)
			}
			switch score -= 11 * math.Pow(float64(tile), 3.5); tile {
			case game.Empty:
				score += 270
			case previous:
				score += 1400
			default:
				previous = tile
			}
		}
		lines[line] = int32(score - 47*min(rises, falls))
	}
	rows := func(b bitboard.Board) int {
		return int(lines[uint16(b)] + lines[uint16(b>>16)] + lines[uint16(b>>32)] + lines[uint16(b>>48)])
	}
	return oneMoveAhead(func(after bitboard.Board) int { return rows(after) + rows(after.Transpose()) }, -1_600_000)
}

// snakeStyle likes large tiles early on a path that winds from any corner.
func snakeStyle() style {
	// Each cell counts 0.6 of the one before, so each row counts about an eighth.
	cellWeights := [4]int32{1000, 600, 360, 216}
	var lines [1 << 16]struct{ forwards, backwards int32 }
	for line := range lines {
		for cell := range 4 {
			value := int32(bitboard.Board(line).At(cell).Value())
			lines[line].forwards += value * cellWeights[cell]
			lines[line].backwards += value * cellWeights[3-cell]
		}
	}
	path := func(first, second, third, last int32) int {
		return 512*int(first) + 64*int(second) + 8*int(third) + int(last)
	}
	rows := func(b bitboard.Board) int {
		r0, r1, r2, r3 := lines[uint16(b)], lines[uint16(b>>16)], lines[uint16(b>>32)], lines[uint16(b>>48)]
		return max(
			path(r0.forwards, r1.backwards, r2.forwards, r3.backwards), path(r0.backwards, r1.forwards, r2.backwards, r3.forwards),
			path(r3.forwards, r2.backwards, r1.forwards, r0.backwards), path(r3.backwards, r2.forwards, r1.backwards, r0.forwards))
	}
	return oneMoveAhead(func(after bitboard.Board) int { return max(rows(after), rows(after.Transpose())) }, 0)
}

// learnedStyle is the learned player without its search.
func learnedStyle(player *ntuple.Network) style {
	return func(after bitboard.Board) int { return int(player.Evaluate(after)) }
}
