// Package terminal finds out what the player's terminal can draw, sets its modes, and suspends the game.
package terminal

import (
	"cmp"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	_ "game2048/internal/tui/terminal/narrow" // so that widths are the terminal's own
	"game2048/internal/tui/theme"
)

// Terminal is what is known of the player's terminal.
type Terminal struct {
	Colors colorprofile.Profile
	Depth  theme.Depth
	// ASCII is how to draw at first. KeepsText is set if only blocks are the trouble, so that names keep their letters.
	ASCII, KeepsText bool
	// HasNarrowLetters and HasWideLetters say which languages can be shown even while ASCII is drawn: those with
	// letters of one column, such as Russian, and those with letters of two, such as Chinese.
	HasNarrowLetters, HasWideLetters bool
	// NoErase is set for GNU screen, which erases in the default colour and not in the current one.
	NoErase bool
	// Probe is a character to draw and measure, or empty. If it takes one column, the terminal reads
	// UTF-8 and draws blocks as they are meant.
	Probe string
	// Restore undoes Prepare.
	Restore func()
	// Abandoned is closed if the program is told to end while it is suspended.
	Abandoned chan struct{}
	// OnHangUp is called, on any goroutine, if the terminal has gone. That is the only sign of it where SIGHUP is ignored.
	OnHangUp func()
}

// Input is what the player types, with long pastes cut short.
func (t *Terminal) Input() io.Reader {
	return &input{PasteLimiter: PasteLimiter{File: os.Stdin}, terminal: t}
}

// input is still a file, which Bubble Tea needs in order to set its modes.
type input struct {
	PasteLimiter
	terminal *Terminal
}

// Read takes the end of input for a hang-up, as a raw terminal has no key for it. Bubble Tea would go on without input.
func (in *input) Read(out []byte) (int, error) {
	n, err := in.PasteLimiter.Read(out)
	if errors.Is(err, io.EOF) || errors.Is(err, syscall.EIO) {
		in.terminal.OnHangUp()
	}
	return n, err
}

// Detect goes by the environment, unless ASCII is asked for.
func Detect(ascii bool) *Terminal {
	name := os.Getenv("TERM")
	t := &Terminal{
		Colors: colorprofile.Detect(os.Stdout, os.Environ()), Abandoned: make(chan struct{}),
		Restore: func() {}, OnHangUp: func() {},
		NoErase: os.Getenv("STY") != "" || strings.HasPrefix(name, "screen"),
	}
	switch charset := localeCharset(); {
	case ascii, name == "linux", charset != "" && charset != "utf8": // the Linux console's fonts have no quadrants and no braille
		t.ASCII = true
		t.HasNarrowLetters = !ascii && charset == "utf8"
	case charset == "" && (os.Getenv("TMUX") != "" || strings.HasPrefix(name, "tmux") || t.NoErase):
		t.ASCII = true // tmux and screen answer the probe for themselves, and not for the terminal outside
	case isOldWindowsConsole(), os.Getenv("TERM_PROGRAM") == "Apple_Terminal": // one lacks quadrants, the other leaves gaps
		t.ASCII, t.KeepsText = true, true
	case charset == "" && runtime.GOOS != "windows": // probe with a dot, whose bytes are harmless in any character set
		t.ASCII = true
		t.Probe = "·"
	default:
		t.Probe = "▀"
		t.HasWideLetters = true // where blocks turn out to be two columns wide, so are Cyrillic and accented letters
	}
	switch {
	case os.Getenv("NO_COLOR") != "": // colorprofile.Detect honours only some values of NO_COLOR
		t.Colors = colorprofile.ASCII
	case name == "linux":
		t.Colors, t.Depth = colorprofile.ANSI, theme.Console
	default:
		t.Depth = map[colorprofile.Profile]theme.Depth{
			colorprofile.ANSI: theme.Colors16, colorprofile.ANSI256: theme.Colors256, colorprofile.TrueColor: theme.TrueColor,
		}[t.Colors]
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

// AsAnswer recognises an answer to the probe that was mistaken for a key. On the top row, a cursor
// report has the same bytes as F3, with the column as its modifiers.
func (t *Terminal) AsAnswer(msg tea.Msg) tea.Msg {
	if key, isKey := msg.(tea.KeyPressMsg); isKey && key.Code == tea.KeyF3 && key.Mod != 0 && t.Probe != "" {
		return tea.CursorPositionMsg{X: int(key.Mod)}
	}
	return msg
}
