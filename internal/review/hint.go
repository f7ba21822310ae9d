package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// EffectKind is something that a hint's move does.
type EffectKind int

// The kinds of effect. Tile and Side are the fields of Effect.
const (
	NoEffect EffectKind = iota
	// TakesCorner: the top tile was in no corner, and now Tile is.
	TakesCorner
	// ComesHome: the top tile was not in the player's own corner, and now Tile is.
	ComesHome
	// OpensCorner: the top tile, Tile, can't reach a corner yet. No move is a better way to one, and some move is far worse.
	OpensCorner
	// KeepsCorner: the top tile, Tile, is in its corner still, and after some other move is in none.
	KeepsCorner
	// Merges: two of Tile merge.
	Merges
	// LinesUp: two of Tile can merge next, and could not before.
	LinesUp
	// FillsEdge: the row or column at Side, which the board builds on, had a gap and is full.
	FillsEdge
)

// Effect is a kind of effect, and what it is about.
type Effect struct {
	Kind EffectKind
	Tile game.Tile
	// IsNew is set if Tile is not one that the player sees, but is made by the move.
	IsNew bool
	// Side is the side of the board that lies in this direction.
	Side game.Direction
}

var cures = map[Flaw]EffectKind{MissesCorner: TakesCorner, DelaysCorner: OpensCorner, SkipsMerge: Merges, MissesPair: LinesUp}

// Cure is what the better move does and the worse one fails to do, if that is an effect.
func (r Reason) Cure() Effect { return Effect{Kind: cures[r.Flaw], Tile: r.Large, IsNew: r.IsNew} }

// cures reports whether an effect is just what a worse move fails to do.
func (e Effect) cures(reason Reason) bool {
	cure := reason.Cure()
	isCure := e.Kind == cure.Kind || e.Kind == ComesHome && cure.Kind == TakesCorner
	return e.Kind != NoEffect && isCure && e.Tile == cure.Tile
}

// Explanation says why a hint is best: by what it does, and by what is wrong with another move.
type Explanation struct {
	Effect Effect
	// Exception is set if the hint leads away from the corner, or breaks a principle.
	Exception Exception
	// Worse is the move that Reason is about, if there is one.
	Worse  game.Direction
	Reason Reason
	// Warns is set if there is such a move, and its reason says more than the effect does.
	Warns bool
}

// Explain compares a hint with the other moves on its board.
func Explain(board game.Board, hint coach.Hint) Explanation {
	e := Explanation{Exception: ExceptionFor(board, hint.Home, hint.Best), Effect: effectOf(board, hint)}
	tellOfCorner := []ExceptionKind{IntoACorner, MakesInACorner, SideIsFull, WorthTheChain, WorthTheTrap}
	if slices.Contains(tellOfCorner, e.Exception.Kind) {
		e.Effect = Tactic(board, hint.Home, hint.Best)
	}
	worse, hasWorse := temptingMove(board, hint)
	if taught := taughtMoves(board, hint); e.Exception.Kind != NoException && len(taught) > 0 {
		// The player will want to know what is wrong with following the lesson.
		worse, hasWorse = hint.BestOf(board, taught), true
	}
	if !hasWorse {
		return e
	}
	e.Worse = worse
	e.Reason = reasonFor(board, hint.Chances, worse, hint.Best)
	hasFault := e.Reason.Flaw != NoFlaw || isCostly(hint, worse)
	if e.Effect.Kind == KeepsCorner && hasFault {
		e.Effect = Effect{} // other moves may keep it too, so it says more to compare the hint with the worse one
	}
	e.Warns = hasFault && !e.Effect.cures(e.Reason)
	return e
}

// taughtMoves are the lessons' in place of an exception: those that keep its principle, or else those towards the corner.
func taughtMoves(board game.Board, hint coach.Hint) (moves game.Moves) {
	if principle, keepers := coach.BrokenPrinciple(board, hint.Home, hint.Best); principle != coach.NoPrinciple {
		return keepers
	}
	for _, option := range hint.Options {
		if !option.IsAway {
			moves = append(moves, option.Move)
		}
	}
	return moves
}

