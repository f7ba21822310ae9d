//go:build !amd64

package ntuple

import "game2048/internal/coach/bitboard"

func (l *Layout) locate(board bitboard.Board, f *Features) { l.locatePortably(board, f) }

// Prefetch does nothing on this processor.
func Prefetch[Weight comparable]([]Weight, []uint32) {}
