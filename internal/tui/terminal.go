package tui

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	_ "game2048/internal/tui/narrow" // so that widths are the terminal's own
	"game2048/internal/tui/theme"
)

// terminal is what is known of the player's terminal.
type terminal struct {
	profile colorprofile.Profile
	depth   theme.Depth
	// ascii is how to draw at first, and keepsText is set if only blocks are the trouble.
	ascii, keepsText bool
	noErase          bool
	// probe is a character whose width decides afresh, or empty. One column means that the terminal
	// reads UTF-8, and draws blocks as they are meant.
	probe string
	// restore undoes prepare.
	restore func()
	// abandoned is closed if the program is told to end while it is suspended.
	abandoned chan struct{}
}

func detectTerminal(ascii bool) *terminal {
	name := os.Getenv("TERM")
	t := &terminal{
		profile: colorprofile.Detect(os.Stdout, os.Environ()), restore: func() {}, abandoned: make(chan struct{}),
		noErase: os.Getenv("STY") != "" || strings.HasPrefix(name, "screen"),
	}
	switch charset := localeCharset(); {
	case ascii, name == "linux", charset != "" && charset != "utf8": // the Linux console's fonts have no quadrants and no braille
		t.ascii = true
	case charset == "" && (os.Getenv("TMUX") != "" || strings.HasPrefix(name, "tmux") || t.noErase):
		t.ascii = true // tmux and screen answer the probe for themselves, and not for the terminal outside
	case isOldWindowsConsole(), os.Getenv("TERM_PROGRAM") == "Apple_Terminal": // the one lacks them too, and the other leaves gaps
		t.ascii, t.keepsText = true, true
	case charset == "" && runtime.GOOS != "windows": // unlike a block's, this one's bytes are harmless in any character set
		t.ascii, t.probe = true, "·"
	default:
		t.probe = "▀"
	}
	switch {
	case os.Getenv("NO_COLOR") != "": // Detect knows only some of its values
		t.profile = colorprofile.ASCII
	case name == "linux":
		t.profile, t.depth = colorprofile.ANSI, theme.Console
	default:
		t.depth = map[colorprofile.Profile]theme.Depth{
			colorprofile.ANSI: theme.Colors16, colorprofile.ANSI256: theme.Colors256, colorprofile.TrueColor: theme.TrueColor,
		}[t.profile]
	}
	return t
}

// localeCharset is empty for a locale that names none, such as C.
func localeCharset() string {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	if strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8") {
		return "utf8"
	}
	_, charset, _ := strings.Cut(locale, ".")
	return charset
}

// asAnswer reads the answer to the probe where it comes as a key: on the top row, its bytes
// are those of F3 with the column as its modifiers.
func (t *terminal) asAnswer(msg tea.Msg) tea.Msg {
	if key, isKey := msg.(tea.KeyPressMsg); isKey && key.Code == tea.KeyF3 && key.Mod != 0 && t.probe != "" {
		return tea.CursorPositionMsg{X: int(key.Mod)}
	}
	return msg
}
