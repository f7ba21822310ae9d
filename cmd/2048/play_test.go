//go:build unix

package main

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"game2048/assets"
	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

var tableOf = map[game.Mode]struct{ file, initial string }{
	game.Classic:    {"HighScores.txt", assets.HighScores},
	game.Refreshing: {"HighScores-256-3x3-256.txt", ""},
}

func TestFromTheFirstFrameToTheRowByKeys(t *testing.T) {
	for mode, table := range tableOf {
		t.Run(string(mode), func(t *testing.T) {
			h := newHome(t)
			w := h.play(roomy, "--mode", string(mode)).sees(mode.Rules().Title())
			// Far more keys than the game lasts: none may reach the name.
			w.types(strings.Repeat("wASd"+termtest.Up+"hJl", 300)).sees("Game over!", "Place ")
			w.sees("Your name", "pat").types(termtest.Up+"q, 二〇"+termtest.Enter).sees("►", "q, 二〇", "HighScores")
			if want := fmt.Sprintf("%s\"q, 二〇\", %d\n", table.initial, h.history()[0].Score); w.quits().file(table.file) != want {
				t.Errorf("the table is %q, want %q", h.file(table.file), want)
			}
		})
	}
}

func TestFromTheFirstFrameToTheRowByMouse(t *testing.T) {
	for mode, table := range tableOf {
		t.Run(string(mode), func(t *testing.T) {
			h := newHome(t)
			whole := wholeGame(mode.Rules(), 1, 10_000)
			h.inProgress("known", game.Record{Rules: mode.Rules(), Seed: 1})
			w := h.play(usual, "--mode", string(mode)).sees("Down")
			buttons := map[game.Direction]image.Point{}
			for _, direction := range game.Directions {
				buttons[direction] = must(w.Find(direction.Title()))
			}
			for _, move := range whole.Record().Moves {
				h.ok(w.Drag(buttons[move], buttons[move]))
			}
			w.seesState(whole.Now()).presses("Save", "►").sees("Past games")
			w.clicks("new game").sees("Join tiles").quits()
			if want := fmt.Sprintf("%spat, %d\n", table.initial, whole.Now().Score); h.file(table.file) != want {
				t.Errorf("the table is %q, want %q", h.file(table.file), want)
			}
		})
	}
}

func TestEveryWayOutOfTheEndPanelEntersTheScoreOnce(t *testing.T) {
	for _, keys := range []string{"⎋q", "\x03", "⎋nq", "⎋mq", "⎋rq", "⎋uyq", "no name yet⎋\x03", "\rnq"} {
		t.Run(fmt.Sprintf("%q", keys), func(t *testing.T) {
			h := newHome(t)
			moves, end := h.nearlyOver(must(game.Refreshing.Rules().WithGoal(16)), 1)
			w := h.play(usual, "-m", "256", "--goal", "16").types(moves.String()).sees("You win!", "Place 1 of 1")
			if before, after, escapes := strings.Cut(keys, "⎋"); escapes {
				w, keys = w.types(before).skipsName(), after
			}
			h.ok(w.types(keys).Wait())
			h.play(usual, "-m", "256", "--goal", "16").quits()
			if got := h.file("HighScores-256-3x3-16.txt"); got != fmt.Sprintf("pat, %d\n", end.Score) {
				t.Errorf("the table is %q", got)
			}
		})
	}
}

func TestTheBannerComesOnce(t *testing.T) {
	h := newHome(t)
	whole := wholeGame(must(game.Classic.Rules().WithGoal(8)), 1, 40)
	moves, won := whole.Record().Moves, 0
	for !whole.At(won).Won() {
		won++
	}
	h.inProgress("known", game.Record{Rules: whole.Now().Rules, Seed: 1})
	w := h.play(usual, "--goal", "8").types(moves[:won].String()+"wasd").sees("You win!", "Keep going")
	if strings.Contains(w.Text(), "Place") {
		t.Error("a game that goes on has a place")
	}
	w.types(termtest.Enter).misses("You win!").seesState(whole.At(won)).quits()
	w = h.play(usual, "--goal", "8").types(moves[won:].String()).seesState(whole.Now()).misses("You win!")

	w.types("ny").sees("Your name").types("champ" + termtest.Enter).sees("►").types(termtest.Esc).sees("Join tiles").quits()
	if got := h.file("HighScores-classic-4x4-8.txt"); got != fmt.Sprintf("champ, %d\n", whole.Now().Score) {
		t.Errorf("starting over after a win left %q", got)
	}
}

func TestAWinThatLeavesNoMove(t *testing.T) {
	w := newHome(t).play(usual, "--board", "2 4 2 4/4 2 4 2/2 4 2 16/1024 1024 32 64").types("a")
	w.sees("You win!", "Game over!", "Would place 1 of 6").misses("Keep going")
}

func TestAStrayNCostsOneKey(t *testing.T) {
	h := newHome(t)
	moves, end := h.nearlyOver(game.Classic.Rules(), 6)
	h.play(usual).types(moves[:3].String() + "nw" + moves[3:].String()).seesState(end)
}

func TestEachModeKeepsItsGame(t *testing.T) {
	h := newHome(t)
	large, little := wholeGame(game.Classic.Rules(), 1, 30), wholeGame(game.Refreshing.Rules(), 1, 12)
	h.inProgress("large", large.Record())
	h.inProgress("little", little.Record())
	w := h.play(usual).seesState(large.Now()).clicks("m 256").sees("Refreshing Game - 256").seesState(little.Now())
	w.types("m").seesState(large.Now()).quits().printed(fmt.Sprintf("Score %d. Resume with: 2048", large.Now().Score))
}

