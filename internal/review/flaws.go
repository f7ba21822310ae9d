package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// slide is a move before its new tile.
type slide struct {
	after game.Board
	paths []game.Path
}

func slideOf(board game.Board, move game.Direction) slide {
	return slide{after: board.After(move), paths: board.Paths(move)}
}

// destination is where the tile of a cell goes.
func (s slide) destination(from game.Cell) game.Cell {
	return s.paths[slices.IndexFunc(s.paths, func(p game.Path) bool { return p.From == from })].To
}

// origins are the cells of the one or two tiles that end in a cell.
func (s slide) origins(to game.Cell) []game.Cell {
	var cells []game.Cell
	for _, path := range s.paths {
		if path.To == to {
			cells = append(cells, path.From)
		}
	}
	return cells
}

// makes reports that the tile which ends in a cell comes of a merge.
func (s slide) makes(cell game.Cell) bool { return len(s.origins(cell)) > 1 }

// corner is one that a top tile ends in. There must be one.
func (s slide) corner() game.Cell { return coach.HomeEdges(s.after)[0][0] }

func (s slide) merges(tile game.Tile) bool {
	return slices.ContainsFunc(s.paths, func(p game.Path) bool { return p.Merges && p.Tile == tile })
}

// largestMerge is the largest tile of which two merge, or Empty.
func (s slide) largestMerge() (largest game.Tile) {
	for _, path := range s.paths {
		if path.Merges {
			largest = max(largest, path.Tile)
		}
	}
	return largest
}

// comparison is two moves on one board.
type comparison struct {
	before        game.Board
	home          coach.Home
	worse, better slide
	// equals are the other moves that look as good as the best. A flaw that one of them has too is no reason.
	equals []slide
}

func compare(board game.Board, home coach.Home, worse, better game.Direction) comparison {
	return comparison{before: board, home: home.On(board), worse: slideOf(board, worse), better: slideOf(board, better)}
}

func (c comparison) skipsMerge() Reason {
	var reason Reason
	for _, path := range c.better.paths {
		if path.Merges && path.Tile > reason.Large && !c.worse.merges(path.Tile) {
			reason = Reason{Flaw: SkipsMerge, Large: path.Tile, Cells: c.better.origins(path.To)}
		}
	}
	return reason
}

// pairReady finds two of a tile that some move would merge, by their cells before the slide.
func (s slide) pairReady(tile game.Tile) (cells []game.Cell, ready bool) {
	for _, move := range []game.Direction{game.Up, game.Left} {
		next := slideOf(s.after, move)
		for _, path := range next.paths {
			if path.Merges && path.Tile == tile {
				pair := next.origins(path.To)
				return append(s.origins(pair[0]), s.origins(pair[1])...), true
			}
		}
	}
	return nil, false
}

// canOnlyMergeAway reports top tiles whose merge would give up the corner that another of them has.
// The guide holds such a merge, so no advice asks for the pair.
func (s slide) canOnlyMergeAway(tile game.Tile) bool {
	if s.after.Size() != 4 || tile != s.after.Top() || !coach.Cornered(s.after) {
		return false
	}
	for _, next := range s.after.Slides {
		if next.Top() > tile && coach.Cornered(next) {
			return false
		}
	}
	return true
}

func (c comparison) missesPair(smallest game.Tile) Reason {
	for tile := c.before.Top(); tile >= smallest; tile-- {
		cells, ready := c.better.pairReady(tile)
		_, anyway := c.worse.pairReady(tile)
		if ready && !anyway && !c.worse.merges(tile) && !c.better.canOnlyMergeAway(tile) {
			return Reason{Flaw: MissesPair, Large: tile, Cells: cells, IsNew: len(cells) > 2}
		}
	}
	return Reason{}
}

// sideBySide finds a cell of one tile that is next to a cell of another. It returns nil if there is none.
func sideBySide(board game.Board, large, small game.Tile) []game.Cell {
	for _, cell := range board.CellsOf(large) {
		for neighbour := range board.Neighbours(cell) {
			if board.At(neighbour) == small {
				return []game.Cell{cell, neighbour}
			}
		}
	}
	return nil
}

// pullsApart is leavesApart for tiles that were side by side, which matters more.
func (c comparison) pullsApart() Reason {
	for _, reason := range c.apartReasons() {
		if sideBySide(c.before, reason.Large, reason.Small) != nil {
			return reason
		}
	}
	return Reason{}
}

func (c comparison) leavesApart() Reason { return c.largest(c.apartReasons()...) }

