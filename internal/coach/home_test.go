package coach

import (
	"testing"

	"game2048/internal/game"
)

func TestWhichHomeHoldsOnABoard(t *testing.T) {
	own := Home{IsOwn: true}
	lowerLeft := game.Cell{Row: 3}
	for _, c := range []struct {
		name, board string
		home        Home
		corner      game.Cell
		isOwn       bool
	}{
		{"a small tile in another corner", "0,0,0,0/0,0,0,0/2,0,0,0/64,8,0,0", own, game.Cell{}, true},
		{"a large one there", "0,0,0,0/0,0,0,0/2,0,0,0/128,8,0,0", own, lowerLeft, true},
		{"a large one beside it", "0,0,0,0/0,0,0,0/2,0,0,0/2,128,8,0", own, game.Cell{}, true},
		{"its twin in the player's", "128,0,0,0/0,0,0,0/64,0,0,0/128,64,0,0", own, game.Cell{}, true},
		{"no known home", "0,0,0,0/0,0,0,0/2,0,0,0/64,8,0,0", NoHome, lowerLeft, false},
		{"3x3", "0,0,0/2,0,0/64,8,0", own, game.Cell{Row: 2}, false},
		{"past what is taught", "0,0,0,0/0,0,0,0/2,0,0,0/32768,8,0,0", own, lowerLeft, false},
	} {
		board, err := game.ParseBoard(c.board)
		if got := c.home.On(board); err != nil || got.Corner(board.Size()) != c.corner || got.IsOwn != c.isOwn {
			t.Errorf("%s: %+v, %v", c.name, got, err)
		}
	}
}

func TestACornerIsSettledWhileTheTopTileIsInItOrBesideIt(t *testing.T) {
	settled := NoHome
	for _, c := range []struct {
		board     string
		isSettled bool
	}{
		{"0,0,0,0/0,0,0,0/2,0,0,0/64,8,0,0", false},
		{"0,0,0,0/0,0,0,0/2,0,0,0/128,8,0,0", true},
		{"0,0,0,0/0,0,0,0/2,0,0,0/2,128,8,0", true},
		{"0,0,0,0/0,0,0,0/2,128,8,0/2,4,2,0", false},
		{"0,0,0,0/0,0,0,0/2,0,0,0/2,128,8,0", false},
	} {
		board, err := game.ParseBoard(c.board)
		settled = Settled(settled, board)
		if err != nil || settled.IsOwn != c.isSettled || c.isSettled && settled.Corner(4) != (game.Cell{Row: 3}) {
			t.Errorf("%s: %+v, %v", c.board, settled, err)
		}
	}
}
