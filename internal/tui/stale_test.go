package tui

import (
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

func TestKeysForABoardThatHasGoneAreDropped(t *testing.T) {
	// The board goes at "|", and "_" is a pause.
	for typed, want := range map[string]string{
		"wa|sd": "wa", "wa|sd_sd": "wasd", "|sd": "sd", "w|Sam": "wSam", "w|dave": "w",
		"w|dave_Bo": "wBo", "w|u": "w", "w|Bo": "wBo", "W|SAM": "W",
	} {
		var stale staleInput
		f, now, got := &ui.Frame{SwipeArea: image.Rect(0, 0, 9, 9)}, time.Unix(1, 0), ""
		for _, key := range strings.Split(typed, "") {
			now = now.Add(pause / 2)
			switch key {
			case "|":
				f.SwipeArea, now = image.Rectangle{}, now.Add(-pause/2)
			case "_":
			default:
				typed := input{msg: tea.KeyPressMsg{Text: key}, key: ui.KeyName(strings.ToLower(key)), at: now}
				for _, in := range stale.filter(typed, f, !f.TakesMoves()) {
					got += in.msg.(tea.KeyPressMsg).Text
				}
			}
		}
		if got != want {
			t.Errorf("%s gives %q", typed, got)
		}
	}
}

func TestOnlyASecondClickOnAnotherControlIsDropped(t *testing.T) {
	for name, c := range map[string]struct {
		label  string
		at     image.Point
		after  time.Duration
		counts bool
	}{
		"a double click":        {"Yes", image.Pt(3, 1), doubleClickTime - 1, false},
		"on the same button":    {"New Game", image.Pt(3, 1), 0, true},
		"after a look":          {"Yes", image.Pt(3, 1), doubleClickTime, true},
		"further along the row": {"Yes", image.Pt(4, 1), 0, true},
		"on another row":        {"Yes", image.Pt(2, 2), 0, true},
	} {
		var stale staleInput
		click := func(label string, at image.Point, after time.Duration) bool {
			f := new(ui.Frame)
			f.Labelled(image.Rect(0, 0, 9, 9), words.Verbatim(label), func() {})
			in := input{msg: tea.MouseClickMsg{X: at.X, Y: at.Y}, at: time.Unix(1, 0).Add(after)}
			return len(stale.filter(in, f, false)) == 1
		}
		if !click("New Game", image.Pt(2, 1), 0) || click(c.label, c.at, c.after) != c.counts {
			t.Error(name)
		}
	}
}
