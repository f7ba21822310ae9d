package tui

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/session"
	"game2048/internal/testing/testwait"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/terminal"
	"game2048/internal/tui/theme"
	"game2048/internal/tui/ui"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

var sharedCoach = coach.New()

// rig runs the root model as Bubble Tea would, on a clock that the test moves.
type rig struct {
	*testing.T
	dir string
	// name is what --name gives.
	name    string
	app     *app
	player  *session.Profile
	now     time.Time
	replies chan tea.Msg
	running *sync.WaitGroup
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
}

func newRig(t *testing.T) *rig {
	now := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	return &rig{T: t, dir: t.TempDir(), name: "pat", now: now, replies: make(chan tea.Msg, 1000)}
}

// stored puts a game in the data directory.
func (r *rig) stored(id string, record game.Record, more map[string]any) *rig {
	timeline := must(record.Replay())
	end, dir := timeline.Now(), "playing"
	fields := map[string]any{
		"version": 2, "id": id, "mode": record.Rules.Mode, "size": record.Rules.Size, "goal": record.Rules.Goal.Value(),
		"seed": fmt.Sprint(record.Seed), "moves": record.Moves.String(), "score": end.Score, "counted_score": end.Score,
		"top_tile": end.Board.Top().Value(), "seconds": end.Played,
		"started": r.now.Add(-time.Duration(record.Seed%20) * 24 * time.Hour),
	}
	maps.Copy(fields, more)
	if fields["finished"] == true {
		dir = "games"
	}
	check(os.MkdirAll(filepath.Join(r.dir, dir), 0o755))
	check(os.WriteFile(filepath.Join(r.dir, dir, id+".json"), must(json.Marshal(fields)), 0o644))
	return r
}

func (r *rig) start(t terminal.Terminal, first func(*session.Profile) *session.Session) *rig {
	ctx, cancel := context.WithCancel(context.Background())
	var seed game.Seed
	started, ticks := r.now, new(atomic.Int64) // no two games may start in the same microsecond, or they are copies
	r.player = session.Open(session.Config{
		DataDir: r.dir,
		Name:    r.name,
		Clock:   func() time.Time { return started.Add(time.Duration(ticks.Add(1)) * time.Microsecond) },
		Seeds: func() game.Seed {
			seed++
			return seed
		},
	})
	running := new(sync.WaitGroup)
	r.running = running
	r.Cleanup(func() {
		cancel()
		running.Wait()
		r.player.Close()
	})
	r.app = newApp(ctx, Options{
		Profile: r.player, Coach: sharedCoach, Library: library.New(r.player.Store(), sharedCoach), Animate: true,
		First: screens.OpenPlay{Session: r.player.Play(first(r.player))},
	}, &t, func() time.Time { return r.now })
	r.app.frame.Trace = new(ui.Trace)
	r.launch(r.app.Init())
	return r.resize(80, 24)
}

var trueColor = terminal.Terminal{Depth: theme.TrueColor}

func (r *rig) resuming(rules game.Rules) *rig {
	return r.start(trueColor, func(p *session.Profile) *session.Session { return p.Resume(rules) })
}

func (r *rig) practising(t terminal.Terminal, board string) *rig {
	from := must(game.ParseBoard(board))
	return r.start(t, func(p *session.Profile) *session.Session {
		return p.Practice(game.Record{Rules: must(game.NewRules(game.Classic, from.Size())), Seed: 1, From: from})
	})
}

func (r *rig) launch(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	r.running.Go(func() {
		switch msg := cmd().(type) {
		case tea.BatchMsg:
			for _, cmd := range msg {
				r.launch(cmd)
			}
		case ui.Reply, tea.RawMsg:
			r.replies <- msg
		}
	})
}

func (r *rig) send(msg tea.Msg) *rig {
	_, cmd := r.app.Update(msg)
	r.launch(cmd)
	return r
}

