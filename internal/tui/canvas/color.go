package canvas

import (
	"image/color"
	"strconv"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Color is a terminal colour in one comparable word.
type Color uint32

const (
	// Paper is the terminal's own background.
	Paper Color = 0
	// Ink is the terminal's own foreground. As a background it is reverse video.
	Ink Color = 1

	indexedFlag Color = 1 << 24
	rgbFlag     Color = 1 << 25

	basicColors = 16
)

// RGB is a true colour, written 0xRRGGBB.
func RGB(hex uint32) Color { return rgbFlag | Color(hex) }

// Indexed is one of the terminal's 256 colours, of which the first 16 are basic.
func Indexed(index uint8) Color { return indexedFlag | Color(index) }

// Std converts to the standard library's colour, which is nil for Paper and Ink.
func (c Color) Std() color.Color {
	switch {
	case c&rgbFlag != 0:
		return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
	case c&indexedFlag == 0:
		return nil
	case uint8(c) < basicColors:
		return ansi.BasicColor(c)
	}
	return ansi.IndexedColor(c)
}

// ColorOf is the inverse of Std, with Paper for nil.
func ColorOf(c color.Color) Color {
	switch c := c.(type) {
	case nil:
		return Paper
	case ansi.BasicColor:
		return Indexed(uint8(c))
	case ansi.IndexedColor:
		return Indexed(uint8(c))
	}
	r, g, b, _ := c.RGBA()
	return RGB(r>>8<<16 | g>>8<<8 | b>>8)
}

// appendSGR adds the parameters for a foreground (base 30) or background (40).
func (c Color) appendSGR(out []byte, base uint64) []byte {
	param := func(n uint64) { out = strconv.AppendUint(append(out, ';'), n, 10) }
	index := uint64(uint8(c))
	switch {
	case c&rgbFlag != 0:
		param(base + 8)
		param(2)
		param(uint64(uint8(c >> 16)))
		param(uint64(uint8(c >> 8)))
		param(index)
	case c&indexedFlag == 0:
	case index < 8:
		param(base + index)
	case index < basicColors:
		param(base + 60 + index - 8)
	default:
		param(base + 8)
		param(5)
		param(index)
	}
	return out
}

// Style is how text is drawn.
type Style struct {
	Fg, Bg      Color
	Bold, Faint bool
	// concealed is invisible on a blank, but makes the renderer write the blank out, and not erase it.
	concealed bool
}

// Bolder is the style in bold, except where that might change its colour.
func (s Style) Bolder() Style {
	s.Bold = s.Fg&indexedFlag == 0 || uint8(s.Fg) >= 8
	return s
}

// On is the style on another background.
func (s Style) On(bg Color) Style {
	s.Bg = bg
	return s
}

// Lipgloss is the same style, for text that Lip Gloss or Bubbles draws.
func (s Style) Lipgloss() lipgloss.Style {
	style := lipgloss.NewStyle().Bold(s.Bold).Faint(s.Faint).Reverse(s.Bg == Ink)
	if fg := s.Fg.Std(); fg != nil {
		style = style.Foreground(fg)
	}
	if bg := s.Bg.Std(); bg != nil {
		style = style.Background(bg)
	}
	return style
}

func (s Style) appendSGR(out []byte) []byte {
	out = append(out, "\x1b[0"...)
	if s.Bold {
		out = append(out, ";1"...)
	}
	if s.Faint {
		out = append(out, ";2"...)
	}
	if s.concealed {
		out = append(out, ";8"...)
	}
	if s.Bg == Ink {
		out = append(out, ";7"...)
	}
	return append(s.Bg.appendSGR(s.Fg.appendSGR(out, 30), 40), 'm')
}
