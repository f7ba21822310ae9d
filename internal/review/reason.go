package review

import (
	"cmp"
	"slices"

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

// Flaw is something that is true of a worse move, and not of the better one.
type Flaw int

// The flaws. Large and Small are the fields of Reason.
const (
	// NoFlaw means that only the chances tell the moves apart.
	NoFlaw Flaw = iota
	// LeavesCorner: no top tile, Large, stays in a corner.
	LeavesCorner
	// MissesCorner: no top tile was in a corner or gets to one, where Large could have.
	MissesCorner
	// DelaysCorner: the top tile, Large, is far less likely to be back in a corner within two more moves.
	DelaysCorner
	// MergesOutOfCorner: a new top tile, Large, is made outside the corners.
	MergesOutOfCorner
	// BreaksChain: the chain that falls from the corner is lighter, from its Large on.
	BreaksChain
	// LeavesEdge: a Large goes from an edge into the middle.
	LeavesEdge
	// MayForceCorner: after some new tile, every move takes Large out of its corner.
	MayForceCorner
	// MayEndGame: some new tile leaves no move.
	MayEndGame
	// MayEndSoon: the risk of having no move within a few tiles is plainly higher.
	MayEndSoon
	// Crowds: at most three cells stay empty, and the better move leaves more.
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
	// MissesRun: new tiles aside, the next Moves moves can't make a Large.
	MissesRun
	// MissesLink: no Small is beside a Large, which is its double.
	MissesLink
	// LeavesNoPair: new tiles aside, the next move can merge nothing.
	LeavesNoPair
	// LowersOdds: the chance of making a Large in the next Moves moves is plainly lower.
	LowersOdds
)

// Kind is the flaw's family.
func (f Flaw) Kind() Kind {
	return [...]Kind{
		NoFlaw: Other, LeavesCorner: Corner, MayForceCorner: Space, MayEndGame: Space, MayEndSoon: Space, Crowds: Space,
		PartsTiles: Order, BuriesTile: Buried, OpensHole: Buried, SkipsMerge: Merge, MissesPair: Merge, KeepsApart: Order,
		MissesRun: Merge, MissesLink: Order, LeavesNoPair: Merge, LowersOdds: Merge, MissesCorner: Corner, DelaysCorner: Corner, MergesOutOfCorner: Corner, BreaksChain: Order, LeavesEdge: Order,
	}[f]
}

// Reason is why one move is worse than another.
type Reason struct {
	Flaw         Flaw
	Large, Small game.Tile
	// Cells are where those tiles stand before the move.
	Cells []game.Cell
	// Moves is set for MissesRun and LowersOdds, and Odds for the latter.
	Moves int
	Odds  Odds
	// Risk is set for MayEndGame and MayEndSoon.
	Risk Risk
}

// isSlight reports a reason about 2s and 4s, which is true but seldom what mattered.
func (r Reason) isSlight() bool { return r.Large <= game.Four && r.Flaw.Kind() != Space }

// reasonFor tries the flaws in the order in which a good player would look.
func reasonFor(board game.Board, chances coach.Chances, worse, better game.Direction) Reason {
	c := compare(board, worse, better)
	if atOnce := c.riskWithin(game.MaxTile, 1); atOnce.Worse > 0 && atOnce.Better == 0 {
		return Reason{Flaw: MayEndGame, Risk: atOnce}
	}
	// Staying alive comes before all else.
	risk := c.risk(chances, worse, better)
	isPlain := risk.Better < 0.9*risk.Worse // a risk of 92% against 90% is too close to be a reason
	riskier := func(share coach.Chance) bool { return isPlain && 1-risk.Worse < share*(1-risk.Better) }
	if riskier(0.75) {
		return Reason{Flaw: MayEndSoon, Risk: risk}
	}
	if reason := c.largest(c.losesCorner(), c.mayForceCorner()); reason.Flaw != NoFlaw {
		return reason
	}
	if isWayBack(chances.Of(better), chances.Of(worse)) {
		return Reason{Flaw: DelaysCorner, Large: board.Top(), Cells: board.CellsOf(board.Top())}
	}
	const smallTile = 4
	reason := c.largest(c.skipsMerge(), c.breaksChain(), c.partsTiles(), c.missesPair(smallTile), c.buriesTile(), c.opensHole(), c.leavesEdge())
	// Prefer a missed run as the reason if it leads to a much larger tile.
	if run := c.largest(c.missesRun()); run.Large > reason.Large+2 {
		reason = run
	}
	switch {
	case riskier(0.90), riskier(0.975) && reason.Large <= smallTile:
		return Reason{Flaw: MayEndSoon, Risk: risk}
	case reason.Large >= smallTile:
		return reason
	}
	if other := c.largest(reason, c.keepsApart(), c.missesLink(), c.missesPair(smallTile-1)); other.Large > game.Four {
		return other
	}
	switch {
	case c.crowds():
		return Reason{Flaw: Crowds}
	case c.leavesNoPair() && c.worse.largestMerge() <= game.Four:
		return Reason{Flaw: LeavesNoPair}
	}
	return c.largest(reason, c.missesPair(game.Four))
}

// isWayBack reports a move that is far likelier than another to get the top tile back to a corner.
func isWayBack(better, worse coach.Option) bool { return better.Corner >= worse.Corner+0.5 }

// largest is the reason that is about the largest tile, as that matters most, and of several the
// first. A merge that is missed is no reason against a move that makes a larger one.
func (c comparison) largest(reasons ...Reason) Reason {
	reasons = slices.DeleteFunc(reasons, func(r Reason) bool {
		merged := r.Large
		if r.Flaw == MissesRun || r.Flaw == LowersOdds { // these name the tile that is made
			merged--
		}
		return r.Flaw.Kind() == Merge && merged < c.worse.largestMerge()
	})
	return slices.MaxFunc(append(reasons, Reason{}), func(a, b Reason) int { return cmp.Compare(a.Large, b.Large) })
}
