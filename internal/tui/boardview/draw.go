package boardview

import (
	"image"
	"slices"
	"strconv"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/theme"
)

// Draw draws one frame of the board.
func (g Grid) Draw(c *canvas.Canvas, palette *theme.Palette, scene Scene) {
	sprites := g.sprites(scene)
	if g.bordered {
		g.drawBordered(c, scene, sprites)
		return
	}
	g.drawEmpty(c, palette, scene.Board)
	light := lightOf(scene, palette)
	for _, s := range sprites {
		if !s.moving && !c.ASCII && len(scene.Marked) == 0 {
			g.drawGlow(c, palette, s, light.glow(s))
		}
	}
	if g.gap.Y > 0 && !c.ASCII {
		for _, cell := range scene.Marked {
			g.drawCorners(c, cell, palette.Mark)
		}
	}
	for _, s := range sprites {
		style := light.style(s)
		c.Paint(s.place, style.Bg)
		if slices.Contains(scene.Marked, s.cell) && (g.gap.Y == 0 || c.ASCII) { // there is no gap to mark it in
			style.Fg, style.Bg = style.Bg, style.Fg
		}
		g.drawNumber(c, s, 0, style)
	}
}

// drawEmpty draws the board without its tiles.
func (g Grid) drawEmpty(c *canvas.Canvas, palette *theme.Palette, board game.Board) {
	c.Paint(g.area(), palette.Board)
	for cell := range board.All {
		c.Paint(g.placeOf(cell), palette.Empty)
		if palette.Empty == palette.Board || g.gap.Y == 0 {
			g.drawDot(c, cell, palette.Dot)
		}
	}
}

// drawCorners marks a tile with four corners in the gap around it. The tile, drawn later, hides their inner parts.
func (g Grid) drawCorners(c *canvas.Canvas, cell game.Cell, color canvas.Color) {
	around := g.swollen(g.placeOf(cell))
	size := image.Pt(1+g.tile.X/4, 1+max(g.tile.Y/4, 1))
	for _, x := range []int{around.Min.X, around.Max.X - size.X} {
		for _, y := range []int{around.Min.Y, around.Max.Y - size.Y} {
			c.Paint(image.Rectangle{Max: size}.Add(image.Pt(x, y)), color)
		}
	}
}

func (g Grid) drawDot(c *canvas.Canvas, cell game.Cell, style canvas.Style) {
	place := g.placeOf(cell)
	c.Text(image.Pt((place.Min.X+place.Max.X)/2, textRow(place)), "·", style)
}

// drawNumber centres a tile's number, inside a border of the given width.
func (g Grid) drawNumber(c *canvas.Canvas, s sprite, border int, style canvas.Style) {
	if g.face == text {
		if label := shorten(s.tile, g.tile.X-2*border); len(label) <= s.place.Dx() {
			c.Text(image.Pt(s.place.Min.X+(s.place.Dx()-len(label)+1)/2, textRow(s.place)), label, style)
		}
		return
	}
	// Shorten a long number and keep its digits large, so that the biggest tiles still look big.
	const mostDigits = 4
	label := shorten(s.tile, mostDigits)
	face := g.face
	if len(label) == mostDigits {
		face = face.Narrow()
	}
	room := image.Pt(2*s.place.Dx(), s.place.Dy())
	if spare := room.Sub(face.Extent(label)); spare.X > 0 && spare.Y > 1 {
		face.Draw(c, image.Pt(2*s.place.Min.X, s.place.Min.Y).Add(spare.Div(2)), label, style.Fg)
	}
}

// shorten writes 131072 as 128k, but only if its digits don't fit.
func shorten(tile game.Tile, width int) string {
	label := tile.String()
	for _, unit := range "kMGT" {
		if len(label) <= width {
			break
		}
		tile -= 10
		label = strconv.FormatInt(1<<tile, 10) + string(unit)
	}
	return label
}
