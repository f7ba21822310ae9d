// Package theme holds the colours: each theme has a palette chosen for true
// colour, for 256 colours and for 16.
package theme

import (
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
	"game2048/internal/words"
)

// Depth is how many colours a terminal has.
type Depth int

// The depths.
const (
	NoColor Depth = iota
	// Console is 16 colours, of which only the first 8 can be backgrounds.
	Console
	Colors16
	Colors256
	TrueColor
)

// Theme is a named look.
type Theme struct {
	// Name is what --theme and the settings call it, and Label what the screen does.
	Name                   string
	Label                  words.Text
	trueColor, c256, basic swatch
}

var themes = []*Theme{&classic, &dark, &contrast, &terminal}

// Names lists the themes.
func Names() []string {
	names := make([]string, len(themes))
	for i, theme := range themes {
		names[i] = theme.Name
	}
	return names
}

// Named returns a theme, or nil for an unknown name.
func Named(name string) *Theme {
	if i := slices.Index(Names(), name); i >= 0 {
		return themes[i]
	}
	return nil
}

// Default is the theme for a player who has chosen none.
func Default(lightBackground bool) *Theme {
	if lightBackground {
		return &classic
	}
	return &dark
}

// Next is the theme after t, going round.
func (t *Theme) Next() *Theme { return themes[(slices.Index(themes, t)+1)%len(themes)] }

// tileColors covers 2 to 65536, and has one more for all above.
const tileColors = 17

// swatch is a palette as it is written down: 0xRRGGBB values, or indexes.
type swatch struct {
	page, text, dim, accent uint32
	good, warning, bad      uint32
	card, button            uint32
	board, empty            uint32
	// Each number and label is drawn in darkInk or in white, whichever stands out more.
	darkInk uint32
	tiles   [tileColors]uint32
}

// own stands in a swatch for the terminal's own background, or its own ink.
const own = 1 << 24

// cubeWhite is pure white among the 256 colours.
const cubeWhite = 231

// Palette is a theme made ready for one terminal.
type Palette struct {
	Depth Depth
	// These are on the page, which is Text's background.
	Text, Bright, Dim, Accent, Good, Warning, Bad canvas.Style
	// Track is for ruled lines, and for the empty part of a bar.
	Track           canvas.Style
	Button, Primary canvas.Style
	// Card is a background that sets a part of the page off. Every style of the page is readable on it.
	Card, Board, Empty canvas.Color
	// Mark is for what is drawn on the board itself, and Dot for an empty cell's dot.
	Mark canvas.Color
	Dot  canvas.Style

	darkInk, lightInk canvas.Color
	tiles             [tileColors]canvas.Style
	// blends caches Blend, as every frame asks for the same colours.
	blends map[blend]canvas.Color
}

// Palette returns the colours for what a terminal can show.
func (t *Theme) Palette(depth Depth) *Palette {
	indexed := func(value uint32) canvas.Color { return canvas.Indexed(uint8(value)) }
	switch depth {
	case TrueColor:
		return t.trueColor.palette(depth, canvas.RGB)
	case Colors256:
		return t.c256.palette(depth, indexed)
	case Colors16:
		return t.basic.palette(depth, indexed)
	case Console:
		return console.palette(depth, indexed)
	}
	bold := canvas.Style{Bold: true}
	return &Palette{Bright: bold, Accent: bold, Bad: bold, Primary: canvas.Style{Bg: canvas.Ink}}
}

