package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// Kind is a family of faults, by the name that it has in JSON.
type Kind string

// The kinds.
const (
	Corner Kind = "corner"
	Order  Kind = "order"
	Buried Kind = "buried"
	Merge  Kind = "merge"
	Space  Kind = "space"
	Other  Kind = "other"
)

// Fact is something that is true of a worse move, and not of the better one.
type Fact int

// The facts. Large and Small are the fields of Reason.
const (
	// NoFact means that only the chances tell the moves apart.
	NoFact Fact = iota
	// LeavesCorner: no top tile, Large, stays in a corner.
	LeavesCorner
	// MayForceCorner: after some new tile, every move takes Large out of its corner.
	MayForceCorner
	// MayEndGame: some new tile leaves no move.
	MayEndGame
	// MayEndSoon: the risk of having no move within a few tiles is plainly higher.
	MayEndSoon
	// Crowds: at most two cells stay empty, and the better move leaves more.
	Crowds
	// PartsTiles: Large and Small, next in size, are neighbours no longer.
	PartsTiles
	// BuriesTile: Small ends up with only far larger neighbours, Large among them.
	BuriesTile
	// OpensHole: an empty cell has only large neighbours, Large among them.
	OpensHole
	// SkipsMerge: two of Large stay unmerged.
	SkipsMerge
	// MissesPair: no two of Large are lined up to merge next.
	MissesPair
	// KeepsApart: the two of Large end further from each other.
	KeepsApart
	// MissesRun: new tiles aside, the next runMoves moves can't make a Large.
	MissesRun
)

// runMoves is how far MissesRun looks. The sentence says "three".
const runMoves = 3

// Kind is the fact's family.
func (f Fact) Kind() Kind {
	return [...]Kind{
		NoFact: Other, LeavesCorner: Corner, MayForceCorner: Space, MayEndGame: Space, MayEndSoon: Space, Crowds: Space,
		PartsTiles: Order, BuriesTile: Buried, OpensHole: Buried, SkipsMerge: Merge, MissesPair: Merge, KeepsApart: Order,
		MissesRun: Merge,
	}[f]
}

// Reason is why one move is worse than another.
type Reason struct {
	Fact         Fact
	Large, Small game.Tile
	// Cells are where those tiles stand before the move.
	Cells []game.Cell
	// Risk is set for MayEndGame and MayEndSoon.
	Risk Risk
}

// reasonFor tries the facts in the order in which a good player would look.
func reasonFor(board game.Board, chances coach.Chances, worse, better game.Direction) Reason {
	c := comparison{before: board, worse: slideOf(board, worse), better: slideOf(board, better)}
	if atOnce := c.riskWithin(game.MaxTile, 1); atOnce.Worse > 0 && atOnce.Better == 0 {
		return Reason{Fact: MayEndGame, Risk: atOnce}
	}
	if reason := c.leavesCorner(); reason.Fact != NoFact {
		return reason
	}
	if reason := c.mayForceCorner(); reason.Fact != NoFact {
		return reason
	}
	// Of the facts about single tiles, the one about the largest matters most.
	reason := c.skipsMerge()
	for _, other := range []Reason{c.partsTiles(), c.missesPair(), c.buriesTile(), c.opensHole()} {
		if other.Large > reason.Large {
			reason = other
		}
	}
	const smallTile = 4
	risk := c.risk(chances, worse, better)
	riskier := func(share coach.Chance) bool { return 1-risk.Worse < share*(1-risk.Better) }
	switch {
	case riskier(0.90), riskier(0.975) && reason.Large <= smallTile:
		return Reason{Fact: MayEndSoon, Risk: risk}
	case reason.Large <= game.Four && c.crowds():
		return Reason{Fact: Crowds}
	case reason.Large <= game.Four:
		if reason = c.keepsApart(); reason.Fact == NoFact {
			return c.missesRun()
		}
	}
	return reason
}
