// Package ntuple holds the learned evaluations of a 4x4 board. An n-tuple
// network looks at a few groups of cells, in all eight symmetries of the board,
// and adds up one weight for what it sees in each.
package ntuple

import (
	"encoding/binary"

	"game2048/internal/coach/bitboard"
	"game2048/internal/game"
)

const (
	// Symmetries is how many weights each tuple adds.
	Symmetries = 8
	maxTuples  = 10

	// TopTile is the highest tile that a network tells apart: 16384.
	TopTile game.Tile = 14

	// Stages is the number of sets of tiles from 64 to TopTile.
	Stages         = 1 << (TopTile - firstStageTile + 1)
	firstStageTile = 6

	// blockSize is the span of the weights that share their hashed cells.
	blockSize = 256
	// noCell reads as an empty cell, here and in the processor's byte shuffle.
	noCell = 0x80
)

// Tuple is a group of cells, numbered row by row from 0.
//
// The tiles in the Hashed cells, two to four, choose a place in the table, and
// those in the Direct cells add a small offset. Boards that differ by a move
// thus mostly use the same cache lines, which sets the speed of everything.
//
// Tuples of five or six cells share one part of the table, where some of their
// patterns collide. A tuple of four has a part of its own, where none do.
type Tuple struct {
	Hashed []int
	Direct [2]int
}

// tupleLanes is a tuple in its eight symmetries, four bytes to each.
// locate_amd64.s depends on this layout.
type tupleLanes struct {
	hashed, direct            [4 * Symmetries]uint8
	multiplier, shift, offset [Symmetries]uint32
}

// Layout is the shape of a network: its tuples, and where their weights lie.
type Layout struct {
	tuples []tupleLanes
	size   int
	// The first coarseSize weights, which the first coarsePlaces features use, are
	// stored in one byte each.
	coarseSize, coarsePlaces int
}

// NewLayout returns a layout whose larger tuples share about 2^width weights.
// Stored weights depend on every constant here.
func NewLayout(width int, tuples ...Tuple) *Layout {
	multipliers := [...]uint32{0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D, 0x27D4EB2F, 0x165667B1, 0xCC9E2D51}
	layout := &Layout{size: 1<<width + blockSize, tuples: make([]tupleLanes, len(tuples))}
	for i, tuple := range tuples {
		var multiplier, shift, offset uint32
		if len(tuple.Hashed) > 2 {
			multiplier, shift = multipliers[i], uint32(32-width)
		} else { // no hashing: the two tiles form the index's high byte, and the direct ones its low byte
			multiplier, shift = 1<<28|1<<16, 16
			offset = uint32(layout.size)
			layout.size += 1 << 16
		}
		lanes := &layout.tuples[i]
		for symmetry := range Symmetries {
			fillLane(lanes.hashed[4*symmetry:][:4], tuple.Hashed, symmetry)
			fillLane(lanes.direct[4*symmetry:][:4], tuple.Direct[:], symmetry)
			lanes.multiplier[symmetry], lanes.shift[symmetry], lanes.offset[symmetry] = multiplier, shift, offset
		}
	}
	layout.coarseSize = layout.size
	layout.coarsePlaces = len(tuples) * Symmetries
	return layout
}

// withFineTuples stores the weights of the last tuples, of four cells, in two bytes.
func (l *Layout) withFineTuples(count int) *Layout {
	l.coarseSize = l.size - count<<16
	l.coarsePlaces = (len(l.tuples) - count) * Symmetries
	return l
}

// CoarseSize is the number of weights, at the start of the table, that are
// stored in one byte.
func (l *Layout) CoarseSize() int { return l.coarseSize }

func fillLane(lane []uint8, cells []int, symmetry int) {
	for i := range lane {
		lane[i] = noCell
	}
	for i, cell := range cells {
		image := game.Symmetry(symmetry).Cell(game.Cell{Row: cell / 4, Col: cell % 4}, 4)
		lane[i] = uint8(4*image.Row + image.Col)
	}
}

// Size is the number of weights in the table.
func (l *Layout) Size() int { return l.size }

// Features are the weights that one board uses.
type Features struct {
	places [maxTuples * Symmetries]uint32
	count  int
	// Stage is the set of large tiles on the board, which has a weight of its own.
	Stage int
}

// Places are indexes into the table, Symmetries of them for each tuple.
func (f *Features) Places() []uint32 { return f.places[:f.count] }

// Locate finds the features of a board.
func (l *Layout) Locate(board bitboard.Board, f *Features) {
	f.count = len(l.tuples) * Symmetries
	f.Stage = int(stageOfPair[uint8(board)] | stageOfPair[uint8(board>>8)] | stageOfPair[uint8(board>>16)] |
		stageOfPair[uint8(board>>24)] | stageOfPair[uint8(board>>32)] | stageOfPair[uint8(board>>40)] |
		stageOfPair[uint8(board>>48)] | stageOfPair[uint8(board>>56)])
	l.locate(board, f)
}

var stageOfPair = func() (stages [256]uint16) {
	for pair := range stages {
		cells := bitboard.Board(pair)
		stages[pair] = (1<<min(cells.At(0), TopTile) | 1<<min(cells.At(1), TopTile)) >> firstStageTile
	}
	return stages
}()

// locatePortably defines what the assembly version has to compute.
func (l *Layout) locatePortably(board bitboard.Board, f *Features) {
	var tiles [256]uint8
	for cell := range bitboard.Cells {
		tiles[cell] = uint8(min(board.At(cell), TopTile))
	}
	for i := range l.tuples {
		lanes := &l.tuples[i]
		for symmetry := range Symmetries {
			hashed, direct := lanes.hashed[4*symmetry:], lanes.direct[4*symmetry:]
			// Adding 1 keeps the empty pattern of each tuple in a place of its own.
			hashedTiles := []uint8{tiles[hashed[0]], tiles[hashed[1]], tiles[hashed[2]], tiles[hashed[3]]}
			key := 1 + binary.LittleEndian.Uint32(hashedTiles)
			f.places[i*Symmetries+symmetry] = key*lanes.multiplier[symmetry]>>lanes.shift[symmetry] + lanes.offset[symmetry] +
				uint32(tiles[direct[0]]+16*tiles[direct[1]])
		}
	}
}
