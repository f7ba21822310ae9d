package share

import (
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// isRemote reports a login over ssh, where the system's clipboard is not the player's.
func isRemote() bool {
	return os.Getenv("SSH_CONNECTION")+os.Getenv("SSH_CLIENT")+os.Getenv("SSH_TTY") != ""
}

// terminalCopy asks the terminal to take a text into its clipboard.
func terminalCopy(text string) string {
	// GNU screen prints whatever of a sequence is past its limit, which may be as low as 256 bytes.
	const piece = 200
	sequence := ansi.SetSystemClipboard(text)
	switch {
	case os.Getenv("STY") != "":
		return ansi.ScreenPassthrough(sequence, piece)
	case strings.HasPrefix(os.Getenv("TERM"), "screen") && os.Getenv("TMUX") == "":
		// Over ssh this may be GNU screen or tmux, and each takes only its own form.
		return ansi.ScreenPassthrough(sequence, piece) + sequence
	}
	return sequence
}
