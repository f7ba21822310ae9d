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
	// LeavesCorner: the top tile, Large, leaves its corner.
	LeavesCorner
	// ChangesCorner: the top tile, Large, slides from its corner into another.
	ChangesCorner
	// MissesCorner: no top tile ends in a corner, where Large could have got into one.
	MissesCorner
	// DelaysCorner: the top tile, Large, is far less likely to be back in a corner within two more moves.
	DelaysCorner
	// MergesOutOfCorner: a new top tile, Large, is made outside the corner.
	MergesOutOfCorner
	// BreaksChain: the chain that falls from the corner is lighter, from its Large on.
	BreaksChain
	// LeavesInMiddle: a Large ends in the middle, and not at an edge.
	LeavesInMiddle
	// MayForceCorner: after some new tile, every move takes Large out of its corner.
	MayForceCorner
	// EndsGame: every new tile leaves no move.
	EndsGame
	// MayEndGame: some new tile leaves no move.
	MayEndGame
	// MayEndSoon: the risk of having no move within a few tiles is clearly higher.
	MayEndSoon
	// Crowds: at most three cells stay empty, and the better move leaves more.
	Crowds
	// LeavesApart: no Large is beside a Small, which is the next in size.
	LeavesApart
	// SpreadsTwins: there are just two of Large, and they end far apart.
	SpreadsTwins
	// BuriesTile: Small ends up with only far larger neighbours, of which Large is the smallest.
	BuriesTile
	// SkipsMerge: two of Large stay unmerged.
	SkipsMerge
	// MissesPair: no two of Large are lined up to merge next.
	MissesPair
	// LeavesNoPair: new tiles aside, the next move can merge nothing.
	LeavesNoPair
	// LowersOdds: the chance of making a Large in the next three moves is clearly lower.
	LowersOdds
)

// Kind is the flaw's family.
func (f Flaw) Kind() Kind {
	switch f {
	case LeavesCorner, ChangesCorner, MissesCorner, DelaysCorner, MergesOutOfCorner:
		return Corner
	case BreaksChain, LeavesInMiddle, LeavesApart, SpreadsTwins:
		return Order
	case BuriesTile:
		return Buried
	case SkipsMerge, MissesPair, LeavesNoPair, LowersOdds:
		return Merge
	case MayForceCorner, EndsGame, MayEndGame, MayEndSoon, Crowds:
		return Space
	default:
		return Other
	}
}

// Reason is why one move is worse than another.
type Reason struct {
	Flaw         Flaw
	Large, Small game.Tile
	// Cells are where those tiles stand before the move.
	Cells []game.Cell
	// IsNew is set if a Large is not one that the player sees, but is made by the better move.
	IsNew bool
	// Risk is set for MayEndSoon.
	Risk Risk
	// Exception is set if the better move leads away from the corner, or breaks a principle.
	Exception Exception
}

// isSlight reports a reason about 2s and 4s, which is true but seldom what mattered.
func (r Reason) isSlight() bool { return r.Large <= game.Four && r.Flaw.Kind() != Space }

// faultReason looks further than reasonFor, if that finds little or nothing.
func faultReason(board game.Board, chances coach.Chances, played, best game.Direction) Reason {
	c := compare(board, chances.Home, played, best)
	reason := reasonFor(board, chances, played, best)
	explainsRisk := reason.Flaw.Kind() == Space || reason.Flaw.Kind() == Corner || reason.Flaw == BreaksChain
	if !explainsRisk && !looksLikeFault(chances, played, best) { // the bars don't show why this is a fault, so the reason has to
		if risk := c.risk(chances, played, best); risk.showsCutTo(coach.AsSafe) {
			return Reason{Flaw: MayEndSoon, Risk: risk}
		}
	}
	if !reason.isSlight() {
		return reason
	}
	if odds := lowersOdds(board, played, best); odds.Flaw != NoFlaw && !c.isOutweighed(odds) {
		return odds
	}
	return reason
}

