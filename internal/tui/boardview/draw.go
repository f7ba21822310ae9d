package boardview

import (
	"image"
	"strings"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/theme"
)

// Draw draws one frame of the board.
func (g Grid) Draw(c *canvas.Canvas, palette *theme.Palette, scene Scene) {
	sprites := g.sprites(scene)
	if palette.Plain {
		g.drawPlain(c, scene.Board, sprites)
		return
	}
	c.Fill(g.Bounds(), palette.Board)
	for cell := range scene.Board.All {
		c.Paint(g.pixelsOf(cell), palette.Empty)
	}
	for _, s := range sprites {
		if s.tile >= theme.FirstGlowing && !s.moving {
			c.Paint(g.swollen(s.pixels), palette.Glow(s.tile))
		}
	}
	for _, s := range sprites {
		style := palette.Tile(s.tile)
		c.Paint(s.pixels, style.Bg)
		g.drawNumber(c, s, 0, style)
	}
}

// DrawArrows marks the rim that a move goes towards.
func (g Grid) DrawArrows(c *canvas.Canvas, direction game.Direction, style canvas.Style) {
	bounds := g.Bounds()
	for i := range g.size {
		tile := g.pixelsOf(game.Cell{Row: i, Col: i})
		middle := image.Pt((tile.Min.X+tile.Max.X-1)/2, textRow(tile))
		rim := min(g.margin().X, 2)
		switch direction {
		case game.Up:
			c.Text(image.Pt(middle.X-1, bounds.Min.Y), " ▲ ", style)
		case game.Down:
			c.Text(image.Pt(middle.X-1, bounds.Max.Y-1), " ▼ ", style)
		case game.Left:
			c.Text(image.Pt(bounds.Min.X, middle.Y), strings.Repeat(" ", rim-1)+"◄", style)
		case game.Right:
			c.Text(image.Pt(bounds.Max.X-rim, middle.Y), "►"+strings.Repeat(" ", rim-1), style)
		}
	}
}

func textRow(pixels image.Rectangle) int { return (pixels.Min.Y + pixels.Max.Y) / 4 }
