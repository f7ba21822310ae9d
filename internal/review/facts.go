package review

import (
	"slices"

	"game2048/internal/game"
)

// slide is a move before its new tile.
type slide struct {
	after game.Board
	paths []game.Path
}

func slideOf(board game.Board, move game.Direction) slide {
	after, _ := board.Slide(move)
	return slide{after: after, paths: board.Paths(move)}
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

func (s slide) merges(tile game.Tile) bool {
	return slices.ContainsFunc(s.paths, func(p game.Path) bool { return p.Merges && p.Tile == tile })
}

// afterSomeTile reports whether something holds after any of the possible new tiles.
func (s slide) afterSomeTile(holds func(game.Board) bool) bool {
	for cell, tile := range s.after.All {
		if tile == game.Empty && (holds(s.after.With(cell, game.Two)) || holds(s.after.With(cell, game.Four))) {
			return true
		}
	}
	return false
}

// comparison is two moves on one board.
type comparison struct {
	before        game.Board
	worse, better slide
}

// topCorner finds a corner that holds a top tile.
func topCorner(board game.Board) (game.Cell, bool) {
	last, top := board.Size()-1, board.Top()
	for _, corner := range []game.Cell{{}, {Col: last}, {Row: last}, {Row: last, Col: last}} {
		if board.At(corner) == top {
			return corner, true
		}
	}
	return game.Cell{}, false
}

func isCornered(board game.Board) bool {
	_, ok := topCorner(board)
	return ok
}

func (c comparison) leavesCorner() Reason {
	corner, ok := topCorner(c.before)
	moved := ok && c.worse.destination(corner) != corner && c.better.destination(corner) == corner
	if !moved || isCornered(c.worse.after) || !isCornered(c.better.after) {
		return Reason{}
	}
	return Reason{Fact: LeavesCorner, Large: c.before.Top(), Cells: []game.Cell{corner}}
}

func (c comparison) mayForceCorner() Reason {
	forced := func(board game.Board) bool {
		for _, move := range game.Directions {
			if after, _ := board.Slide(move); after != board && isCornered(after) {
				return false
			}
		}
		return !board.Stuck()
	}
	corner, ok := topCorner(c.worse.after)
	if !ok || c.worse.after.Top() != c.before.Top() || !isCornered(c.better.after) ||
		!c.worse.afterSomeTile(forced) || c.better.afterSomeTile(forced) {
		return Reason{}
	}
	return Reason{Fact: MayForceCorner, Large: c.before.Top(), Cells: c.worse.origins(corner)}
}

func (c comparison) skipsMerge() Reason {
	var reason Reason
	for _, path := range c.better.paths {
		if path.Merges && path.Tile > reason.Large && !c.worse.merges(path.Tile) {
			reason = Reason{Fact: SkipsMerge, Large: path.Tile, Cells: c.better.origins(path.To)}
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

func (c comparison) missesPair() Reason {
	const smallest = 4
	for tile := c.before.Top(); tile >= smallest; tile-- {
		cells, ready := c.better.pairReady(tile)
		if _, anyway := c.worse.pairReady(tile); ready && !anyway && !c.worse.merges(tile) {
			return Reason{Fact: MissesPair, Large: tile, Cells: cells}
		}
	}
	return Reason{}
}

// highestMade is the largest tile that merging makes in a slide and some more moves.
func (s slide) highestMade(moves int) (highest game.Tile) {
	for _, path := range s.paths {
		if path.Merges {
			highest = max(highest, path.Tile+1)
		}
	}
	if moves == 0 {
		return highest
	}
	for _, move := range game.Directions {
		if s.after.Allows(move) {
			highest = max(highest, slideOf(s.after, move).highestMade(moves-1))
		}
	}
	return highest
}

func (c comparison) missesRun() Reason {
	const smallest = 5
	if made := c.better.highestMade(runMoves); made >= smallest && made > c.worse.highestMade(runMoves) {
		return Reason{Fact: MissesRun, Large: made}
	}
	return Reason{}
}

// keepsApart looks at large tiles of which there are just two.
func (c comparison) keepsApart() Reason {
	const smallest = 6
	for tile := c.before.Top(); tile >= smallest; tile-- {
		var twins []game.Cell
		for cell, other := range c.before.All {
			if other == tile {
				twins = append(twins, cell)
			}
		}
		apart := func(s slide) int { return distance(s.destination(twins[0]), s.destination(twins[1])) }
		if len(twins) == 2 && apart(c.better) > 0 && apart(c.better) < apart(c.worse) {
			return Reason{Fact: KeepsApart, Large: tile, Cells: twins}
		}
	}
	return Reason{}
}

func distance(a, b game.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

// partsTiles looks at neighbours with no value between theirs on the board: the
// links of the chain that has to merge one day.
func (c comparison) partsTiles() Reason {
	const smallest, widestStep = 3, 2
	var reason Reason
	for cell, large := range c.before.All {
		for neighbour := range c.before.Neighbours(cell) {
			small := c.before.At(neighbour)
			linked := small >= smallest && small <= large && large-small <= widestStep && !holdsBetween(c.before, small, large)
			apart := func(s slide) bool { return distance(s.destination(cell), s.destination(neighbour)) > 1 }
			if linked && large > reason.Large && apart(c.worse) && !apart(c.better) && !c.worse.makesUpFor(cell, neighbour, small) {
				reason = Reason{Fact: PartsTiles, Large: large, Small: small, Cells: []game.Cell{cell, neighbour}}
			}
		}
	}
	return reason
}

// makesUpFor reports whether a player would not miss the small tile beside the large:
// one of them has merged, or the large one has another like it.
func (s slide) makesUpFor(largeCell, smallCell game.Cell, small game.Tile) bool {
	to := s.destination(largeCell)
	return len(s.origins(to)) > 1 || len(s.origins(s.destination(smallCell))) > 1 ||
		slices.ContainsFunc(slices.Collect(s.after.Neighbours(to)), func(cell game.Cell) bool { return s.after.At(cell) == small })
}

func holdsBetween(board game.Board, small, large game.Tile) bool {
	for _, tile := range board.All {
		if tile > small && tile < large {
			return true
		}
	}
	return false
}

// walledIn reports whether every neighbour of a cell is at least four times its
// tile, or 16 if it is empty. It also returns the smallest of them.
func walledIn(board game.Board, cell game.Cell) (wall game.Cell, walled bool) {
	least := game.MaxTile + 1
	for neighbour := range board.Neighbours(cell) {
		if board.At(neighbour) < least {
			wall, least = neighbour, board.At(neighbour)
		}
	}
	return wall, least >= max(board.At(cell)+2, 4)
}

func (c comparison) buriesTile() Reason {
	var reason Reason
	for _, path := range c.worse.paths {
		wall, buried := walledIn(c.worse.after, path.To)
		_, was := walledIn(c.before, path.From)
		anyway := slices.ContainsFunc(c.worse.origins(path.To), func(from game.Cell) bool {
			_, walled := walledIn(c.better.after, c.better.destination(from))
			return walled
		})
		if large := c.worse.after.At(wall); buried && !was && !anyway && large > reason.Large {
			reason = Reason{Fact: BuriesTile, Large: large, Small: c.worse.after.At(path.To), Cells: c.worse.origins(path.To)}
		}
	}
	return reason
}

func hole(board game.Board) (wall game.Cell, found bool) {
	for cell, tile := range board.All {
		if wall, walled := walledIn(board, cell); tile == game.Empty && walled {
			return wall, true
		}
	}
	return game.Cell{}, false
}

func (c comparison) opensHole() Reason {
	wall, found := hole(c.worse.after)
	if _, anyway := hole(c.better.after); !found || anyway {
		return Reason{}
	}
	return Reason{Fact: OpensHole, Large: c.worse.after.At(wall), Cells: c.worse.origins(wall)}
}

func (c comparison) crowds() bool {
	left := c.worse.after.CountEmpty()
	return left <= 2 && c.better.after.CountEmpty() > left
}
