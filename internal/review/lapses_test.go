package review

import (
	"reflect"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func TestEachLapseIsToldByWhatWasGivenUp(t *testing.T) {
	for _, c := range []struct {
		board        string
		played, best game.Direction
		want         Lapse
	}{
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", game.Down, game.Left, LeftCorner},
		{"0,128,64,0/0,2,4,0/0,0,0,0/0,0,0,0", game.Down, game.Left, MissedCorner},
		{"128,64,32,0/2,0,0,4/4,0,0,0/8,0,0,0", game.Down, game.Left, BrokeChain},
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", game.Up, game.Left, NoLapse},
		{"128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0", game.Down, game.Right, NoLapse},
		{"64,32,16,0/2,0,0,4/0,0,0,0/0,0,0,0", game.Down, game.Left, NoLapse},
	} {
		board, _ := game.ParseBoard(c.board)
		if lapse := lapseOf(board, c.played, c.best); lapse != c.want {
			t.Errorf("%+v gives %q", c, lapse)
		}
	}
}

func TestAJudgedMoveHasItsNumberCostAndLapse(t *testing.T) {
	board := must(game.ParseBoard("128,64,32,0/2,0,0,4/4,0,0,0/8,0,0,0"))
	state := game.State{Rules: game.Classic.Rules(), Board: board, Played: 6}
	move := Judge(shared, state, coach.Chances{Measure: coach.Outlook, Options: []coach.Option{
		{Move: game.Down, Chance: 0.46875, SecondOpinion: 0.46875, Exact: 1},
		{Move: game.Up, Chance: 0.5, SecondOpinion: 0.5, Exact: 1},
	}}, game.Down)
	if move.Number != 7 || move.Grade != OK || move.Cost != 0.03125 || move.Lapse != BrokeChain ||
		move.Reason.Flaw != BreaksChain {
		t.Errorf("%+v", move)
	}
}

func TestAMoveThatKeepsTheCornerAtACostMakesNoLapse(t *testing.T) {
	board := must(game.ParseBoard("128,64,32,0/2,0,0,4/0,0,0,0/0,0,0,0"))
	chances := coach.Chances{Measure: coach.Outlook, Options: []coach.Option{
		{Move: game.Down, Chance: 0.8, SecondOpinion: 0.8, Exact: 1},
		{Move: game.Left, Chance: 0.76, SecondOpinion: 0.76, Exact: 1},
	}}
	if move := Judge(shared, game.State{Rules: game.Classic.Rules(), Board: board}, chances, game.Down); move.Lapse != NoLapse {
		t.Error(move.Lapse)
	}
}

func TestOneStayOutOfTheCornerListsOneLapse(t *testing.T) {
	var r Review
	for i, move := range []Move{
		{}, {Lapse: MissedCorner}, {Lapse: MissedCorner}, {IsCornered: true}, {Lapse: BrokeChain, IsCornered: true},
		{Lapse: MissedCorner}, {IsCornered: true}, {Lapse: LeftCorner}, {}, {Lapse: MissedCorner},
	} {
		move.Number = i + 1
		r.Moves = append(r.Moves, move)
	}
	got, want := r.Lapses(), (map[Lapse][]int{MissedCorner: {2, 6}, BrokeChain: {5}, LeftCorner: {8}})
	if !reflect.DeepEqual(got, want) {
		t.Error(got)
	}
}
