package bitboard

import (
	"math/rand/v2"
	"testing"

	"game2048/internal/game"
)

func TestPackedBoardsMoveAsTheEngineDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(2048, 0))
	for range 2000 {
		board, common := game.NewBoard(4), game.Tile(random.IntN(int(MaxTile)+1))
		for cell := range board.All {
			board = board.With(cell, []game.Tile{game.Empty, common, game.Tile(random.IntN(int(MaxTile) + 1))}[random.IntN(3)])
		}
		packed := Pack(board)
		for _, move := range game.Directions {
			if after, _ := board.Slide(move); SharedSlider().Slides(packed)[move] != Pack(after) {
				t.Fatalf("%v %v", board, move)
			}
		}
		holdsTop := packed.Holds(board.Top()) && !packed.Holds(board.Top()+1)
		if packed.CountEmpty() != board.CountEmpty() || packed.Top() != board.Top() || !holdsTop {
			t.Fatalf("%v is counted wrongly", board)
		}
	}
}

func TestNewTilesComeAsInTheGame(t *testing.T) {
	const board, draws = Board(0x1111_1111_1110_1010), 30_000
	random, counts := rand.NewPCG(1, 1), map[Board]int{}
	for range draws {
		counts[board.WithNewTile(random.Uint64())-board]++
	}
	for _, two := range []Board{0x1, 0x100, 0x1_0000} {
		if counts[two] < 8700 || counts[two] > 9300 || counts[2*two] < 900 || counts[2*two] > 1100 {
			t.Errorf("%v", counts)
		}
	}
}

func TestTheTwinOfABoardWith32768(t *testing.T) {
	for board, want := range map[Board]Board{0xFEDB_0012: 0xEDCB_0012, 0xF921: 0xE921, 0xEDC1: 0xEDC1} {
		if got := board.WithoutMaxTile(); got != want {
			t.Errorf("%x became %x", board, got)
		}
	}
}
