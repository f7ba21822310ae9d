package tui

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/game"
	"game2048/internal/tui/terminal"
	"game2048/internal/tui/ui"
)

const loneTile = "0,0,0,0/0,4,0,0/0,0,0,0/0,0,0,0"

func TestEvenTheShortestSlideHasSixFrames(t *testing.T) {
	for _, key := range []string{"a", "w"} {
		r := newRig(t).practising(trueColor, loneTile)
		frames, began := map[string]bool{r.app.view: true}, r.now
		for r.types(key); r.now.Sub(began) < 99*time.Millisecond; r.pass(r.app.frame.Next.Sub(r.now)) {
			frames[r.app.view] = true
		}
		if len(frames)-1 < 6 {
			t.Errorf("%s has %d frames", key, len(frames)-1)
		}
	}
}

func TestAStillScreenHasNoTimer(t *testing.T) {
	r := newRig(t).practising(trueColor, "4,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0").types("a").sees("+8")
	r.pass(time.Second)
	if strings.Contains(r.text(), "+8") || !r.app.frame.Next.IsZero() {
		t.Errorf("the next frame is due at %v", r.app.frame.Next)
	}
	r.until(func() bool { return !r.app.redraw.Running() })
}

func TestAnyKeyCutsTheFlourishShort(t *testing.T) {
	r := newRig(t).practising(trueColor, nearWin).types("a").pass(500 * time.Millisecond)
	if r.app.frame.Next.IsZero() {
		t.Fatal("there is no flourish")
	}
	r.pass(200 * time.Millisecond).types("w").sees("You win!")
	if !r.app.frame.Next.IsZero() || r.moves() != "a" {
		t.Errorf("still moving, after %q", r.moves())
	}
}

func TestAResizeInMidSlide(t *testing.T) {
	resized := newRig(t).practising(trueColor, loneTile).types("d").pass(40*time.Millisecond).resize(160, 50)
	large := newRig(t).practising(trueColor, loneTile).resize(160, 50).types("d").pass(40 * time.Millisecond)
	if resized.app.view != large.app.view {
		t.Errorf("got\n%s\nwant\n%s", resized.text(), large.text())
	}
}

func TestAClickedButtonShowsIt(t *testing.T) {
	r := newRig(t).practising(trueColor, "4,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0").types("a")
	if before := r.app.view; r.clicks("Left").app.view == before || r.pass(time.Second).app.view != before {
		t.Error("the button did not go down and come up")
	}
}

func TestASlowArrowIsStillAnArrow(t *testing.T) {
	for keys, want := range map[string]string{
		"\x1b[A": "w", "\x1b[D": "a", "\x1bOD": "a", "\x1b[1;2A": "w", "\x1bA": "a", "\x1b[<0;9;9mD": "d",
		"\x1b[w": "w", "\x1b[a": "a", "\x1b[4w": "aw", "\x1bO⎋s": "s", "\x1b]d": "d", "\x1b[?2026;2$yw": "w",
	} {
		r := newRig(t).practising(terminal.Terminal{}, loneTile)
		for _, key := range keys {
			r.types(string(key)).pass(300 * time.Millisecond)
		}
		if r.moves() != want {
			t.Errorf("%q played %q:\n%s", keys, r.moves(), r.text())
		}
	}
	r := newRig(t).practising(terminal.Terminal{}, loneTile).send(tea.KeyPressMsg{Code: '[', Mod: tea.ModAlt}).types("A")
	r.types("t\x1b[C").sees("Result").types("⎋[B")
	if r.moves() != "w" {
		t.Errorf("played %q", r.moves())
	}
}

func TestTwoEscsThatArriveAsOneAreTwo(t *testing.T) {
	r := newRig(t).practising(terminal.Terminal{}, loneTile).types("t?").sees("Help")
	r.send(tea.KeyPressMsg{Code: tea.KeyEscape, Mod: tea.ModAlt}).pass(time.Second).sees("Move 0")
}

