// Package screens is what a screen is handed, and how it asks for another. Each
// package below it is one screen, and knows neither the others nor the root model.
package screens

import (
	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/plaintext"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/ui"
)

// Name is how one screen asks for another.
type Name string

// Route describes a screen to the root model and to help.
type Route struct {
	Name Name
	New  func(Env, Request) ui.Screen
	// Shortcut, if it has keys, opens the screen from the game.
	Shortcut ui.Binding
	// Title, Note and Keys are its part of the help. The note may be empty.
	Title, Note string
	Keys        []ui.Binding
}

// Request is what a screen is opened on. Each screen says which fields it reads.
type Request struct {
	// Rules are those of Game or Session, or else, unless given, of the screen that asked.
	// The root model fills them in, and From.
	Rules   game.Rules
	Session *session.Session
	Game    *store.Played
	// Review is Game's, if it has been graded already.
	Review *review.Review
	// Moves are faults of Game.
	Moves    []review.Move
	Position game.State
	// From is the screen that asked.
	From Name
}

// Open is the message that opens a screen.
type Open struct {
	Name Name
	Request
	// Alone closes all other screens first.
	Alone bool
}

// Env is all that a screen may use.
type Env struct {
	ui.Host
	Player  *session.Player
	Library *library.Library
	Coach   *coach.Coach
	Routes  []Route
}

// Open opens a screen above this one.
func (e Env) Open(name Name, request Request) { e.Send(Open{Name: name, Request: request}) }

// Play puts a game on screen, in place of everything that was there.
func (e Env) Play(s *session.Session) {
	e.Send(Open{Name: "play", Request: Request{Session: e.Player.Play(s)}, Alone: true})
}

// Remark answers an action in a line.
func (e Env) Remark(text string) { e.Send(ui.Remark(plaintext.Sentence(text))) }

// The keys that mean the same on every screen.
var (
	BackKey  = ui.Bind("esc", "esc", "back", "Go back")
	HelpKey  = ui.Bind("?", "?", "help", "The rules and the keys")
	ThemeKey = ui.Bind("c", "c", "theme", "The next theme")
	QuitKey  = ui.Bind("q", "q", "quit", "Save and leave")
)

// The keys that several screens share.
var (
	ExploreKey = ui.Bind("e", "e", "explore", "Explore from here")
	ShareKey   = ui.Bind("x", "x", "share", "Share the game")
)

// Help opens the help.
func (e Env) Help() ui.Action { return HelpKey.Does(func() { e.Open("help", Request{}) }) }

// Quit leaves the program.
func (e Env) Quit() ui.Action { return QuitKey.Does(e.Sends(ui.Quit{})) }

// Back closes the screen.
func (e Env) Back() ui.Action { return BackKey.Does(e.Sends(ui.Back{})) }

// WayOut is Back, or Quit for a screen that the program started on.
func (e Env) WayOut(request Request) ui.Action {
	if request.From == "" {
		return e.Quit()
	}
	return e.Back()
}

// Common adds the actions of every screen to a screen's own.
func (e Env) Common(own ...ui.Action) []ui.Action {
	return append(own, e.Back(), e.Help(), ThemeKey.Does(e.Sends(ui.NextTheme{})), e.Quit())
}
