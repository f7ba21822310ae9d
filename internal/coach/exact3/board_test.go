package exact3

import (
	"math/rand/v2"
	"testing"

	"game2048/internal/game"
)

func TestPackedBoardsMoveAsTheEngineDoes(t *testing.T) {
	tables, random := newTables(MaxGoal), rand.New(rand.NewPCG(256, 0))
	for range 2000 {
		board, common := game.NewBoard(3), game.Tile(random.IntN(int(MaxGoal)))
		for cell := range board.All {
			board = board.With(cell, []game.Tile{game.Empty, common, game.Tile(random.IntN(int(MaxGoal)))}[random.IntN(3)])
		}
		for _, move := range game.Directions {
			after, _ := board.Slide(move)
			from, want := pack(board), pack(after)
			if move == game.Up || move == game.Down {
				from, want = tables.transpose(from), tables.transpose(want)
			}
			if after.Top() >= MaxGoal {
				want = won
			}
			if tables.slide(from, int(move)%2) != want {
				t.Fatalf("%v %v", board, move)
			}
		}
	}
}
