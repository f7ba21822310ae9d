// Package ui is what screens share: their interface, the messages that they may
// send, and the parts that they are drawn from. It knows nothing of games.
package ui

import (
	"strings"

	"charm.land/bubbles/v2/key"

	"game2048/internal/words"
)

// Screen is one thing that the player can be looking at. Only the top screen of
// the stack draws and takes input.
type Screen interface {
	// Actions are what keys may ask for now. The first that has a key takes it.
	Actions() []Action
	Draw(*Frame)
}

// Revisited is a screen that wants to know when the one above it closes.
type Revisited interface{ Revisit() }

// Closing is a screen that has something to save or release when it closes.
type Closing interface{ Close() }

// Pausing is a screen that acts by itself, and must not while the window is too
// small to show it.
type Pausing interface{ Pause() }

// KeyName is a key as bindings name it: in lower case, and by its place on a
// QWERTY keyboard.
type KeyName string

func (k KeyName) String() string { return string(k) }

// Binding is some keys and what they mean, so that keys, key line and help can't
// disagree.
type Binding struct {
	// Actions are copied everywhere, so what never changes is behind one pointer: as a value it adds much to the binary.
	*boundKeys
	// Brief is the item on the key line.
	Brief words.Text
}

type boundKeys struct {
	key.Binding
	// Shown is the keys as the key line and the help list them.
	Shown string
	// About is the line on the help screen.
	About words.Text
}

// Bind makes a binding of keys separated by spaces.
func Bind(keys, shown string, brief, about words.Text) Binding {
	bound := boundKeys{Binding: key.NewBinding(key.WithKeys(strings.Fields(keys)...)), Shown: shown, About: about}
	return Binding{boundKeys: &bound, Brief: brief}
}

// Matches reports whether the binding has a key.
func (b Binding) Matches(name KeyName) bool { return key.Matches(name, b.Binding) }

// Action is a binding and what it does now.
type Action struct {
	Binding
	Do func()
	// Waits delays the key, and all input behind it, until background work has
	// decided what it does.
	Waits bool
	// Stays keeps it on a key line that has no room for all.
	Stays bool
	// Yields makes it the first to go from such a line.
	Yields bool
}

// Saying is the action with other words on the key line.
func (a Action) Saying(brief words.Text) Action {
	a.Brief = brief
	return a
}

// Staying is the action as one that a key line drops last.
func (a Action) Staying() Action {
	a.Stays = true
	return a
}

// Yielding is the action as one that a key line drops first.
func (a Action) Yielding() Action {
	a.Yields = true
	return a
}

// WhenReady makes the action wait until something is ready.
func (a Action) WhenReady(ready bool) Action {
	a.Waits = !ready
	return a
}

// Waiting makes keys wait until the screen has actions for them.
func Waiting(bindings ...Binding) (actions []Action) {
	for _, b := range bindings {
		actions = append(actions, Action{Binding: b, Waits: true})
	}
	return actions
}

// Does makes an action.
func (b Binding) Does(do func()) Action { return Action{Binding: b, Do: do} }

// Button is the action as a button.
func (a Action) Button(label words.Text) Button {
	return Button{Label: label, Do: a.Do, Key: a.Binding}
}

// The messages that the root model takes from any screen.
type (
	// Back closes the screen.
	Back struct{}
	// Quit leaves the program.
	Quit struct{}
	// NextTheme changes the colours.
	NextTheme struct{}
	// SetTheme changes them to those of a name.
	SetTheme string
	// SetLanguage changes the language.
	SetLanguage words.Code
	// Remark answers an action with a line of text, which stays until the next action.
	Remark words.Text
	// RemarkOnce is a quiet remark, which is not made again in this run.
	RemarkOnce words.Text
	// Press acts as if a key had been pressed.
	Press KeyName
	// Scroll moves through the list on screen.
	Scroll struct{ Rows, Pages int }
	// PrintOnLeaving is text to leave in the terminal. Only the last is kept.
	PrintOnLeaving words.Text
)
