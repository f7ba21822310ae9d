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
	worse, better slide
}

func compare(board game.Board, worse, better game.Direction) comparison {
	return comparison{before: board, worse: slideOf(board, worse), better: slideOf(board, better)}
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

func (c comparison) missesPair(smallest game.Tile) Reason {
	for tile := c.before.Top(); tile >= smallest; tile-- {
		cells, ready := c.better.pairReady(tile)
		if _, anyway := c.worse.pairReady(tile); ready && !anyway && !c.worse.merges(tile) {
			return Reason{Flaw: MissesPair, Large: tile, Cells: cells}
		}
	}
	return Reason{}
}

// soonest gives, for each tile, the fewest further moves in which merging makes one, new
// tiles aside. It is 0 for a tile that the slide itself makes.
func (s slide) soonest(most int) map[game.Tile]int {
	soonest := map[game.Tile]int{}
	note := func(paths []game.Path, moves int) {
		for _, path := range paths {
			if _, known := soonest[path.Tile+1]; path.Merges && !known {
				soonest[path.Tile+1] = moves
			}
		}
	}
	note(s.paths, 0)
	boards, seen := []game.Board{s.after}, map[game.Board]bool{s.after: true}
	for moves := 1; moves <= most; moves++ {
		var next []game.Board
		for _, board := range boards {
			for _, move := range game.Directions {
				after, points := board.Slide(move)
				if points > 0 {
					note(board.Paths(move), moves)
				}
				if !seen[after] {
					seen[after], next = true, append(next, after)
				}
			}
		}
		boards = next
	}
	return soonest
}

// missesRun looks for the largest tile that the better move leads to in a few merges, and
// the worse one doesn't, even with one more move.
func (c comparison) missesRun() Reason {
	const smallest = 5
	longest := c.before.Size() // on 3x3 new tiles soon spoil a longer run
	better, worse := c.better.soonest(longest), c.worse.soonest(longest+1)
	for tile := c.before.Top() + 1; tile >= smallest; tile-- {
		moves, made := better[tile]
		if later, anyway := worse[tile]; made && moves > 1 && (!anyway || later > moves+1) {
			return Reason{Flaw: MissesRun, Large: tile, Moves: moves}
		}
	}
	return Reason{}
}

// beside finds a tile with its double for a neighbour, by their cells before the slide.
func (s slide) beside(small game.Tile) []game.Cell {
	for _, cell := range s.after.CellsOf(small) {
		for neighbour := range s.after.Neighbours(cell) {
			if s.after.At(neighbour) == small+1 {
				return append(s.origins(cell), s.origins(neighbour)...)
			}
		}
	}
	return nil
}

// missesLink looks for a tile that only the better move leaves beside its double.
func (c comparison) missesLink() Reason {
	const smallest = 3
	for small := c.before.Top(); small >= smallest; small-- {
		if cells := c.better.beside(small); cells != nil && c.worse.beside(small) == nil && len(c.worse.after.CellsOf(small)) > 0 {
			return Reason{Flaw: MissesLink, Large: small + 1, Small: small, Cells: cells}
		}
	}
	return Reason{}
}

// pairs is the most merges that the next move can make, new tiles aside.
func (s slide) pairs() int {
	return max(s.after.After(game.Up).CountEmpty(), s.after.After(game.Left).CountEmpty()) - s.after.CountEmpty()
}

// leavesNoPair is about small tiles: with none lined up, the board only fills.
func (c comparison) leavesNoPair() bool { return c.worse.pairs() == 0 && c.better.pairs() > 0 }

// keepsApart looks at large tiles of which there are just two.
func (c comparison) keepsApart() Reason {
	const smallest = 6
	for tile := c.before.Top(); tile >= smallest; tile-- {
		twins := c.before.CellsOf(tile)
		apart := func(s slide) int { return distance(s.destination(twins[0]), s.destination(twins[1])) }
		if len(twins) == 2 && apart(c.better) > 0 && apart(c.better) < apart(c.worse) {
			return Reason{Flaw: KeepsApart, Large: tile, Cells: twins}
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
				reason = Reason{Flaw: PartsTiles, Large: large, Small: small, Cells: []game.Cell{cell, neighbour}}
			}
		}
	}
	return reason
}

// makesUpFor reports whether parting the two tiles does no harm:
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
			reason = Reason{Flaw: BuriesTile, Large: large, Small: c.worse.after.At(path.To), Cells: c.worse.origins(path.To)}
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
	return Reason{Flaw: OpensHole, Large: c.worse.after.At(wall), Cells: c.worse.origins(wall)}
}

func (c comparison) crowds() bool {
	left := c.worse.after.CountEmpty()
	return left <= 3 && c.better.after.CountEmpty() > left
}
