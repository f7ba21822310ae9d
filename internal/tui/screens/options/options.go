// Package options is the panel on which the player chooses the board, the language and the colours.
package options

import (
	"image"
	"slices"

	"game2048/internal/game"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/theme"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var (
	previousKey = ui.Bind("left a h 4", "←", words.Text{}, words.Text{})
	nextKey     = ui.Bind("right d l 6", "→", words.Text{}, words.Text{})
	nextRowKey  = ui.Bind("down s j 2 tab", "↓", words.Text{}, words.Text{})
	rowAboveKey = ui.Bind("up w k 8 shift+tab", "↑", words.Text{}, words.Text{})
	doneKey     = ui.Bind("enter", "enter", words.Say("done"), words.Text{})
)

// Now is what the panel opens on, and what it has to ask of the rest of the program.
type Now struct {
	Rules    game.Rules
	Language words.Code
	Theme    *theme.Theme
	// CanDraw reports whether the terminal has a language's letters.
	CanDraw func(words.Code) bool
	// WindowFor is the least window in which some rules can be played, if that is more than the present one.
	WindowFor func(game.Rules) (needed image.Point, fits bool)
}

type rowName int

const (
	boardRow rowName = iota
	languageRow
	themeRow
	rowCount
)

type screen struct {
	screens.Env
	now       Now
	boards    []game.Rules
	languages []language
	// waiting has the rules that a game is in progress under. It is nil until that has been read.
	waiting map[game.Rules]bool

	focus  rowName
	chosen [rowCount]int
}

type language struct {
	code words.Code
	words.About
}

// New opens the panel.
func New(env screens.Env, now Now) ui.Screen {
	s := &screen{Env: env, now: now, boards: boardsBeside(now.Rules)}
	codes := words.Codes()
	for _, code := range codes {
		s.languages = append(s.languages, language{code, code.About()})
	}
	s.chosen[boardRow] = slices.Index(s.boards, now.Rules)
	s.chosen[languageRow] = slices.Index(codes, now.Language)
	s.chosen[themeRow] = slices.Index(theme.Names(), now.Theme.Name)
	s.Await(func() ui.Reply {
		waiting := s.Profile.Waiting()
		return func() { s.waiting = waiting }
	})
	return s
}

// boardsBeside has the usual rules of each size, but for the size that is being played, whose own rules stand.
func boardsBeside(current game.Rules) []game.Rules {
	boards := game.UsualRules()
	boards[current.Size-game.MinSize] = current
	return boards
}

func (s *screen) count(row rowName) int {
	return [rowCount]int{boardRow: len(s.boards), languageRow: len(s.languages), themeRow: len(theme.Names())}[row]
}

// choose shows a language or a theme at once. A board waits until the panel is closed.
func (s *screen) choose(row rowName, index int) {
	s.focus = row
	s.chosen[row] = (index + s.count(row)) % s.count(row)
	switch row {
	case languageRow:
		s.Send(ui.SetLanguage(s.languages[s.chosen[row]].code))
	case themeRow:
		s.Send(ui.SetTheme(theme.Names()[s.chosen[row]]))
	}
}

func (s *screen) step(row rowName, by int) { s.choose(row, s.chosen[row]+by) }

func (s *screen) board() game.Rules { return s.boards[s.chosen[boardRow]] }

func (s *screen) fits() bool {
	_, fits := s.now.WindowFor(s.board())
	return fits
}

// done goes to the chosen board's game. With a board that the window can't hold it stays, and shows why.
func (s *screen) done() {
	rules := s.board()
	switch {
	case rules == s.now.Rules:
		s.Send(ui.Back{})
	case !s.fits():
		s.focus = boardRow
	default:
		s.Await(func() ui.Reply {
			found := s.Profile.Find(rules)
			return func() { s.Play(found) }
		})
	}
}

// leave is done, except that it always closes the panel.
func (s *screen) leave() {
	if !s.fits() {
		s.Send(ui.Back{})
		return
	}
	s.done()
}

func (s *screen) moveFocus(by rowName) { s.focus = (s.focus + by + rowCount) % rowCount }

func (s *screen) Actions() []ui.Action {
	return s.Common(
		previousKey.Does(func() { s.step(s.focus, -1) }),
		nextKey.Does(func() { s.step(s.focus, 1) }),
		rowAboveKey.Does(func() { s.moveFocus(-1) }),
		nextRowKey.Does(func() { s.moveFocus(1) }),
		screens.ThemeKey.Does(func() { s.step(themeRow, 1) }),
		doneKey.Does(s.done),
		screens.BackKey.Does(s.leave),
		screens.OptionsKey.Does(s.leave),
	)
}
