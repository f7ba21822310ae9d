package tui

import (
	"slices"
	"strings"
	"testing"

	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
)

// withTriedPuzzle stores a puzzle as one that has been missed twice, and opens it.
func (r *rig) withTriedPuzzle(board, wrong string) *rig {
	record := store.PuzzleRecord{Rules: classic.Key(), Board: board, Wrong: wrong, Game: "old", Number: 7, Tries: 2}
	r.player.Store().SavePuzzle(record)
	return r.opens(screens.OpenPuzzles{Rules: classic}).sees("best move?", "your move 7")
}

func TestAStoredPuzzleIsTurnedToThePlayersCornerAndKeepsItsProgress(t *testing.T) {
	const board = "512,256,128,64/16,64,32,16/2,8,16,8/2,8,0,2"
	r := inTheLowerRight(newRig(t)).resize(79, 24).withTriedPuzzle(board, "s")
	if corner := r.find("512"); corner.X < 25 || corner.Y < 14 {
		t.Errorf("512 is at %v", corner)
	}
	answer := r.app.env.Library.Home(4).Direction(game.Up)
	r.types(string(answer.Letter())).sees("Yes, " + answer.Title() + " solves it.")
	tried := r.player.Store().Puzzles(classic)
	if len(tried) != 1 || tried[0].Board != board || tried[0].Tries != 3 || tried[0].Streak != 1 {
		t.Errorf("%+v", tried)
	}
}

func TestAnAnswerThatGivesUpTheCornerIsCalledAnException(t *testing.T) {
	// Left keeps the corner and ends the game.
	r := newRig(t).resuming(classic).withTriedPuzzle("256,128,64,32/16,32,128,64/8,16,32,16/0,4,8,64", "a")
	r.resize(40, 12).types("i").sees("despite the corner", "comes back.")
	if len(r.app.frame.Trace.Cut) > 0 {
		t.Errorf("%q is cut:\n%s", r.app.frame.Trace.Cut, r.text())
	}
}

func TestAnAnswerWithALowBarIsNeitherRightNorAMiss(t *testing.T) {
	// Left is no mistake by a deeper search, but its bar is far under the best.
	r := inTheLowerRight(newRig(t)).withTriedPuzzle("8,2,0,2/2,64,32,8/128,256,64,16/2,512,1024,2048", "w")
	r.types("a").sees("There is a better move than Left", "Play the one that keeps")
	r.types("d").sees("Yes, Right solves it", "%").lacks("comes back")
}

func TestAnAnswerIsExplainedByWhatItDoesItself(t *testing.T) {
	const board = "4,4,16,256/0,16,32,128/2,4,8,32/8,2,4,8"
	r := newRig(t).resuming(classic).withTriedPuzzle(board, "a").resize(80, 24)
	r.slowly("w").sees("Yes, Up will do, though Left is", "Your move in the game is", "Up keeps it")
}

func TestStartersFollowThePlayersOwnBestTile(t *testing.T) {
	large := game.Record{Rules: classic, Seed: 1, From: must(game.ParseBoard("8192,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))}
	for want, r := range map[game.Tile]*rig{
		8:  newRig(t).stored("given", large, map[string]any{"practice": true, "board": large.From}),
		12: newRig(t).stored("own", circling(classic, 3, 10), map[string]any{"top_tile": 4096}),
	} {
		r.resuming(classic)
		set := must(r.app.env.Library.Puzzles(t.Context(), classic, r.now, func(float64) {}))
		highest := slices.MaxFunc(set.Puzzles, func(a, b puzzle.Puzzle) int { return int(a.Board.Top()) - int(b.Board.Top()) })
		if highest.Board.Top() != want {
			t.Errorf("the starters go up to %v, not %v", highest.Board.Top(), want)
		}
	}
}

func TestAStarterThatComesBackMirroredSaysSo(t *testing.T) {
	r := newRig(t).resuming(classic).opens(screens.OpenPuzzles{Rules: classic}).sees("best move?", "not from your games")
	for tries := 0; !strings.Contains(r.text(), "again · mirrored"); tries++ {
		if tries == 10 {
			t.Fatal(r.text())
		}
		r.slowly("i").sees("comes back").slowly("\r").sees("best move?")
	}
}

func TestAPuzzleWhoseTopTileHadSettledStaysTurnedOnceTried(t *testing.T) {
	const board = "4,2,0,2/2,16,4,0/16,32,64,16/32,128,2,64"
	for _, isSettled := range []bool{false, true} {
		r := inTheLowerRight(newRig(t))
		tried := puzzle.Puzzle{Position: puzzle.ParsePosition(board, "a"), Game: "old", Number: 7, IsSettled: isSettled, Tries: 2}
		r.app.env.Library.SavePuzzle(classic, tried)
		r.opens(screens.OpenPuzzles{Rules: classic}).sees("best move?", "your move 7")
		if strings.Contains(r.text(), "turned to your corner") != isSettled {
			t.Errorf("settled is %v:\n%s", isSettled, r.text())
		}
	}
}
