package theme

import (
	"math"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/lucasb-eyer/go-colorful"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
)

func eachPalette(t *testing.T, test func(*testing.T, *Theme, colorprofile.Profile, *Palette)) {
	for _, theme := range themes {
		for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI} {
			t.Run(theme.Name+"/"+profile.String(), func(t *testing.T) { test(t, theme, profile, theme.Palette(profile)) })
		}
	}
}

var xtermColors = [16]uint32{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

func inXterm(c canvas.Color) canvas.Color { return canvas.RGB(xtermColors[uint8(c)]) }

func TestContrastIsWCAGs(t *testing.T) {
	if got := contrastOf(canvas.Style{Fg: canvas.RGB(0x767676), Bg: canvas.RGB(0xffffff)}); math.Abs(got-4.54) > 0.01 {
		t.Errorf("got %.2f", got)
	}
}

func TestEveryNumberAndLabelIsReadable(t *testing.T) {
	eachPalette(t, func(t *testing.T, _ *Theme, profile colorprofile.Profile, p *Palette) {
		styles := []canvas.Style{p.Text, p.Dim, p.Accent, p.Bad, p.Panel, p.Button, p.Primary}
		for tile := game.Two; tile <= game.MaxTile; tile++ {
			styles = append(styles, p.Tile(tile))
		}
		for i, style := range styles {
			ratio := contrastOf(style)
			if profile == colorprofile.ANSI {
				ratio = min(ratio, contrastOf(canvas.Style{Fg: inXterm(style.Fg), Bg: inXterm(style.Bg)}))
			}
			if ratio < 4.5 {
				t.Errorf("style %d (on %x) has contrast %.2f", i, style.Bg, ratio)
			}
		}
	})
}

func TestNeighboursLookDifferent(t *testing.T) {
	distance := func(a, b canvas.Color) float64 {
		first, _ := colorful.MakeColor(a.Std())
		second, _ := colorful.MakeColor(b.Std())
		return 100 * first.DistanceCIEDE2000(second)
	}
	eachPalette(t, func(t *testing.T, theme *Theme, profile colorprofile.Profile, p *Palette) {
		seen := map[canvas.Color]bool{}
		for tile := game.Two; tile < tileColors; tile++ {
			color, next := p.Tile(tile).Bg, p.Tile(tile+1).Bg
			if d, e := distance(color, next), distance(color, p.Empty); d < 10 || e < 10 {
				t.Errorf("%v is %.1f from the next and %.1f from an empty cell", tile, d, e)
			}
			if lightness := contrastOf(canvas.Style{Fg: color, Bg: next}); theme == &contrast && lightness < 2 {
				t.Errorf("%v and the next differ only %.1f in lightness", tile, lightness)
			}
			if seen[color] && profile != colorprofile.ANSI {
				t.Errorf("%v repeats a colour", tile)
			}
			seen[color] = true
		}
	})
}
