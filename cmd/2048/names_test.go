//go:build unix

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

const littleTable = "HighScores-256-3x3-256.txt"

// atNameEntry loses a game of 256, and returns its score.
func (h *home) atNameEntry() (window, game.Score) {
	moves, end := h.nearlyOver(game.Refreshing.Rules(), 1)
	return h.play(usual, "-m", "256").types(moves.String()).sees("Your name"), end.Score
}

func (h *home) hasOnlyRow(name string, score game.Score) {
	h.Helper()
	h.run("", "scores") // enters what a kill has left
	if got := h.file(littleTable); got != fmt.Sprintf("%s, %d\n", name, score) {
		h.Errorf("the table is %q, want %s with %d", got, name, score)
	}
}

func TestKeysInNameEntry(t *testing.T) {
	for name, keys := range map[string]string{
		"Down": "\x1b[BNina", "Alt+Backspace": "\x1b\x7fNina", "emoji": "Nina🇫🇷\x7f👩‍💻\x7f", "Alt and letters": "Ni\x1bq\x1bnna",
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			w, score := h.atNameEntry()
			w.types(keys+termtest.Enter).sees("►").quits().hasOnlyRow("Nina", score)
		})
	}
}

func TestEveryWayOutKeepsTheNameTyped(t *testing.T) {
	for name, leave := range map[string]func(window){
		"Ctrl+C":   func(w window) { w.types("\x03") },
		"SIGHUP":   func(w window) { w.ok(w.Cmd.Process.Signal(syscall.SIGHUP)) },
		"New Game": func(w window) { w.clicks("New Game").sees("Move 0").types("q") },
		"kill": func(w window) {
			w.eventually("the name is saved", func() bool { return strings.Contains(w.file("playing/known.json"), "Jacques") })
			w.ok(w.Cmd.Process.Kill())
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			w, score := h.atNameEntry()
			leave(w.types("Jacques").sees("Jacques"))
			_ = w.Wait()
			h.hasOnlyRow("Jacques", score)
		})
	}
}

func TestTheCursorIsAtTheCaret(t *testing.T) {
	w, _ := newHome(t).atNameEntry()
	at := must(w.types("山田").Find("山田")).Add(image.Pt(4, 0))
	w.eventually("the cursor is after the name", func() (there bool) {
		w.Inspect(func(screen *vt.Emulator) { there = screen.CursorPosition() == at && !screen.CursorHidden() })
		return there
	})
}

func TestRenameOutlastsTheProgram(t *testing.T) {
	h := newHome(t)
	w, score := h.atNameEntry()
	w.types("Nian\r").sees("►").quits()
	h.ok(h.play(usual, "-m", "256").types("teNina\req\x03").Wait())
	h.hasOnlyRow("Nina", score)
	h.play(usual, "-m", "256").types(lotsOfMoves).sees("Your name", "Nina")
}

func TestStartingOverEntersTheScoreUnderItsPlayer(t *testing.T) {
	for name, startOver := range map[string]func(*home){
		"n": func(h *home) {
			h.play(usual, "-m", "256").types("n").sees("Start over?", "Adam").types("y").sees("entered as Adam").quits()
		},
		"--new": func(h *home) { h.play(usual, "-m", "256", "--new").sees("entered as Adam").quits() },
		"quit": func(h *home) {
			h.open(usual, "-m", "256", "--plain").sees("Score").types("quit\r").sees("[Adam]").types("\r").sees("as Adam")
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			played := wholeGame(game.Refreshing.Rules(), 1, 12)
			h.inProgress("known", game.Record{Rules: game.Refreshing.Rules(), Seed: 1})
			h.play(usual, "-m", "256", "--name", "Adam").types(played.Record().Moves.String()).seesState(played.Now()).quits()
			startOver(h)
			h.hasOnlyRow("Adam", played.Now().Score)
			if strings.Contains(h.file("settings.json"), "Adam") {
				t.Error("Adam has become the default name")
			}
		})
	}
}

