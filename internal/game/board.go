package game

import (
	"fmt"
	"slices"
	"strconv"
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

// Top is the highest tile.
func (b Board) Top() Tile { return slices.Max(b.used()) }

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

// ParseBoard reads a board such as "2,2,0/0,4,0/0,0,0". A dot is also an
// empty cell, and spaces also separate cells.
func ParseBoard(text string) (Board, error) {
	rows := strings.Split(strings.TrimRight(text, "/ \t\r\n"), "/")
	if len(rows) < MinSize || len(rows) > MaxSize {
		return Board{}, fmt.Errorf("a board has %d to %d rows, not %d: write it as in 2,2,0/0,4,0/0,0,0",
			MinSize, MaxSize, len(rows))
	}
	board := NewBoard(len(rows))
	for r, row := range rows {
		cells := strings.Fields(strings.ReplaceAll(row, ",", " "))
		if len(cells) != len(rows) {
			return Board{}, fmt.Errorf("a board is square: with %d rows, row %d needs %[1]d cells, not %[3]d",
				len(rows), r+1, len(cells))
		}
		for c, cell := range cells {
			tile, ok := parseTile(cell)
			if !ok {
				return Board{}, fmt.Errorf("row %d, column %d of the board is %.24q: use 0, a dot, or a power of two from 2 to %s",
					r+1, c+1, cell, MaxTile.asLimit())
			}
			board = board.With(Cell{Row: r, Col: c}, tile)
		}
	}
	return board, nil
}

func parseTile(text string) (Tile, bool) {
	if text == "." || text == "0" {
		return Empty, true
	}
	value, err := strconv.ParseInt(text, 10, 64)
	tile, ok := TileOf(value)
	return tile, err == nil && ok && tile <= MaxTile
}
