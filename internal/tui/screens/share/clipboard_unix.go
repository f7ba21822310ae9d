//go:build unix

package share

import (
	"os/exec"
	"strings"
	"syscall"

	"golang.org/x/text/encoding/unicode"
)

// copyToSystem tries each program that may be there, and reports whether one took the text.
func copyToSystem(text string) bool {
	// clip.exe recognises UTF-16 by itself, and would copy a byte-order mark as part of the text.
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text) // any text can be encoded
	for _, try := range []struct{ command, input string }{
		{"pbcopy", text},
		{"clip.exe", wide}, // for WSL; it reads anything but UTF-16 in the console's code page
		{"wl-copy", text},
		{"xclip -selection clipboard", text},
		{"xsel --input --clipboard", text},
		{"termux-clipboard-set", text},
	} {
		words := strings.Fields(try.command)
		cmd := exec.Command(words[0], words[1:]...)
		if words[0] == "pbcopy" { // without a UTF-8 locale it reads the text as Mac Roman
			cmd.Env = append(cmd.Environ(), "LC_ALL=en_US.UTF-8")
		}
		// Some keep running to serve the clipboard, so they must not be suspended or ended with the game.
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		cmd.Stdin = strings.NewReader(try.input)
		if cmd.Run() == nil {
			return true
		}
	}
	return false
}