func TestOtherKeyboards(t *testing.T) {
	for keys, azerty := range map[string]bool{"цфыв": false, "ЦФІВ": false, "8426": false, "zqsD": true} {
		r := newRig(t).practising(terminal.Terminal{}, loneTile)
		r.app.frame.Azerty = azerty
		if r.types(keys).moves() != "wasd" || r.app.input.ended {
			t.Errorf("%s played %q", keys, r.moves())
		}
		if azerty {
			r.sees("a quit", "w learn").types("?").sees("↑ z k 8").types("⇲").sees("--keys azerty")
		}
	}
	for _, key := range []tea.KeyPressMsg{
		{Code: 'й', Text: "й"},
		{Code: 'с', Mod: tea.ModCtrl},
		{Code: 'с', BaseCode: 'c', Mod: tea.ModCtrl},
		{Code: 'ق', BaseCode: 'q', Text: "ق"},
	} {
		if !newRig(t).practising(terminal.Terminal{}, loneTile).send(key).app.input.ended {
			t.Errorf("%v doesn't quit", key)
		}
	}
}

func TestTheFirstThemeFollowsTheBackground(t *testing.T) {
	light := tea.BackgroundColorMsg{Color: color.White}
	r := newRig(t).practising(trueColor, loneTile)
	first := r.app.theme.Name
	if first != "dark" || r.send(light).app.theme.Name != "classic" || r.player.Settings().Theme != "" {
		t.Errorf("%s, then %s", first, r.app.theme.Name)
	}
	if r.types("c").send(light).app.theme.Name != "dark" {
		t.Error("the background overruled a choice")
	}
}

func TestAnAnswerForABoardThatHasGoneIsDropped(t *testing.T) {
	r := newRig(t).practising(terminal.Terminal{}, loneTile)
	// The coach has answered, but a move gets in before the answer is delivered.
	r.app.press("i")
	answer := r.app.takeCommands()().(ui.Reply)
	r.types("a").send(answer)
	if strings.Contains(r.text(), "best") {
		t.Errorf("the old hint is back:\n%s", r.text())
	}
}

func TestKeysTypedWhileAnotherGameOpensGoToIt(t *testing.T) {
	r := newRig(t).stored("little", game.Record{Rules: game.Refreshing.Rules(), Seed: 1}, nil).resuming(classic)
	keys := circling(game.Refreshing.Rules(), 1, 5).Moves.String()
	r.types("m" + keys).sees("Refreshing")
	if r.moves() != keys {
		t.Errorf("played %q", r.moves())
	}
}

func TestEscLeavesAScreenThatDoesNotFit(t *testing.T) {
	r := newRig(t).practising(terminal.Terminal{}, "2,4,2,4,2/4,2,4,2,4/2,4,2,4,2/4,2,4,2,4/2,4,2,4,2")
	r.resize(40, 20).types("r").sees("too small").types("⎋").sees("Game over!")
}

func TestALongTableShowsTheNewRowAndScrolls(t *testing.T) {
	r := newRig(t)
	table := strings.Repeat("pro, 9000\nnew, 1\n", 100)
	check(os.WriteFile(filepath.Join(r.dir, "HighScores-256-3x3-64.txt"), []byte(table), 0o644))
	r.aboutToLose().types("d").sees("goes under pat", "Place 101 of 201").clicks("Enter name").clicks("Save").sees("►   101  pat")
	r.types("⇲").sees("201  new").types("⇱").sees(" 1  pro")
	r.send(tea.MouseWheelMsg{Button: tea.MouseWheelDown}).sees("►     4  pro")
}

func TestKeysTypedAheadReachTheScreenTheyAreFor(t *testing.T) {
	r := newRig(t).stored("past", lostGame, map[string]any{"finished": true})
	r.stored("real", circling(classic, 3, 30), nil).resuming(classic)
	r.types("r⇱→→ewasd").sees("Practice").ready().misses("Move 0")
	r.types("⎋⎋").sees("Move 30")
	if r.player.Current().State().Played != 30 {
		t.Error("the keys moved the real game")
	}
}

func TestAutoplayStopsInAWindowThatIsTooSmall(t *testing.T) {
	newRig(t).practising(trueColor, loneTile).types("p").sees("Autoplay").resize(30, 8).resize(80, 24).misses("Autoplay")
}
