package boardview

import (
	"image"
	"math"
	"time"

	"game2048/internal/game"
)

const (
	slideTime = 100 * time.Millisecond
	// After the slide, merged tiles pop and the new tile grows.
	settleTime = 100 * time.Millisecond

	// Duration is how long a move's animation lasts.
	Duration = slideTime + settleTime
	// FrameTime is the pause between frames.
	FrameTime = 12 * time.Millisecond
)

// Scene is a board at some time after the move that made it. With a zero Turn,
// or from Duration on, it is still.
type Scene struct {
	Board   game.Board
	Turn    game.Turn
	Elapsed time.Duration
}

// Moving reports whether a later frame will differ.
func (s Scene) Moving() bool { return len(s.Turn.Paths) > 0 && s.Elapsed < Duration }

// sprite is a tile at its place in pixels.
type sprite struct {
	tile   game.Tile
	pixels image.Rectangle
	// moving tiles have no halo.
	moving bool
}

func (g Grid) sprites(scene Scene) []sprite {
	if scene.Moving() && scene.Elapsed < slideTime {
		return g.sliding(scene)
	}
	var sprites []sprite
	for cell, tile := range scene.Board.All {
		if tile == game.Empty {
			continue
		}
		pixels := g.pixelsOf(cell)
		if scene.Moving() {
			pixels = g.settling(pixels, cell, scene)
		}
		sprites = append(sprites, sprite{tile: tile, pixels: pixels, moving: pixels != g.pixelsOf(cell)})
	}
	return sprites
}

func (g Grid) sliding(scene Scene) []sprite {
	// A frame ahead, so that the very first frame after a key shows movement.
	progress := float64(scene.Elapsed+FrameTime) / float64(slideTime+FrameTime)
	eased := math.Sin(progress * math.Pi / 2)
	sprites := make([]sprite, len(scene.Turn.Paths))
	for i, path := range scene.Turn.Paths {
		from := g.pixelsOf(path.From)
		way := g.pixelsOf(path.To).Min.Sub(from.Min)
		sprites[i] = sprite{tile: path.Tile, pixels: from.Add(scale(way, eased)), moving: path.From != path.To}
	}
	return sprites
}

func (g Grid) settling(pixels image.Rectangle, cell game.Cell, scene Scene) image.Rectangle {
	const growthSteps, popShare = 3, 0.7
	progress := float64(scene.Elapsed-slideTime) / float64(settleTime)
	if cell == scene.Turn.Spawned {
		missing := 1 - (math.Floor(progress*growthSteps)+1)/growthSteps
		inset := scale(g.tile.Div(2), missing)
		inset.Y = min(inset.Y, g.tile.Y/2-1)
		return image.Rectangle{Min: pixels.Min.Add(inset), Max: pixels.Max.Sub(inset)}
	}
	for _, path := range scene.Turn.Paths {
		if path.Merges && path.To == cell && progress < popShare {
			return g.swollen(pixels)
		}
	}
	return pixels
}

func scale(p image.Point, factor float64) image.Point {
	return image.Pt(int(math.Round(float64(p.X)*factor)), int(math.Round(float64(p.Y)*factor)))
}
