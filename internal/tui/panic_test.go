//go:build unix

package tui

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"

	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/testing/termtest"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/terminal"
)

type panicky struct{ *app }

func (p panicky) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if key, ok := msg.(tea.KeyPressMsg); ok && key.Text == "!" {
		panic("planted")
	}
	_, cmd := p.app.Update(msg)
	return p, cmd
}

// The test runs itself in a pseudo-terminal, since the game has no way to panic.
func TestAPanicLosesNothing(t *testing.T) {
	if dir := os.Getenv("PANIC_IN"); dir != "" {
		player := session.Open(session.Config{DataDir: dir, Clock: time.Now, Seeds: session.RandomSeed})
		defer player.Close()
		first := screens.OpenPlay{Session: player.Play(player.Practice(game.Record{Rules: classic, Seed: 42}))}
		a := newApp(t.Context(), Options{Profile: player, First: first}, terminal.Detect(false), time.Now)
		if err := a.run(panicky{a}); !errors.Is(err, tea.ErrProgramPanic) {
			t.Fatal(err)
		}
		return
	}
	dir := t.TempDir()
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env = append(os.Environ(), "PANIC_IN="+dir, "TERM=xterm")
	window := must(termtest.Start(cmd, image.Pt(80, 24)))
	defer window.Close()
	must(window.Find("Best"))
	check(window.Send("wddwwdas!"))
	check(window.Wait())
	window.Inspect(func(screen *vt.Emulator) {
		if screen.IsAltScreen() || screen.CursorHidden() {
			t.Error("the terminal was not restored")
		}
	})
	player := session.Open(session.Config{DataDir: dir, Clock: time.Now, Seeds: session.RandomSeed})
	defer player.Close()
	games := player.Store().All()
	if len(games) != 1 || games[0].Record.Moves.String() != "wddwwdas" || !strings.Contains(window.Output(), "planted") {
		t.Errorf("stored %+v", games)
	}
}
