//go:build unix

package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"

	"game2048/internal/game"
	"game2048/internal/testing/termtest"
)

func TestEveryKeyOfABurstIsPlayed(t *testing.T) {
	h := newHome(t)
	played := wholeGame(must(must(game.NewRules(game.Classic, 6)).WithGoal(1<<20)), 3, 1000)
	h.play(usual, "--size", "6", "--goal", "1048576", "--seed", "3").
		types(strings.ToUpper(played.Record().Moves.String())).seesState(played.Now()).quits()
	if got := h.history()[0].Moves; got != played.Record().Moves.String() || len(got) != 1000 {
		t.Errorf("played %d moves", len(got))
	}
}

func TestPastingPlaysNothingAndDraggingSwipes(t *testing.T) {
	h := newHome(t)
	w := h.play(small, "--seed", "42").types("\x1b[200~wasdnq\x1b[201~")
	middle := image.Pt(20, 6)
	for _, way := range []image.Point{{0, -3}, {0, 0}, {9, 1}, {6, 0}, {1, 2}, {-8, 0}} {
		h.ok(w.Drag(middle, middle.Add(way)))
	}
	if got := w.quits().history()[0].Moves; got != "wddsa" {
		t.Errorf("played %q", got)
	}
}

func TestResizingAndTooSmallAWindow(t *testing.T) {
	h := newHome(t)
	played := wholeGame(game.Classic.Rules(), 42, 1)
	w := h.play(usual, "--seed", "42").types("w").seesState(played.Now())
	h.ok(w.Resize(image.Pt(30, 8)))
	w.sees("40x12").types("d")
	w.quits()
	if got := h.history()[0].Moves; got != "w" {
		t.Errorf("played %q", got)
	}
	w = h.open(image.Pt(39, 12), "--size", "8").sees("40x12")
	h.ok(w.Resize(small))
	w.sees("Score").misses("too small")
}

func TestLongNumbersKeepTheGrid(t *testing.T) {
	for _, size := range []image.Point{usual, small} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			w := newHome(t).play(size, "--board", "131072 65536 16384 2/. . . ./. . . ./1073741824 32768 . 512").sees("65536")
			above, below := must(w.Find("65536")), must(w.Find("32768"))
			if above.X != below.X || above.Y != must(w.Find("16384")).Y {
				t.Errorf("the grid is broken:\n%s", w.Text())
			}
		})
	}
}

func TestAnyNoColorValueCounts(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "NO_COLOR=yes", "COLORTERM=truecolor")
	w := h.play(usual).sees("╭──", "[").types("t").sees("genius gena").quits()
	if colour := regexp.MustCompile(`\x1b\[(\d+;)*([349][0-8]|10[0-7])(;\d+)*m`).FindString(w.Output()); colour != "" {
		t.Errorf("sent %q", colour)
	}
}

func TestTheThemeIsRemembered(t *testing.T) {
	h := newHome(t)
	h.play(usual, "--theme", "dark").quits()
	h.play(usual).types("c").sees("Theme: contrast").quits()
	h.play(usual).types("c").sees("Theme: terminal").types("c").sees("Theme: classic")
}

func TestTheTerminalIsLeftAsItWasFound(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT, 0} {
		t.Run(fmt.Sprint(signal), func(t *testing.T) {
			h := newHome(t)
			moves, _ := h.nearlyOver(game.Classic.Rules(), 10)
			whole := wholeGame(game.Classic.Rules(), 1, 10_000)
			state := whole.At(whole.Now().Played - 5)
			w := h.start(usual, h.command("sh", "-c", "echo before; read go; exec "+binary)).sees("before")
			modes := must(term.GetState(w.Pty.Fd()))
			w.types("\r").sees("Best").types(moves[:5].String()).seesState(state)
			if signal == 0 {
				w.types("\x03")
			} else {
				h.ok(w.Cmd.Process.Signal(signal))
			}
			h.ok(w.sees("before", "Resume with").Wait())
			w.Inspect(func(screen *vt.Emulator) {
				if screen.IsAltScreen() || screen.CursorHidden() || *must(term.GetState(w.Pty.Fd())) != *modes {
					t.Error("the terminal was not restored")
				}
			})
			if output := w.Output(); strings.LastIndex(output, "?1002l") < strings.LastIndex(output, "?1002h") {
				t.Error("the mouse is still captured")
			}
			h.play(usual).seesState(state)
		})
	}
}

