package boardview

import (
	"image"
	"math"

	"game2048/internal/game"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/theme"
)

// firstGlowing is the lowest tile with a glow: 128.
const firstGlowing game.Tile = 7

// light is how brightly each tile of a scene is lit.
type light struct {
	palette *theme.Palette
	mood    Mood
	top     game.Tile
	topCell game.Cell
	// flourish runs from 0 to 1 after a winning move.
	flourish float64
}

func lightOf(scene Scene, palette *theme.Palette) light {
	l := light{palette: palette, mood: scene.Mood, flourish: 1}
	if scene.before(moveTime) || !palette.Blends() {
		l.mood = Playing
	} else if scene.before(moveTime + flourishTime) {
		l.flourish = float64(scene.Elapsed-moveTime) / float64(flourishTime)
	}
	for cell, tile := range scene.Board.All {
		if tile > l.top {
			l.top, l.topCell = tile, cell
		}
	}
	return l
}

func (l light) style(s sprite) canvas.Style {
	const dimmedWhenWon, dimmedWhenOver = 70, 45
	p := l.palette
	own := p.Tile(s.tile)
	switch {
	case l.mood == Over:
		return p.Inked(p.Blend(own.Bg, p.Board, dimmedWhenOver))
	case l.mood != Won || s.tile == l.top:
		return own
	}
	// A wave of the winning tile's colour runs out from it, and leaves the rest dim.
	const waveWidth, reach = 0.22, 8.0
	distance := math.Hypot(float64(s.cell.Row-l.topCell.Row), float64(s.cell.Col-l.topCell.Col))
	passed := (l.flourish - min(distance/reach, 1-2*waveWidth)) / waveWidth
	crest := p.Blend(own.Bg, p.Tile(l.top).Bg, 80)
	switch {
	case passed <= 0:
		return own
	case passed < 1:
		return p.Inked(p.Blend(own.Bg, crest, int(100*passed)))
	}
	dimmed := p.Blend(own.Bg, p.Board, dimmedWhenWon)
	faded := min(int(math.Round(100*(passed-1))), 100)
	return p.Inked(p.Blend(crest, dimmed, faded))
}

// glow is the strength of a tile's glow, in percent, where it is brightest: beside the middle of each side.
func (l light) glow(s sprite) int {
	const faintest, step, strongest = 13, 5, 36
	switch {
	case l.mood == Won && s.tile == l.top:
		return 70
	case l.mood != Playing || s.tile < firstGlowing || !l.palette.Blends():
		return 0
	}
	glow := min(faintest+step*int(s.tile-firstGlowing), strongest)
	if l.palette.IsLight() { // the same tint shows less on a light board
		return glow + 14
	}
	return glow
}

// drawGlow tints the gap around a tile, fading outwards and towards the corners.
func (g Grid) drawGlow(c *canvas.Canvas, palette *theme.Palette, s sprite, strength int) {
	if strength == 0 || g.gap.Y == 0 {
		return
	}
	// Neighbouring cells of one colour cost the terminal fewer bytes.
	const step = 4
	around := s.place.Inset(-g.gap.Y)
	color := palette.Glow(s.tile)
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			at := image.Pt(x, y)
			if at.In(s.place) {
				x = s.place.Max.X - 1
				continue
			}
			percent := float64(strength) * fade(x, s.place.Min.X, s.place.Max.X) * fade(y, s.place.Min.Y, s.place.Max.Y)
			isCorner := (x < s.place.Min.X || x >= s.place.Max.X) && (y < s.place.Min.Y || y >= s.place.Max.Y)
			if !isCorner {
				c.Paint(image.Rect(x, y, x+1, y+1), palette.Blend(c.PaintAt(at), color, int(percent)/step*step))
			}
		}
	}
}

// fade is the glow's share along one axis, for a tile that spans from start to end.
func fade(at, start, end int) float64 {
	outside := max(start-at, at-end+1)
	if outside > 0 {
		return 1 / float64(outside*outside)
	}
	return math.Sin(math.Pi * (float64(at-start) + 1) / float64(end-start+1))
}
