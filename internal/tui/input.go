package tui

import (
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

const (
	// Esc waits this long, in case it is the start of an arrow on a slow link.
	escapeWait = 120 * time.Millisecond
	// The rest of a sequence may come this much later, and is still no letter.
	sequenceWait = 2 * time.Second
)

// typist is a screen with a text field, which gets what no action has taken.
type typist interface{ typed(tea.Msg) }

type sequenceState int

const (
	outsideSequence sequenceState = iota
	afterEscape
	insideSequence
)

// input is what is remembered between one message and the next.
type input struct {
	sequence     sequenceState
	sequenceFrom time.Time
	// sequenceFor is the screen that the sequence's key was meant for.
	sequenceFor screen
	escape      job

	dragging bool
	dragFrom image.Point
}

func (a *app) takeInput(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		a.takeKey(msg)
	case uv.UnknownEvent:
		if strings.HasPrefix(string(msg), "\x1b[") && !endsSequence(rune(msg[len(msg)-1])) || msg == "\x1b[" {
			a.enterSequence(insideSequence)
		}
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			a.click(image.Pt(msg.X, msg.Y))
		}
	case tea.MouseReleaseMsg:
		a.release(image.Pt(msg.X, msg.Y))
	case tea.MouseWheelMsg:
		if wheel, ok := map[tea.MouseButton]action{tea.MouseWheelUp: wheelUp, tea.MouseWheelDown: wheelDown}[msg.Button]; ok {
			a.perform(wheel)
		}
	default: // pasted text, above all, is for a text field alone
		a.typeIn(msg)
	}
}

func (a *app) typeIn(msg tea.Msg) {
	if t, ok := a.top().(typist); ok {
		t.typed(msg)
	}
}

func (a *app) takeKey(msg tea.KeyPressMsg) {
	if a.takeSequence(msg) {
		return
	}
	if a.input.escape.running() {
		a.input.escape.stop()
		a.perform(back)
	}
	_, typing := a.top().(typist)
	switch name := nameOf(msg); {
	case name == "ctrl+c":
		a.run(tea.Quit)
	case name == "ctrl+z" && canSuspend():
		a.run(tea.Suspend)
	case name == "ctrl+z":
		a.remark("No shell to suspend to")
	case name == "esc", name == "alt+esc":
		a.enterSequence(afterEscape)
		a.after(&a.input.escape, escapeWait, func() { a.perform(back) })
	case msg.Mod.Contains(tea.ModAlt) && !typing: // Esc and a quick key arrive as one
		a.perform(back)
		msg.Mod &^= tea.ModAlt
		a.press(msg)
	default:
		a.press(msg)
	}
}

func (a *app) press(msg tea.KeyPressMsg) {
	asked, ok := actionFor(nameOf(msg), a.top().actions())
	switch {
	case ok:
		a.perform(asked)
	case a.frame.tooSmall && nameOf(msg) == "q":
		a.run(tea.Quit)
	default:
		a.typeIn(msg)
	}
}

func nameOf(msg tea.KeyPressMsg) keyName {
	name := strings.ToLower(msg.String())
	if name != "shift+tab" {
		name = strings.Replace(name, "shift+", "", 1)
	}
	return keyName(name)
}

func (a *app) enterSequence(state sequenceState) {
	a.input.sequence, a.input.sequenceFrom = state, a.frame.now
	if state == afterEscape || a.input.sequenceFor == nil {
		a.input.sequenceFor = a.top()
	}
}

var arrowCodes = map[string]rune{"A": tea.KeyUp, "B": tea.KeyDown, "C": tea.KeyRight, "D": tea.KeyLeft}

// takeSequence puts back together an escape sequence whose bytes arrived so far
// apart that they were reported as keys. It reports whether msg was part of one.
func (a *app) takeSequence(msg tea.KeyPressMsg) bool {
	state, meantFor := a.input.sequence, a.input.sequenceFor
	if a.frame.now.Sub(a.input.sequenceFrom) > sequenceWait {
		state, meantFor = outsideSequence, nil
	}
	name := msg.String()
	opens := name == "alt+[" || name == "alt+shift+o" || state == afterEscape && (name == "[" || name == "O")
	inside := state == insideSequence && len(msg.Text) == 1
	if opens || inside && !endsSequence(rune(msg.Text[0])) {
		a.input.escape.stop()
		a.input.sequenceFor = meantFor
		a.enterSequence(insideSequence)
		return true
	}
	a.input.sequence, a.input.sequenceFor = outsideSequence, nil
	// If its Esc has closed a panel by now, the arrow must not land on the board.
	if code, isArrow := arrowCodes[msg.Text]; inside && isArrow && meantFor == a.top() {
		a.press(tea.KeyPressMsg{Code: code})
	}
	return inside
}

func endsSequence(r rune) bool { return r >= '@' && r <= '~' }

func (a *app) click(at image.Point) {
	a.input.dragging, a.input.dragFrom = at.In(a.frame.swipeArea), at
	for _, spot := range a.frame.hotspots {
		if at.In(spot.area) {
			spot.click(a, at.Sub(spot.area.Min))
			return
		}
	}
}

// release ends a swipe. A cell is twice as tall as it is wide.
func (a *app) release(at image.Point) {
	if !a.input.dragging {
		return
	}
	a.input.dragging = false
	const shortestSwipe = 2
	across, down := at.X-a.input.dragFrom.X, 2*(at.Y-a.input.dragFrom.Y)
	switch longest := max(across, -across, down, -down); {
	case longest < shortestSwipe:
	case longest == across:
		a.perform(goRight)
	case longest == -across:
		a.perform(goLeft)
	case longest == down:
		a.perform(goDown)
	default:
		a.perform(goUp)
	}
}
