package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Merit is something that a hint's move does.
type Merit int

// The merits. Tile is the field of Deed.
const (
	NoMerit Merit = iota
	// MakesRoom: every other move is plainly riskier.
	MakesRoom
	// TakesCorner: the top tile, Tile, was in no corner, and now is.
	TakesCorner
	// OpensCorner: the top tile, Tile, is in no corner, and is now likely to get back to one.
	OpensCorner
	// KeepsCorner: the top tile, Tile, is in a corner still, and after some other move is not.
	KeepsCorner
	// Merges: two of Tile merge.
	Merges
	// LinesUp: two of Tile can merge next, and could not before.
	LinesUp
	// StartsRun: new tiles aside, Tile can be made in a few more moves.
	StartsRun
	// FillsEdge: an edge from the corner of the top tile, Tile, had a gap, and is full.
	FillsEdge
)

// Deed is a merit, and the tile that it is about.
type Deed struct {
	Merit Merit
	Tile  game.Tile
}

// Explanation says why a hint is best: by what it does, and by what is wrong with the
// next choice.
type Explanation struct {
	// Deeds are at most two, the one that matters most first.
	Deeds []Deed
	// Worse is the most tempting of the moves that are plainly worse. It and its Reason are
	// set only if HasWorse is.
	Worse    game.Direction
	HasWorse bool
	Reason   Reason
	// Equal are the moves about as good as the best, which is the first.
	Equal game.Moves
}

// Explain compares a hint with the other moves on its board.
func Explain(board game.Board, advice coach.Advice) Explanation {
	noticeable := coach.Chance(0.02)
	if advice.Measure == coach.Outlook { // an estimate is no surer than this
		noticeable = 0.04
	}
	best := advice.Of(advice.Best)
	e := Explanation{Equal: game.Moves{advice.Best}}
	for _, option := range advice.Options {
		switch {
		case option.Move == advice.Best:
		case best.Chance-option.Chance < noticeable && !gradeOf(advice.Measure, option, best).IsFault():
			e.Equal = append(e.Equal, option.Move)
		case !e.HasWorse || option.Chance > advice.Of(e.Worse).Chance:
			e.Worse, e.HasWorse = option.Move, true
		}
	}
	if e.HasWorse {
		e.Reason = reasonFor(board, advice.Chances, e.Worse, advice.Best)
	}
	e.Deeds = deedsOf(board, advice, e.Reason)
	return e
}

func deedsOf(board game.Board, advice coach.Advice, reason Reason) []Deed {
	var rivals []comparison
	makesRoom := true
	for _, option := range advice.Options {
		if option.Move != advice.Best {
			c := compare(board, option.Move, advice.Best)
			risk := c.risk(advice.Chances, option.Move, advice.Best)
			rivals, makesRoom = append(rivals, c), makesRoom && 1-risk.Worse < 0.9*(1-risk.Better)
		}
	}
	if makesRoom {
		return []Deed{{Merit: MakesRoom}}
	}
	best := slideOf(board, advice.Best)
	corner, tactic := cornerDeed(board, best, rivals), tacticalDeed(board, best, reason)
	opensCorner := func(other coach.Option) bool { return isWayBack(advice.Of(advice.Best), other) }
	if corner.Merit == NoMerit && slices.ContainsFunc(advice.Options, opensCorner) {
		corner = Deed{OpensCorner, best.after.Top()}
	}
	if advice.Measure == coach.Win { // perfect play on 3x3 has little use for a corner
		corner = Deed{}
	}
	deeds := []Deed{tactic, corner}
	if corner.Merit == TakesCorner || corner.Merit == OpensCorner {
		slices.Reverse(deeds)
	}
	return slices.DeleteFunc(deeds, func(d Deed) bool { return d.Merit == NoMerit })
}

func cornerDeed(board game.Board, best slide, rivals []comparison) Deed {
	switch top := best.after.Top(); {
	case !coach.Cornered(best.after):
	case !coach.Cornered(board):
		return Deed{TakesCorner, top}
	case top == board.Top() && slices.ContainsFunc(rivals, func(c comparison) bool { return !coach.Cornered(c.worse.after) }):
		return Deed{KeepsCorner, top}
	}
	return Deed{}
}

// Tactic is the merge that a move makes or lines up, or its filling of the edge.
func Tactic(board game.Board, move game.Direction) Deed {
	return tacticalDeed(board, slideOf(board, move), Reason{})
}

// tacticalDeed is the one about the largest tile, though filling the edge comes before a
// small merge.
func tacticalDeed(board game.Board, best slide, reason Reason) Deed {
	const smallTile = 3
	if reason.Fact == MissesRun {
		return Deed{StartsRun, reason.Large}
	}
	var deed Deed
	for tile := board.Top(); tile > game.Empty && deed.Merit == NoMerit; tile-- {
		if _, ready := best.pairReady(tile); best.merges(tile) {
			deed = Deed{Merges, tile}
		} else if ready && !canMerge(board, tile) {
			deed = Deed{LinesUp, tile}
		}
	}
	if deed.Tile <= smallTile && fillsEdge(board, best.after) {
		return Deed{FillsEdge, board.Top()}
	}
	return deed
}

func canMerge(board game.Board, tile game.Tile) bool {
	return slideOf(board, game.Up).merges(tile) || slideOf(board, game.Left).merges(tile)
}

// fillsEdge looks at the heavier of the two edges from the top tile's corner.
func fillsEdge(before, after game.Board) bool {
	edges := coach.HomeEdges(before)
	if len(edges) == 0 || before.Size() != 4 || after.Top() != before.Top() {
		return false
	}
	edge := slices.MaxFunc(edges, func(a, b coach.Edge) int { return int(a.Sum(before) - b.Sum(before)) })
	hasGap := func(board game.Board) bool {
		return slices.ContainsFunc(edge, func(cell game.Cell) bool { return board.At(cell) == game.Empty })
	}
	return hasGap(before) && !hasGap(after) && after.At(edge[0]) == before.Top()
}
