package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// EffectKind is something that a hint's move does.
type EffectKind int

// The kinds of effect. Tile is the field of Effect.
const (
	NoEffect EffectKind = iota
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

// Effect is a kind of effect, and the tile that it is about.
type Effect struct {
	Kind EffectKind
	Tile game.Tile
}

// Explanation says why a hint is best: by what it does, and by what is wrong with the
// next choice.
type Explanation struct {
	// Effects are at most two, the one that matters most first.
	Effects []Effect
	// Worse is the most tempting of the moves that are plainly worse. It and its Reason are
	// set only if HasWorse is.
	Worse    game.Direction
	HasWorse bool
	Reason   Reason
	// Equal are the moves about as good as the best, which is the first.
	Equal game.Moves
}

// Explain compares a hint with the other moves on its board.
func Explain(board game.Board, hint coach.Hint) Explanation {
	noticeable := coach.Chance(0.02)
	if hint.Measure == coach.Outlook { // an estimate is no surer than this
		noticeable = 0.04
	}
	best := hint.Of(hint.Best)
	e := Explanation{Equal: game.Moves{hint.Best}}
	for _, option := range hint.Options {
		switch {
		case option.Move == hint.Best:
		case best.Chance-option.Chance < noticeable && !gradeOf(hint.Measure, option, best).IsFault():
			e.Equal = append(e.Equal, option.Move)
		case !e.HasWorse || option.Chance > hint.Of(e.Worse).Chance:
			e.Worse, e.HasWorse = option.Move, true
		}
	}
	if e.HasWorse {
		e.Reason = reasonFor(board, hint.Chances, e.Worse, hint.Best)
	}
	e.Effects = effectsOf(board, hint, e.Reason)
	return e
}

func effectsOf(board game.Board, hint coach.Hint, reason Reason) []Effect {
	var rivals []comparison
	makesRoom := true
	for _, option := range hint.Options {
		if option.Move != hint.Best {
			c := compare(board, option.Move, hint.Best)
			risk := c.risk(hint.Chances, option.Move, hint.Best)
			rivals, makesRoom = append(rivals, c), makesRoom && 1-risk.Worse < 0.9*(1-risk.Better)
		}
	}
	if makesRoom {
		return []Effect{{Kind: MakesRoom}}
	}
	best := slideOf(board, hint.Best)
	corner, tactic := cornerEffect(board, best, rivals), tacticalEffect(board, best, reason)
	opensCorner := func(other coach.Option) bool { return isWayBack(hint.Of(hint.Best), other) }
	if corner.Kind == NoEffect && slices.ContainsFunc(hint.Options, opensCorner) {
		corner = Effect{OpensCorner, best.after.Top()}
	}
	if hint.Measure == coach.Win { // perfect play on 3x3 has little use for a corner
		corner = Effect{}
	}
	effects := []Effect{tactic, corner}
	if corner.Kind == TakesCorner || corner.Kind == OpensCorner {
		slices.Reverse(effects)
	}
	return slices.DeleteFunc(effects, func(d Effect) bool { return d.Kind == NoEffect })
}

func cornerEffect(board game.Board, best slide, rivals []comparison) Effect {
	switch top := best.after.Top(); {
	case !coach.Cornered(best.after):
	case !coach.Cornered(board):
		return Effect{TakesCorner, top}
	case top == board.Top() && slices.ContainsFunc(rivals, func(c comparison) bool { return !coach.Cornered(c.worse.after) }):
		return Effect{KeepsCorner, top}
	}
	return Effect{}
}

// Tactic is the merge that a move makes or lines up, or its filling of the edge.
func Tactic(board game.Board, move game.Direction) Effect {
	return tacticalEffect(board, slideOf(board, move), Reason{})
}

// tacticalEffect is the one about the largest tile, though filling the edge comes before a
// small merge.
func tacticalEffect(board game.Board, best slide, reason Reason) Effect {
	const smallTile = 3
	if reason.Flaw == MissesRun {
		return Effect{StartsRun, reason.Large}
	}
	var effect Effect
	for tile := board.Top(); tile > game.Empty && effect.Kind == NoEffect; tile-- {
		if _, ready := best.pairReady(tile); best.merges(tile) {
			effect = Effect{Merges, tile}
		} else if ready && !canMerge(board, tile) {
			effect = Effect{LinesUp, tile}
		}
	}
	if effect.Tile <= smallTile && fillsEdge(board, best.after) {
		return Effect{FillsEdge, board.Top()}
	}
	return effect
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
