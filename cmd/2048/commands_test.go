//go:build unix

package main

import (
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"game2048/internal/game"
)

func TestTranscripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
		env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "share"))
		env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, "cache"))
		env.Setenv("USER", "pat")
		env.Setenv("GORACE", raceOptions)
		return nil
	}})
}

func TestWrongUsageGetsOneLineAndExitCode2(t *testing.T) {
	h := newHome(t)
	for args, want := range map[string]string{
		"--mdoe 256":                         "Did you mean --mode?",
		"-x":                                 "--help",
		"--mode":                             "needs an argument",
		"--mode classci":                     "use classic or 256. Did you mean classic?",
		"256":                                "Did you mean --mode 256?",
		"scroes":                             "Did you mean scores?",
		"scores extra":                       `unexpected argument "extra"`,
		"--theme drak":                       "Did you mean dark?",
		"completion bsh":                     "Did you mean bash?",
		"completion":                         "bash, zsh, fish or powershell",
		"--size 9":                           "3 to 8",
		"--size 4294967299":                  "3 to 8",
		"--keys azrety":                      "Did you mean azerty?",
		"review --code Gabc":                 "damaged or cut short",
		"review x --replay y":                "give one game",
		"review --code nothing":              "no code in that",
		"help bogus":                         "unknown command",
		"--size big":                         "3 to 8",
		"--goal 100":                         "power of two from 8 to 131072",
		"--goal 4":                           "power of two from 8",
		"--size 3 --goal 2048":               "from 8 to 1024",
		"--size 8 --goal 2147483648":         "2^30",
		"--seed -1":                          "0 to 18446744073709551615",
		"--board 2,2/2,2":                    "3 to 8 rows",
		"--board 2,2,0/0,0/0,0,0":            "row 2 needs 3 cells",
		"hint --board 2,2,0/0,3,0/0,0,0":     "row 2, column 2",
		"--board 2147483648,.,./.,.,./.,.,.": "2^30",
		"--board \x1b[2J,0,0/0,0,0/0,0,0":    `"\x1b[2J"`,
		"--board 2,0,0/0,0,0/0,0,0 --size 4": "leave --size out",
		"--name " + strings.Repeat("n", 25):  "24 columns",
		"hint":                               "needs a board",
		"auto --games 0":                     "from 1 to",
		"auto --until 100":                   "power of two",
		"review --moves wd":                  "both --seed and --moves",
		"review --seed 42 --moves wdxd":      "move 3 is 'x'",
		"review --seed 42 --moves wddwwwd":   "move 7 (right) is impossible",
	} {
		var stderr strings.Builder
		cmd := h.command(binary, strings.Split(args, " ")...)
		cmd.Stderr = &stderr
		stdout, err := cmd.Output()
		exit, _ := errors.AsType[*exec.ExitError](err)
		isOneLine := strings.Count(stderr.String(), "\n") == 1
		if exit == nil || exit.ExitCode() != 2 || len(stdout) > 0 || !isOneLine || !strings.Contains(stderr.String(), want) {
			t.Errorf("%q: %v, %q", args, err, stderr.String())
		}
	}
	if _, err := os.Stat(h.dir); err == nil {
		t.Error("wrong usage made a data directory")
	}
}

func TestHelpFitsOneScreen(t *testing.T) {
	h := newHome(t)
	commands := []string{"", "scores", "history", "stats", "hint", "auto", "review", "share", "puzzles", "learn", "completion"}
	for _, command := range commands {
		help := h.run("", strings.Fields(command+" --help --data-dir /d")...)
		for line := range strings.Lines(help) {
			if len(line) > 81 {
				t.Errorf("too wide: %q", line)
			}
		}
		if strings.Count(help, "\n") > 23 || !strings.Contains(help, "are in /d") {
			t.Errorf("help of %q:\n%s", command, help)
		}
	}
}

func TestInputThatEndsOrNeverDoes(t *testing.T) {
	h := newHome(t)
	redirects := map[string]string{"<&-": "Final score: 0", "</dev/null": "Final score: 0", "</dev/zero": "limited to 1 MB"}
	for redirect, want := range redirects {
		output, err := h.command("sh", "-c", binary+" "+redirect).CombinedOutput()
		if !strings.Contains(string(output), want) || (err != nil) != (redirect == "</dev/zero") {
			t.Errorf("%s: %v, %s", redirect, err, output)
		}
	}
}

