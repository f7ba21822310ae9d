package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/tui/ui"
)

// The keyboard layouts that --keys names.
const (
	Qwerty = "qwerty"
	Azerty = "azerty"
)

// The letters of a Russian keyboard, the Ukrainian і, and those in their places on QWERTY.
var (
	cyrillicKeys = []rune("йцукенгшщзфывапролдячсмитьі")
	latinKeys    = "qwertyuiopasdfghjklzxcvbnms"
)

func (a *app) nameOf(msg tea.KeyPressMsg) ui.KeyName {
	name := strings.ToLower(msg.String())
	if name != "shift+tab" {
		name = strings.Replace(name, "shift+", "", 1)
	}
	last, size := utf8.DecodeLastRuneInString(name)
	if i := slices.Index(cyrillicKeys, last); i >= 0 {
		return ui.KeyName(name[:len(name)-size] + latinKeys[i:i+1])
	}
	if a.frame.Azerty {
		name = ui.AzertySwap(name)
	}
	return ui.KeyName(name)
}
