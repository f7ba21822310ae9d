//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"unicode/utf16"

	"golang.org/x/text/encoding/unicode"

	"game2048/internal/game"
	"game2048/internal/replay"
	"game2048/internal/testing/termtest"
	"game2048/internal/testing/testwait"
)

var endless = must(must(game.NewRules(game.Classic, 8)).WithGoal(1 << 30))

func (h *home) finished(id string, record game.Record) {
	h.inProgress(id, record)
	h.write("games/"+id+".json", strings.Replace(h.file("playing/"+id+".json"), "{", `{"finished":true,"practice":true,`, 1))
	h.ok(os.Remove(filepath.Join(h.dir, "playing", id+".json")))
}

// fails returns the exit code and the output of a command that is not to succeed.
func (h *home) fails(cmd *exec.Cmd) (int, string) {
	h.Helper()
	output, err := cmd.CombinedOutput()
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		h.Fatalf("%.200v: %v\n%.300s", cmd.Args, err, output)
	}
	return exit.ExitCode(), string(output)
}

type reviewed struct {
	Score    game.Score
	EndBoard string `json:"end_board"`
}

func endOf(timeline game.Timeline) reviewed {
	return reviewed{timeline.Now().Score, timeline.Now().Board.String()}
}

func TestACodeOpensHoweverItIsGiven(t *testing.T) {
	h, played := newHome(t), wholeGame(game.Classic.Rules(), 5, 60)
	h.finished("mine", played.Record())
	card := h.run("", "share")
	code := strings.Fields(card)[len(strings.Fields(card))-1]
	h.write("card.txt", must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(card)))
	for _, args := range [][]string{
		{code}, {code + "."}, {"--code", "`" + code + "`"}, {card}, {"--code", card},
		strings.Fields(strings.ReplaceAll(card, "--code", "")),
		{"--code", code[:20], code[20:], "and", "so", "on"}, {filepath.Join(h.dir, "card.txt")},
		{code, "--mode", "classic", "--size", "4"},
	} {
		if got := report[reviewed](h, append([]string{"review"}, args...)...); got != endOf(played) {
			t.Errorf("%q: %+v", args, got)
		}
	}
	for _, args := range [][]string{{"review", "-"}, {"review", "--code", "-"}} {
		if got := h.run("Look:\r\n"+card, args...); !strings.Contains(got, fmt.Sprint("score ", played.Now().Score)) {
			t.Errorf("%q: %s", args, got)
		}
	}
	refusals := map[string]string{
		"--mode 256": "leave --mode", "--size 5": "leave --mode", "--goal 64": "leave --mode", "mine": "give one game",
	}
	for args, want := range refusals {
		words := append([]string{"review", "--code", code}, strings.Fields(args)...)
		if exit, said := h.fails(h.command(binary, words...)); exit != 2 || !strings.Contains(said, want) {
			t.Errorf("%s: %d, %s", args, exit, said)
		}
	}
}

func TestALongGamesCardFitsAChatAndItsFileOpensElsewhere(t *testing.T) {
	h := newHome(t)
	for _, moves := range []int{5000, 5500, 20_000} {
		played := wholeGame(endless, game.Seed(moves), moves)
		h.finished(strconv.Itoa(moves), played.Record())
		var told strings.Builder
		share := h.command(binary, "share", strconv.Itoa(moves))
		share.Stderr = &told
		card := string(must(share.Output()))
		words := strings.Fields(card[strings.LastIndex(card, "2048 review"):])
		length := len(utf16.Encode([]rune(card)))
		if length > 2000 || (told.Len() > 0) != (moves > 5000) || report[reviewed](h, words[1:]...) != endOf(played) {
			t.Errorf("%d moves: %d characters; %s", moves, length, &told)
		}
		if told.Len() == 0 {
			continue
		}
		downloads := t.TempDir()
		friend := func() *exec.Cmd {
			cmd := h.command(binary, "review", "--data-dir", t.TempDir(), card)
			cmd.Dir = downloads
			return cmd
		}
		if _, said := h.fails(friend()); !strings.Contains(said, "get it from the sender") {
			t.Error(said)
		}
		_, path, _ := strings.Cut(strings.TrimSpace(told.String()), "card: ")
		h.ok(os.WriteFile(filepath.Join(downloads, filepath.Base(path)), must(os.ReadFile(path)), 0o644))
		h.ok(os.WriteFile(filepath.Join(downloads, "card.txt"), []byte(card), 0o644))
		for _, got := range []string{
			string(must(friend().Output())), h.run(card, "review", "-"),
			h.run("", "review", filepath.Join(downloads, "card.txt"), "--data-dir", t.TempDir(), "--goal", "1073741824"),
		} {
			if !strings.Contains(got, fmt.Sprint("score ", played.Now().Score)) {
				t.Error(got)
			}
		}
	}
}

