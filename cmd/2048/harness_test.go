//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/testing/termtest"
	"game2048/internal/testing/testwait"
)

var binary string

func TestMain(m *testing.M) {
	dir := must(os.MkdirTemp("", "2048-test"))
	check(os.Chmod(dir, 0o755)) // one test runs the game as another user
	binary = filepath.Join(dir, "2048")
	// As released: C's library would reserve much of the address space that one test caps.
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if testwait.HasRaceDetector() {
		build = exec.Command("go", "build", "-race", "-o", binary, ".")
	}
	if output, err := build.CombinedOutput(); err != nil {
		panic(string(output))
	}
	code := m.Run()
	check(os.RemoveAll(dir))
	os.Exit(code)
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

const raceOptions = "halt_on_error=1 atexit_sleep_ms=0"

var (
	// One column short of block numerals, so that the tests can read the board.
	usual = image.Pt(79, 24)
	roomy = image.Pt(80, 24)
	small = image.Pt(40, 12)
)

// home is a player's machine, with a data directory of its own.
type home struct {
	*testing.T
	dir string
	env []string
}

func newHome(t *testing.T) *home {
	t.Parallel()
	root := t.TempDir()
	return &home{T: t, dir: filepath.Join(root, "2048"), env: []string{
		"TERM=xterm-256color", "LANG=C.UTF-8", "USER=pat", "HOME=" + root, "XDG_DATA_HOME=" + root,
		"GORACE=" + raceOptions, "PATH=" + os.Getenv("PATH"),
	}}
}

func (h *home) ok(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *home) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = h.env
	return cmd
}

func (h *home) run(input string, args ...string) string {
	h.Helper()
	cmd := h.command(binary, args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	if err != nil {
		h.Fatalf("%v: %v\n%s", args, err, output)
	}
	return string(output)
}

func report[T any](h *home, args ...string) (value T) {
	h.Helper()
	h.ok(json.Unmarshal([]byte(h.run("", append(args, "--json")...)), &value))
	return value
}

type pastGame struct {
	ID, Seed, Moves              string
	Score                        int
	CountedScore                 int `json:"counted_score"`
	Finished, Assisted, Practice bool
}

func (h *home) history() []pastGame { return report[[]pastGame](h, "history") }

// file is empty if there is no such file.
func (h *home) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(h.dir, name))
	return string(data)
}

func (h *home) write(name, text string) {
	h.ok(os.MkdirAll(filepath.Dir(filepath.Join(h.dir, name)), 0o755))
	h.ok(os.WriteFile(filepath.Join(h.dir, name), []byte(text), 0o644))
}

// inProgress stores a real game whose tiles the test knows.
func (h *home) inProgress(id string, record game.Record) {
	h.write("playing/"+id+".json", fmt.Sprintf(`{"version":1,"mode":%q,"size":%d,"goal":%v,"seed":"%d","moves":%q}`,
		record.Rules.Mode, record.Rules.Size, record.Rules.Goal, record.Seed, record.Moves))
}

// eventually waits for something that no output announces.
func (h *home) eventually(what string, met func() bool) {
	h.Helper()
	for deadline := time.Now().Add(testwait.Patience()); !met(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.Fatal("gave up waiting until " + what)
		}
	}
}

// wholeGame goes round the four directions, for at most so many moves.
func wholeGame(rules game.Rules, seed game.Seed, most int) game.Timeline {
	timeline := game.Begin(rules, seed, game.Board{})
	for turn := 0; !timeline.Now().Over() && timeline.Now().Played < most; turn++ {
		timeline.Play([]game.Direction{game.Up, game.Left, game.Down, game.Right}[turn%4])
	}
	return timeline
}

// nearlyOver stores a real game some moves before its end, and returns those
// moves and the end.
func (h *home) nearlyOver(rules game.Rules, left int) (game.Moves, game.State) {
	whole := wholeGame(rules, 1, 10_000)
	start := whole.Until(whole.Now().Played - left)
	h.inProgress("known", start.Record())
	return whole.Record().Moves[start.Now().Played:], whole.Now()
}

