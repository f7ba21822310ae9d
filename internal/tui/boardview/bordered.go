package boardview

import (
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"game2048/internal/tui/canvas"
)

// drawBordered draws the board without colour. A double border stands for a tile's
// glow, and a thick one shows a marked tile.
func (g Grid) drawBordered(c *canvas.Canvas, scene Scene, sprites []sprite) {
	for cell := range scene.Board.All {
		g.drawDot(c, cell, canvas.Style{})
	}
	for _, s := range sprites {
		border := lipgloss.RoundedBorder()
		brackets := "[]"
		if slices.Contains(scene.Marked, s.cell) {
			border = lipgloss.ThickBorder()
			brackets = "**"
		} else if s.tile >= firstGlowing {
			border = lipgloss.DoubleBorder()
		}
		cells := image.Rect(s.place.Min.X, s.place.Min.Y/2, s.place.Max.X, s.place.Max.Y/2)
		if g.flat() {
			c.Text(cells.Min, brackets[:1]+strings.Repeat(" ", cells.Dx()-2)+brackets[1:], canvas.Style{})
		} else {
			drawBox(c, cells, border)
		}
		g.drawNumber(c, s, 1, canvas.Style{Bold: true})
	}
}

func drawBox(c *canvas.Canvas, r image.Rectangle, border lipgloss.Border) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		left, fill, right := border.Left, " ", border.Right
		switch y {
		case r.Min.Y:
			left, fill, right = border.TopLeft, border.Top, border.TopRight
		case r.Max.Y - 1:
			left, fill, right = border.BottomLeft, border.Bottom, border.BottomRight
		}
		c.Text(image.Pt(r.Min.X, y), left+strings.Repeat(fill, r.Dx()-2)+right, canvas.Style{})
	}
}