// reasonFor tries the flaws in the order in which a good player would look.
func reasonFor(board game.Board, chances coach.Chances, worse, better game.Direction) Reason {
	// The less of the chance to survive that a move keeps, the more other flaws its risk comes before.
	const graveShare, clearShare = 0.75, 0.90
	c := compare(board, chances.Home, worse, better)
	c.equals = equalsOf(board, chances, worse, better)
	if reason := c.endsGame(); reason.Flaw != NoFlaw {
		return reason
	}
	risky := Reason{Flaw: MayEndSoon, Risk: c.risk(chances, worse, better)}
	if c.worse.room() >= c.better.room() && c.largest(c.losesCorner(), c.breaksChain()).Flaw != NoFlaw {
		risky.Risk = Risk{} // any risk comes of the corner or the chain, so that is what to tell
	}
	if risky.Risk.cutsSurvivalTo(graveShare) {
		return risky
	}
	if reason := c.largest(c.losesCorner(), c.mayForceCorner()); reason.Flaw != NoFlaw {
		return reason
	}
	passesUpCorner := coach.CornerPrinciple.IsBrokenBy(board, c.home, better) // so it was not chosen for the corner
	if chances.Of(better).IsWayBackBeside(chances.Of(worse)) && !passesUpCorner {
		return Reason{Flaw: DelaysCorner, Large: board.Top(), Cells: board.CellsOf(board.Top())}
	}
	disorder := c.breaksChain()
	if disorder.Flaw == NoFlaw {
		disorder = c.pullsApart()
	}
	reason := c.largest(c.skipsMerge(), disorder, c.missesPair(tile16), c.buriesTile(), c.leavesInMiddle())
	switch {
	case risky.Risk.cutsSurvivalTo(clearShare):
		return risky
	case risky.Risk.cutsSurvivalTo(coach.AsSafe) && reason.Large <= tile16:
		return risky
	case reason.Large >= tile16:
		return reason
	}
	return c.lesserReason(reason)
}

// lesserReason is for moves that differ in nothing about large tiles. It weighs a reason about small ones against the rest.
func (c comparison) lesserReason(found Reason) Reason {
	switch reason := c.largest(found, c.spreadsTwins(), c.leavesApart(), c.missesPair(tile8)); {
	case reason.Large > game.Four:
		return reason
	case c.crowds() && !c.holdsOfAnEqual(comparison.crowds):
		return Reason{Flaw: Crowds}
	case c.leavesNoPair() && c.worse.largestMerge() <= game.Four && !c.holdsOfAnEqual(comparison.leavesNoPair):
		return Reason{Flaw: LeavesNoPair}
	}
	return c.largest(found, c.missesPair(game.Four))
}

// largest is the reason that is about the largest tile, as that matters most, and of several the
// first. It passes over any that is outweighed, or shared.
func (c comparison) largest(reasons ...Reason) Reason {
	reasons = slices.DeleteFunc(reasons, func(r Reason) bool { return c.isOutweighed(r) || c.isShared(r) })
	return slices.MaxFunc(append(reasons, Reason{}), func(a, b Reason) int { return cmp.Compare(a.Large, b.Large) })
}

// isOutweighed reports a reason that tells more against the better move: that has the same flaw with a larger tile,
// or the reason is a missed merge and the worse move makes a larger one.
func (c comparison) isOutweighed(r Reason) bool {
	merged := r.Large
	if r.Flaw == LowersOdds { // it names the tile that is made
		merged--
	}
	return r.Flaw.Kind() == Merge && merged < c.worse.largestMerge() || c.reversed().largestWith(r.Flaw) > r.Large
}

// isShared reports a reason that is just as true of a move that is equal to the best.
func (c comparison) isShared(r Reason) bool {
	return r.Large != game.Empty && c.holdsOfAnEqual(func(c comparison) bool { return c.largestWith(r.Flaw) == r.Large })
}

// holdsOfAnEqual puts each of the equal moves in the place of the worse one.
func (c comparison) holdsOfAnEqual(hasFlaw func(comparison) bool) bool {
	return slices.ContainsFunc(c.equals, func(equal slide) bool {
		c.worse = equal
		return hasFlaw(c)
	})
}

func equalsOf(board game.Board, chances coach.Chances, worse, better game.Direction) (equals []slide) {
	for _, option := range chances.Options {
		if option.Move != worse && option.Move != better && chances.LooksHighest(option.Move) {
			equals = append(equals, slideOf(board, option.Move))
		}
	}
	return equals
}

func (c comparison) reversed() comparison {
	c.worse, c.better = c.better, c.worse
	return c
}

// largestWith is the largest tile for which the worse move has a flaw, of those flaws that both moves can have at once.
func (c comparison) largestWith(flaw Flaw) game.Tile {
	switch flaw {
	case LeavesInMiddle:
		return c.leavesInMiddle().Large
	case LeavesApart:
		return append(c.apartReasons(), Reason{})[0].Large
	case SpreadsTwins:
		return c.spreadsTwins().Large
	case MissesPair:
		return c.missesPair(game.Four).Large
	}
	return game.Empty
}
