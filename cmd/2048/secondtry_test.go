//go:build unix

package main

import (
	"slices"
	"strings"
	"testing"

	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

func TestASecondTrySurvivesQuittingAndAKill(t *testing.T) {
	h := newHome(t)
	h.run(lotsOfMoves+"\n", "--mode", "256", "--goal", "64")
	waiting := wholeGame(must(game.Refreshing.Rules().WithGoal(64)), 1, 5)
	h.inProgress("real", waiting.Record())
	start := func() window { return h.play(usual, "--mode", "256", "--goal", "64") }
	triedMoves := func() string {
		games := h.history()
		if i := slices.IndexFunc(games, func(g pastGame) bool { return g.Practice }); i >= 0 {
			return games[i].Moves
		}
		return ""
	}

	w := start().types("r").sees("Review").types("\x1b[H").sees("Move 1 ").types("e").sees("Practice").
		types("wasdg").sees("guide is on").quits()
	if !strings.Contains(w.Output(), "Resume your second try with") {
		t.Error(w.Text())
	}
	before := triedMoves()
	w = start().sees("Practice", "The guide is on").types("gwasd")
	h.eventually("the moves are saved", func() bool { return len(triedMoves()) > len(before) })
	w.Close()
	start().sees("Practice", "your second try").types(termtest.Esc).seesState(waiting.Now()).quits()
	start().seesState(waiting.Now())
}

func TestLineModeResumesASecondTryAndGoesBackFromIt(t *testing.T) {
	h := newHome(t)
	h.run(lotsOfMoves+"\n", "--mode", "256", "--goal", "64")
	h.open(usual, "review").sees("Review").types("\x1b[H").sees("Move 1 ").types("e").sees("Practice").quits()
	lineMode := func() window { return h.open(usual, "--mode", "256", "--goal", "64", "--plain") }
	w := lineMode().sees("Type back").types("back\nq\n")
	h.ok(w.Wait())
	if w = lineMode().sees("Score: 0"); strings.Contains(w.Text(), "second try") {
		t.Error(w.Text())
	}
}

func TestAStartWithTheGuideAndNoMoveLeavesNothingBehind(t *testing.T) {
	h := newHome(t)
	h.play(usual, "--guide").sees("guide is on").quits()
	if games := h.history(); len(games) > 0 {
		t.Errorf("%+v", games)
	}
}
