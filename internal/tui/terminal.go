package tui

import (
	"cmp"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"game2048/internal/tui/theme"
)

// terminal is what is known of the player's terminal.
type terminal struct {
	profile colorprofile.Profile
	depth   theme.Depth
	ascii   bool
	noErase bool
	// probing is set until the terminal has said how wide it draws a block.
	probing bool
	// restore undoes prepare.
	restore func()
	// abandoned is closed if the program is told to end while it is suspended.
	abandoned chan struct{}
}

func detectTerminal(ascii bool) *terminal {
	name := os.Getenv("TERM")
	t := &terminal{
		profile: colorprofile.Detect(os.Stdout, os.Environ()), restore: func() {}, abandoned: make(chan struct{}),
		// The Linux console's fonts have no quadrants and no braille.
		ascii:   ascii || name == "linux" || namesOtherCharset(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))),
		noErase: os.Getenv("STY") != "" || strings.HasPrefix(name, "screen"),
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

// namesOtherCharset is false for a locale that names none, such as C: that is far
// more often a container than an old terminal.
func namesOtherCharset(locale string) bool {
	_, charset, named := strings.Cut(strings.ToLower(locale), ".")
	return named && !strings.HasPrefix(strings.ReplaceAll(charset, "-", ""), "utf8") || strings.HasSuffix(locale, "@euro") && !named
}

// drawsBlocksWide reads the answer to the probe that prepare sends.
func (t *terminal) drawsBlocksWide(cursor tea.CursorPositionMsg) bool {
	wide := t.probing && cursor.X > 1
	t.probing = false
	return wide
}
