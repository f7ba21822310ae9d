package ntuple

import (
	"math/rand/v2"
	"slices"
	"testing"

	"game2048/internal/coach/bitboard"
)

func TestEveryProcessorAndSymmetryFindsTheSameWeights(t *testing.T) {
	random := rand.NewPCG(2048, 0)
	for _, layout := range []*Layout{PlayerLayout(), OutlookLayout()} {
		for range 2000 {
			board := bitboard.Board(random.Uint64())
			var fast, turned Features
			layout.Locate(board, &fast)
			layout.Locate(board.Transpose(), &turned)
			portable := Features{count: fast.count}
			layout.locatePortably(board, &portable)
			if !slices.Equal(fast.Places(), portable.Places()) || int(slices.Max(fast.Places())) >= layout.Size() {
				t.Fatalf("%x: %v, but portably %v", board, fast.Places(), portable.Places())
			}
			slices.Sort(fast.Places())
			if !slices.Equal(fast.Places(), slices.Sorted(slices.Values(turned.Places()))) || fast.Stage != turned.Stage {
				t.Fatalf("%x differs from its transpose", board)
			}
		}
	}
}

func TestWeightsOfAnotherLayoutAreRefused(t *testing.T) {
	if _, err := Open(PlayerLayout(), string(Encode(Header{}, make([]uint8, OutlookLayout().Size()), nil))); err == nil {
		t.Error("opened")
	}
}
