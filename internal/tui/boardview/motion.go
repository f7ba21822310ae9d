package boardview

import (
	"image"
	"math"
	"time"

	"game2048/internal/game"
)

// Each frame sends the terminal every tile that has moved, so use the fewest frames
// that still look smooth.
const (
	slideTime   = 100 * time.Millisecond
	slideFrames = 7
	// After the slide, merged tiles pop and the new tile grows.
	settleTime = 80 * time.Millisecond
	moveTime   = slideTime + settleTime

	flourishTime  = time.Second
	flourishFrame = 40 * time.Millisecond
)

// Mood is how a board is lit: as usual, for a win, or for a lost game.
type Mood int

// The moods.
const (
	Playing Mood = iota
	// Won dims all but the top tile, after a flourish.
	Won
	// Over dims the board a little.
	Over
)

// Scene is a board at some time after the move that made it. With a zero Turn it
// is still.
type Scene struct {
	Board   game.Board
	Turn    game.Turn
	Elapsed time.Duration
	Mood    Mood
	// Marked are tiles that a sentence beside the board is about.
	Marked []game.Cell
}

func (s Scene) before(end time.Duration) bool { return len(s.Turn.Paths) > 0 && s.Elapsed < end }

// NextFrame is the time until the picture changes, if it will.
func (s Scene) NextFrame() (wait time.Duration, moving bool) {
	switch {
	case s.before(slideTime):
		const frame = slideTime / slideFrames
		return frame - s.Elapsed%frame, true
	case s.before(moveTime):
		return moveTime - s.Elapsed, true
	case s.Mood == Won && s.before(moveTime+flourishTime):
		return flourishFrame, true
	}
	return 0, false
}

// sprite is a tile where a frame shows it.
type sprite struct {
	tile  game.Tile
	cell  game.Cell
	place image.Rectangle
	// moving tiles have no glow.
	moving bool
}

func (g Grid) sprites(scene Scene) []sprite {
	if scene.before(slideTime) {
		return g.sliding(scene)
	}
	var sprites []sprite
	for cell, tile := range scene.Board.All {
		if tile == game.Empty {
			continue
		}
		place := g.placeOf(cell)
		if scene.before(moveTime) {
			place = g.settling(place, cell, scene.Turn)
		}
		sprites = append(sprites, sprite{tile: tile, cell: cell, place: place, moving: place != g.placeOf(cell)})
	}
	return sprites
}

func (g Grid) sliding(scene Scene) []sprite {
	// The very first frame after a key shows movement, and the last stops just short,
	// as the settling that follows shows the arrival.
	progress := float64(min(scene.Elapsed/(slideTime/slideFrames), slideFrames-1)+1) / (slideFrames + 1)
	eased := progress * (1.4 - 0.4*progress)
	sprites := make([]sprite, len(scene.Turn.Paths))
	for i, path := range scene.Turn.Paths {
		from := g.placeOf(path.From)
		way := scale(g.placeOf(path.To).Min.Sub(from.Min), eased)
		if g.tile.Y%2 == 0 && (g.face == text || g.bordered) { // ordinary text and borders can move only by whole rows
			way.Y -= way.Y % 2
		}
		sprites[i] = sprite{tile: path.Tile, cell: path.To, place: from.Add(way), moving: path.From != path.To}
	}
	return sprites
}

func (g Grid) settling(place image.Rectangle, cell game.Cell, turn game.Turn) image.Rectangle {
	if g.flat() || g.bordered {
		return place
	}
	if cell == turn.Spawned {
		inset := scale(g.tile, 0.15)
		inset.Y = min(inset.Y, (g.tile.Y-2)/2)
		return image.Rectangle{Min: place.Min.Add(inset), Max: place.Max.Sub(inset)}
	}
	for _, path := range turn.Paths {
		if path.Merges && path.To == cell {
			return g.swollen(place)
		}
	}
	return place
}

func scale(p image.Point, factor float64) image.Point {
	return image.Pt(int(math.Round(float64(p.X)*factor)), int(math.Round(float64(p.Y)*factor)))
}
