package coach

import (
	"sync"

	"game2048/internal/game"
)

// packed4 is a 4x4 board: four bits a cell, row by row from the lowest bits.
type packed4 uint64

const (
	maxPackedTile game.Tile = 15

	// hashFactor spreads boards over a table's slots (Fibonacci hashing).
	hashFactor = 0x9E3779B97F4A7C15

	lowBitOfCells packed4 = 0x1111111111111111
)

func pack(board game.Board) packed4 {
	var packed packed4
	for cell, tile := range board.All {
		// Two merged 32768s stay 32768: the merge frees a cell all the same.
		packed |= packed4(min(tile, maxPackedTile)) << (cell.Row*16 + cell.Col*4)
	}
	return packed
}

// transpose swaps cells across the diagonal of each 2x2 block, then the blocks.
func (p packed4) transpose() packed4 {
	swap := (p ^ p>>12) & 0x0000F0F00000F0F0
	p ^= swap | swap<<12
	swap = (p ^ p>>24) & 0x00000000FF00FF00
	return p ^ (swap | swap<<24)
}

// empties has the lowest bit of each empty cell set, which is a 2 tile there.
func (p packed4) empties() packed4 {
	p |= p >> 2
	return ^(p | p>>1) & lowBitOfCells
}

func (p packed4) holds(tile game.Tile) bool {
	return tile <= maxPackedTile && (p^lowBitOfCells*packed4(tile)).empties() != 0
}

// row4 is all that is known of one row, kept together for the cache's sake.
type row4 struct {
	left, right uint16
	// edge and inner are its worth at the rim of the board, and inside.
	edge, inner int32
}

type tables4 [1 << 16]row4

var sharedTables4 = sync.OnceValue(func() *tables4 {
	var tables tables4
	for row := range tables {
		board := game.NewBoard(4)
		var line [4]game.Tile
		for c := range line {
			line[c] = game.Tile(row >> (4 * c) % 16)
			board = board.With(game.Cell{Col: c}, line[c])
		}
		left, _ := board.Slide(game.Left)
		right, _ := board.Slide(game.Right)
		tables[row] = row4{
			left: uint16(pack(left)), right: uint16(pack(right)),
			edge: int32(edgeWeights.worthOf(line[:])), inner: int32(innerWeights.worthOf(line[:])),
		}
	}
	return &tables
})

// sideways moves every row left, and every row right.
func (t *tables4) sideways(p packed4) (left, right packed4) {
	a, b, c, d := &t[uint16(p)], &t[uint16(p>>16)], &t[uint16(p>>32)], &t[uint16(p>>48)]
	return packed4(a.left) | packed4(b.left)<<16 | packed4(c.left)<<32 | packed4(d.left)<<48,
		packed4(a.right) | packed4(b.right)<<16 | packed4(c.right)<<32 | packed4(d.right)<<48
}

// slides gives the board after each move, indexed by direction.
func (t *tables4) slides(p packed4) [4]packed4 {
	left, right := t.sideways(p)
	up, down := t.sideways(p.transpose())
	return [4]packed4{game.Up: up.transpose(), game.Down: down.transpose(), game.Left: left, game.Right: right}
}

func (t *tables4) worthOf(p packed4) worth { return worth(t.rowsWorth(p) + t.rowsWorth(p.transpose())) }

func (t *tables4) rowsWorth(p packed4) int32 {
	return t[uint16(p)].edge + t[uint16(p>>16)].inner + t[uint16(p>>32)].inner + t[uint16(p>>48)].edge
}
