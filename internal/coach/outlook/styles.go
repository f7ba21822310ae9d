package outlook

import (
	"math"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
)

// Style is how much a player likes a board after a slide. After a change to one,
// its network must be trained again.
type Style func(after bitboard.Board) int

// Favourite is the board after the move that the player likes best, or the same board
// if it has no move.
func (likes Style) Favourite(board bitboard.Board) bitboard.Board {
	var buffer [4]bitboard.Board
	favourite, most := board, math.MinInt
	for _, after := range bitboard.SharedSlider().Legal(board, &buffer) {
		if liked := likes(after); liked > most {
			favourite, most = after, liked
		}
	}
	return favourite
}

// oneMoveAhead judges a board by the best reply to each new tile.
func oneMoveAhead(likes Style, lost int) Style {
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

// OrderStyle likes rows and columns that rise one way, empty cells and pairs.
// The terms and their sizes are those that nneonneo/2048-ai made known.
func OrderStyle() Style {
	var fourths, weights [bitboard.MaxTile + 1]float64
	for tile := range fourths {
		cube := float64(tile * tile * tile)
		// Unlike a power, a square root is the same on every processor.
		fourths[tile] = cube * float64(tile)
		weights[tile] = 11 * (cube * math.Sqrt(float64(tile)))
	}
	var byRow [1 << 16]int32
	for row := range byRow {
		var score, rises, falls float64
		previous := game.Empty
		for cell := range 4 {
			tile := bitboard.Board(row).At(cell)
			if cell > 0 {
				step := fourths[tile] - fourths[bitboard.Board(row).At(cell-1)]
				rises += max(step, 0)
				falls += max(-step, 0)
			}
			score -= weights[tile]
			switch tile {
			case game.Empty:
				score += 270
			case previous:
				score += 1400
			default:
				previous = tile
			}
		}
		byRow[row] = int32(score - 47*min(rises, falls))
	}
	rows := func(b bitboard.Board) int {
		return int(byRow[uint16(b)] + byRow[uint16(b>>16)] + byRow[uint16(b>>32)] + byRow[uint16(b>>48)])
	}
	return oneMoveAhead(func(after bitboard.Board) int { return rows(after) + rows(after.Transpose()) }, -1_600_000)
}

// SnakeStyle likes large tiles early on a path that winds from any corner.
func SnakeStyle() Style {
	// Each cell counts 0.6 of the one before, so each row counts about an eighth.
	cellWeights := [4]int32{1000, 600, 360, 216}
	var byRow [1 << 16]struct{ forwards, backwards int32 }
	for row := range byRow {
		for cell := range 4 {
			value := int32(bitboard.Board(row).At(cell).Value())
			byRow[row].forwards += value * cellWeights[cell]
			byRow[row].backwards += value * cellWeights[3-cell]
		}
	}
	path := func(first, second, third, last int32) int {
		return 512*int(first) + 64*int(second) + 8*int(third) + int(last)
	}
	rows := func(b bitboard.Board) int {
		r0, r1, r2, r3 := byRow[uint16(b)], byRow[uint16(b>>16)], byRow[uint16(b>>32)], byRow[uint16(b>>48)]
		return max(
			path(r0.forwards, r1.backwards, r2.forwards, r3.backwards),
			path(r0.backwards, r1.forwards, r2.backwards, r3.forwards),
			path(r3.forwards, r2.backwards, r1.forwards, r0.backwards),
			path(r3.backwards, r2.forwards, r1.backwards, r0.forwards),
		)
	}
	return oneMoveAhead(func(after bitboard.Board) int { return max(rows(after), rows(after.Transpose())) }, 0)
}

// LearnedStyle is the learned player without its search.
func LearnedStyle(player *ntuple.Network) Style {
	return func(after bitboard.Board) int { return int(player.Evaluate(after)) }
}
