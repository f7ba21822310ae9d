package theme

import (
	"fmt"
	"math"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
)

func eachPalette(t *testing.T, test func(*testing.T, *Theme, Depth, *Palette)) {
	for _, theme := range themes {
		for _, depth := range []Depth{TrueColor, Colors256, Colors16} {
			t.Run(theme.Name+"/"+fmt.Sprint(depth), func(t *testing.T) { test(t, theme, depth, theme.Palette(depth)) })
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
	eachPalette(t, func(t *testing.T, theme *Theme, depth Depth, p *Palette) {
		styles := []canvas.Style{
			p.Text, p.Dim, p.Accent, p.Good, p.Warning, p.Bad,
			p.Text.On(p.Card), p.Dim.On(p.Card), p.Accent.On(p.Card), p.Button, p.Primary,
		}
		if theme == &terminal { // its page has a test of its own
			styles = []canvas.Style{p.Primary}
		}
		for tile := game.Two; tile <= game.MaxTile; tile++ {
			styles = append(styles, p.Tile(tile))
		}
		for i, style := range styles {
			ratio := contrastOf(style)
			if depth == Colors16 {
				ratio = min(ratio, contrastOf(canvas.Style{Fg: inXterm(style.Fg), Bg: inXterm(style.Bg)}))
			}
			if ratio < 4.5 {
				t.Errorf("style %d (on %x) has contrast %.2f", i, style.Bg, ratio)
			}
		}
	})
}

func TestTheTerminalThemeIsReadableOnDarkPagesAndLight(t *testing.T) {
	for _, depth := range []Depth{TrueColor, Colors256, Colors16} {
		p, pages := terminal.Palette(depth), []uint32{0x000000, 0x282828, 0xfdf6e3, 0xffffff}
		if p.Text != (canvas.Style{}) || p.Card != canvas.Paper || p.Button.Bg != canvas.Paper || p.Dim.Fg != canvas.Paper {
			t.Errorf("depth %d paints the page or the text: %+v", depth, p)
		}
		for _, style := range []canvas.Style{p.Accent, p.Good, p.Warning, p.Bad} {
			if depth == Colors16 && style.Fg != canvas.Paper { // a scheme chooses these to suit its own page
				style.Fg, pages = inXterm(style.Fg), []uint32{0x000000, 0xffffff}
			}
			for _, page := range pages {
				if style.Fg != canvas.Paper && contrastOf(style.On(canvas.RGB(page))) < 3 {
					t.Errorf("%x on %x has contrast %.2f", style.Fg, page, contrastOf(style.On(canvas.RGB(page))))
				}
			}
		}
	}
}

func TestNeighboursLookDifferent(t *testing.T) {
	distance := func(a, b canvas.Color) float64 {
		first, _ := colorful.MakeColor(a.Std())
		second, _ := colorful.MakeColor(b.Std())
		return 100 * first.DistanceCIEDE2000(second)
	}
	eachPalette(t, func(t *testing.T, theme *Theme, depth Depth, p *Palette) {
		seen := map[canvas.Color]bool{}
		for tile := game.Two; tile < tileColors; tile++ {
			color, next := p.Tile(tile).Bg, p.Tile(tile+1).Bg
			if d, e := distance(color, next), distance(color, p.Empty); d < 8 || e < 8 {
				t.Errorf("%v is %.1f from the next and %.1f from an empty cell", tile, d, e)
			}
			if lightness := contrastOf(canvas.Style{Fg: color, Bg: next}); theme == &contrast && lightness < 1.25 {
				t.Errorf("%v and the next differ only %.1f in lightness", tile, lightness)
			}
			if seen[color] && depth != Colors16 {
				t.Errorf("%v repeats a colour", tile)
			}
			seen[color] = true
		}
	})
}

// isInFamily reports a hue that is orange or red up to 64, gold up to 2048, and cool beyond.
func isInFamily(tile game.Tile, hue float64) bool {
	switch {
	case tile <= 6:
		return hue <= 42
	case tile <= 11:
		return hue >= 38 && hue <= 60
	}
	return hue > 100
}

func TestTheTilesAreARamp(t *testing.T) {
	eachPalette(t, func(t *testing.T, _ *Theme, depth Depth, p *Palette) {
		if depth == Colors16 {
			return
		}
		lightness := func(tile game.Tile) float64 { l, _, _ := colorfulOf(p.Tile(tile).Bg).Lab(); return l }
		hue := func(tile game.Tile) float64 { h, _, _ := colorfulOf(p.Tile(tile).Bg).Hsv(); return h }
		vividness := func(tile game.Tile) float64 { _, c, l := colorfulOf(p.Tile(tile).Bg).Hcl(); return c * l }
		for tile := game.Tile(3); tile <= 16; tile++ {
			deepens := tile == 3 || tile == 7 || tile > 10 || lightness(tile) < lightness(tile-1)
			outshines2048 := tile != 11 && vividness(tile) >= vividness(11)
			if !deepens || !isInFamily(tile, hue(tile)) || outshines2048 {
				t.Errorf("%v is out of the ramp", tile)
			}
		}
	})
}

func TestTheConsoleTellsNeighboursApartWithoutBrightBackgrounds(t *testing.T) {
	p := dark.Palette(Console)
	for tile := game.Two; tile < tileColors; tile++ {
		if color := p.Tile(tile).Bg; color == p.Tile(tile+1).Bg || color == p.Empty || uint8(color) >= grey {
			t.Errorf("%v has colour %d", tile, uint8(color))
		}
	}
}
