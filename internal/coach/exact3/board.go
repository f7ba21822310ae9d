package exact3

import (
	"sync"

	"game2048/internal/game"
)

// packed is a 3x3 board of tiles up to 128: three bits a cell, row by row
// from the lowest bits.
type packed uint32

const (
	cells    = 9
	cellBits = 3
	rowBits  = 9
	rowCount = 1 << rowBits

	// MaxGoal is the highest goal that can be solved: 256.
	MaxGoal game.Tile = 8
)

func pack(board game.Board) packed {
	var p packed
	for cell, tile := range board.All {
		p |= packed(tile) << (cell.Row*rowBits + cell.Col*cellBits)
	}
	return p
}

func (p packed) rows() (top, middle, bottom packed) {
	return p % rowCount, p >> rowBits % rowCount, p >> (2 * rowBits) % rowCount
}

// images holds a board under each of the eight symmetries.
type images [8]packed

// rowImages[r][row] is where a row's tiles go under each symmetry if it is
// row r of the board.
var rowImages = sync.OnceValue(func() *[3][rowCount]images {
	var table [3][rowCount]images
	for r := range table {
		for row := range rowCount {
			for c := range 3 {
				tile := packed(row >> (c * cellBits) % (1 << cellBits))
				for symmetry := range len(images{}) {
					to := game.Symmetry(symmetry).Cell(game.Cell{Row: r, Col: c}, 3)
					table[r][row][symmetry] |= tile << (to.Row*rowBits + to.Col*cellBits)
				}
			}
		}
	}
	return &table
})

// won stands for any board that holds the goal.
const won packed = 1 << 31

// tables moves and mirrors packed 3x3 boards.
type tables struct {
	images *[3][rowCount]images
	// slid[side][row] is the row moved left (0) or right (1), or won.
	slid [2][rowCount]packed
}

func newTables(goal game.Tile) *tables {
	t := &tables{images: rowImages()}
	for row := range rowCount {
		board := game.NewBoard(3)
		for c := range 3 {
			board = board.With(game.Cell{Col: c}, game.Tile(row>>(c*cellBits)%(1<<cellBits)))
		}
		for side, move := range []game.Direction{game.Left, game.Right} {
			t.slid[side][row] = won
			if after := board.After(move); after.Top() < goal {
				t.slid[side][row] = pack(after)
			}
		}
	}
	return t
}

// slide moves every row to one side. Columns move as rows of the transpose.
func (t *tables) slide(p packed, side int) packed {
	top, middle, bottom := p.rows()
	top, middle, bottom = t.slid[side][top], t.slid[side][middle], t.slid[side][bottom]
	if (top|middle|bottom)&won != 0 {
		return won
	}
	return top | middle<<rowBits | bottom<<(2*rowBits)
}

func (t *tables) transpose(p packed) packed {
	top, middle, bottom := p.rows()
	return t.images[0][top][game.Transpose] | t.images[1][middle][game.Transpose] | t.images[2][bottom][game.Transpose]
}

// canonical is the least of a board's eight images.
func (t *tables) canonical(p packed) packed {
	top, middle, bottom := p.rows()
	a, b, c := &t.images[0][top], &t.images[1][middle], &t.images[2][bottom]
	return min(a[0]|b[0]|c[0], a[1]|b[1]|c[1], a[2]|b[2]|c[2], a[3]|b[3]|c[3],
		a[4]|b[4]|c[4], a[5]|b[5]|c[5], a[6]|b[6]|c[6], a[7]|b[7]|c[7])
}

// emptyCells has the lowest bit of each empty cell.
func emptyCells(p packed) packed {
	const lowest = 0o111_111_111
	return ^(p | p>>1 | p>>2) & lowest
}

// moves lists the canonical board after each legal move, or none if one of them wins.
func (t *tables) moves(p packed, afters *[4]packed) (count int, wins bool) {
	for _, image := range [2]packed{p, t.transpose(p)} {
		for side := range 2 {
			switch after := t.slide(image, side); after {
			case won:
				return 0, true
			case image:
			default:
				afters[count] = t.canonical(after)
				count++
			}
		}
	}
	return count, false
}