func (r *rig) resize(width, height int) *rig {
	return r.send(tea.WindowSizeMsg{Width: width, Height: height})
}

func (r *rig) pass(d time.Duration) *rig {
	r.now = r.now.Add(d)
	return r.send(ui.Reply(func() {}))
}

// types takes ⎋ for an Esc that is known to be one.
func (r *rig) types(keys string) *rig {
	named := map[rune]rune{
		'\r': tea.KeyEnter, '\x1b': tea.KeyEscape, '\t': tea.KeyTab, '\b': tea.KeyBackspace,
		'↑': tea.KeyUp, '↓': tea.KeyDown, '←': tea.KeyLeft, '→': tea.KeyRight, '⇱': tea.KeyHome, '⇲': tea.KeyEnd,
	}
	for _, key := range keys {
		if code, ok := named[key]; ok {
			r.send(tea.KeyPressMsg{Code: code})
		} else if key == '⎋' {
			r.types("\x1b").until(func() bool { return !r.app.sequence.wait.Running() })
		} else {
			r.send(tea.KeyPressMsg{Code: key, Text: string(key)})
		}
	}
	return r
}

// find waits for a text, and returns where it last shows.
func (r *rig) find(label string) image.Point {
	r.Helper()
	text := r.sees(label).text()
	before := strings.Split(text[:strings.LastIndex(text, label)], "\n")
	return image.Pt(ansi.StringWidth(before[len(before)-1]), len(before)-1)
}

func (r *rig) clicksAt(at image.Point) *rig {
	return r.send(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft}).send(tea.MouseReleaseMsg{X: at.X, Y: at.Y})
}

// clicks waits for a text, and clicks where it last shows, at the pace of one who reads.
func (r *rig) clicks(label string) *rig {
	r.Helper()
	return r.clicksAt(r.pass(pause).find(label))
}

// ready waits until all input has been taken.
func (r *rig) ready() *rig {
	r.Helper()
	return r.until(func() bool { return r.app.loop.Awaited == 0 && (len(r.app.input.queue) == 0 || r.app.input.ended) })
}

func (r *rig) text() string {
	lines := strings.Split(ansi.Strip(r.app.View().Content), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

// until delivers background replies until a condition holds.
func (r *rig) until(met func() bool) *rig {
	r.Helper()
	for deadline := time.After(patience); !met(); {
		select {
		case msg := <-r.replies:
			r.send(msg)
		case <-deadline:
			r.Fatalf("gave up waiting; the screen is:\n%s", r.text())
		}
	}
	return r
}

var patience = testwait.Patience()

func (r *rig) sees(texts ...string) *rig {
	r.Helper()
	for _, text := range texts {
		r.until(func() bool { return strings.Contains(r.text(), text) })
	}
	return r
}

func (r *rig) misses(text string) *rig {
	r.Helper()
	return r.until(func() bool { return !strings.Contains(r.text(), text) })
}

func (r *rig) moves() string { return r.player.Current().Played().Record.Moves.String() }

// A 3x3 game to 64 that is lost by a blunder at its last move, d.
var lostGame = game.Record{
	Rules: must(game.Refreshing.Rules().WithGoal(64)), Seed: 431369, Moves: must(game.ParseMoves("awwddwwsadswadawwadsadwsdad")),
}

// aboutToLose resumes lostGame before its last move.
func (r *rig) aboutToLose() *rig {
	record := lostGame
	record.Moves = record.Moves[:len(record.Moves)-1]
	return r.stored("lost", record, nil).resuming(record.Rules)
}

// circling goes round the four directions, for at most so many moves.
func circling(rules game.Rules, seed game.Seed, most int) game.Record {
	timeline := game.Begin(rules, seed, game.Board{})
	for turn := 0; !timeline.Now().Over() && timeline.Now().Played < most; turn++ {
		timeline.Play([]game.Direction{game.Up, game.Left, game.Down, game.Right}[turn%4])
	}
	return timeline.Record()
}