func TestUndoAsksOnceAndOutlivesARestart(t *testing.T) {
	h := newHome(t)
	played := wholeGame(game.Classic.Rules(), 1, 30)
	h.inProgress("known", played.Record())
	w := h.play(usual).types("u").sees("Play assisted?").types(termtest.Esc).misses("Play assisted?").seesState(played.Now())
	w.clicks("undo").clicks("Yes").seesState(played.At(29)).sees(fmt.Sprintf("%d points count", played.Now().Score)).quits()
	w = h.play(usual).types(strings.Repeat("u", 30)).sees("Nothing to undo").seesState(played.At(0))
	w.types(played.Record().Moves.String()).seesState(played.Now())
}

func TestHintAndAutoplay(t *testing.T) {
	h := newHome(t)
	h.play(usual, "--board", "2,2,128/8,8,16/0,4,64").types("i").sees("Chance of winning", "99.5% best", "90%", "77%").quits()

	w := h.play(usual).types("p").sees("Play assisted?").types("y++").sees("Autoplay speed 5/7")
	h.eventually("the coach has played", func() bool { games := h.history(); return len(games) > 0 && len(games[0].Moves) > 5 })
	w.types("p").misses("Autoplay").types("p").sees("Autoplay").types("a").misses("Autoplay").quits()
	if got := h.history()[0]; !got.Assisted || got.CountedScore != 0 || got.Finished {
		t.Errorf("%+v", got)
	}
	h.play(usual, "--size", "5").types("i").sees("no method for 5x5")
}

func TestFromTheEndThroughTheReviewToASecondTry(t *testing.T) {
	h := newHome(t)
	lost := must(game.Record{
		Rules: must(game.Refreshing.Rules().WithGoal(64)), Seed: 431369,
		Moves: must(game.ParseMoves("awwddwwsadswadawwadsadwsdad")),
	}.Replay())
	before := lost.Until(lost.Now().Played - 1)
	h.inProgress("known", before.Record())
	w := h.play(usual, "-m", "256", "--goal", "64").types("d").sees("Game over!").clicks("Review").sees("Move 27 threw the game")
	chart := must(w.Find("100%")).Add(image.Pt(len("100% "), 0))
	h.ok(w.Drag(chart, chart))
	w.sees("Move 1 ").types(termtest.Right).sees("Move 2 ").types("e").sees("From move 2").types("wasd").sees("Practice").quits()
	if got := h.file("HighScores-256-3x3-64.txt"); got != "pat, 124\n" || len(h.history()) != 2 {
		t.Errorf("the table is %q, the history %v", got, h.history())
	}
}

func TestPastGamesReviewAndResume(t *testing.T) {
	h := newHome(t)
	h.run("wddw\nquit\n", "--seed", "42")
	practice := wholeGame(game.Refreshing.Rules(), 1, 10)
	h.play(usual, "-m", "256", "--seed", "1").types(practice.Record().Moves.String()).seesState(practice.Now()).quits()
	w := h.play(usual).types("t").clicks("Statistics").sees("No games yet")
	w.clicks("Past games").clicks("left, pra").clicks("Review").sees("stopped with moves left")
	w.types(termtest.Esc).sees("Past games").types("k" + termtest.Enter).sees("Refreshing Game - 256").seesState(practice.Now())
}

// withoutLastLine leaves out how to share a review, which for a stored game is by its ID.
func withoutLastLine(text string) string {
	return text[:strings.LastIndex(strings.TrimSpace(text), "\n")]
}

func TestTheSharedCommandGivesTheSameReview(t *testing.T) {
	h := newHome(t)
	h.run(lotsOfMoves, "-m", "256", "--goal", "32", "--seed", "1", "--board", "2,2,0/0,4,0/0,0,8")
	w := h.open(image.Pt(200, 30), "review").sees("won").
		types("x").sees("printed when you leave").quits().printed("2048 review --code")
	card := strings.Split(strings.TrimSpace(h.run("", "share")), "\n")
	command := card[len(card)-1]
	got, want := h.run("", strings.Fields(command)[1:]...), h.run("", "review")
	if withoutLastLine(got) != withoutLastLine(want) || !strings.Contains(w.Output(), command) {
		t.Errorf("%s gives\n%s\nnot\n%s", command, got, want)
	}
	if strings.Contains(w.Output(), "Copied") {
		t.Error("claimed a copy, with no clipboard")
	}
}

func TestLineModeInATerminal(t *testing.T) {
	h := newHome(t)
	played := wholeGame(game.Classic.Rules(), 1, 30)
	h.inProgress("known", played.Record())
	score := fmt.Sprintf("Score: %d", played.Now().Score)
	for _, leave := range []string{"q\r", "\x03", "\x04"} {
		h.ok(h.open(usual, "--plain").sees(score).types(leave).sees("Resume with: 2048").Wait())
	}
	h.env = append(h.env, "TERM=dumb")
	w := h.open(usual).sees(score).types("quit\r").sees("Your name [pat]").
		types(strings.Repeat("x", 25) + "\r").sees("24 columns")
	h.ok(w.types("#1\r").Wait())
	if !strings.HasSuffix(h.file("HighScores.txt"), fmt.Sprintf("\"#1\", %d\n", played.Now().Score)) ||
		strings.Contains(w.Output(), "\x1b") {
		t.Errorf("table %q, output %q", h.file("HighScores.txt"), w.Output())
	}
}
