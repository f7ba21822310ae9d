package coach

import (
	"cmp"
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/search"
	"game2048/internal/game"
)

// This file chooses among moves that are about as good as each other, by what the lessons teach.

// heading is where a move goes, seen from a home.
type heading int

// The headings, from the one that the corner lesson warns of to the one that it asks for.
const (
	offTheEdge heading = iota
	alongTheEdge
	towards
)

// hasTaughtCorner reports a board that the corner lesson is about. That is 4x4, short of 32768: from
// there on most moves show the same chance, and only the learned player can tell them apart.
func hasTaughtCorner(board game.Board) bool {
	return board.Size() == 4 && board.Top() < outlook.LastTarget
}

func (h Home) headingOf(move game.Direction) heading {
	switch h.Inverse().Direction(move) {
	case game.Down:
		return offTheEdge
	case game.Right:
		return alongTheEdge
	}
	return towards
}

// structureKept ranks a move first by having a corner, then by that being the home's, by keeping the chain, and by growing there.
// Of the moves without a corner, one that joins stray top tiles comes first.
func (h Home) structureKept(board game.Board, move game.Direction) int {
	const cornered, atHome, sameChain, grown, joined = 8, 4, 2, 1, 1
	after := board.After(move)
	wouldSettleElsewhere := h.IsOwn && board.Top() < FirstLargeTile && !h.HasTop(after)
	switch {
	case !h.Cornered(after) && joinsStrays(board, move):
		return joined
	case !h.Cornered(after), wouldSettleElsewhere:
		return 0
	}
	rank := cornered
	if h.HasTop(after) {
		rank += atHome
	}
	if KeepsChain(board, after) {
		rank += sameChain
	}
	if h.growsTop(board, move) {
		rank += grown
	}
	return rank
}

// growsTop reports a move that makes a new top tile in the home, and risks no trap. A learner has no reason to put that off.
func (h Home) growsTop(board game.Board, move game.Direction) bool {
	after := board.After(move)
	return after.Top() > board.Top() && h.HasTop(after) && !RisksCorner(after)
}

// joinsStrays reports a move that merges two large top tiles, of which neither is in a corner. To corner one of them
// instead would part them again, and hints that line them up and then part them go round in a circle.
func joinsStrays(board game.Board, move game.Direction) bool {
	return board.Top() >= FirstLargeTile && !Cornered(board) && board.After(move).Top() > board.Top()
}

// mostStructured picks by the structure kept, and then by the chance of getting back to a corner, in thirds.
func (c Chances) mostStructured(board game.Board, margin Chance) Option {
	return c.pick(margin, func(option Option) int { return 4*c.Home.structureKept(board, option.Move) + option.cornerThirds() })
}

func (o Option) cornerThirds() int { return int(3*o.Corner + 0.1) }

// risksTrap reports a move that keeps a corner, but lets a new tile force a top tile of 32 or more out of it.
func (o Option) risksTrap(board game.Board) bool {
	return CallsForCorner(board) && o.IsCornered && o.MayBeTrapped
}

// mostAsTaught picks among the moves that keep as much structure as any and block no way back to a corner:
// first by avoiding the trap, and then by heading.
func (c Chances) mostAsTaught(board game.Board, margin Chance) Option {
	structured := c.mostStructured(board, margin)
	return c.pick(margin, func(option Option) int {
		const aboveAnyHeading = 16
		keepsLess := c.Home.structureKept(board, option.Move) < c.Home.structureKept(board, structured.Move)
		switch {
		case keepsLess || structured.IsWayBackBeside(option):
			return -1
		case option.risksTrap(board):
			return c.headingRank(option)
		}
		return aboveAnyHeading + c.headingRank(option)
	})
}

// headingRank is highest for a move towards the home.
// Of two moves away, the better way back to a corner comes before the better heading.
func (c Chances) headingRank(option Option) int {
	const aboveAnyAway = 8
	if heading := c.Home.headingOf(option.Move); heading != towards {
		return 2*option.cornerThirds() + int(heading)
	}
	return aboveAnyAway + option.cornerThirds()
}

// pick takes, of the moves within a margin of the top chance and as safe as the top move, the one of
// the highest rank, and of several the one with the highest chance.
func (c Chances) pick(margin Chance, rankOf func(Option) int) Option {
	top := c.top()
	rank := func(option Option) int {
		if !option.isNear(top, margin) {
			return -1
		}
		return rankOf(option)
	}
	return slices.MaxFunc(c.Options, func(a, b Option) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Chance, b.Chance), cmp.Compare(a.unlevelled, b.unlevelled))
	})
}

// top is the move with the highest chance, and of several the safest.
func (c Chances) top() Option {
	return slices.MaxFunc(c.Options, func(a, b Option) int {
		return cmp.Or(cmp.Compare(a.Chance, b.Chance), cmp.Compare(a.Survival, b.Survival))
	})
}

