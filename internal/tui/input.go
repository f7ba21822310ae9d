package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// input is what is remembered between one message and the next.
type input struct {
	// queue has what has come while a screen awaited something.
	queue []tea.Msg
	// ended is set once the player has quit. Bubble Tea may still deliver keys.
	ended    bool
	sequence sequence

	dragging bool
	dragFrom image.Point
}

func isMouse(msg tea.Msg) bool {
	_, is := msg.(tea.MouseMsg)
	return is
}

func (a *app) queueInput(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if a.nameOf(msg) == "ctrl+c" && a.loop.Awaited > 0 { // nothing may hold this one back
			a.quit()
		}
		a.input.queue = append(a.input.queue, msg)
	case tea.PasteMsg, tea.MouseMsg, uv.UnknownEvent:
		a.input.queue = append(a.input.queue, msg)
	}
}

func (a *app) inputIsReady() bool {
	return len(a.input.queue) > 0 && a.loop.Awaited == 0 && !a.input.ended
}

// takeInput acts on the next input, and reports whether there was any.
func (a *app) takeInput() bool {
	if !a.inputIsReady() {
		return false
	}
	msg := a.input.queue[0]
	a.input.queue = a.input.queue[1:]
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		a.takeKey(msg)
	case tea.PasteMsg: // pasted text is for a text field alone
		a.typeIn(msg, "")
	case uv.UnknownEvent:
		a.takeUnknown(msg)
	case tea.MouseClickMsg:
		if at := image.Pt(msg.X, msg.Y); msg.Button == tea.MouseLeft {
			a.notice.age(a.loop.Now)
			a.input.dragging, a.input.dragFrom = at.In(a.frame.SwipeArea), at
			a.frame.Click(at, a.loop.Now)
		}
	case tea.MouseReleaseMsg:
		a.endSwipe(image.Pt(msg.X, msg.Y))
	case tea.MouseWheelMsg:
		if step, ok := map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button]; ok && a.frame.OnWheel != nil {
			a.frame.OnWheel(step)
		}
	}
	return true
}

func (a *app) takeKey(msg tea.KeyPressMsg) {
	if a.continuesSequence(msg) {
		return
	}
	// An Esc that was still waiting is followed by another key, so it was just Esc.
	if a.input.sequence.escape.Running() {
		a.input.sequence.escape.Stop()
		a.escapeThen(msg)
		return
	}
	switch name := a.nameOf(msg); {
	case name == "esc":
		a.startEscape()
	case msg.Mod.Contains(tea.ModAlt) && !msg.Mod.Contains(tea.ModCtrl) && msg.Text == "": // Esc and a quick key arrive as one
		msg.Mod &^= tea.ModAlt
		a.escapeThen(msg)
	case isGlobal(name) || !a.typeIn(msg, name):
		a.press(name)
	}
}

// escapeThen leaves a key for whichever screen Esc leads to.
func (a *app) escapeThen(msg tea.KeyPressMsg) {
	a.press("esc")
	a.input.queue = append([]tea.Msg{msg}, a.input.queue...)
}

func (a *app) typeIn(msg tea.Msg, name ui.KeyName) bool {
	field, ok := a.top().Screen.(ui.TextInput)
	if !ok || a.frame.TooSmall {
		return false
	}
	a.notice.age(a.loop.Now)
	return field.Type(msg, name)
}

func isGlobal(name ui.KeyName) bool { return name == "ctrl+c" || name == "ctrl+z" || name == "ctrl+l" }

// press is where a key becomes an action of the top screen.
func (a *app) press(name ui.KeyName) {
	switch {
	case name == "ctrl+c", a.frame.TooSmall && screens.QuitKey.Matches(name):
		a.quit()
	case name == "ctrl+l":
		a.env.Run(tea.ClearScreen)
	case name == "ctrl+z" && canSuspend():
		a.env.Run(suspend(a.ctx, a.terminal))
	case name == "ctrl+z":
		a.remark("No shell to suspend to")
	case a.frame.TooSmall && !screens.BackKey.Matches(name):
	default:
		for _, action := range a.top().Actions() {
			if action.Matches(name) {
				a.notice.age(a.loop.Now)
				action.Do()
				return
			}
		}
	}
}

// endSwipe allows for a cell being twice as tall as it is wide.
func (a *app) endSwipe(at image.Point) {
	if !a.input.dragging {
		return
	}
	a.input.dragging = false
	const shortestSwipe = 2
	across, down := at.X-a.input.dragFrom.X, 2*(at.Y-a.input.dragFrom.Y)
	switch longest := max(across, -across, down, -down); {
	case longest < shortestSwipe:
	case longest == across:
		a.press("right")
	case longest == -across:
		a.press("left")
	case longest == down:
		a.press("down")
	default:
		a.press("up")
	}
}
