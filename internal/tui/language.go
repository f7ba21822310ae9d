package tui

import (
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/words"
)

// setLanguage takes the player's choice. The frame gets English instead if the terminal can't draw it.
func (a *app) setLanguage(language words.Language) {
	a.language = language
	isTranslated := language.Code() != words.EnglishCode && a.canDraw(language.Code())
	a.frame.KeepsText = a.terminal.KeepsText || isTranslated
	a.frame.Language = words.Language{}
	if isTranslated {
		a.frame.Language = language
	}
}

// canDraw goes by the language's own name, whose letters are as wide as the rest of them.
func (a *app) canDraw(code words.Code) bool {
	if code == words.EnglishCode || !a.frame.ASCII || a.terminal.KeepsText {
		return true
	}
	name := code.About().Name
	if ansi.StringWidth(name) > utf8.RuneCountInString(name) {
		return a.terminal.HasWideLetters
	}
	return a.terminal.HasNarrowLetters
}