// isNear reports a move that is within a margin of another's chance, and as safe.
func (o Option) isNear(other Option, margin Chance) bool {
	return o.Chance >= other.Chance-margin && o.Survival >= AsSafe*other.Survival
}

// BestOf is the move that a hint would name, if only some moves were legal.
func (c Chances) BestOf(board game.Board, moves game.Moves) game.Direction {
	isLeftOut := func(option Option) bool { return !slices.Contains(moves, option.Move) }
	c.Options = slices.DeleteFunc(slices.Clone(c.Options), isLeftOut)
	return c.mostAsTaught(board, outlookNoise).Move
}

// favourStructure puts first the move that keeps the corner and the chain, if it is about as good as the top one.
func (c Chances) favourStructure(board game.Board) {
	const leastMargin, usualMargin, cornerMargin = 0.01, 0.03, 0.08
	highest := c.Highest()
	favoured := c.mostStructured(board, min(max(highest/10, leastMargin), usualMargin))
	// The simulated players cope with losing or changing a corner better than a learner does, and the networks
	// have seldom seen two top tiles left unmerged, so allow a wider margin for either.
	wantsCorner := c.Target == outlook.FirstTarget && (c.Home.Cornered(board) || board.Top() >= FirstLargeTile)
	isOut := !c.Home.HasTop(board.After(favoured.Move)) && !joinsStrays(board, favoured.Move)
	canGrow := slices.ContainsFunc(c.Options, func(option Option) bool { return c.Home.growsTop(board, option.Move) })
	if wantsCorner && (isOut || canGrow) {
		favoured = c.mostStructured(board, min(highest/5, cornerMargin))
	}
	c.putFirst(favoured)
}

// levelTies shows the top chance for every move that is as safe, and within the noise of it. Advice can then name
// the one of them that suits any home, and the figures are the same for all.
func (c Chances) levelTies() {
	top := c.top()
	for i, option := range c.Options {
		c.Options[i].unlevelled = option.Chance
		if top.Chance < 1 && option.isNear(top, outlookNoise) {
			c.Options[i].Chance = min(top.Chance, option.Exact)
		}
	}
}

// IsBestWayBack reports a move that does far more than some other to get the top tile to a corner,
// while no other is surer to, or far quicker.
func (c Chances) IsBestWayBack(board game.Board, move game.Direction) bool {
	const surer, farQuicker = 0.05, 0.5
	option := c.Of(move)
	if !slices.ContainsFunc(c.Options, option.IsWayBackBeside) {
		return false
	}
	inOneMore := func(o Option) float64 { return search.ChanceOfCorner(bitboard.Pack(board.After(o.Move)), 1) }
	own := inOneMore(option)
	return !slices.ContainsFunc(c.Options, func(other Option) bool {
		return other.IsCornered || other.Corner > option.Corner+surer || inOneMore(other) >= own+farQuicker
	})
}

// setApartFromBest shows a move that is less safe, or keeps less structure, at least a point below the best one.
// The guide may hold it, and an equal figure would call it as good. A point is within the noise.
func (c Chances) setApartFromBest(board game.Board) {
	const point = 0.0101 // a hair over, so that rounding can't close the gap
	best := c.mostAsTaught(board, 0)
	for i, option := range c.Options {
		isWorse := option.Exact < AsSafe*best.Exact || c.KeepsLessStructure(board, option.Move, best.Move)
		if best.Chance > 2*point && best.Chance < 1 && isWorse {
			c.Options[i].Chance = min(option.Chance, best.Chance-point)
		}
	}
}

// putFirst raises a move's chance halfway to the highest, and lowers higher ones to that, so that none shows more
// than the hint. A certainty stays as it is.
func (c Chances) putFirst(favoured Option) {
	highest := c.Highest()
	if highest == 1 {
		return
	}
	halfway := (highest + favoured.Chance) / 2
	for i, option := range c.Options {
		if option.Move == favoured.Move || option.Chance > halfway {
			c.Options[i].Chance = halfway
		}
	}
}

// LooksHighest reports a move whose chance is the highest, or an outlook that is shown as the same whole percentage.
func (c Chances) LooksHighest(move game.Direction) bool {
	chance, highest := c.Of(move).Chance, c.Highest()
	return chance == highest || c.Measure == Outlook && highest < 0.99 && chance.Points() == highest.Points()
}

// BestFromHome is the move that a hint would name, of those that look as good as the best. It is for
// chances that were worked out for the board alone, and are then seen from a player's home.
func (c Chances) BestFromHome(board game.Board, best game.Direction) game.Direction {
	if c.Measure != Outlook || !c.LooksHighest(best) || board.After(best).Top() >= c.Target {
		return best
	}
	var equals game.Moves
	for _, option := range c.Options {
		if c.LooksHighest(option.Move) {
			equals = append(equals, option.Move)
		}
	}
	return c.BestOf(board, equals)
}