func TestSuspendAndComeBack(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "PS1=ready> ")
	played := wholeGame(game.Classic.Rules(), 1, 9)
	keys := played.Record().Moves.String()
	w := h.start(usual, h.command("sh", "-i")).sees("ready>").types(binary + " --seed 1\r").sees("Best")
	w.types(keys[:8]).seesState(played.At(8)).types("\x1a").sees("Stopped").types("fg\r").sees("Best")
	w.types(keys[8:]).seesState(played.Now()).types("t").sees("genius").types(termtest.Esc).sees("Best").
		types("q").printed("resume it from Past games")
}

func TestCtrlZWithoutAShellPlaysOn(t *testing.T) {
	newHome(t).play(usual).types("\x1a").sees("No shell").quits()
}

func TestTheSmallestWindowTakesClicks(t *testing.T) {
	newHome(t).play(small).clicks("help").clicks("more").clicks("more").clicks("Scores, games").sees("genius gena")
}

func TestAutoShowsProgressAndStopsOnCtrlC(t *testing.T) {
	w := newHome(t).open(usual, "auto", "--games", "1000").sees("Playing [").types("\x03").sees("interrupted")
	if err := w.Wait(); err == nil || w.Cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("ended with %v", err)
	}
}

func TestASCIIIsAskedForOrChosen(t *testing.T) {
	for name, start := range map[string]func(*home) window{
		"flag":    func(h *home) window { return h.play(roomy, "--ascii") },
		"locale":  func(h *home) window { h.env = append(h.env, "LANG=en_US.ISO-8859-1"); return h.play(roomy) },
		"tmux":    func(h *home) window { h.env = append(h.env, "LANG=", "TERM=tmux-256color"); return h.play(roomy) },
		"console": func(h *home) window { h.env = append(h.env, "TERM=linux"); return h.play(roomy) },
	} {
		t.Run(name, func(t *testing.T) {
			w := start(newHome(t)).types("t").sees("genius").types("?").sees("Equal").quits()
			isBeyondASCII := func(r rune) bool { return r > '~' }
			if strings.ContainsFunc(w.Output(), isBeyondASCII) ||
				!strings.Contains(w.Output(), "\x1b[4") && !strings.Contains(w.Output(), ";4") {
				t.Errorf("not ASCII in colour: %q", w.Output())
			}
		})
	}
}

func TestATerminalThatDrawsBlocksWideGetsASCII(t *testing.T) {
	h := newHome(t)
	cmd := h.command(binary)
	line := must(termtest.StartPty(cmd, roomy))
	defer line.Close()
	readUntil(line, ansi.RequestCursorPositionReport)
	must(line.WriteString("\x1b[5;3R"))
	readUntil(line, "Score 0")
	must(line.WriteString("q"))
	readUntil(line, "Resume")
	h.ok(cmd.Wait())
}

// readUntil is for a bare pseudo-terminal, which answers nothing and reads on demand.
func readUntil(line *os.File, wanted string) (seen string) {
	buffer := make([]byte, 4096)
	for !strings.Contains(seen, wanted) && !strings.Contains(ansi.Strip(seen), wanted) {
		seen += string(buffer[:must(line.Read(buffer))])
	}
	return seen
}

func TestDrawingNeedsNoTabStopsAndCtrlLRedraws(t *testing.T) {
	played := wholeGame(game.Classic.Rules(), 1, 30)
	w := newHome(t).play(usual, "--seed", "1").types(played.Record().Moves.String()).seesState(played.Now())
	w.Inspect(func(screen *vt.Emulator) { must(screen.WriteString("\x1b[2J\x1b[Hscribble")) })
	w.types("\x0c").misses("scribble").seesState(played.Now())
	if tab := regexp.MustCompile(`\t|\x1b\[\d*[IZ]`).FindString(w.Output()); tab != "" {
		t.Errorf("sent %q", tab)
	}
}

func TestAPasteThatNeverEnds(t *testing.T) {
	h := newHome(t)
	w := h.play(usual, "--seed", "42").types("w").sees("Move 1").types("\x1b[200~" + strings.Repeat("wasd", 100_000))
	h.ok(w.types("\x03").printed("Past games").Wait())
	if got := h.history()[0].Moves; got != "w" {
		t.Errorf("played %.20q", got)
	}
}

func TestSIGTERMEndsAGameWhoseOutputIsStalled(t *testing.T) {
	h := newHome(t)
	played := wholeGame(game.Classic.Rules(), 1, 60)
	h.inProgress("known", game.Record{Rules: game.Classic.Rules(), Seed: 1})
	cmd := h.command(binary)
	line := must(termtest.StartPty(cmd, image.Pt(250, 70)))
	defer line.Close()
	readUntil(line, "Best")
	var stalled atomic.Bool
	go func() {
		buffer := make([]byte, 4096)
		for err := error(nil); err == nil && !stalled.Load(); {
			_, err = line.Read(buffer)
		}
	}()
	must(line.WriteString(played.Record().Moves[:1].String()))
	h.eventually("the move is saved", func() bool { return h.history()[0].Moves != "" })
	stalled.Store(true) // nothing reads any more, so the new themes fill the line up
	must(line.WriteString(strings.Repeat("c", 30)))
	h.ok(cmd.Process.Signal(syscall.SIGTERM))
	_ = cmd.Wait()
	h.play(usual).seesState(played.At(1))
}

