// Package screens has what the screens share: what each is handed, the messages that open
// them, their common keys, and the name field. The screens are in the packages below it, which
// import neither each other nor the root model.
package screens

import (
	"context"

	"game2048/internal/coach"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// HelpSection is a screen's part of the help. The note may be empty.
type HelpSection struct {
	Title, Note words.Text
	Keys        []ui.Binding
}

// Env is all that a screen may use.
type Env struct {
	ui.Host
	Profile *session.Profile
	Library *library.Library
	Coach   *coach.Coach
	// Guided is set if every game is to start with the guide on.
	Guided bool
	// IsFirst is set if there is no screen to go back to.
	IsFirst bool
	// IsGameKey reports whether a character does something on any screen. No capital does.
	IsGameKey func(typed rune) bool
}

// Play makes a game the current one, and puts it on screen.
func (e Env) Play(s *session.Session) { e.Send(OpenPlay{Session: e.Profile.Play(s)}) }

// Grade calls back with a game's review: at once if it is known, and else when it has been
// made in the background. The grader, which is nil in the first case, tells of the progress.
func (e Env) Grade(played store.Played, known *review.Review, done func(review.Review)) *review.Grader {
	if known != nil {
		done(*known)
		return nil
	}
	grader := e.Library.Grader(played)
	e.Go(func(ctx context.Context) ui.Reply {
		graded, _ := e.Library.Review(ctx, played, grader) // only cancelling fails, and that drops the reply
		return func() { done(graded) }
	})
	return grader
}

// Try is Await for work that may fail. Its error becomes a remark.
func (e Env) Try(work func() (ui.Reply, error)) {
	e.Await(func() ui.Reply {
		reply, err := work()
		if err != nil {
			return func() { e.Remark(report.Error(err)) }
		}
		return reply
	})
}

// Lessons puts the list of lessons in this screen's place.
func (e Env) Lessons(list OpenCourse) ui.Action { return LessonsKey.Does(e.Sends(Instead{list})) }

// Remark answers an action in a line.
func (e Env) Remark(text words.Text) { e.Send(ui.Remark(text)) }

// The keys that mean the same on every screen.
var (
	// Translators: a word for the key line, then a line for the help. Keep the first short, and the second within 27 cells.
	BackKey = ui.Bind("esc", "esc", words.SayAs("to the screen before", "back"), words.Say("Go back"))
	// Translators: a word for the key line, then a line for the help. The help is the screen of rules and keys.
	HelpKey = ui.Bind("?", "?", words.Say("help"), words.Say("The rules and the keys"))
	// Translators: a word for the key line, then a line for the help. A theme is a set of colours.
	ThemeKey = ui.Bind("c", "c", words.Say("theme"), words.Say("The next theme"))
	// Translators: a word for the key line, at most 9 cells, then a line for the help.
	OptionsKey = ui.Bind("o", "o", words.Say("options"), words.Say("Board, language, colours"))
	// Translators: a word for the key line, then a line for the help. Both mean leaving the program.
	QuitKey = ui.Bind("q", "q", words.Say("quit"), words.Say("Save and leave"))
)

// The keys that several screens share.
var (
	// Translators: start a practice game from the board that is shown.
	PlayFromKey = ui.Bind("e", "e", words.Say("play from here"), words.Say("Play from here"))
	// Translators: a word for the key line, then a line for the help. The guide holds bad moves back.
	GuideKey = ui.Bind("g", "g", words.Say("guide"), words.Say("The guide on and off"))
	// Translators: a word for the key line, then a line for the help. The key opens the lessons.
	LearnKey   = ui.Bind("z", "z", words.Say("learn"), words.Say("Lessons and puzzles"))
	LessonsKey = ui.Bind("tab", "tab", words.Say("lessons"), words.Say("The list of lessons"))
	YesKey     = ui.Bind("y", "y", words.Say("yes"), words.Say("Say yes to a question"))
	ShareKey   = ui.Bind("x", "x", words.SayAs("verb", "share"), words.Say("Share the game"))
)

// Help opens the help.
func (e Env) Help() ui.Action { return HelpKey.Does(e.Sends(OpenHelp{})) }

// Quit leaves the program.
func (e Env) Quit() ui.Action { return QuitKey.Does(e.Sends(ui.Quit{})) }

// Back closes the screen.
func (e Env) Back() ui.Action { return BackKey.Does(e.Sends(ui.Back{})) }

// BackOrQuit is the key to show for leaving a screen that the program may have started on.
func (e Env) BackOrQuit() ui.Action {
	if e.IsFirst {
		return e.Quit()
	}
	return e.Back()
}

// Common adds the actions of every screen to a screen's own.
func (e Env) Common(own ...ui.Action) []ui.Action {
	options := OptionsKey.Does(e.Sends(OpenOptions{}))
	nextTheme := ThemeKey.Does(e.Sends(ui.NextTheme{}))
	return append(own, e.Back(), e.Help(), options, nextTheme, e.Quit())
}
