package boardview

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/theme"
)

// drawPlain does with borders what colours would do. A double border is the glow.
func (g Grid) drawPlain(c *canvas.Canvas, board game.Board, sprites []sprite) {
	border := 0
	if g.flat() {
		g.drawLattice(c)
	} else {
		border = 1
		if g.margin().Y >= g.gap.Y {
			drawBox(c, g.Bounds(), lipgloss.NormalBorder())
		}
		for cell := range board.All {
			tile := g.pixelsOf(cell)
			c.Text(image.Pt((tile.Min.X+tile.Max.X)/2, textRow(tile)), "·", canvas.Style{})
		}
	}
	for _, s := range sprites {
		cells := image.Rect(s.pixels.Min.X, s.pixels.Min.Y/2, s.pixels.Max.X, (s.pixels.Max.Y+1)/2)
		switch {
		case g.flat():
		case s.tile >= theme.FirstGlowing:
			drawBox(c, cells, lipgloss.DoubleBorder())
		default:
			drawBox(c, cells, lipgloss.NormalBorder())
		}
		g.drawNumber(c, s, border, canvas.Style{Fg: canvas.Ink, Bold: true})
	}
}

func drawBox(c *canvas.Canvas, r image.Rectangle, border lipgloss.Border) {
	if r.Dx() < 2 || r.Dy() < 2 {
		return
	}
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

// drawLattice rules the gaps, for tiles too flat to have borders of their own.
func (g Grid) drawLattice(c *canvas.Canvas) {
	b := lipgloss.NormalBorder()
	for y := range g.Extent().Y {
		left, fill, joint, right := b.MiddleLeft, b.Top, b.Middle, b.MiddleRight
		switch {
		case y%2 == 1:
			left, fill, joint, right = b.Left, " ", b.Left, b.Right
		case y == 0:
			left, joint, right = b.TopLeft, b.MiddleTop, b.TopRight
		case y == g.Extent().Y-1:
			left, joint, right = b.BottomLeft, b.MiddleBottom, b.BottomRight
		}
		tile := strings.Repeat(fill, g.tile.X)
		c.Text(g.Origin.Add(image.Pt(0, y)), left+strings.Repeat(tile+joint, g.size-1)+tile+right, canvas.Style{})
	}
}