func TestAReplayAsItIsSavedAndWithFlags(t *testing.T) {
	h := newHome(t)
	h.write("r.txt", must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String("4x4-1_¾üg¾û0¾\r\nûiÄ3NØÄy\r\n")))
	replay := []string{"review", "--replay", filepath.Join(h.dir, "r.txt")}
	got := h.run("", append(replay, "--goal", "8", "--size", "4")...)
	if !strings.Contains(got, "3 moves") || !strings.Contains(got, "4x4 to 8") {
		t.Error(got)
	}
	for _, flag := range []string{"--size=5", "--mode=256"} {
		if exit, said := h.fails(h.command(binary, append(replay, flag)...)); exit != 2 || !strings.Contains(said, "leave --") {
			t.Errorf("%s: %d, %s", flag, exit, said)
		}
	}
}

// capped runs the game in 2 GB of memory.
func (h *home) capped(args ...string) *exec.Cmd {
	return h.command("sh", append([]string{"-c", `ulimit -v 2097152 && exec "$0" "$@"`, binary}, args...)...)
}

func TestLimitsRefuseByNameAndWorkJustUnder(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux holds a process to this cap")
	}
	if testwait.HasRaceDetector() {
		t.Skip("the race detector needs more memory than the cap")
	}
	h := newHome(t)
	over := wholeGame(endless, 1, 1_000_001)
	under := wholeGame(endless, 2, 1_000_000)
	longest := game.Record{Rules: endless, Moves: make(game.Moves, game.MaxMoves)}
	tooLong := game.Record{Rules: endless, Moves: make(game.Moves, game.MaxMoves+1)}
	h.finished("over", over.Record())
	h.finished("under", under.Record())
	h.finished("longest", longest)
	row := "ann, 4" + strings.Repeat(" ", 1017) + "\n"
	for name, text := range map[string]string{
		"longest.txt": replay.Shared{Record: longest}.Code(), "too-long.txt": replay.Shared{Record: tooLong}.Code(),
		"replay.txt": "replay_&!" + strings.Repeat("\n", 4<<20-9), "large-replay.txt": strings.Repeat("\n", 4<<20+1),
		"rows.txt": strings.Repeat("a,1\n", 1_999_999), "too-many-rows.txt": strings.Repeat("a,1\n", 2_000_001),
		"table.txt": strings.Repeat(row, 16<<10), "large-table.txt": strings.Repeat(row, 16<<10) + "\n",
	} {
		h.write(name, text)
	}
	run := func(args string) *exec.Cmd {
		cmd := h.capped(strings.Fields(args)...)
		cmd.Dir = h.dir
		return cmd
	}
	for args, limit := range map[string]string{
		"review over": "1 million", "share over": "1 million", "review longest --json": "1 million",
		"review longest.txt":  "1 million",
		"review too-long.txt": "10 million", "review --replay large-replay.txt": "4 MB",
		"review --replay /dev/zero": "4 MB", "scores --scores large-table.txt": "16 MB",
		"scores --scores too-many-rows.txt": "2 million",
	} {
		if _, said := h.fails(run(args)); !strings.Contains(said, limit) || len(said) > 300 {
			t.Errorf("%s: %.300s", args, said)
		}
	}
	for _, args := range []string{
		"review under", "review under --json", "share under", "history", "history --json", "stats --size 8 --goal 1073741824",
		"review --replay replay.txt", "scores --scores table.txt", "scores --scores rows.txt --json",
	} {
		if output, err := run(args).Output(); err != nil || len(output) == 0 {
			t.Errorf("%s: %v", args, err)
		}
	}
	play := run("--scores rows.txt --name zoe")
	play.Stdin = strings.NewReader("wasdwasdwasd\n")
	if err := play.Run(); err != nil || !strings.Contains(h.file("rows.txt"), "zoe") {
		t.Errorf("the last row that fits: %v", err)
	}
}

// withProgram puts a script first on the path.
func (h *home) withProgram(name, script string) {
	h.write("bin/"+name, "#!/bin/sh\nPATH=/usr/bin:/bin\n"+script+"\n")
	h.ok(os.Chmod(filepath.Join(h.dir, "bin", name), 0o755))
	h.env = append(h.env, "PATH="+filepath.Join(h.dir, "bin"), "DIR="+h.dir)
}

