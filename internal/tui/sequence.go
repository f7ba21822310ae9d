package tui

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"game2048/internal/tui/ui"
)

// On a slow link an arrow's bytes can arrive so far apart that they are reported as
// Esc, [ and a letter. This file puts them back together.

const (
	// Esc waits this long, in case it is the start of an arrow.
	escapeWait = 120 * time.Millisecond
	// The rest of a sequence may come this much later, and is still no letter.
	sequenceWait = 2 * time.Second
)

type sequenceState int

const (
	outsideSequence sequenceState = iota
	afterEscape
	insideSequence
)

type sequence struct {
	state sequenceState
	since time.Time
	// escape is the wait before an Esc counts as one, and escaped is set if it then has.
	escape  ui.Job
	escaped bool
}

func (a *app) startEscape() {
	s := &a.input.sequence
	s.state, s.since, s.escaped = afterEscape, a.loop.Now, false
	a.env.After(&s.escape, escapeWait, func() {
		depth := len(a.stack)
		a.press("esc")
		a.settle()
		s.escaped = len(a.stack) != depth
	})
}

func (a *app) takeUnknown(event uv.UnknownEvent) {
	if strings.HasPrefix(string(event), "\x1b[") && !endsSequence(event[len(event)-1]) || event == "\x1b[" {
		a.input.sequence.state, a.input.sequence.since = insideSequence, a.loop.Now
	}
}

var arrowCodes = map[string]rune{"A": tea.KeyUp, "B": tea.KeyDown, "C": tea.KeyRight, "D": tea.KeyLeft}

// continuesSequence reports whether a key was really a part of an escape sequence.
func (a *app) continuesSequence(msg tea.KeyPressMsg) bool {
	s := &a.input.sequence
	if a.loop.Now.Sub(s.since) > sequenceWait {
		s.state, s.escaped = outsideSequence, false
	}
	name := msg.String()
	// O is also a key of the game's, so it must follow its Esc closely.
	soon := a.loop.Now.Sub(s.since) < 3*escapeWait
	opens := name == "alt+[" || name == "alt+shift+o" || s.state == afterEscape && (name == "[" || name == "O" && soon)
	inside := s.state == insideSequence && len(msg.Text) == 1
	if opens || inside && !endsSequence(msg.Text[0]) {
		s.escape.Stop()
		s.state, s.since = insideSequence, a.loop.Now
		return true
	}
	// If its Esc has closed a screen by now, the arrow must not land on the board.
	if code, isArrow := arrowCodes[msg.Text]; inside && isArrow && !s.escaped {
		a.input.queue = append([]tea.Msg{tea.KeyPressMsg{Code: code}}, a.input.queue...)
	}
	s.state, s.escaped = outsideSequence, false
	return inside
}

func endsSequence(b byte) bool { return b >= '@' && b <= '~' }
