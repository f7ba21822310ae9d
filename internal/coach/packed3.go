package coach

import (
	"sync"

	"game2048/internal/game"
)

// packed3 is a 3x3 board of tiles up to 128: three bits a cell, row by row
// from the lowest bits.
type packed3 uint32

const (
	cellBits3 = 3
	rowBits3  = 9
	rows3     = 1 << rowBits3

	maxSolvedGoal game.Tile = 8
)

func pack3(board game.Board) packed3 {
	var packed packed3
	for cell, tile := range board.All {
		packed |= packed3(tile) << (cell.Row*rowBits3 + cell.Col*cellBits3)
	}
	return packed
}

func (p packed3) rows() (top, middle, bottom packed3) {
	return p % rows3, p >> rowBits3 % rows3, p >> (2 * rowBits3) % rows3
}

// images holds a board under each of the eight symmetries.
type images [8]packed3

const transposed = 4 // the image with rows and columns swapped

// rowImages[r][row] is where a row's tiles go under each symmetry if it is
// row r of the board.
var rowImages = sync.OnceValue(func() *[3][rows3]images {
	var table [3][rows3]images
	for r := range table {
		for row := range rows3 {
			for c := range 3 {
				tile := packed3(row >> (c * cellBits3) % (1 << cellBits3))
				for symmetry := range len(images{}) {
					to := reflect3(game.Cell{Row: r, Col: c}, symmetry)
					table[r][row][symmetry] |= tile << (to.Row*rowBits3 + to.Col*cellBits3)
				}
			}
		}
	}
	return &table
})

func reflect3(cell game.Cell, symmetry int) game.Cell {
	if symmetry&1 != 0 {
		cell.Col = 2 - cell.Col
	}
	if symmetry&2 != 0 {
		cell.Row = 2 - cell.Row
	}
	if symmetry&transposed != 0 {
		cell.Row, cell.Col = cell.Col, cell.Row
	}
	return cell
}

// won3 stands for any board that holds the goal.
const won3 packed3 = 1 << 31

// tables3 moves and mirrors packed 3x3 boards.
type tables3 struct {
	images *[3][rows3]images
	// slid[side][row] is the row moved left (0) or right (1), or won3.
	slid [2][rows3]packed3
}

func newTables3(goal game.Tile) *tables3 {
	tables := &tables3{images: rowImages()}
	for row := range rows3 {
		board := game.NewBoard(3)
		for c := range 3 {
			board = board.With(game.Cell{Col: c}, game.Tile(row>>(c*cellBits3)%(1<<cellBits3)))
		}
		for side, move := range []game.Direction{game.Left, game.Right} {
			after, _ := board.Slide(move)
			tables.slid[side][row] = won3
			if after.Top() < goal {
				tables.slid[side][row] = pack3(after)
			}
		}
	}
	return tables
}

// slide moves every row to one side. Columns move as rows of the transpose.
func (t *tables3) slide(p packed3, side int) packed3 {
	top, middle, bottom := p.rows()
	top, middle, bottom = t.slid[side][top], t.slid[side][middle], t.slid[side][bottom]
	if (top|middle|bottom)&won3 != 0 {
		return won3
	}
	return top | middle<<rowBits3 | bottom<<(2*rowBits3)
}

func (t *tables3) transpose(p packed3) packed3 {
	top, middle, bottom := p.rows()
	return t.images[0][top][transposed] | t.images[1][middle][transposed] | t.images[2][bottom][transposed]
}

// canonical is the least of a board's eight images.
func (t *tables3) canonical(p packed3) packed3 {
	top, middle, bottom := p.rows()
	a, b, c := &t.images[0][top], &t.images[1][middle], &t.images[2][bottom]
	return min(a[0]|b[0]|c[0], a[1]|b[1]|c[1], a[2]|b[2]|c[2], a[3]|b[3]|c[3],
		a[4]|b[4]|c[4], a[5]|b[5]|c[5], a[6]|b[6]|c[6], a[7]|b[7]|c[7])
}