func TestKillingASuspendedGame(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "PS1=ready> ")
	w := h.start(usual, h.command("bash", "--norc", "-i")).sees("ready>").types(binary + " --seed 42\r").sees("Best")
	w.types("w").sees("Move 1").types("\x1a").sees("Stopped").types("kill %1\r").printed("resume it from Past games")
	w.types("echo $((6*7))\r").sees("\n42")
}

func TestTheKeyboardIsRemembered(t *testing.T) {
	h := newHome(t)
	h.ok(h.play(usual, "--keys", "azerty").types("a").Wait())
	h.ok(h.play(usual, "--seed", "42").types("zqa").Wait())
	if got := h.history()[0].Moves; got != "wa" {
		t.Errorf("played %q", got)
	}
}

func TestWithoutALocaleTheTerminalHasToShowThatItReadsUTF8(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "LANG=C")
	h.play(roomy).sees("▀").quits()
	for _, answer := range []string{"", "\x1b[1;3R", "\x1b[5;1R"} {
		cmd := h.command(binary)
		line := must(termtest.StartPty(cmd, roomy))
		readUntil(line, ansi.RequestCursorPositionReport)
		must(line.WriteString(answer + "t"))
		if seen := readUntil(line, "genius"); strings.ContainsFunc(seen, func(r rune) bool { return r > '~' }) {
			t.Errorf("after %q it drew %q", answer, seen)
		}
		must(line.WriteString("q"))
		readUntil(line, "Resume")
		h.ok(errors.Join(cmd.Wait(), line.Close()))
	}
}

func TestAVariableForWideCharactersTearsNothing(t *testing.T) {
	h := newHome(t)
	want := h.play(roomy, "--seed", "1").sees("q quit").Text()
	h.env = append(h.env, "RUNEWIDTH_EASTASIAN=1")
	h.play(roomy, "--seed", "1").sees(want)
}

func TestCtrlCInNameEntryGivesTheCursorsShapeBack(t *testing.T) {
	h := newHome(t)
	lost := wholeGame(game.Refreshing.Rules(), 1, 1000)
	h.inProgress("g", new(lost.Until(lost.Now().Played-1)).Record())
	w := h.play(usual, "-m", "256").types(lost.Record().Moves[lost.Now().Played-1:].String()).sees("Your name").types("\x03")
	h.ok(w.Wait())
	shapes := regexp.MustCompile(`\x1b\[(\d*) q`).FindAllStringSubmatch(w.Output(), -1)
	if len(shapes) < 2 || strings.Trim(shapes[len(shapes)-1][1], "0") != "" {
		t.Errorf("the shapes were %q", shapes)
	}
}

func TestTerminalAppGetsNoBlocksAndKeepsNames(t *testing.T) {
	h := newHome(t)
	h.env = append(h.env, "TERM_PROGRAM=Apple_Terminal")
	h.write("HighScores.txt", "山田 Zoë, 900\n")
	w := h.play(roomy).types("t").sees("山", "Zoë").quits()
	if block := regexp.MustCompile(`[\x{2500}-\x{25ff}\x{2800}-\x{28ff}]`).FindString(w.Output()); block != "" {
		t.Errorf("drew %q", block)
	}
}

func TestCtrlZSuspendsUnderAContainersShellButNotItsInit(t *testing.T) {
	h := newHome(t)
	container := []string{"--pid", "--fork", "--kill-child", "--mount-proc"}
	if h.command("unshare", append(container, "true")...).Run() != nil {
		t.Skip("this user can't make a container")
	}
	h.env = append(h.env, "PS1=ready> ")
	// Like an init, this gives its child a process group and the terminal, and never continues it.
	init := `defined(my $child = fork) or die; if (!$child) { setpgid(0, 0); local $SIG{TTOU} = "IGNORE"; tcsetpgrp(0, $$); exec @ARGV } wait`
	cmd := h.command("unshare", append(container, "perl", "-MPOSIX", "-e", init, binary)...)
	h.start(usual, cmd).sees("Best").types("\x1a").sees("No shell").quits()
	shell := h.command("unshare", append(container, "bash", "--norc", "-i")...)
	h.start(usual, shell).sees("ready>").types(binary + "\r").sees("Best").types("\x1a").sees("Stopped")
}
