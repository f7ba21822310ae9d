// Package bitboard is a 4x4 board in one machine word, for searches and
// training that make millions of moves a second.
package bitboard

import (
	"math/bits"

	"game2048/internal/game"
)

// Board has four bits a cell, row by row from the lowest bits.
type Board uint64

const (
	// MaxTile is the highest tile that fits: 32768.
	MaxTile game.Tile = 15
	// Cells is the number of cells.
	Cells = 16

	lowBitOfCells Board = 0x1111111111111111
)

// Pack converts a 4x4 board.
func Pack(board game.Board) Board {
	var packed Board
	for cell, tile := range board.All {
		// Two merged 32768s stay 32768: the merge frees a cell all the same.
		packed |= Board(min(tile, MaxTile)) << (cell.Row*16 + cell.Col*4)
	}
	return packed
}

// Unpack undoes Pack.
func (b Board) Unpack() game.Board {
	board := game.NewBoard(4)
	for cell := range Cells {
		board = board.With(game.Cell{Row: cell / 4, Col: cell % 4}, b.At(cell))
	}
	return board
}

// At is the tile in a cell, counted row by row from 0.
func (b Board) At(cell int) game.Tile { return game.Tile(b >> (4 * cell) & 0xF) }

// Top is the highest tile.
func (b Board) Top() game.Tile {
	var top game.Tile
	for ; b != 0; b >>= 4 {
		top = max(top, b.At(0))
	}
	return top
}

// IsCornered reports whether a top tile is in a corner.
func (b Board) IsCornered() bool { return max(b.At(0), b.At(3), b.At(12), b.At(15)) == b.Top() }

// Transpose swaps rows and columns.
func (b Board) Transpose() Board {
	swap := (b ^ b>>12) & 0x0000F0F00000F0F0
	b ^= swap | swap<<12
	swap = (b ^ b>>24) & 0x00000000FF00FF00
	return b ^ (swap | swap<<24)
}

// Empties has a 2 tile in each cell that is empty in b.
func (b Board) Empties() Board {
	b |= b >> 2
	return ^(b | b>>1) & lowBitOfCells
}

// CountEmpty is the number of empty cells.
func (b Board) CountEmpty() int { return bits.OnesCount64(uint64(b.Empties())) }

// Holds reports whether the tile is on the board.
func (b Board) Holds(tile game.Tile) bool {
	return tile <= MaxTile && (b^lowBitOfCells*Board(tile)).Empties() != 0
}

// WithNewTile adds a tile as the game does, choosing it by 64 random bits.
func (b Board) WithNewTile(random uint64) Board {
	empties := b.Empties()
	for skip := (random >> 32) * uint64(b.CountEmpty()) >> 32; skip > 0; skip-- {
		empties &= empties - 1
	}
	two := empties & -empties
	if uint32(random)%10 == 0 {
		return b | two<<1
	}
	return b | two
}

// WithoutMaxTile turns a board that holds 32768 into one with smaller tiles that plays the same:
// every tile above the highest missing value is halved. Other boards are unchanged.
func (b Board) WithoutMaxTile() Board {
	missing := MaxTile
	for missing > game.Empty && b.Holds(missing) {
		missing--
	}
	if missing == MaxTile || missing == game.Empty {
		return b
	}
	for cell := range Cells {
		if b.At(cell) > missing {
			b -= 1 << (4 * cell)
		}
	}
	return b
}

// Hash spreads boards over a table of 2^width slots.
func (b Board) Hash(width uint) uint64 {
	const goldenRatio = 0x9E3779B97F4A7C15
	return uint64(b^b>>32) * goldenRatio >> (64 - width)
}
