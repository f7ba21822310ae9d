package canvas

import (
	"image"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

var red, blue = Indexed(1), Indexed(4)

func TestWhatEachWayOfDrawingWrites(t *testing.T) {
	for want, draw := range map[string]func(*Canvas){
		"\x1b[0;31m▀▀\x1b[0m  ": func(c *Canvas) {
			c.Paint(image.Rect(0, 0, 2, 1), red)
			c.Text(image.Pt(2, 0), "", Style{})
		},
		"\x1b[0;34;41m▀\x1b[0m   ": func(c *Canvas) {
			c.Paint(image.Rect(0, 0, 1, 2), red)
			c.Paint(image.Rect(0, -5, 1, 1), blue)
		},
		"\x1b[0;34m▗▄▖ ": func(c *Canvas) { c.Ink(image.Rect(1, 1, 5, 2), blue) },
		"\x1b[0;1;31;44ma\x1b[0;44mb\x1b[0m  ": func(c *Canvas) {
			c.Styled(image.Point{}, lipgloss.NewStyle().Bold(true).Foreground(ansi.Red).Render("a")+"b", Style{Bg: blue})
		},
		"a二 ":  func(c *Canvas) { c.Text(image.Point{}, "a二八", Style{}) },
		"  x ": func(c *Canvas) { c.Text(image.Pt(1, 0), "二", Style{}); c.Text(image.Pt(2, 0), "x", Style{}) },
		"e<? ": func(c *Canvas) { c.ASCII = true; c.Text(image.Point{}, "ë←二", Style{}) },
	} {
		var c Canvas
		c.Reset(image.Pt(4, 1), Paper)
		draw(&c)
		// A blank may keep the ink before it.
		if got := strings.TrimSuffix(c.String(), ansi.ResetStyle); got != want && got != strings.Replace(want, "\x1b[0m", "", 1) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestBlanksAreWrittenOutForATerminalThatErasesInItsOwnColour(t *testing.T) {
	c := Canvas{NoErase: true}
	c.Reset(image.Pt(3, 1), red)
	if c.String() != "\x1b[0;8;41m   "+ansi.ResetStyle {
		t.Errorf("%q", c.String())
	}
}
