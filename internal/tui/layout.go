package tui

import (
	"image"

	"game2048/internal/tui/boardview"
)

var smallestWindow = image.Pt(40, 12)

// layout is where the parts of a screen with a board go. A part that there is
// no room for is empty.
type layout struct {
	grid boardview.Grid
	// side is beside the board, and below is under it.
	header, side, below image.Rectangle
	// status and footer are the same row in a small window.
	status, footer image.Rectangle
}

// plan is one way to arrange a screen, in cells.
type plan struct {
	header, headerGap int
	sideGap           int
	// side is the least room beside the board, and sideMost the most width to use.
	side     image.Point
	sideMost int
	below    int
	footer   int
	// padding is the spare rows without which large tiles would look cramped.
	padding int
}

// Each list of plans goes from the most generous to the barest.
var (
	playPlans = []plan{
		{header: 2, headerGap: 1, sideGap: 3, side: image.Pt(27, 15), sideMost: 27, footer: 2, padding: 2},
		{header: 2, headerGap: 1, below: 4, footer: 2, padding: 2},
		{header: 2, below: 4, footer: 1, padding: 2},
	}
	barePlayPlans = []plan{{header: 2, below: 1, footer: 1}, {header: 2, footer: 1}}

	reviewPlans     = []plan{{header: 3, headerGap: 1, sideGap: 3, side: image.Pt(32, 15), sideMost: 56, below: 1, footer: 2}}
	bareReviewPlans = []plan{{header: 3, sideGap: 1, side: image.Pt(18, 9), sideMost: 34}}
)

// arrange takes the largest tiles that a plan of the first tier has room for,
// and only then turns to the next tier. If nothing fits, it returns the
// smallest window that would do.
func arrange(window image.Point, size int, tiers ...[]plan) (l layout, needed image.Point) {
	for _, plans := range tiers {
		for _, grid := range boardview.Grids(size) {
			for _, p := range plans {
				if needed = p.extent(grid); grid.Large() {
					needed.Y += p.padding
				}
				if needed.X <= window.X && needed.Y <= window.Y {
					return p.place(window, grid), needed
				}
			}
		}
	}
	return layout{}, needed
}

func (p plan) extent(grid boardview.Grid) image.Point {
	board := grid.Extent()
	return image.Pt(
		max(board.X+p.sideGap+p.side.X, smallestWindow.X),
		max(p.header+p.headerGap+max(board.Y, p.side.Y)+p.below+p.footer, smallestWindow.Y),
	)
}

func (p plan) place(window image.Point, grid boardview.Grid) layout {
	const breathingRoom = 4
	board, extent := grid.Extent(), p.extent(grid)
	if p.side.X > 0 {
		extent.X += max(min(p.sideMost-p.side.X, window.X-extent.X-breathingRoom), 0)
	}
	whole := image.Rectangle{Max: extent}.Add(window.Sub(extent).Div(2))
	body := whole
	body.Min.Y += p.header + p.headerGap
	body.Max.Y -= p.below + p.footer

	l := layout{grid: grid, header: image.Rect(whole.Min.X, whole.Min.Y, whole.Max.X, whole.Min.Y+p.header)}
	l.grid.Origin = body.Min.Add(body.Size().Sub(board).Div(2))
	if p.side.X > 0 {
		l.grid.Origin.X = body.Min.X
		l.side = image.Rect(body.Min.X+board.X+p.sideGap, body.Min.Y, body.Max.X, body.Max.Y)
	}
	l.below = image.Rect(whole.Min.X, body.Max.Y, whole.Max.X, body.Max.Y+p.below)
	if p.footer > 0 {
		l.status, l.footer = row(whole, -p.footer), row(whole, -1)
	}
	return l
}

// pageArea is where a screen without a board goes.
func pageArea(window image.Rectangle) image.Rectangle {
	size := image.Pt(min(window.Dx(), 76), min(window.Dy(), 32))
	if window.Dy() > 20 {
		size.Y = min(size.Y, window.Dy()-2)
	}
	return image.Rectangle{Max: size}.Add(window.Size().Sub(size).Div(2))
}
