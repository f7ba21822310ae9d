package game

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ParseBoard reads a board such as "2,2,0/0,4,0/0,0,0". A dot or a blank is also an empty
// cell, and spaces also separate cells. It also reads boards as they are pasted
// from elsewhere: rows on lines of their own or in brackets, all the cells in one
// row, and 16 hex digits of exponents.
func ParseBoard(text string) (Board, error) {
	if board, ok := parseHexBoard(text); ok {
		return board, nil
	}
	rows := splitRows(text)
	if len(rows) < MinSize || len(rows) > MaxSize {
		return Board{}, fmt.Errorf("a board has %d to %d rows, not %d: write it as in 2,2,0/0,4,0/0,0,0",
			MinSize, MaxSize, len(rows))
	}
	board := NewBoard(len(rows))
	for r, cells := range rows {
		if len(cells) != len(rows) {
			return Board{}, fmt.Errorf("a board is square: with %d rows, row %d needs %[1]d cells, not %[3]d",
				len(rows), r+1, len(cells))
		}
		for c, cell := range cells {
			tile, ok := parseTile(cell)
			if !ok {
				const message = "row %d, column %d of the board is %.24q: use 0, a dot, or a power of two from 2 to %s"
				return Board{}, fmt.Errorf(message, r+1, c+1, cell, MaxTile.asLimit())
			}
			board = board.With(Cell{Row: r, Col: c}, tile)
		}
	}
	return board, nil
}

// UnmarshalText is ParseBoard, for JSON.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b, err = ParseBoard(string(text))
	return err
}

var closingBracket = regexp.MustCompile(`\]\s*,?`)

func splitRows(text string) (rows [][]string) {
	// Slashes come first, so that a board still reads if its line was wrapped.
	rowEnds := "/"
	if !strings.Contains(text, rowEnds) {
		rowEnds = "\r\n"
	}
	if strings.Contains(text, "]") {
		text = strings.ReplaceAll(closingBracket.ReplaceAllString(text, "\n"), "[", "")
	}
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(rowEnds, r) }) {
		if cells := splitCells(row); len(cells) > 0 {
			rows = append(rows, cells)
		}
	}
	size := len(rows)
	if size == 1 {
		size = int(math.Sqrt(float64(len(rows[0]))))
		size *= size
	}
	for i, cells := range rows {
		switch {
		case len(cells) != size+1:
		case cells[size] == "": // a list may end with a comma
			rows[i] = cells[:size]
		case cells[0] == "": // or be indented by a tab
			rows[i] = cells[1:]
		}
	}
	if len(rows) == 1 && len(rows[0]) == size && size >= MinSize*MinSize {
		return slices.Collect(slices.Chunk(rows[0], int(math.Sqrt(float64(size)))))
	}
	return rows
}

// splitCells keeps a blank between commas, bars or tabs, as a spreadsheet has for an empty cell.
func splitCells(row string) (cells []string) {
	switch trimmed := strings.TrimSpace(row); {
	case strings.Contains(row, "|"):
		row = strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(trimmed, "|"), "|"), "|", ",")
	case strings.Contains(row, "\t") && !strings.ContainsAny(row, ", "):
		row = strings.ReplaceAll(row, "\t", ",")
	case trimmed == "":
		return nil
	}
	for part := range strings.SplitSeq(row, ",") {
		if words := strings.Fields(part); len(words) > 0 {
			cells = append(cells, words...)
		} else {
			cells = append(cells, "")
		}
	}
	return cells
}

func parseHexBoard(text string) (Board, bool) {
	const size = 4
	digits := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "0x")
	exponents, err := strconv.ParseUint(digits, 16, 64)
	board := NewBoard(size)
	for i := range size * size {
		board.tiles[i] = Tile(exponents >> (60 - 4*i) & 0xF)
	}
	return board, err == nil && len(digits) == size*size
}

func parseTile(text string) (Tile, bool) {
	if text == "" || text == "." || text == "0" {
		return Empty, true
	}
	value, err := strconv.ParseInt(text, 10, 64)
	tile, ok := TileOf(value)
	return tile, err == nil && ok && tile <= MaxTile
}

// UnmarshalJSON reads a tile's value.
func (t *Tile) UnmarshalJSON(text []byte) error {
	tile, ok := parseTile(string(text))
	*t = tile
	if !ok {
		return fmt.Errorf("%s is not a tile", text)
	}
	return nil
}
