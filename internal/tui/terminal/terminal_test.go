//go:build unix

package terminal

import (
	"strings"
	"testing"
)

func TestWhichTerminalsStartInASCII(t *testing.T) {
	type start struct {
		ascii, keepsText bool
		probe            string
	}
	for setting, want := range map[string]start{
		"LANG=": {true, false, "·"}, "LANG=C": {true, false, "·"},
		"LANG=de_DE@euro": {true, false, "·"}, "LC_ALL=POSIX": {true, false, "·"},
		"LANG=de_DE.utf8@euro": {false, false, "▀"}, "LC_CTYPE=UTF-8": {false, false, "▀"},
		"LANG=en_US.ISO-8859-1": {true, false, ""}, "LANG=ja_JP.eucJP": {true, false, ""},
		"TERM_PROGRAM=Apple_Terminal": {true, true, ""},
	} {
		usual := []string{"LC_ALL=", "LC_CTYPE=", "LANG=en_US.UTF-8", "TERM=xterm", "TERM_PROGRAM=", "TMUX=", "STY="}
		for _, pair := range append(usual, setting) {
			name, value, _ := strings.Cut(pair, "=")
			t.Setenv(name, value)
		}
		if found := Detect(false); (start{found.ASCII, found.KeepsText, found.Probe}) != want {
			t.Errorf("%s: %+v", setting, found)
		}
	}
}
