package bitboard

import (
	"sync"

	"game2048/internal/game"
)

// Slider knows every row's slide to the left and to the right.
type Slider [1 << 16]struct{ left, right uint16 }

// SharedSlider returns the one Slider, which is filled from package game's slides on first use.
var SharedSlider = sync.OnceValue(func() *Slider {
	var slider Slider
	for row := range slider {
		board := game.NewBoard(4)
		for col := range 4 {
			board = board.With(game.Cell{Col: col}, Board(row).At(col))
		}
		left := uint16(Pack(board.After(game.Left)))
		slider[row].left = left
		slider[mirror(uint16(row))].right = mirror(left)
	}
	return &slider
})

func mirror(row uint16) uint16 { return row>>12 | row>>4&0xF0 | row<<4&0xF00 | row<<12 }

// Slides gives the board after each move, before its new tile, indexed by
// direction. A refused move gives b itself.
func (s *Slider) Slides(b Board) [4]Board {
	left, right := s.sideways(b)
	up, down := s.sideways(b.Transpose())
	return [4]Board{game.Up: up.Transpose(), game.Down: down.Transpose(), game.Left: left, game.Right: right}
}

// Legal puts the boards after the legal moves in buffer, and returns them.
func (s *Slider) Legal(b Board, buffer *[4]Board) []Board {
	count := 0
	for _, after := range s.Slides(b) {
		buffer[count&3] = after
		if after != b {
			count++
		}
	}
	return buffer[:count]
}

func (s *Slider) sideways(b Board) (left, right Board) {
	r0, r1, r2, r3 := s[uint16(b)], s[uint16(b>>16)], s[uint16(b>>32)], s[uint16(b>>48)]
	return Board(r0.left) | Board(r1.left)<<16 | Board(r2.left)<<32 | Board(r3.left)<<48,
		Board(r0.right) | Board(r1.right)<<16 | Board(r2.right)<<32 | Board(r3.right)<<48
}
