package game

import (
	"iter"
	"slices"
	"strings"
)

// Cell is a place on the board, counted from 0 at the upper left.
type Cell struct{ Row, Col int }

// Board is a square grid of tiles. It is a comparable value, and the zero
// Board stands for no board at all.
type Board struct {
	size  uint8
	tiles [MaxSize * MaxSize]Tile
}

// NewBoard returns an empty board.
func NewBoard(size int) Board { return Board{size: uint8(size)} }

// Size is the number of rows, and of columns.
func (b Board) Size() int { return int(b.size) }

// At returns the tile in a cell.
func (b Board) At(c Cell) Tile { return b.tiles[c.Row*b.Size()+c.Col] }

// With returns the board with one cell changed.
func (b Board) With(c Cell, tile Tile) Board {
	b.tiles[c.Row*b.Size()+c.Col] = tile
	return b
}

// All yields every cell and its tile, row by row.
func (b Board) All(yield func(Cell, Tile) bool) {
	for i, tile := range b.used() {
		if !yield(b.cell(i), tile) {
			return
		}
	}
}

// Neighbours yields the cells that share a side with one.
func (b Board) Neighbours(c Cell) iter.Seq[Cell] {
	size := b.Size()
	return func(yield func(Cell) bool) {
		for _, n := range [...]Cell{{c.Row - 1, c.Col}, {c.Row + 1, c.Col}, {c.Row, c.Col - 1}, {c.Row, c.Col + 1}} {
			if min(n.Row, n.Col) >= 0 && max(n.Row, n.Col) < size && !yield(n) {
				return
			}
		}
	}
}

// CellsOf finds the tiles of a value.
func (b Board) CellsOf(tile Tile) (cells []Cell) {
	for cell, other := range b.All {
		if other == tile {
			cells = append(cells, cell)
		}
	}
	return cells
}

// CountEmpty is the number of empty cells.
func (b Board) CountEmpty() int {
	count := 0
	for _, tile := range b.used() {
		if tile == Empty {
			count++
		}
	}
	return count
}

// Top is the highest tile. It is Empty for the zero board.
func (b Board) Top() Tile {
	if b.size == 0 {
		return Empty
	}
	return slices.Max(b.used())
}

func (b *Board) used() []Tile { return b.tiles[:b.size*b.size] }

func (b *Board) cell(index int) Cell { return Cell{Row: index / b.Size(), Col: index % b.Size()} }

// String writes the board as ParseBoard reads it.
func (b Board) String() string {
	var text strings.Builder
	for cell, tile := range b.All {
		switch {
		case cell.Col > 0:
			text.WriteByte(',')
		case cell.Row > 0:
			text.WriteByte('/')
		}
		text.WriteString(tile.String())
	}
	return text.String()
}

// MarshalText is String, for JSON.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// StepsFromTop is how many steps along rows and columns lead from the nearest top tile to a cell.
func (b Board) StepsFromTop(to Cell) int {
	nearest := 2 * b.Size()
	for _, from := range b.CellsOf(b.Top()) {
		nearest = min(nearest, from.StepsTo(to))
	}
	return nearest
}

// StepsTo is how many steps along rows and columns lead to another cell.
func (c Cell) StepsTo(to Cell) int {
	rows := max(c.Row-to.Row, to.Row-c.Row)
	columns := max(c.Col-to.Col, to.Col-c.Col)
	return rows + columns
}
