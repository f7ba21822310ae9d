package ntuple

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"game2048/internal/coach/bitboard"
)

// locate is in assembly because autoplay is three times slower without it.
func (l *Layout) locate(board bitboard.Board, f *Features) {
	if !cpu.X86.HasAVX2 {
		l.locatePortably(board, f)
		return
	}
	locateAVX2(board, l.tuples, &f.places[0])
}

// Prefetch asks the processor for a board's weights in a table ahead of their
// use. Tables larger than the cache are then read several times faster.
func Prefetch[Weight comparable](table []Weight, places []uint32) {
	prefetch(unsafe.Pointer(&table[0]), unsafe.Sizeof(table[0]), places)
}

//go:noescape
func locateAVX2(board bitboard.Board, tuples []tupleLanes, places *uint32)

//go:noescape
func prefetch(table unsafe.Pointer, weightSize uintptr, places []uint32)
