package tui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/session"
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

// rig runs the root model as Bubble Tea would, on a clock that the test moves.
type rig struct {
	*testing.T
	app     *app
	now     time.Time
	replies chan tea.Msg
}

// save stores a game in the working directory's data directory.
func save(id, dir string, record game.Record, facts string) {
	timeline := must(record.Replay())
	end := timeline.Now()
	check(os.MkdirAll(filepath.Join("data", dir), 0o755))
	check(os.WriteFile(filepath.Join("data", dir, id+".json"), fmt.Appendf(nil,
		`{"version":1,"mode":%q,"size":%d,"goal":%v,"seed":"%d","moves":%q,"score":%d,"top_tile":%v,%s}`,
		record.Rules.Mode, record.Rules.Size, record.Rules.Goal, record.Seed, record.Moves, end.Score, end.Board.Top(), facts), 0o644))
}

func newRig(t *testing.T, dir string, profile colorprofile.Profile, start func(*session.Player) *session.Session) *rig {
	ctx, cancel := context.WithCancel(context.Background())
	player := session.Open(session.Config{DataDir: dir, Name: "pat"})
	t.Cleanup(player.Close)
	t.Cleanup(cancel)
	r := &rig{T: t, now: time.Unix(0, 0), replies: make(chan tea.Msg, 1000)}
	r.app = newApp(ctx, Options{Player: player, Session: start(player), Animate: true}, profile)
	r.app.clock = func() time.Time { return r.now }
	r.launch(r.app.Init())
	return r.resize(80, 24)
}

func practising(t *testing.T, profile colorprofile.Profile, board string) *rig {
	from := must(game.ParseBoard(board))
	return newRig(t, t.TempDir(), profile, func(p *session.Player) *session.Session {
		return p.Practise(game.Begin(must(game.NewRules(game.Classic, from.Size())), 1, from))
	})
}

func (r *rig) launch(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		switch msg := cmd().(type) {
		case tea.BatchMsg:
			for _, cmd := range msg {
				r.launch(cmd)
			}
		case reply:
			r.replies <- msg
		}
	}()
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
	return r.send(reply(func() {}))
}

func (r *rig) types(keys string) *rig {
	named := map[rune]rune{'\r': tea.KeyEnter, '\x1b': tea.KeyEscape, '\t': tea.KeyTab, '\b': tea.KeyBackspace}
	for _, key := range keys {
		if code, ok := named[key]; ok {
			r.send(tea.KeyPressMsg{Code: code})
		} else {
			r.send(tea.KeyPressMsg{Code: key, Text: string(key)})
		}
	}
	return r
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
	for deadline := time.After(time.Minute); !met(); {
		select {
		case msg := <-r.replies:
			r.send(msg)
		case <-deadline:
			r.Fatalf("gave up waiting; the screen is:\n%s", r.text())
		}
	}
	return r
}

func (r *rig) sees(text string) *rig {
	r.Helper()
	return r.until(func() bool { return strings.Contains(r.text(), text) })
}

func (r *rig) moves() string { return r.app.session.Played().Record.Moves.String() }
