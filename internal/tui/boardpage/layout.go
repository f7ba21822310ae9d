// Package boardpage is what the screens that show a board share: the board's place
// on the page, its animation, and the coach's bars and words beside it.
package boardpage

import (
	"image"
	"slices"
	"time"

	"game2048/internal/game"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// Layout is the room that a screen needs around its board.
type Layout struct {
	// Above and Below are rows. Side is the least columns at the right, or 0.
	Above, Below, Side int
	// Widest is the most columns that the side can use.
	Widest int
	// Fills gives Below the rows that the board leaves over.
	Fills bool
	// Anchored puts Below at the foot of the window, whatever size the board has.
	Anchored bool
}

// Areas are the parts of a page.
type Areas struct {
	Grid                     boardview.Grid
	Above, Side, Below, Keys image.Rectangle
}

// IsWide reports whether the window has room for sentences beside the board.
func IsWide(f *ui.Frame) bool { return f.Holds(70, 20) }

// MediumOf says what a board may be drawn with in this frame: colour, blocks and block numerals.
func MediumOf(f *ui.Frame) boardview.Medium {
	return boardview.Medium{NoColor: f.NoColor(), ASCII: f.ASCII, Numerals: f.Numerals()}
}

// spacing is the columns at each side of the page and beside the board, and the rows for a notice.
func (l Layout) spacing(f *ui.Frame) (margin, gap, status int) {
	if l.Side > 0 {
		gap = 1
	}
	if IsWide(f) {
		return 1, 2 * gap, 1
	}
	return 0, gap, 0
}

// fit finds the largest board that the window holds, or else the smallest, and the room that the rest of the page takes.
func (l Layout) fit(f *ui.Frame, size int) (grid boardview.Grid, around image.Point) {
	margin, gap, status := l.spacing(f)
	around = image.Pt(2*margin+gap+l.Side, l.Above+l.Below+status+1)
	grid, _ = boardview.Fit(size, f.Size().Sub(around), MediumOf(f))
	return grid, around
}

// Needs is the window that the page takes. It is larger than the frame only if the board doesn't fit.
func (l Layout) Needs(f *ui.Frame, size int) image.Point {
	grid, around := l.fit(f, size)
	needed := grid.Extent().Add(around)
	return image.Pt(max(needed.X, ui.SmallestWindow.X), max(needed.Y, ui.SmallestWindow.Y))
}

// Arrange gives the board as much of the window as it can. If that is too little,
// it says so on the frame, and reports false.
func (l Layout) Arrange(f *ui.Frame, size int) (Areas, bool) {
	margin, gap, status := l.spacing(f)
	grid, around := l.fit(f, size)
	if !f.Require(grid.Extent().Add(around)) {
		return Areas{}, false
	}
	spare := f.Size().Sub(grid.Extent().Add(around))
	if l.Side > 0 {
		more := min(spare.X/4, grid.Extent().X/25)
		gap += more
		spare.X -= more
	}
	side := l.Side + min(spare.X, max(l.Widest-l.Side, 0))
	width := grid.Extent().X + gap + side
	if !IsWide(f) {
		width = max(width, min(f.Size().X, 60))
	}
	body := grid.Extent().Y
	switch {
	case l.Anchored:
		body += spare.Y
	case l.Fills:
		apart := min(spare.Y, 2)
		body += apart
		l.Below += min(spare.Y-apart, l.Below)
	case l.Side > 0: // the side may need more rows than a small board has
		body += min(spare.Y, max(21-body, 0))
	}

	page := ui.Centred(f.Bounds(), image.Pt(width, l.Above+body+l.Below+status+1))
	var a Areas
	var middle image.Rectangle
	a.Above, page = ui.CutTop(page, l.Above)
	middle, page = ui.CutTop(page, body)
	a.Below, page = ui.CutTop(page, l.Below)
	a.Keys = ui.Row(page, -1)
	f.Status = ui.Row(page, 0)
	if under := ui.Row(page, page.Dy()); status == 0 && under.In(f.Bounds()) {
		f.Status = under
	}
	board := middle
	if l.Side > 0 {
		board, a.Side = ui.CutLeft(middle, grid.Extent().X)
		a.Side.Min.X += gap
	}
	a.Grid = grid
	a.Grid.Origin = ui.Centred(board, grid.Extent()).Min
	// Text lines up with the tiles, not with the board's rim.
	for _, area := range []*image.Rectangle{&a.Above, &a.Below, &a.Keys, &f.Status} {
		area.Min.X += margin
	}
	return a, true
}

// Motion is the last move, for as long as it is being animated.
type Motion struct {
	Turn  game.Turn
	Since time.Time
}

// Animate starts a move's animation, unless the player wants none.
func Animate(host ui.Host, turn game.Turn) Motion {
	if !host.Animates() {
		return Motion{}
	}
	return Motion{Turn: turn, Since: host.Now()}
}

// Draw draws a scene at the motion's present moment.
func (m Motion) Draw(f *ui.Frame, grid boardview.Grid, scene boardview.Scene) {
	scene.Turn, scene.Elapsed = m.Turn, f.Now.Sub(m.Since)
	grid.Draw(&f.Canvas, f.Palette, scene)
	if wait, moving := scene.NextFrame(); moving {
		f.RedrawIn(wait)
	}
}

// MoveKeys has the keys of each direction.
var MoveKeys = [...]ui.Binding{
	// Translators: what a key does, in the help. It slides the tiles.
	game.Up: ui.Bind("up w k 8", "↑ w k 8", words.Text{}, words.Say("Move up")),
	// Translators: what a key does, in the help. It slides the tiles.
	game.Down: ui.Bind("down s j 2", "↓ s j 2", words.Text{}, words.Say("Move down")),
	// Translators: what a key does, in the help. It slides the tiles.
	game.Left: ui.Bind("left a h 4", "← a h 4", words.Text{}, words.Say("Move left")),
	// Translators: what a key does, in the help. It slides the tiles.
	game.Right: ui.Bind("right d l 6", "→ d l 6", words.Text{}, words.Say("Move right")),
}

// IsMoveKey reports whether a key is one of a direction's.
func IsMoveKey(key ui.KeyName) bool {
	return slices.ContainsFunc(MoveKeys[:], func(b ui.Binding) bool { return b.Matches(key) })
}

// MoveActions gives all the move keys to one function.
func MoveActions(move func(game.Direction)) []ui.Action {
	actions := make([]ui.Action, len(MoveKeys))
	for _, direction := range game.Directions {
		actions[direction] = MoveKeys[direction].Does(func() { move(direction) })
	}
	return actions
}

// DirectionPad is the four direction buttons, in the places of the arrow keys. Any that
// is advised has the accent colour. In a stack that is short of rows, Up moves closer to the others.
func DirectionPad(f *ui.Frame, move func(game.Direction), advised ...game.Direction) ui.Block {
	rows := f.ButtonRows()
	gap := max(2-rows, 0)
	return ui.Fixed(2*rows+gap, func(area image.Rectangle) {
		width := (area.Dx() - 2) / 3
		widestLabel := f.WidthOf(words.Directions()...)
		if f.HasBareButtons() {
			widestLabel += len("[]")
		}
		draw := func(direction game.Direction, place image.Rectangle) {
			isAdvised := slices.Contains(advised, direction)
			button := ui.Button{Label: words.Direction(direction), Do: func() { move(direction) }, Main: isAdvised}
			if width < widestLabel {
				button.Label = words.Verbatim(Arrow(direction))
			}
			f.Button(place, button)
			f.MoveAreas = append(f.MoveAreas, place)
		}
		left, right := area.Min.X+width, area.Max.X-width
		lower := area.Max.Y - rows
		upper := image.Rect(left+1, area.Min.Y, right-1, area.Min.Y+rows)
		if upper.Max.Y > lower {
			upper = ui.Row(upper, lower-area.Min.Y-1)
		}
		draw(game.Up, upper)
		draw(game.Left, image.Rect(area.Min.X, lower, left, area.Max.Y))
		draw(game.Down, image.Rect(left+1, lower, right-1, area.Max.Y))
		draw(game.Right, image.Rect(right, lower, area.Max.X, area.Max.Y))
	}).Shrinking(rows + 1)
}