// lotsOfMoves ends any 3x3 game.
var lotsOfMoves = strings.Repeat("wasd", 150)

type window struct {
	*home
	*termtest.Terminal
}

func (h *home) open(size image.Point, args ...string) window {
	h.Helper()
	return h.start(size, h.command(binary, args...))
}

func (h *home) start(size image.Point, cmd *exec.Cmd) window {
	h.Helper()
	terminal, err := termtest.Start(cmd, size)
	h.ok(err)
	h.Cleanup(terminal.Close)
	return window{h, terminal}
}

// play opens the game and waits for its first frame.
func (h *home) play(size image.Point, args ...string) window {
	h.Helper()
	return h.open(size, args...).sees("Score", "Best")
}

func (w window) types(keys string) window {
	w.Helper()
	w.ok(w.Send(keys))
	return w
}

func (w window) until(met func(text string) bool) window {
	w.Helper()
	_, err := w.Await(met)
	w.ok(err)
	return w
}

func (w window) sees(texts ...string) window {
	w.Helper()
	for _, text := range texts {
		_, err := w.Find(text)
		w.ok(err)
	}
	return w
}

// printed waits for texts that are printed once the full screen has closed. It reads the output and not
// the screen, where a seed or a path of varying length moves the place at which a line wraps.
func (w window) printed(texts ...string) window {
	w.Helper()
	return w.until(func(string) bool {
		_, after, hasClosed := strings.Cut(w.Output(), ansi.ResetModeAltScreenSaveCursor)
		return hasClosed && !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(after, text) })
	})
}

func (w window) misses(text string) window {
	w.Helper()
	return w.until(func(screen string) bool { return !strings.Contains(screen, text) })
}

// seesState waits until the tiles and the score are those of a state.
func (w window) seesState(state game.State) window {
	w.Helper()
	return w.until(func(text string) bool { return showsState(text, state) })
}

func (w window) clicks(label string) window {
	w.Helper()
	at, err := w.Find(label)
	w.ok(err)
	w.ok(w.Drag(at, at))
	return w
}

// presses clicks a button until the screen answers. A click that comes hard on the heels
// of a move, or of another click in the same place, is dropped.
func (w window) presses(label, answer string) window {
	w.Helper()
	at := must(w.Find(label))
	for deadline := time.Now().Add(testwait.Patience()); !strings.Contains(w.Text(), answer) && time.Now().Before(deadline); {
		w.ok(w.Drag(at, at))
		for pause := time.Now().Add(1200 * time.Millisecond); !strings.Contains(w.Text(), answer) && time.Now().Before(pause); {
			time.Sleep(5 * time.Millisecond)
		}
	}
	return w.sees(answer)
}

// named types a name at the end panel, and waits for its row.
func (w window) named(name string) window {
	w.Helper()
	return w.sees("Your name").types("\x15" + name + termtest.Enter).sees("►") // Ctrl+U is no move, and ends the wait
}

// skipsName closes name entry, and leaves the end panel showing.
func (w window) skipsName() window {
	w.Helper()
	return w.sees("Your name").types(termtest.Esc).sees("goes under")
}

func (w window) quits() window {
	w.Helper()
	w.ok(w.types("q").Wait())
	return w
}

// showsState reports whether a game screen of under 80 columns, where numbers are
// plain text, has a state's score and its tiles in order.
func showsState(text string, state game.State) bool {
	// What is right of the board is not looked at.
	score := regexp.MustCompile(fmt.Sprintf(`(?m)^(.*)Score %d\b`, state.Score)).FindStringSubmatch(text)
	if score == nil {
		return false
	}
	boardColumns := len([]rune(score[1]))
	var seen, wanted []string
	for line := range strings.Lines(termtest.Numbers(text)) {
		if boardColumns > 20 {
			line = line[:min(len(line), boardColumns)]
		}
		seen = append(seen, strings.Fields(line)...)
	}
	for _, tile := range state.Board.All {
		if tile != game.Empty {
			wanted = append(wanted, tile.String())
		}
	}
	return strings.Contains(" "+strings.Join(seen, " ")+" ", " "+strings.Join(wanted, " ")+" ")
}
