package tui

import (
	"image"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/tui/boardview"
)

const loneTile = "0,0,0,0/0,4,0,0/0,0,0,0/0,0,0,0"

func TestEvenTheShortestSlideHasSixFrames(t *testing.T) {
	for _, key := range []string{"a", "w"} {
		r := practising(t, colorprofile.TrueColor, loneTile)
		frames := map[string]bool{r.app.view: true}
		r.types(key)
		for elapsed := time.Duration(0); elapsed < 100*time.Millisecond; elapsed += boardview.FrameTime {
			frames[r.app.view] = true
			r.pass(boardview.FrameTime)
		}
		if len(frames)-1 < 6 {
			t.Errorf("%s has %d frames", key, len(frames)-1)
		}
	}
}

func TestAStillScreenHasNoTimer(t *testing.T) {
	r := practising(t, colorprofile.TrueColor, "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0").types("a").sees("+8")
	if r.pass(time.Second); strings.Contains(r.text(), "+8") || !r.app.frame.next.IsZero() {
		t.Errorf("the next frame is due at %v", r.app.frame.next)
	}
	r.until(func() bool { return !r.app.redraw.running() })
}

func TestAResizeInMidSlide(t *testing.T) {
	resized := practising(t, colorprofile.TrueColor, loneTile).sees("for place").types("d").pass(40*time.Millisecond).resize(160, 50)
	large := practising(t, colorprofile.TrueColor, loneTile).sees("for place").resize(160, 50).types("d").pass(40 * time.Millisecond)
	if resized.app.view != large.app.view {
		t.Errorf("got\n%s\nwant\n%s", resized.text(), large.text())
	}
}

func TestAClickedButtonShowsIt(t *testing.T) {
	r := practising(t, colorprofile.TrueColor, loneTile).sees("for place").types("u")
	before := r.app.view
	lines := strings.Split(r.text(), "\n")
	var at image.Point
	for y, line := range lines {
		if x := strings.Index(line, "Undo"); x >= 0 {
			at = image.Pt(x, y)
		}
	}
	if r.send(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft}); r.app.view == before || r.pass(time.Second).app.view != before {
		t.Error("the button did not go down and come up")
	}
}

func TestASlowArrowIsStillAnArrow(t *testing.T) {
	for keys, want := range map[string]string{
		"\x1b[A": "w", "\x1b[D": "a", "\x1bOD": "a", "\x1b[1;5A": "w", "\x1bA": "a", "\x1b[<0;9;9mD": "d",
	} {
		r := practising(t, colorprofile.ASCII, loneTile)
		for _, key := range keys {
			r.types(string(key)).pass(300 * time.Millisecond)
		}
		if r.moves() != want {
			t.Errorf("%q played %q", keys, r.moves())
		}
	}
	r := practising(t, colorprofile.ASCII, loneTile).send(tea.KeyPressMsg{Code: '[', Mod: tea.ModAlt}).types("A")
	if r.moves() != "w" {
		t.Errorf("Esc [ in one piece, then A, played %q", r.moves())
	}
	if r.types("t\x1b[C").sees("Result"); r.moves() != "w" {
		t.Errorf("an arrow in a panel played %q", r.moves())
	}
}

func TestAnAnswerForABoardThatHasGoneIsDropped(t *testing.T) {
	r := practising(t, colorprofile.ASCII, loneTile).sees("for place").types("iy")
	r.sees("Hint:")
	// The coach has answered, but a move gets in before the answer is delivered.
	r.app.play.hint()
	answer := r.app.takeCommands()().(reply)
	r.types("a").send(answer)
	if strings.Contains(r.text(), "Hint:") {
		t.Errorf("the old hint is back:\n%s", r.text())
	}
}

func TestEscLeavesAScreenThatDoesNotFit(t *testing.T) {
	r := practising(t, colorprofile.ASCII, "2,4,2,4,2/4,2,4,2,4/2,4,2,4,2/4,2,4,2,4/2,4,2,4,2")
	r.resize(40, 20).types("r").sees("too small").types("\x1b").sees("Game over!")
}

func TestNameEntry(t *testing.T) {
	for keys, want := range map[string]string{
		"":                      "pat",
		"\b":                    "pat",
		"Wasd qn":               "Wasd qn",
		strings.Repeat("八", 13): strings.Repeat("八", 12),
	} {
		r := newRig(t, t.TempDir(), colorprofile.ASCII, func(p *session.Player) *session.Session { return p.Resume(game.Refreshing.Rules()) })
		if r.types(strings.Repeat("wasd", 150)).sees("Enter name").types("\r" + keys + "\r"); r.app.session.EnteredAs() != want {
			t.Errorf("%q was entered as %q", keys, r.app.session.EnteredAs())
		}
	}
}

func TestALongTableShowsTheNewRowAndScrolls(t *testing.T) {
	dir := t.TempDir()
	check(os.WriteFile(dir+"/HighScores-256-3x3-256.txt", []byte(strings.Repeat("pro, 9000\nnew, 1\n", 100)), 0o644))
	r := newRig(t, dir, colorprofile.ASCII, func(p *session.Player) *session.Session { return p.Resume(game.Refreshing.Rules()) })
	r.types(strings.Repeat("wasd", 150) + "\r\r").sees("► 101  pat")
	r.send(tea.KeyPressMsg{Code: tea.KeyEnd}).sees("201  new").send(tea.KeyPressMsg{Code: tea.KeyHome})
	r.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown}).sees("↑↓ 4-")
}
