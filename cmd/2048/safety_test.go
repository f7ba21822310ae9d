//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"game2048/assets"
	"game2048/internal/game"
	"game2048/internal/testing/termtest"
	"game2048/internal/testing/testwait"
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
	w.Close()
	if h.checkBooks() != 1 {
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
	copies.Wait()
	if h.checkBooks() != 30 {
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
	h.checkBooks()
	if !strings.HasPrefix(h.file(tableOf[game.Refreshing].file), fmt.Sprintf("pat, %d\n", end.Score)) {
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
	h.play(usual).sees("set aside").quits().printed("set aside as")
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
				cmd = h.readOnly()
			}
			w := h.start(usual, cmd).sees("Best").types(moves[:1].String()).sees("Not saving")
			w.types(moves[1:].String()).seesState(end).types("\r").sees("genius gena").
				types("q").printed("could not be saved", "2048 review --seed 1 --moves")
			_ = w.Wait()
			if w.Cmd.ProcessState.ExitCode() != 1 || strings.Contains(w.Text(), "Resume") {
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
	w.sees("mistakes").types("e").sees("Practice").types("s").sees("1 move ")
	w.types("q").printed("could not be saved", "--moves s")
}

func TestClosingTheTerminalEndsAutoplayThoughSIGHUPIsIgnored(t *testing.T) {
	h := newHome(t)
	cmd := h.command("sh", "-c", "trap '' HUP; exec "+binary+" --seed 1")
	line := must(termtest.StartPty(cmd, usual))
	readUntil(line, "Best")
	must(line.WriteString("p"))
	readUntil(line, "Autoplay")
	h.eventually("a move is saved", func() bool {
		must(line.Read(make([]byte, 64<<10)))
		return len(h.history()) > 0
	})
	h.ok(line.Close())
	timer := time.AfterFunc(testwait.Patience(), func() { _ = cmd.Process.Kill() })
	defer timer.Stop()
	h.ok(cmd.Wait())
	if saves := must(filepath.Glob(filepath.Join(h.dir, "*", "*.json*"))); len(saves) != 1 || h.history()[0].Moves == "" {
		t.Errorf("saved %v, with %+v", saves, h.history())
	}
}

func TestClosingTheTerminalEndsASuspendedGameThoughSIGHUPIsIgnored(t *testing.T) {
	h := newHome(t)
	h.inProgress("known", game.Record{Rules: game.Classic.Rules(), Seed: 42})
	h.env = append(h.env, "PS1=ready> ")
	shell := h.command("bash", "--norc", "-i")
	line := must(termtest.StartPty(shell, usual))
	readUntil(line, "ready>")
	must(line.WriteString("(trap '' HUP; echo $BASHPID >~/pid; exec " + binary + ")\r"))
	readUntil(line, "Best")
	process := must(os.FindProcess(must(strconv.Atoi(strings.TrimSpace(h.file("../pid"))))))
	defer func() { _ = process.Kill() }()
	must(line.WriteString("w\x1a"))
	readUntil(line, "Stopped")
	h.ok(line.Close())
	_ = shell.Wait()
	h.eventually("the game is let go", func() bool { return len(must(os.ReadDir(filepath.Join(h.dir, "locks")))) == 0 })
	h.play(usual).sees("Move 1")
}

// readOnly takes the right to write from the data directory, and returns a command that is bound by that.
func (h *home) readOnly(args ...string) *exec.Cmd {
	h.ok(os.Chmod(filepath.Join(h.dir, "../.."), 0o755))
	h.ok(os.Chmod(filepath.Join(h.dir, ".."), 0o755))
	h.ok(filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		h.Cleanup(func() { _ = os.Chmod(path, 0o755) })
		return os.Chmod(path, 0o555)
	}))
	cmd := h.command(binary, args...)
	if os.Geteuid() == 0 { // root may write anywhere
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	return cmd
}

func TestALostRowInAReadOnlyDirectoryIsToldAndIsNoFailure(t *testing.T) {
	h := newHome(t)
	h.run(lotsOfMoves, "-m", "256")
	h.write(tableOf[game.Refreshing].file, "")
	w := h.start(usual, h.readOnly("-m", "256")).sees("No longer in the table").quits()
	if strings.Contains(w.Output(), "Not saving") || strings.Contains(w.Output(), "could not be saved") {
		t.Error(w.Text())
	}
}

// A file in a directory that can't be listed can still be opened, and an attempt to list it gives a notice.
func TestTheTableIsShownWithoutListingTheGames(t *testing.T) {
	h := newHome(t)
	h.run(lotsOfMoves, "-m", "256")
	h.run("", "scores")
	h.inProgress("known", game.Record{Rules: game.Classic.Rules(), Seed: 1})
	h.write(tableOf[game.Refreshing].file, "")
	scores := h.readOnly("scores", "-m", "256")
	h.ok(os.Chmod(filepath.Join(h.dir, "games"), 0o111))
	output := string(must(scores.CombinedOutput()))
	if !strings.Contains(output, "No longer in the table") || strings.Contains(output, "untouched") {
		t.Error(output)
	}
}

func TestWhatAnEarlierProcessLeftUndoneInAReadOnlyDirectoryIsNoFailure(t *testing.T) {
	const start = `{"version":2,"id":"known","mode":"256","size":3,"goal":256,"seed":"431369",`
	const played = start + `"moves":"awwddwwsadswadawwadsadwsdad","counted_score":124,`
	for name, files := range map[string]map[string]string{
		"a score to enter": {"playing/known.json": played + `"finished":true,"owed":{"name":"bo","table":"TABLE"}}`},
		"a piped game":     {"playing/known.json": start + `"moves":"awwd","one_off":{"name":"bo"}}`},
		"an outdated copy": {
			"playing/known.json":   start + `"moves":"awwd"}`,
			"games/known (1).json": played + `"finished":true,"entered":true}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.write("../club/table.txt", "")
			table := filepath.Join(h.dir, "../club/table.txt")
			h.ok(errors.Join(os.Chmod(filepath.Dir(table), 0o777), os.Chmod(table, 0o666)))
			for name, text := range files {
				h.write(name, strings.Replace(text, "TABLE", table, 1))
			}
			h.start(usual, h.readOnly("-m", "256")).sees("Score 0").quits()
		})
	}
}

func TestAMachineStaysTheSameUnderAnotherHostName(t *testing.T) {
	h := newHome(t)
	if h.command("unshare", "--uts", "hostname", "home").Run() != nil {
		t.Skip("this user can't give a program a host name of its own")
	}
	on := func(host string, args string) *exec.Cmd {
		return h.command("unshare", "--uts", "sh", "-c", "hostname "+host+"; exec "+binary+" -m 256 "+args)
	}
	table := tableOf[game.Refreshing].file
	h.write(table, "Champion, 9000\n")
	atHome := on("home", "")
	atHome.Stdin = strings.NewReader(lotsOfMoves)
	h.ok(atHome.Run())
	h.ok(os.RemoveAll(filepath.Join(h.dir, "cache")))
	h.start(usual, on("work", "")).sees("Best").types("t").sees("►     2  pat").quits()
	h.write(table, "Champion, 9000\n")
	h.start(usual, on("cafe", "scores")).sees("No longer in the table: pat")
}
