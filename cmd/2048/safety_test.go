//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"game2048/assets"
	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

func TestAKilledOrClosedGameResumes(t *testing.T) {
	h := newHome(t)
	played := wholeGame(game.Classic.Rules(), 1, 40)
	keys := played.Record().Moves.String()
	h.inProgress("known", game.Record{Rules: game.Classic.Rules(), Seed: 1})
	w := h.play(usual).types(keys[:20])
	h.eventually("the moves are saved unasked", func() bool { return h.history()[0].Moves == keys[:20] })
	w.Close()

	cmd := h.command(binary)
	line := must(termtest.StartPty(cmd, usual))
	readUntil(line, "Best")
	must(line.WriteString(keys[20:] + "?"))
	readUntil(line, "Equal")
	h.ok(line.Close()) // as when the window is closed
	_ = cmd.Wait()
	h.play(usual).seesState(played.Now())
}

func TestAKillAtTheEndPanelStillEntersTheScore(t *testing.T) {
	h := newHome(t)
	w := h.play(usual, "-m", "256").types(lotsOfMoves).sees("Game over!")
	h.eventually("the end is saved", func() bool { games := h.history(); return len(games) == 1 && games[0].Finished })
	if h.file(tableOf[game.Refreshing].file) != "" {
		t.Error("another process entered the score of an open game")
	}
	if w.Close(); h.checkBooks() != 1 {
		t.Error("not entered")
	}
}

func TestThirtyCopiesAddThirtyRows(t *testing.T) {
	h := newHome(t)
	var inputs []io.WriteCloser
	var copies sync.WaitGroup
	for range 30 {
		cmd := h.command(binary, "-m", "256")
		inputs = append(inputs, must(cmd.StdinPipe()))
		h.ok(cmd.Start())
		copies.Go(func() {
			if err := cmd.Wait(); err != nil {
				t.Error(err)
			}
		})
	}
	for _, input := range inputs {
		must(io.WriteString(input, lotsOfMoves+"\n"))
	}
	if copies.Wait(); h.checkBooks() != 30 {
		t.Errorf("the table is %q", h.file(tableOf[game.Refreshing].file))
	}
}

func TestTwoCopiesKeepTheHigherBestAndBothScores(t *testing.T) {
	h := newHome(t)
	moves, end := h.nearlyOver(game.Refreshing.Rules(), 1)
	higher := h.play(usual, "-m", "256")
	lower := h.open(usual, "-m", "256", "--plain", "--name", "low").sees("Another window", "Score: 0")
	higher.types(moves.String()).seesState(end).skipsName().quits()
	h.ok(lower.types("wasdwasd\rquit\r").Wait())
	if h.checkBooks(); !strings.HasPrefix(h.file(tableOf[game.Refreshing].file), fmt.Sprintf("pat, %d\n", end.Score)) {
		t.Errorf("the table is %q", h.file(tableOf[game.Refreshing].file))
	}
}

func TestPipesAndPracticeLeaveTheGameInProgressAlone(t *testing.T) {
	h := newHome(t)
	played := wholeGame(game.Classic.Rules(), 1, 30)
	h.inProgress("known", played.Record())
	h.run("wasd\n")
	h.play(usual, "--seed", "5", "--new").types("wasd").quits()
	h.play(usual).seesState(played.Now()).quits()
	h.play(usual, "--new").sees(fmt.Sprintf("Score %d is entered as pat", played.Now().Score))
}

func TestAnEditDuringTheGameIsSeen(t *testing.T) {
	h := newHome(t)
	moves, end := h.nearlyOver(game.Classic.Rules(), 1)
	w := h.play(usual)
	const edited = "\x1b]0;owned\aNew\x1b[2J;99999\r\nwhat?\r\n"
	h.write("HighScores.txt", edited)
	w.types(moves.String()).sees("Place 2 of 2", "line 2").named("pat").sees("1  New").quits()
	if h.file("HighScores.txt") != fmt.Sprintf("%spat;%d\r\n", edited, end.Score) || strings.Contains(w.Output(), "owned") {
		t.Errorf("the table is %q", h.file("HighScores.txt"))
	}
}

func TestADamagedSaveIsToldOnScreen(t *testing.T) {
	h := newHome(t)
	h.write("playing/hurt.json", `{"version": 1, "mo`)
	h.play(usual).sees("set aside").quits().sees("set aside as")
	if aside := must(filepath.Glob(filepath.Join(h.dir, "damaged", "*hurt.json"))); len(aside) != 1 {
		t.Errorf("set aside %v", aside)
	}
}

func TestADiskThatCannotBeWritten(t *testing.T) {
	for _, fault := range []string{"full", "read-only"} {
		t.Run(fault, func(t *testing.T) {
			h := newHome(t)
			moves, end := h.nearlyOver(game.Classic.Rules(), 2)
			h.write("HighScores.txt", assets.HighScores)
			saved := h.file("playing/known.json")
			cmd := h.command("sh", "-c", "ulimit -f 0; exec "+binary)
			if fault == "read-only" {
				cmd = h.command(binary)
				for _, dir := range []string{"../..", "..", ".", "playing"} {
					h.ok(os.Chmod(filepath.Join(h.dir, dir), 0o555))
					t.Cleanup(func() { _ = os.Chmod(filepath.Join(h.dir, dir), 0o755) })
				}
				if os.Geteuid() == 0 { // root may write anywhere
					cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
				}
			}
			w := h.start(usual, cmd).sees("Best").types(moves[:1].String()).sees("Not saving")
			w.types(moves[1:].String()).seesState(end).types("\r").sees("genius gena").types("q").sees("could not be saved", "2048 review --seed 1 --moves")
			if _ = w.Wait(); w.Cmd.ProcessState.ExitCode() != 1 || strings.Contains(w.Text(), "Resume") {
				t.Errorf("%v:\n%s", w.Cmd.ProcessState, w.Text())
			}
			if h.file("HighScores.txt") != assets.HighScores || h.file("playing/known.json") != saved {
				t.Error("a file was harmed")
			}
		})
	}
}

func TestADiskThatIsFreedIsWrittenUnasked(t *testing.T) {
	h := newHome(t)
	moves, end := h.nearlyOver(game.Classic.Rules(), 2)
	h.write("locks", "")
	w := h.play(usual).types(moves.String()).sees("Not saving").types("\r").sees("genius gena")
	h.ok(os.Remove(filepath.Join(h.dir, "locks")))
	w.sees("►").misses("Not saving").quits()
	if !strings.HasSuffix(h.file("HighScores.txt"), fmt.Sprintf("pat, %d\n", end.Score)) || !h.history()[0].Finished {
		t.Errorf("the table is %q", h.file("HighScores.txt"))
	}
}

func TestARetryFromAReviewThatCannotBeSavedIsPrinted(t *testing.T) {
	h := newHome(t)
	h.write("file", "")
	w := h.open(usual, "review", "--seed", "42", "--moves", "w", "--data-dir", filepath.Join(h.dir, "file", "dir"))
	w.sees("mistakes").types("e").sees("Practice").types("s").sees("Move 1").types("q").sees("could not be saved", "--moves s")
}