func TestLineModeTakesNoMoveForAName(t *testing.T) {
	for name, c := range map[string]struct{ ahead, leftover, answer, want string }{
		"typed ahead":     {ahead: "s\rwasd\rNo\rsd", answer: "Ada", want: "Ada"},
		"a lone move":     {leftover: "S", answer: "Ada", want: "Ada"},
		"two moves":       {leftover: "ss", answer: "Ada", want: "Ada"},
		"a name of moves": {leftover: "ada", answer: "ada", want: "ada"},
		"quit":            {answer: "quit", want: "pat"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			moves, end := h.nearlyOver(game.Refreshing.Rules(), 1)
			w := h.open(usual, "-m", "256", "--plain").sees("Score").types(moves.String() + "\r" + c.ahead).sees("Your name")
			if c.leftover != "" {
				w.types(c.leftover + "\r").sees("The game is over")
			}
			h.ok(w.types(c.answer + "\r").Wait())
			h.hasOnlyRow(c.want, end.Score)
		})
	}
}

func TestKeysTypedAheadOpenTheRightGame(t *testing.T) {
	h := newHome(t)
	for _, moves := range []string{"w", "wd", "wdd"} {
		h.run(moves, "--seed", "42")
	}
	h.play(roomy).types("t"+termtest.Right+"\x1b[B\x1b[B"+termtest.Enter).sees("Review", "1 move")
}

func TestAReplyInPartsIsNeverKeys(t *testing.T) {
	const reply = "\x1b]11;rgb:2828/2c2c/3434\a"
	for _, cut := range []int{1, 2, 4, 14, len(reply) - 1} {
		t.Run(fmt.Sprint(cut), func(t *testing.T) {
			h := newHome(t)
			// A bare line, as an emulator's own reply might come between the parts of this one.
			cmd := h.command(binary, "--seed", "42")
			line := must(termtest.StartPty(cmd, usual))
			defer line.Close()
			readUntil(line, ansi.RequestBackgroundColor)
			must(line.WriteString("w" + reply[:cut]))
			time.Sleep(80 * time.Millisecond) // the slow link
			must(line.WriteString(reply[cut:] + "dq"))
			readUntil(line, "Past games")
			h.ok(cmd.Wait())
			if got := h.history()[0].Moves; got != "wd" || h.file("settings.json") != "" {
				t.Errorf("played %q, with the settings %q", got, h.file("settings.json"))
			}
		})
	}
}

func TestEscAndABracketLoseNoKey(t *testing.T) {
	newHome(t).play(usual, "--seed", "42").types("t").sees("genius").types(termtest.Esc).sees("Best").
		types("[w").sees("Move 1").types("\x1b[t").sees("genius")
}

func TestCtrlCOnOtherKeyboards(t *testing.T) {
	for _, key := range []string{"\x1b[968;5u", "\x1b[1489;5u", "\x1b[12618;5u", "\x1b[1572::99;5u"} {
		t.Run(fmt.Sprintf("%q", key), func(t *testing.T) {
			w := newHome(t).play(usual)
			w.ok(w.types(key).Wait())
			if !strings.Contains(w.Output(), "\x1b[>5u") {
				t.Error("the keys' places were not asked for")
			}
		})
	}
}

func TestComingBack(t *testing.T) {
	h := newHome(t)
	here := t.TempDir()
	little := wholeGame(game.Refreshing.Rules(), 1, 12)
	h.inProgress("little", little.Record())
	h.ok(os.WriteFile(filepath.Join(here, "HighScores.txt"), []byte("me, 9\n"), 0o644))
	cmd := h.command(binary)
	cmd.Dir = here
	h.start(roomy, cmd).sees("Your 256 game is waiting", "HighScores.txt is unused: see --scores").
		types("w").misses("waiting").quits()

	for args, want := range map[string]bool{"": true, "--scores=HighScores.txt": false, "--data-dir=.": false} {
		var warnings strings.Builder
		cmd := h.command(binary, strings.Fields(args)...)
		cmd.Dir, cmd.Stderr = here, &warnings
		h.ok(cmd.Run())
		if strings.Contains(warnings.String(), "--scores") != want {
			t.Errorf("with %q: %q", args, warnings.String())
		}
	}
}
