package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/tui/ui"
)

// The keyboard layouts that --keys names.
const (
	Qwerty = "qwerty"
	Azerty = "azerty"
)

// byPlace maps each letter of some non-Latin keyboards to the QWERTY letter on the same key.
var byPlace = func() map[rune]rune {
	places := map[rune]rune{}
	for _, layout := range [][2]string{
		{"йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms"}, // Russian and Ukrainian
		{"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
		{"קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"},
		{"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"},
	} {
		for i, letter := range []rune(layout[0]) {
			places[letter] = rune(layout[1][i])
		}
	}
	return places
}()

func (a *app) nameOf(msg tea.KeyPressMsg) ui.KeyName {
	if msg.BaseCode != 0 && msg.Code > unicode.MaxASCII { // the terminal has said which QWERTY key this is, so use that
		msg.Text = ""
	}
	name := strings.ToLower(msg.String())
	if name != "shift+tab" {
		name = strings.Replace(name, "shift+", "", 1)
	}
	last, size := utf8.DecodeLastRuneInString(name)
	if latin, known := byPlace[last]; known {
		return ui.KeyName(name[:len(name)-size] + string(latin))
	}
	if a.frame.Azerty {
		name = ui.AzertySwap(name)
	}
	return ui.KeyName(name)
}
