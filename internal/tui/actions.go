package tui

import (
	"strings"

	"charm.land/bubbles/v2/key"

	"game2048/internal/game"
)

// action is something that a player can ask for, by key or by button.
type action int

const (
	// The four directions have the values of game.Direction.
	goUp action = iota
	goDown
	goLeft
	goRight

	newGame
	undo
	hint
	autoplay
	faster
	slower
	openReview
	openScores
	otherMode
	nextTheme
	openHelp
	quit
	back

	agree
	startOver
	keepGoing
	enterName
	saveName

	nextTab
	previousTab
	openRow
	pageUp
	pageDown
	toStart
	toEnd
	wheelUp
	wheelDown

	previousMove
	nextMove
	previousFault
	nextFault
	retry
	share

	actionCount
)

func (a action) direction() (game.Direction, bool) { return game.Direction(a), a <= goRight }

// binding is all there is to know about an action, so that keys, buttons and
// help can't disagree.
type binding struct {
	key.Binding
	label string
	// about is the action's line on the help screen, if it has one.
	about string
}

func bind(keys, shown, brief, label, about string) binding {
	return binding{
		Binding: key.NewBinding(key.WithKeys(strings.Fields(keys)...), key.WithHelp(shown, brief)),
		label:   label, about: about,
	}
}

var bindings = [actionCount]binding{
	goUp:    bind("up w k", "↑ w k", "", "Up", "Move up"),
	goDown:  bind("down s j", "↓ s j", "", "Down", "Move down"),
	goLeft:  bind("left a h", "← a h", "", "Left", "Move left"),
	goRight: bind("right d l", "→ d l", "", "Right", "Move right"),

	newGame:    bind("n", "n", "new", "New Game", "New game"),
	undo:       bind("u", "u", "undo", "Undo", "Undo a move"),
	hint:       bind("i", "i", "hint", "Hint", "Hint"),
	autoplay:   bind("p", "p", "autoplay", "Auto", "Autoplay on and off"),
	faster:     bind("+ =", "+", "faster", "", "Autoplay faster"),
	slower:     bind("- _", "-", "slower", "", "Autoplay slower"),
	openReview: bind("r", "r", "review", "Review", "Review the last game"),
	openScores: bind("t", "t", "scores", "Scores", "Table, games, statistics"),
	otherMode:  bind("m", "m", "mode", "Play", "The other mode"),
	nextTheme:  bind("c", "c", "theme", "", "The next theme"),
	openHelp:   bind("?", "?", "help", "", "This help"),
	quit:       bind("q", "q", "quit", "", "Save and leave"),
	back:       bind("esc", "esc", "back", "Back", "Close a panel"),

	agree:     bind("y", "y", "yes", "Yes (y)", ""),
	startOver: bind("y", "y", "start over", "Start over (y)", ""),
	keepGoing: bind("enter", "enter", "keep going", "Keep going", ""),
	enterName: bind("enter", "enter", "to add a name", "Enter name", ""),
	saveName:  bind("enter", "enter", "save", "Save", ""),

	nextTab:     bind("right d l tab", "←→", "tabs", "", ""),
	previousTab: bind("left a h shift+tab", "", "", "", ""),
	openRow:     bind("enter", "enter", "open", "Open", ""),
	pageUp:      bind("pgup", "", "", "", ""),
	pageDown:    bind("pgdown space", "", "", "", ""),
	toStart:     bind("home", "", "", "", ""),
	toEnd:       bind("end", "", "", "", ""),

	previousMove:  bind("left a h", "←", "", "◄", "Review: a move back"),
	nextMove:      bind("right d l space", "→", "", "►", "Review: a move on"),
	previousFault: bind("up w k pgup", "↑", "", "«", "Review: mistake before"),
	nextFault:     bind("down s j pgdown", "↓", "", "»", "Review: next mistake"),
	retry:         bind("enter", "enter", "retry", "Retry from here", "Review: retry from here"),
	share:         bind("x", "x", "share", "Share", "Review: report, sharing"),
}

// keyName is a key as the bindings name it, with letters in lower case.
type keyName string

func (k keyName) String() string { return string(k) }

func actionFor(name keyName, live []action) (action, bool) {
	for _, a := range live {
		if key.Matches(name, bindings[a].Binding) {
			return a, true
		}
	}
	return 0, false
}
