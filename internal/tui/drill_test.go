package tui

import (
	"strings"
	"testing"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
)

// inTheCorner plays up to 100 moves, each the first of some that is legal.
func inTheCorner(liked ...game.Direction) game.Record {
	timeline := game.Begin(classic, 3, game.Board{})
	for range 100 {
		for _, move := range liked {
			if _, moved := timeline.Play(move); moved {
				break
			}
		}
	}
	return timeline.Record()
}

// inTheLowerRight gives the player a game in that corner, and opens it.
func inTheLowerRight(r *rig) *rig {
	return r.stored("g", inTheCorner(game.Down, game.Right, game.Left, game.Up), nil).resuming(classic)
}

func TestALessonsSecondTryIsTurnedToItsCorner(t *testing.T) {
	r := inTheLowerRight(newRig(t))
	lost := game.State{Rules: classic, Board: must(game.ParseBoard("512,256,128,64/0,0,0,0/0,0,0,0/0,0,0,2"))}
	secondTry := &screens.SecondTry{Start: session.Start{From: lost, Aim: 10}}
	r.opens(screens.OpenLesson{Rules: classic, ID: "chain", SecondTry: secondTry})
	r.sees("Build a chain").types("\r\r]]]").sees("In your next game").types("\r").sees("Practice")
	r.resize(79, 24)
	corner, next, lone := r.find("512"), r.find("256"), r.find("128")
	isAlongTheBottom := r.app.env.Library.Home(4).Direction(game.Up) == game.Down
	if isAlongTheBottom && (next.X >= corner.X || next.Y != corner.Y) ||
		!isAlongTheBottom && (next.Y >= corner.Y || next.X != corner.X) ||
		corner.X < lone.X || corner.Y < lone.Y || corner.Y < 14 {
		t.Errorf("512 is at %v, and 256 at %v:\n%s", corner, next, r.text())
	}
}

func TestALessonsSecondTryIsNotTurnedIfThatComesNoNearerToItsCorner(t *testing.T) {
	r := inTheLowerRight(newRig(t))
	lost := game.State{Rules: classic, Board: must(game.ParseBoard("2,2,8,4/2,4,16,8/4,32,64,128/32,64,128,2"))}
	secondTry := &screens.SecondTry{Start: session.Start{From: lost, Aim: 8}}
	r.opens(screens.OpenLesson{Rules: classic, ID: "chain", SecondTry: secondTry})
	r.sees("Build a chain").types("\r\r]]]").sees("In your next game").types("\r").sees("Practice")
	if got := r.player.Current().State().Board; got != lost.Board {
		t.Errorf("it starts from %v", got)
	}
}

func TestALessonsSecondTryIsTurnedSoThatItsBestMoveTakesTheLessonsCorner(t *testing.T) {
	r := inTheLowerRight(newRig(t))
	lost := game.State{Rules: classic, Board: must(game.ParseBoard("8,2,128,2/4,32,4,16/2,2,16,4/0,0,128,8"))}
	secondTry := &screens.SecondTry{Start: session.Start{From: lost, Aim: 8}, Best: game.Left}
	r.opens(screens.OpenLesson{Rules: classic, ID: "chain", SecondTry: secondTry})
	r.sees("Build a chain").types("\r\r]]]").sees("In your next game").types("\r").sees("turned to your corner")
	board, corner := r.player.Current().State().Board, game.Cell{Row: 3, Col: 3}
	if board.After(game.Down).At(corner) != board.Top() && board.After(game.Right).At(corner) != board.Top() {
		t.Errorf("it starts from %v", board)
	}
}

func TestAHintSaysWhenADrillCanNoLongerBePassed(t *testing.T) {
	lesson, _ := course.For(classic).Lesson("ahead")
	drill := lesson.Drills[0]
	for _, size := range [][2]int{{80, 24}, {40, 12}} {
		r := newRig(t).resuming(classic).resize(size[0], size[1]).opens(screens.OpenLesson{Rules: classic, ID: "ahead"})
		r.sees("Wrong:").types("\r").sees("14 moves left")
		state := drill.Start(2)
		for hasHope := true; hasHope; _, hasHope = drill.Hint(sharedCoach, state) {
			legal := state.LegalMoves()
			move := legal[state.Played%len(legal)]
			state, _, _ = drill.Play(state, move)
			r.types(string(move.Letter()))
		}
		r.sees("left").types("i").sees("No way was left", "Back at move", "enter try again", "u undo").misses("best chance")
		if len(r.app.frame.Trace.Cut) > 0 {
			t.Errorf("%q is cut:\n%s", r.app.frame.Trace.Cut, r.text())
		}
		r.types("ui").ready()
		if strings.Contains(r.text(), "No way was left") || !strings.Contains(r.text(), "moves left") {
			t.Errorf("undo led to a board with no hope:\n%s", r.text())
		}
	}
}

func TestShowMeIsWatchedAndThenPlayed(t *testing.T) {
	r := newRig(t).resuming(classic).types("z\r\r").sees("drill 1 of 3")
	r.types("↓↓→").sees("Back at move").types("n↓↓→").sees("Back at move").clicks("Show me")
	r.sees("Watch first").types("←").sees("Press Enter for your turn", "Now it is your turn").misses("Passed!")
	r.player.Store().Flush()
	if passed := r.app.env.Library.Progress(); len(passed) > 0 {
		t.Fatalf("watching passed %v", passed)
	}
	r.clicks("Your turn").sees("0 moves")
	drill := course.For(classic).Lessons[0].Drills[0]
	const seedShown = 4 // after those of the game in progress, and of two tries
	for state, outcome := drill.Start(seedShown), course.Open; outcome == course.Open; {
		move, _ := drill.Hint(sharedCoach, state)
		state, _, outcome = drill.Play(state, move)
		r.types(string(move.Letter()))
	}
	r.sees("Passed!", "with help").player.Store().Flush()
	if !r.app.env.Library.Progress()["classic/corner/1"] {
		t.Error("the player's own pass was not kept")
	}
}
