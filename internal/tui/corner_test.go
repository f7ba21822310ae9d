package tui

import (
	"regexp"
	"testing"

	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
)

// taughtTopLeft is a player who has passed a drill in the top left corner, at a second try from a board.
func taughtTopLeft(t *testing.T, board string) *rig {
	r := newRig(t).resuming(classic)
	r.app.env.Library.PassDrill("classic/corner/1")
	r.player.Store().Flush()
	start := session.Start{From: game.State{Rules: classic, Board: must(game.ParseBoard(board))}, Aim: 11}
	return r.opens(r.app.env.PlayFrom(screens.SecondTry{Start: start})).sees("The guide is on").ready()
}

func TestASmallTileInAnotherCornerDoesNotChangeThePlayers(t *testing.T) {
	const board = "0,0,0,0/0,2,0,0/0,4,0,0/32,8,0,0"
	r := taughtTopLeft(t, board).sees("Corner: top left", "Use Left and Up")
	r.slowly("i").sees("Up puts the 32 in your").slowly("iw").sees("Move 1").lacks("Held back")

	// Nothing is known of the player of a given board, so its own corner is guarded.
	newRig(t).practising(trueColor, board).slowly("g").sees("Corner: bottom left").slowly("w").sees("Held back")
}

func TestALargeTileInAnotherCornerIsAnnouncedAndThenGuarded(t *testing.T) {
	r := taughtTopLeft(t, "0,0,0,0/0,2,0,0/64,0,0,0/64,16,0,0").sees("Corner: top left")
	r.slowly("s")
	if r.moves() == "" { // the guide would rather have it in the player's corner
		r.slowly("s")
	}
	r.sees("The 128 is in a new corner. Keep it there, with Left and Down", "Corner: bottom left", "Use Left and Down")
	r.slowly("d").sees("Held back", "Right pulls the 128").lacks("new corner")
}

func TestTheAvoidedMoveIsNotCalledEqual(t *testing.T) {
	const board = "8,2,0,0/4,0,0,2/2,0,0,0/4,0,0,0"
	isEqual := regexp.MustCompile(`Down .*% equal`).MatchString
	if text := newRig(t).practising(trueColor, board).slowly("i").sees("best").text(); !isEqual(text) {
		t.Errorf("with no corner known:\n%s", text)
	}
	if text := taughtTopLeft(t, board).slowly("i").sees("best").text(); isEqual(text) {
		t.Errorf("after the lesson:\n%s", text)
	}
}
