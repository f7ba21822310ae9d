//go:build unix

package main

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"game2048/internal/tui/canvas"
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
	if shapes := shapesOf([]rune(cell.Content + " ")[0]); shapes != nil {
		for _, shape := range shapes {
			draw.Draw(picture, shape.Add(area.Min), image.NewUniform(fg), image.Point{}, draw.Src)
		}
		return
	}
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(fg), Face: c.regular, Dot: fixed.P(area.Min.X, area.Min.Y+baseline)}
	if cell.Style.Attrs&uv.AttrBold != 0 {
		pen.Face = c.bold
	}
	pen.DrawString(cell.Content)
}

// shapesOf gives the rectangles of a block, a rule or braille, and nil for a letter.
func shapesOf(glyph rune) (shapes []image.Rectangle) {
	const middle = cellHeight / 2
	switch mask := slices.Index([]rune(canvas.Quadrants), glyph); {
	case mask > 0:
		for quarter := range 4 {
			if mask>>quarter&1 == 1 {
				shapes = append(shapes, image.Rect(0, 0, cellWidth/2, middle).Add(image.Pt(quarter%2*cellWidth/2, quarter/2*middle)))
			}
		}
	case glyph>>8 == 0x28:
		for dot, place := range []image.Point{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}} {
			if glyph>>dot&1 == 1 {
				shapes = append(shapes, image.Rect(1, 1, 4, 4).Add(place.Mul(cellWidth/2)))
			}
		}
	case glyph == '━':
		shapes = append(shapes, image.Rect(0, middle-2, cellWidth, middle+2))
	case glyph == '─':
		shapes = append(shapes, image.Rect(0, middle, cellWidth, middle+1))
	}
	return shapes
}