// apartReasons lists the tiles, next to each other in size, that only the better move has side by side.
// The largest come first.
func (c comparison) apartReasons() (reasons []Reason) {
	const smallest = tile8
	const widestStep = 2 // the small tile is at least a quarter of the large one
	for large := c.before.Top(); large > smallest; large-- {
		small := nextSmaller(c.better.after, large)
		if small < smallest || large-small > widestStep || !c.worseLeavesAlone(large) || !c.worseLeavesAlone(small) {
			continue
		}
		if cells := sideBySide(c.better.after, large, small); cells != nil && sideBySide(c.worse.after, large, small) == nil {
			if !slices.ContainsFunc(cells, c.better.makes) { // a tile that the better move makes is not on the board yet
				origins := append(c.better.origins(cells[0]), c.better.origins(cells[1])...)
				reasons = append(reasons, Reason{Flaw: LeavesApart, Large: large, Small: small, Cells: origins})
			}
		}
	}
	return reasons
}

// worseLeavesAlone reports a tile that is on the board, and that the worse move doesn't merge.
// Words about any other would point at a tile that the player can't find.
func (c comparison) worseLeavesAlone(tile game.Tile) bool {
	return len(c.before.CellsOf(tile)) > 0 && !c.worse.merges(tile)
}

// spreadsTwins looks at large tiles of which there are just two, before the move and after either.
func (c comparison) spreadsTwins() Reason {
	const smallest, far = tile64, 3
	for tile := c.before.Top(); tile >= smallest; tile-- {
		twins, worse, better := c.before.CellsOf(tile), c.worse.after.CellsOf(tile), c.better.after.CellsOf(tile)
		areTwo := len(twins) == 2 && len(worse) == 2 && len(better) == 2
		if areTwo && worse[0].StepsTo(worse[1]) >= far && better[0].StepsTo(better[1]) < far {
			return Reason{Flaw: SpreadsTwins, Large: tile, Cells: twins}
		}
	}
	return Reason{}
}

func nextSmaller(board game.Board, large game.Tile) (small game.Tile) {
	for _, tile := range board.All {
		if tile < large {
			small = max(small, tile)
		}
	}
	return small
}

// pairs is the most merges that the next move can make, new tiles aside.
func (s slide) pairs() int {
	return max(s.after.After(game.Up).CountEmpty(), s.after.After(game.Left).CountEmpty()) - s.after.CountEmpty()
}

// leavesNoPair is about small tiles: with none lined up, the board only fills.
func (c comparison) leavesNoPair() bool { return c.worse.pairs() == 0 && c.better.pairs() > 0 }

// room is the free cells that there can be after the next move, new tiles aside.
func (s slide) room() int { return s.after.CountEmpty() + s.pairs() }

// wallAround is the smallest neighbour of a cell, if each is at least 16 and four times the cell's tile. Otherwise it is Empty.
func wallAround(board game.Board, cell game.Cell) game.Tile {
	const lowestWall = tile16
	wall := game.MaxTile
	for neighbour := range board.Neighbours(cell) {
		wall = min(wall, board.At(neighbour))
	}
	if wall < max(board.At(cell)+2, lowestWall) {
		return game.Empty
	}
	return wall
}

// newlyBuries reports a slide that shuts in a tile of some size which was free before.
func (s slide) newlyBuries(before game.Board, tile game.Tile) bool {
	return slices.ContainsFunc(s.paths, func(path game.Path) bool {
		isBuried := s.after.At(path.To) == tile && wallAround(s.after, path.To) != game.Empty
		return isBuried && wallAround(before, path.From) == game.Empty
	})
}

// buriesTile finds none of a size that the better move shuts in too, as the words would then be true of both.
// Nor does it name a tile that the move makes, which the player would look for on the board.
func (c comparison) buriesTile() Reason {
	isBuriedAnyway := func(from game.Cell) bool {
		return wallAround(c.before, from) != game.Empty || wallAround(c.better.after, c.better.destination(from)) != game.Empty
	}
	var reason Reason
	for _, path := range c.worse.paths {
		wall := wallAround(c.worse.after, path.To)
		small := c.worse.after.At(path.To)
		isMade := c.worse.makes(path.To)
		if wall > reason.Large && !isMade && !isBuriedAnyway(path.From) && !c.better.newlyBuries(c.before, small) {
			reason = Reason{Flaw: BuriesTile, Large: wall, Small: small, Cells: []game.Cell{path.From}}
		}
	}
	return reason
}

func (c comparison) crowds() bool {
	left := c.worse.after.CountEmpty()
	return left <= 3 && c.better.after.CountEmpty() > left
}