func (h *home) shares(record game.Record) window {
	h.finished("mine", record)
	return h.open(roomy, "review").sees("Review").types("x")
}

func TestAClipboardThatFailsIsOnlyANotice(t *testing.T) {
	h := newHome(t)
	h.withProgram("xclip", `kill -PIPE $PPID; touch "$DIR/tried"; exit 1`)
	played := wholeGame(endless, 1, 200_000)
	w := h.shares(played.Record()).sees("terminal's clipboard", "too long for a chat")
	h.eventually("xclip has run", func() bool { _, err := os.Stat(filepath.Join(h.dir, "tried")); return err == nil })
	w.types("?").sees("Equal").types(termtest.Esc).sees("terminal's clipboard").quits()
	if strings.Contains(w.Output(), "Copied") {
		t.Error("it claimed a copy")
	}
}

func TestTheClipboardsProgramIsOutOfTheGamesReach(t *testing.T) {
	h := newHome(t)
	h.withProgram("xclip", `cat >"$DIR/copied"; sleep 60 & echo $! >"$DIR/pid"`)
	played := wholeGame(game.Classic.Rules(), 1, 9)
	w := h.shares(played.Record()).sees("Copied")
	pid := must(strconv.Atoi(strings.TrimSpace(h.file("pid"))))
	defer func() { _ = syscall.Kill(pid, syscall.SIGKILL) }()
	if must(syscall.Getpgid(pid)) == w.Cmd.Process.Pid || !strings.Contains(h.file("copied"), "⬛") {
		t.Errorf("it is in the game's process group, or was given %q", h.file("copied"))
	}
}

func TestWindowsClipboardInWSLGetsTheCardAloneInUTF16(t *testing.T) {
	h := newHome(t)
	h.withProgram("clip.exe", `cat >"$DIR/copied"`)
	played := wholeGame(game.Classic.Rules(), 1, 9)
	h.shares(played.Record()).sees("Copied")
	// Like clip.exe, this decoder keeps a byte-order mark as text.
	text := must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().String(h.file("copied")))
	if text+"\n" != h.run("", "share") {
		t.Errorf("%q", text)
	}
}

func TestPbcopyIsToldThatTheCardIsUTF8(t *testing.T) {
	h := newHome(t)
	h.withProgram("pbcopy", `echo "$LC_ALL" >"$DIR/locale"`)
	h.shares(new(wholeGame(game.Classic.Rules(), 1, 9)).Record()).sees("Copied")
	if got := h.file("locale"); !strings.Contains(got, "UTF-8") {
		t.Errorf("%q", got)
	}
}

func TestOverSSHFromTmuxTheTerminalIsAskedPlainlyToo(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "SSH_CONNECTION=a 1 b 22", "TERM=screen-256color")
	output := h.shares(new(wholeGame(game.Classic.Rules(), 1, 9)).Record()).sees("terminal's clipboard").quits().Output()
	if !strings.Contains(output, "\x1bP\x1b]52;") || !regexp.MustCompile(`[^P]\x1b\]52;c;`).MatchString(output) {
		t.Errorf("%q", output)
	}
}

func TestOverSSHAndInGNUScreenOnlyTheTerminalIsAsked(t *testing.T) {
	h := newHome(t)
	h.withProgram("xclip", `cat >"$DIR/copied"`)
	h.env = append(h.env, "SSH_CONNECTION=a 1 b 22", "STY=1.pts")
	played := wholeGame(endless, 1, 1900)
	output := h.shares(played.Record()).sees("terminal's clipboard").quits().Output()
	_, sequences, found := strings.Cut(output, "\x1bP\x1b]52;")
	sequences, _, _ = strings.Cut(sequences, "\a")
	for piece := range strings.SplitSeq(sequences, "\x1b\\\x1bP") {
		if !found || len(piece) > 250 || h.file("copied") != "" {
			t.Fatalf("a piece has %d bytes, or xclip was given %q", len(piece), h.file("copied"))
		}
	}
}

func TestSharingAGradedGameGradesNothing(t *testing.T) {
	h, played := newHome(t), wholeGame(game.Classic.Rules(), 5, 60)
	h.finished("mine", played.Record())
	h.run("", "share")
	const cache = "cache/reviews/mine.json"
	h.write(cache, regexp.MustCompile(`"made": ?\d+,\s*"faults": ?\d+`).ReplaceAllString(h.file(cache), `"made":100,"faults":58`))
	if card := h.run("", "share"); !strings.Contains(card, "accuracy 42%") {
		t.Error(card)
	}
}
