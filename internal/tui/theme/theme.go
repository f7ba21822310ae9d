// Package theme holds the colours: each theme has a palette chosen for true
// colour, for 256 colours and for 16.
package theme

import (
	"slices"

	"github.com/charmbracelet/colorprofile"
	"github.com/lucasb-eyer/go-colorful"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
)

// Theme is a named look.
type Theme struct {
	Name                   string
	trueColor, c256, basic swatch
}

// themes lists the default first.
var themes = []*Theme{&classic, &dark, &contrast}

// Names lists the themes.
func Names() []string {
	names := make([]string, len(themes))
	for i, theme := range themes {
		names[i] = theme.Name
	}
	return names
}

// Named returns a theme, or the default for an unknown name.
func Named(name string) *Theme { return themes[max(slices.Index(Names(), name), 0)] }

// Next is the theme after t, going round.
func (t *Theme) Next() *Theme { return themes[(slices.Index(themes, t)+1)%len(themes)] }

// tileColors covers 2 to 65536, and has one more for all above.
const tileColors = 17

// FirstGlowing is the lowest tile with a halo: 128.
const FirstGlowing game.Tile = 7

// swatch is a palette as it is written down: 0xRRGGBB values, or indexes.
type swatch struct {
	page, text, dim, accent, good, bad uint32
	panel, button                      uint32
	board, empty                       uint32
	// Each number and label takes whichever ink stands out more.
	darkInk, lightInk uint32
	tiles             [tileColors]uint32
	// glow runs from the halo of 128 to the strongest. A true-colour swatch may
	// leave it out, and each tile then glows in its own colour.
	glow []uint32
}

// Palette is a theme made ready for one terminal.
type Palette struct {
	// Plain is set if there are no colours at all.
	Plain                        bool
	Text, Dim, Accent, Good, Bad canvas.Style
	Panel, Button, Primary       canvas.Style
	Board, Empty                 canvas.Color

	tiles [tileColors]canvas.Style
	glow  []canvas.Color
}

// Palette returns the colours for what a terminal can show.
func (t *Theme) Palette(profile colorprofile.Profile) *Palette {
	indexed := func(value uint32) canvas.Color { return canvas.Indexed(uint8(value)) }
	switch profile {
	case colorprofile.TrueColor:
		return t.trueColor.palette(canvas.RGB)
	case colorprofile.ANSI256:
		return t.c256.palette(indexed)
	case colorprofile.ANSI:
		return t.basic.palette(indexed)
	default:
		bold := canvas.Style{Bold: true}
		return &Palette{Plain: true, Accent: bold, Bad: bold, Primary: canvas.Style{Bg: canvas.Ink}}
	}
}

func (s swatch) palette(color func(uint32) canvas.Color) *Palette {
	onPage := func(fg uint32) canvas.Style { return canvas.Style{Fg: color(fg), Bg: color(s.page)} }
	inked := func(bg uint32) canvas.Style {
		darker, lighter := canvas.Style{Fg: color(s.darkInk), Bg: color(bg)}, canvas.Style{Fg: color(s.lightInk), Bg: color(bg)}
		if contrastOf(lighter) > contrastOf(darker) {
			return lighter
		}
		return darker
	}
	p := &Palette{
		Text: onPage(s.text), Dim: onPage(s.dim), Accent: onPage(s.accent).Bolder(), Good: onPage(s.good), Bad: onPage(s.bad),
		Panel: inked(s.panel), Button: inked(s.button), Primary: inked(s.accent).Bolder(),
		Board: color(s.board), Empty: color(s.empty),
	}
	for i, tile := range s.tiles {
		p.tiles[i] = inked(tile).Bolder()
	}
	if s.glow == nil {
		s.glow = s.tintedGlow()
	}
	for _, glow := range s.glow {
		p.glow = append(p.glow, color(glow))
	}
	return p
}

func (s swatch) tintedGlow() []uint32 {
	const faintest, step = 0.16, 0.025
	board, _ := colorful.MakeColor(canvas.RGB(s.board).Std())
	var glow []uint32
	for i, hex := range s.tiles[FirstGlowing-1:] {
		tile, _ := colorful.MakeColor(canvas.RGB(hex).Std())
		r, g, b := board.BlendRgb(tile, faintest+step*float64(i)).RGB255()
		glow = append(glow, uint32(r)<<16|uint32(g)<<8|uint32(b))
	}
	return glow
}

// Tile is the style of a tile and its number.
func (p *Palette) Tile(tile game.Tile) canvas.Style { return p.tiles[min(int(tile), tileColors)-1] }

// Glow is the colour of the halo around a tile from FirstGlowing up.
func (p *Palette) Glow(tile game.Tile) canvas.Color {
	return p.glow[min(int(tile-FirstGlowing), len(p.glow)-1)]
}

// contrastOf is the WCAG contrast ratio, from 1 to 21.
func contrastOf(style canvas.Style) float64 {
	luminance := func(c canvas.Color) float64 {
		converted, _ := colorful.MakeColor(c.Std())
		_, y, _ := converted.Xyz()
		return y + 0.05
	}
	fg, bg := luminance(style.Fg), luminance(style.Bg)
	return max(fg, bg) / min(fg, bg)
}
