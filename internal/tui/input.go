package tui

import (
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/tui/screens"
	"game2048/internal/tui/terminal"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// A key that leaves, such as Ctrl+C, waits no longer than this for slow work that blocks the input.
const leavingPatience = 3 * time.Second

// input is a key, a paste or a mouse event.
type input struct {
	msg tea.Msg
	// key is empty for a paste and for the mouse.
	key ui.KeyName
	// at is when it came, which may be well before its turn.
	at time.Time
}

// inputs are taken strictly in order, each by the screen that those before it have led
// to, so that keys typed at once do what they do when typed slowly.
type inputs struct {
	queue []input
	// waiting wakes the program while the queue is blocked.
	waiting ui.Job
	// ended is set once the player has quit. Bubble Tea may still deliver keys.
	ended bool

	dragging bool
	dragFrom image.Point
}

func (a *app) enqueue(msg tea.Msg) {
	in := input{msg: msg, at: a.loop.Now}
	if key, isKey := msg.(tea.KeyPressMsg); isKey {
		in.key = a.nameOf(key)
	}
	a.input.queue = append(a.input.queue, in)
}

// pressNext queues a key ahead of all other input, as when a click or a swipe stands for it.
func (a *app) pressNext(key ui.KeyName, at time.Time) {
	a.input.queue = slices.Insert(a.input.queue, 0, input{key: key, at: at})
}

// takeInput acts on the next input, and reports whether it could.
func (a *app) takeInput() bool {
	if len(a.input.queue) == 0 || a.input.ended {
		return false
	}
	in := a.input.queue[0]
	if a.loop.Awaited > 0 || (a.field() == nil && a.actionOf(in.key).Waits) {
		return a.leaveIfOverdue()
	}
	a.input.queue = a.input.queue[1:]
	// Esc and a quick key arrive as that key with Alt. A text field has its own uses for Alt.
	key, _ := in.msg.(tea.KeyPressMsg)
	hasAlt := key.Mod&(tea.ModAlt|tea.ModCtrl) == tea.ModAlt && key.Text == ""
	if hasAlt && a.field() == nil {
		key.Mod &^= tea.ModAlt
		escape := input{key: "esc", at: in.at}
		quickKey := input{msg: key, key: a.nameOf(key), at: in.at}
		a.input.queue = slices.Insert(a.input.queue, 0, escape, quickKey)
		return true
	}
	a.frame.LastInput = in.at
	a.loop.InputTime = in.at
	for _, meant := range a.stale.filter(in, &a.frame, a.field() != nil) {
		a.act(meant)
	}
	return true
}

// leaveIfOverdue keeps slow work from trapping the player. Once Ctrl+C has waited too long, it is pressed,
// and the input ahead of it is dropped. So are q and Esc, unless the work is an Await.
func (a *app) leaveIfOverdue() bool {
	i := slices.IndexFunc(a.input.queue, func(in input) bool {
		isBackOrQuit := screens.BackKey.Matches(in.key) || screens.QuitKey.Matches(in.key)
		leaves := in.key == "ctrl+c" || (a.loop.Awaited == 0 && isBackOrQuit)
		return leaves && a.loop.Now.Sub(in.at) >= leavingPatience
	})
	if i < 0 {
		if !a.input.waiting.Running() {
			a.env.After(&a.input.waiting, leavingPatience/10, func() {})
		}
		return false
	}
	key := a.input.queue[i].key
	a.input.queue = a.input.queue[i+1:]
	a.press(key)
	return true
}

func (a *app) act(in input) {
	switch msg := in.msg.(type) {
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			at := image.Pt(msg.X, msg.Y)
			a.notice.age(a.loop.Now)
			a.input.dragging = at.In(a.frame.SwipeArea)
			a.input.dragFrom = at
			a.frame.Click(at, a.loop.Now)
		}
	case tea.MouseReleaseMsg:
		if key, isSwipe := swipe(image.Pt(msg.X, msg.Y).Sub(a.input.dragFrom)); a.input.dragging && isSwipe {
			a.pressNext(key, in.at)
		}
		a.input.dragging = false
	case tea.MouseWheelMsg:
		if step, ok := wheelSteps[msg.Button]; ok && a.frame.OnWheel != nil {
			a.frame.OnWheel(step)
		}
	default:
		if field := a.field(); field != nil && !slices.Contains(keysBeyondAField, in.key) {
			a.notice.age(a.loop.Now)
			field.Type(in.msg)
		} else if in.key != "" { // pasted text is for a text field alone
			a.press(in.key)
		}
	}
}

var wheelSteps = map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}

var keysBeyondAField = []ui.KeyName{"enter", "esc", "ctrl+c", "ctrl+z", "ctrl+l"}

// field is the text field that is open, or nil.
func (a *app) field() *screens.NameField {
	if s, ok := a.top().Screen.(screens.Naming); ok {
		return s.Field()
	}
	return nil
}

// actionOf is the top screen's action for a key. Its Do is nil if there is none.
func (a *app) actionOf(key ui.KeyName) ui.Action {
	for _, action := range a.top().Actions() {
		if action.Matches(key) {
			return action
		}
	}
	return ui.Action{}
}

// press is where a key becomes an action of the top screen.
func (a *app) press(key ui.KeyName) {
	switch {
	case key == "ctrl+c", a.frame.TooSmall && screens.QuitKey.Matches(key):
		a.quit()
	case key == "ctrl+l":
		a.env.Run(tea.ClearScreen)
	case key == "ctrl+z" && terminal.CanSuspend():
		a.env.Run(a.terminal.Suspend(a.ctx))
	case key == "ctrl+z":
		// Translators: answers Ctrl+Z, where the game was not started from a shell that could take over.
		a.remark(words.Say("No shell to suspend to"))
	case a.frame.TooSmall && a.field() == nil && !screens.BackKey.Matches(key):
	default:
		if action := a.actionOf(key); action.Do != nil {
			a.notice.age(a.loop.Now)
			action.Do()
		}
	}
}

// swipe is the key that a drag stands for. A cell is twice as tall as it is wide.
func swipe(drag image.Point) (key ui.KeyName, isSwipe bool) {
	const shortest = 2
	across, down := drag.X, 2*drag.Y
	switch longest := max(across, -across, down, -down); {
	case longest < shortest:
		return "", false
	case longest == across:
		return "right", true
	case longest == -across:
		return "left", true
	case longest == down:
		return "down", true
	}
	return "up", true
}
