//go:build unix

package main

import (
	"image"
	"image/color"
	"image/draw"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	cellWidth  = 10
	cellHeight = 20
	baseline   = 15
	fontSize   = 16.5
)

// camera draws an emulated screen as a terminal would. It draws block characters
// itself, as terminals do, since a font's leave seams between the rows.
type camera struct{ regular, bold font.Face }

func newCamera() camera { return camera{regular: face(gomono.TTF), bold: face(gomonobold.TTF)} }

func face(ttf []byte) font.Face {
	return must(opentype.NewFace(must(opentype.Parse(ttf)), &opentype.FaceOptions{Size: fontSize, DPI: 72}))
}

func (c camera) shoot(screen *vt.Emulator) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, screen.Width()*cellWidth, screen.Height()*cellHeight))
	for y := range screen.Height() {
		for x := range screen.Width() {
			area := image.Rect(0, 0, cellWidth, cellHeight).Add(image.Pt(x*cellWidth, y*cellHeight))
			c.drawCell(picture, area, screen.CellAt(x, y))
		}
	}
	return picture
}

func (c camera) drawCell(picture *image.RGBA, area image.Rectangle, cell *uv.Cell) {
	var fg, bg color.Color = color.Gray{Y: 0xdd}, color.Gray{Y: 0x11}
	if cell.Style.Fg != nil {
		fg = cell.Style.Fg
	}
	if cell.Style.Bg != nil {
		bg = cell.Style.Bg
	}
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		fg, bg = bg, fg
	}
	draw.Draw(picture, area, image.NewUniform(bg), image.Point{}, draw.Src)
	switch glyph := []rune(cell.Content + " ")[0]; {
	case glyph == '▀':
		area.Max.Y -= cellHeight / 2
	case glyph >= '▁' && glyph <= '█':
		area.Min.Y = area.Max.Y - cellHeight*int(glyph-'▁'+1)/8
	default:
		pen := font.Drawer{Dst: picture, Src: image.NewUniform(fg), Face: c.regular, Dot: fixed.P(area.Min.X, area.Min.Y+baseline)}
		if cell.Style.Attrs&uv.AttrBold != 0 {
			pen.Face = c.bold
		}
		pen.DrawString(cell.Content)
		return
	}
	draw.Draw(picture, area, image.NewUniform(fg), image.Point{}, draw.Src)
}
