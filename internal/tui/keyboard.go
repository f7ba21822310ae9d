package tui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// The keyboard layouts that --keys names.
const (
	Qwerty = "qwerty"
	Azerty = "azerty"
)

func (a *app) nameOf(msg tea.KeyPressMsg) ui.KeyName {
	if msg.BaseCode != 0 && msg.Code > unicode.MaxASCII { // the terminal has said which QWERTY key this is, so use that
		msg.Text = ""
	}
	name := strings.ToLower(msg.String())
	if name != "shift+tab" {
		name = strings.Replace(name, "shift+", "", 1)
	}
	last, size := utf8.DecodeLastRuneInString(name)
	if latin, known := ui.LatinAt(last); known {
		return ui.KeyName(name[:len(name)-size] + string(latin))
	}
	if a.frame.Azerty {
		name = ui.AzertySwap(name)
	}
	return ui.KeyName(name)
}

// isGameKey reports whether a character, typed outside a name, is one of the game's keys.
func isGameKey(typed rune) bool {
	if latin, known := ui.LatinAt(typed); known {
		typed = latin
	}
	matches := func(b ui.Binding) bool { return b.Matches(ui.KeyName(typed)) }
	for _, section := range helpSections {
		if slices.ContainsFunc(section.Keys, matches) {
			return true
		}
	}
	return slices.ContainsFunc([]ui.Binding{screens.HelpKey, screens.OptionsKey, screens.ThemeKey, screens.QuitKey}, matches)
}