func TestAutoGamesReplayToTheirScores(t *testing.T) {
	h := newHome(t)
	for _, c := range []struct {
		rules game.Rules
		until string
	}{{game.Classic.Rules(), "128"}, {must(game.Refreshing.Rules().WithGoal(64)), "1024"}} {
		got := report[struct {
			Wins  int
			Mean  float64 `json:"mean_score"`
			Games []struct {
				Seed, Moves string
				Score       game.Score
				TopTile     int64 `json:"top_tile"`
			}
		}](h, append([]string{"auto", "--games", "4", "--seed", "7", "--until", c.until}, c.rules.Flags()...)...)
		wins, total := 0, 0.0
		for i, g := range got.Games {
			timeline := must(game.Record{Rules: c.rules, Seed: game.Seed(7 + i), Moves: must(game.ParseMoves(g.Moves))}.Replay())
			end := timeline.Now()
			stoppedEarly := !end.Over() && g.TopTile != 128
			if g.Seed != strconv.Itoa(7+i) || end.Score != g.Score || end.Board.Top().Value() != g.TopTile || stoppedEarly {
				t.Errorf("%+v replays to %+v", g, end)
			}
			total += float64(g.Score)
			if end.Won() {
				wins++
			}
		}
		if len(got.Games) != 4 || got.Wins != wins || math.Abs(got.Mean-total/4) > 1e-9 {
			t.Errorf("%+v", got)
		}
	}
	if _, err := os.Stat(h.dir); err == nil {
		t.Error("auto stored something")
	}
}

func TestHelpAndCompletionsOfferOnlyWhatWorks(t *testing.T) {
	h := newHome(t)
	h.inProgress("mygame", game.Record{Rules: game.Classic.Rules(), Seed: 42, Moves: game.Moves{game.Up}})
	for args, want := range map[string]struct{ has, lacks string }{
		"help scores": {"--scores", "--theme"}, "auto --help": {"--until", "--name"}, "review --help": {"--theme", "--scores"},
		"scores --theme dark --ascii": {"Place", "--"}, "--mode 256 scores": {"No scores", "Place"},
		"__complete review ": {"mygame", "\n:0"}, "__complete share ": {"mygame", "\n:0"},
		"__complete --size ": {"3\n4\n5", "\n:0"}, "__complete auto --goal ": {"2048", "\n:0"},
		"__complete learn --mode 256 ": {"chain", "corner\t"}, "__complete stats ": {":4", "\n:0"},
		"__complete help ": {"review", "\n:0"},
	} {
		if got := h.run("", strings.Split(args, " ")...); !strings.Contains(got, want.has) || strings.Contains(got, want.lacks) {
			t.Errorf("%s: %s", args, got)
		}
	}
	h.write("games/cut.json", `{"version":2,"mode":"classic","size":4,"goal":2048,"seed":"1","mov`)
	h.run("", "__complete", "review", "")
	if h.file("games/cut.json") == "" || h.file("settings.json") != "" {
		t.Error("completing set a file aside, or a flag that does nothing was stored")
	}
}

func TestAPrintedCommandDoesWhatItSays(t *testing.T) {
	h := newHome(t)
	work := t.TempDir()
	for _, dir := range []string{"~/g", "it's $HOME", "cafe\u0301\u00a0\x1b[2J"} {
		play := h.command(binary, "--data-dir="+dir, "--seed", "42")
		play.Dir, play.Stdin = work, strings.NewReader("wasd\n")
		h.ok(play.Run())
		review := h.command(binary, "review", "--data-dir="+dir)
		review.Dir = work
		lines := strings.Split(strings.TrimSpace(string(must(review.Output()))), "\n")
		printed := h.command("bash", "-c", filepath.Dir(binary)+"/"+lines[len(lines)-1])
		printed.Dir = work
		card, err := printed.Output()
		if err != nil || !strings.Contains(string(card), "review --code G") || strings.Contains(lines[len(lines)-1], "\x1b") {
			t.Errorf("%q: %v", lines[len(lines)-1], err)
		}
	}
	if _, err := os.Stat(filepath.Join(filepath.Dir(h.dir), "g", "games")); err != nil {
		t.Error(err)
	}
}

func TestASignalThatIsIgnoredStaysSo(t *testing.T) {
	h := newHome(t)
	w := h.start(usual, h.command("sh", "-c", "trap '' HUP; exec "+binary+" --plain --seed 42")).sees("Score")
	h.ok(w.Cmd.Process.Signal(syscall.SIGHUP))
	w.types("help\r").sees("Several moves").types("quit\r").sees("Final score")
}

func TestTheSolutionOf3x3IsCachedWhereItBelongs(t *testing.T) {
	h := newHome(t)
	hint := []string{"hint", "--goal", "64", "--board", "2,2,0/0,0,0/0,0,0", "--json"}
	solved := h.run("", hint...)
	if h.run("", hint...) != solved || h.run("", append(hint, "--data-dir", h.dir)...) != solved {
		t.Error("the cache changed the answer")
	}
	if h.file("../.cache/2048/solved-3x3-64.zip") == "" && runtime.GOOS == "linux" || h.file("cache/solved-3x3-64.zip") == "" {
		t.Error("a cache is missing")
	}
}