func (s swatch) palette(depth Depth, convert func(uint32) canvas.Color) *Palette {
	color := func(value uint32) canvas.Color {
		if value == own {
			return canvas.Paper
		}
		return convert(value)
	}
	onPage := func(fg uint32) canvas.Style { return canvas.Style{Fg: color(fg), Bg: color(s.page)} }
	p := &Palette{
		Depth: depth,
		Text:  onPage(s.text), Bright: onPage(s.text).Bolder(), Dim: onPage(s.dim), Accent: onPage(s.accent).Bolder(),
		Good: onPage(s.good), Warning: onPage(s.warning), Bad: onPage(s.bad), Track: onPage(s.empty),
		Card: color(s.card), Board: color(s.board), Empty: color(s.empty),
		darkInk: color(s.darkInk), lightInk: canvas.Indexed(white), blends: map[blend]canvas.Color{},
	}
	if depth >= Colors256 { // an indexed white takes half the bytes of a true colour, in each row of a numeral
		p.lightInk = canvas.Indexed(cubeWhite)
	}
	p.Button, p.Primary = p.Inked(color(s.button)), p.Inked(color(s.accent))
	p.Button.Bold = false
	p.Mark = p.Text.Fg
	p.Dot = p.Dim.On(p.Empty)
	if s.page == own { // the background is unknown, so no colour is sure to contrast with it, or to be near it
		p.Dim = canvas.Style{Faint: true}
		p.Button = p.Text
		p.Mark = p.Accent.Fg
		p.Dot.Fg = color(s.dim)
	}
	if s.page == own || s.page == s.empty {
		p.Track = p.Dim
	}
	for i, tile := range s.tiles {
		p.tiles[i] = p.Inked(color(tile))
	}
	return p
}

// Inked is the style for a number or a label on a colour.
func (p *Palette) Inked(bg canvas.Color) canvas.Style {
	if bg == canvas.Paper {
		return canvas.Style{Bg: canvas.Ink}
	}
	darker, lighter := canvas.Style{Fg: p.darkInk, Bg: bg}, canvas.Style{Fg: p.lightInk, Bg: bg}
	if contrastOf(lighter) > contrastOf(darker) {
		return lighter.Bolder()
	}
	return darker.Bolder()
}

// Tile is the style of a tile and its number.
func (p *Palette) Tile(tile game.Tile) canvas.Style {
	if p.Depth == NoColor {
		return p.Bright
	}
	return p.tiles[min(int(tile), tileColors)-1]
}

// Glow is a tile's colour at its most vivid, as the tile's own would go muddy when
// it is thinned. Among 256 colours only the greys have steps fine enough to fade.
func (p *Palette) Glow(tile game.Tile) canvas.Color {
	if p.Depth < TrueColor && p.IsLight() {
		return p.lightInk
	} else if p.Depth < TrueColor {
		return p.Dot.Fg
	}
	hue, saturation, _ := colorfulOf(p.Tile(tile).Bg).Hsv()
	return canvas.ColorOf(colorful.Hsv(hue, min(2*saturation, 0.9), 1))
}

// IsLight reports whether the board is a light one.
func (p *Palette) IsLight() bool { return p.Inked(p.Board).Fg == p.darkInk }

// HasTrackColor reports whether Track differs from dim text. Without that, a shape has to tell them apart.
func (p *Palette) HasTrackColor() bool { return p.Track != p.Dim }

// Blends reports whether there are enough colours for Blend.
func (p *Palette) Blends() bool { return p.Depth >= Colors256 }

type blend struct {
	from, to canvas.Color
	percent  int
}

// Blend is the colour some percent of the way from one to another.
func (p *Palette) Blend(from, to canvas.Color, percent int) canvas.Color {
	key := blend{from, to, percent}
	mixed, known := p.blends[key]
	if !known {
		const mostKept = 4096
		if len(p.blends) > mostKept {
			clear(p.blends)
		}
		between := colorfulOf(from).BlendRgb(colorfulOf(to), float64(percent)/100)
		mixed = canvas.ColorOf(between)
		if p.Depth < TrueColor {
			mixed = canvas.ColorOf(ansi.Convert256(between))
		}
		p.blends[key] = mixed
	}
	return mixed
}

func colorfulOf(c canvas.Color) colorful.Color {
	converted, _ := colorful.MakeColor(c.Std())
	return converted
}

// contrastOf is the WCAG contrast ratio, from 1 to 21.
func contrastOf(style canvas.Style) float64 {
	luminance := func(c canvas.Color) float64 {
		_, y, _ := colorfulOf(c).Xyz()
		return y + 0.05
	}
	fg, bg := luminance(style.Fg), luminance(style.Bg)
	return max(fg, bg) / min(fg, bg)
}