// temptingMove is the best of the moves that are clearly worse than the hint, in their chance or their structure.
// One that halves the chance to survive comes first, as a warning of any other would make it seem safe.
func temptingMove(board game.Board, hint coach.Hint) (move game.Direction, isFound bool) {
	urgency := func(option coach.Option) coach.Chance {
		if option.Exact < hint.Of(hint.Best).Exact/2 && hint.Measure != coach.Win {
			return 1 + option.Chance
		}
		return option.Chance
	}
	for _, option := range hint.Options {
		isWorse := isCostly(hint, option.Move) || hint.KeepsLessStructure(board, option.Move, hint.Best)
		if isWorse && (!isFound || urgency(option) > urgency(hint.Of(move))) {
			move, isFound = option.Move, true
		}
	}
	return move, isFound
}

// isCostly reports a move that is a fault by its chances. A hint warns of no move that a review would call fine.
func isCostly(hint coach.Hint, move game.Direction) bool {
	rival := hint.Of(hint.Best)
	for _, leader := range hint.Leaders() {
		if hint.Of(leader).IsStrong { // a review allows as much risk as a strong player would take
			rival.Exact = min(rival.Exact, hint.Of(leader).Exact)
		}
	}
	return !hint.Of(move).IsStrong && gradeOf(hint.Measure, hint.Of(move), rival).IsFault()
}

// effectOf is what matters most of what a hint does. Getting a corner comes before a merge, and keeping one after.
func effectOf(board game.Board, hint coach.Hint) Effect {
	tactic := Tactic(board, hint.Home, hint.Best)
	if hint.Measure == coach.Win { // perfect play on 3x3 has little use for a corner
		return tactic
	}
	home, after := hint.Home, board.After(hint.Best)
	losesCorner := func(other coach.Option) bool { return !home.Cornered(board.After(other.Move)) }
	staysHome := home.HasTop(board) && home.HasTop(after)
	switch {
	case home.IsOwn && !home.HasTop(board) && home.HasTop(after):
		return Effect{Kind: ComesHome, Tile: after.Top(), IsNew: slideOf(board, hint.Best).makes(home.Corner(board.Size()))}
	case !coach.Cornered(board) && home.Cornered(after):
		return TakingCorner(board, hint.Best)
	case after.Top() == board.Top() && hint.IsBestWayBack(board, hint.Best):
		return Effect{Kind: OpensCorner, Tile: after.Top()}
	case tactic.Kind == NoEffect && staysHome && slices.ContainsFunc(hint.Options, losesCorner):
		return Effect{Kind: KeepsCorner, Tile: after.Top()}
	}
	return tactic
}

// TakingCorner is the effect of a move that leaves a top tile in a corner.
func TakingCorner(board game.Board, move game.Direction) Effect {
	s := slideOf(board, move)
	return Effect{Kind: TakesCorner, Tile: s.after.Top(), IsNew: s.makes(s.corner())}
}

// Tactic is the merge of the largest tiles that a move makes or lines up. Filling the edge comes before a small merge.
func Tactic(board game.Board, home coach.Home, move game.Direction) Effect {
	s := slideOf(board, move)
	var effect Effect
	for tile := board.Top(); tile > game.Empty && effect.Kind == NoEffect; tile-- {
		pair, isReady := s.pairReady(tile)
		if s.merges(tile) {
			effect = Effect{Kind: Merges, Tile: tile}
		} else if isReady && !canMerge(board, tile) && !s.canOnlyMergeAway(tile) {
			effect = Effect{Kind: LinesUp, Tile: tile, IsNew: len(pair) > 2}
		}
	}
	if effect.Tile <= tile8 && fillsEdge(home, board, s.after) {
		return Effect{Kind: FillsEdge, Side: home.Direction(game.Up)}
	}
	return effect
}

func canMerge(board game.Board, tile game.Tile) bool {
	return slideOf(board, game.Up).merges(tile) || slideOf(board, game.Left).merges(tile)
}

// fillsEdge looks at the home's edge, if a 4x4 board builds on that, while the top tile stays at its start.
func fillsEdge(home coach.Home, before, after game.Board) bool {
	if before.Size() != 4 || after.Top() != before.Top() || coach.BuiltOn(before) != home.Symmetry {
		return false
	}
	toTopRow := home.Inverse()
	before, after = toTopRow.Board(before), toTopRow.Board(after)
	staysHome := before.At(game.Cell{}) == before.Top() && after.At(game.Cell{}) == before.Top()
	return staysHome && !isTopRowFull(before) && isTopRowFull(after)
}

func isTopRowFull(board game.Board) bool {
	for col := range board.Size() {
		if board.At(game.Cell{Col: col}) == game.Empty {
			return false
		}
	}
	return true
}
