package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// These flaws are about the corner, and the edge that leads from it.

// breach is the reason against a move that breaks a principle.
func (c comparison) breach(principle coach.Principle) Reason {
	switch principle {
	case coach.ChainPrinciple:
		return c.breaksChain()
	case coach.TrapPrinciple:
		return c.mayForceCorner()
	}
	return c.losesCorner()
}

func (c comparison) losesCorner() Reason {
	home, worse, better := c.home, c.worse.after, c.better.after
	switch {
	case home.HasTop(c.before) && home.HasTop(better) && !home.HasTop(worse):
		return c.leavesHome() // even for another corner
	case coach.Cornered(worse) || !home.Cornered(better):
		return Reason{}
	}
	corner := c.better.corner()
	return Reason{Flaw: MissesCorner, Large: better.Top(), Cells: c.better.origins(corner), IsNew: c.better.makes(corner)}
}

// leavesHome says how the worse move gives up the corner that the top tile is in.
func (c comparison) leavesHome() Reason {
	corner := c.home.Corner(c.before.Size())
	// A merge elsewhere can outgrow the tile in the corner, which then has not moved.
	if c.worse.destination(corner) == corner {
		top := c.worse.after.Top()
		return Reason{Flaw: MergesOutOfCorner, Large: top, Cells: c.worse.origins(c.worse.after.CellsOf(top)[0])}
	}
	reason := Reason{Flaw: LeavesCorner, Large: c.before.Top(), Cells: []game.Cell{corner}}
	if to := c.worse.destination(corner); coach.Cornered(c.worse.after) && c.worse.corner() == to && !c.worse.makes(to) {
		reason.Flaw = ChangesCorner
	}
	return reason
}

func (c comparison) mayForceCorner() Reason {
	bothKeepCorner := c.home.Cornered(c.worse.after) && c.home.Cornered(c.better.after)
	if !bothKeepCorner || c.worse.after.Top() != c.before.Top() {
		return Reason{}
	}
	if !coach.RisksCorner(c.worse.after) || coach.RisksCorner(c.better.after) {
		return Reason{}
	}
	return Reason{Flaw: MayForceCorner, Large: c.before.Top(), Cells: c.worse.origins(c.worse.corner())}
}

// breaksChain names the first tile of the chain that the worse move takes out of it. No chain is taught on 3x3.
func (c comparison) breaksChain() Reason {
	if c.before.Size() != 4 || !c.home.Cornered(c.worse.after) {
		return Reason{}
	}
	if coach.KeepsChain(c.before, c.worse.after) || !coach.KeepsChain(c.before, c.better.after) {
		return Reason{}
	}
	chain := coach.Chain(c.before)
	links := chain[1:]
	changed := slices.IndexFunc(links, func(cell game.Cell) bool { return c.worse.after.At(cell) != c.before.At(cell) })
	return Reason{Flaw: BreaksChain, Large: c.before.At(links[max(changed, 0)]), Cells: chain}
}

func isOnEdge(board game.Board, cell game.Cell) bool {
	return len(slices.Collect(board.Neighbours(cell))) < 4
}

func hasInMiddle(board game.Board, tile game.Tile) bool {
	return slices.ContainsFunc(board.CellsOf(tile), func(cell game.Cell) bool { return !isOnEdge(board, cell) })
}

// leavesInMiddle looks at large tiles that end in the middle, where they are in every move's way.
// The better move must leave no twin there, as the words would then be true of it too.
func (c comparison) leavesInMiddle() Reason {
	const smallest = tile64
	var reason Reason
	for cell, tile := range c.before.All {
		if tile < max(smallest, reason.Large+1) || hasInMiddle(c.better.after, tile) {
			continue
		}
		worse, better := c.worse.destination(cell), c.better.destination(cell)
		if c.worse.after.At(worse) == tile && !isOnEdge(c.before, worse) && isOnEdge(c.before, better) {
			reason = Reason{Flaw: LeavesInMiddle, Large: tile, Cells: []game.Cell{cell}}
		}
	}
	return reason
}
