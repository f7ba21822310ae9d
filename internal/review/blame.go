package review

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
)

// Cause is what decided a game.
type Cause int

// The causes.
const (
	// Nothing means that no move and no tile stands out.
	Nothing Cause = iota
	// OneFault is a single costly move.
	OneFault
	// Slips are several faults, none of them decisive alone.
	Slips
	// BadLuck is the new tile after a sound move.
	BadLuck
	// LostCorner is a long spell with the top tile out of the corners.
	LostCorner
	// NotGraded means that the coach can't judge the moves at the end.
	NotGraded
)

// Turn is where a game turned.
type Turn struct {
	Cause Cause
	// Move is the fault, the costliest slip, or the spell's slip. Its Number is 0 if no move is to blame.
	Move Move
	// Spell is set for LostCorner.
	Spell Spell
	// Luck is the chances before and after the unlucky tile, as Better and Worse.
	Luck Odds
}

// lastStage is the moves since the last target was made. Whatever went wrong
// before that did not lose the game.
func (r Review) lastStage() []Move {
	first := len(r.Moves)
	for first > 0 && r.Moves[first-1].Target == r.Moves[len(r.Moves)-1].Target {
		first--
	}
	return r.Moves[first:]
}

// setback is a fall in the chance that the game never recovered from.
type setback struct {
	move Move
	size coach.Chance
}

func deepest(setbacks []setback) setback {
	if len(setbacks) == 0 {
		return setback{}
	}
	return slices.MaxFunc(setbacks, func(a, b setback) int { return cmp.Compare(a.size, b.size) })
}

// lastingSetbacks finds the faults, and the new tiles, of whose cost a quarter
// or more was never won back.
func lastingSetbacks(moves []Move) (faults, tiles []setback) {
	var next, laterPeak coach.Chance
	for _, move := range slices.Backward(moves) {
		if fall := move.ChancePlayed() - next; fall > 0 && laterPeak < move.ChancePlayed()-fall/4 {
			tiles = append(tiles, setback{move: move, size: fall})
		}
		if move.Grade.IsFault() && laterPeak < move.ChanceBest()-move.Cost/4 {
			faults = append(faults, setback{move: move, size: move.Cost})
		}
		next = move.Top()
		laterPeak = max(laterPeak, next)
	}
	return faults, tiles
}

// blame finds the turn of a lost game, among some of its moves, by the chances alone.
func blame(moves []Move, mayBlame func(Move) bool) Turn {
	const decisive, outstanding = 0.10, 0.15
	faults, tiles := lastingSetbacks(moves)
	faults = slices.DeleteFunc(faults, func(s setback) bool { return !mayBlame(s.move) })
	tiles = slices.DeleteFunc(tiles, func(s setback) bool { return s.move.Grade.IsFault() && !mayBlame(s.move) })
	fault, tile := deepest(faults), deepest(tiles)
	var slipsCost coach.Chance
	for _, slip := range faults {
		slipsCost += slip.size
	}
	switch {
	case fault.size >= outstanding, fault.size >= decisive && 2*fault.size >= slipsCost:
		return Turn{Cause: OneFault, Move: fault.move}
	case tile.size >= decisive && tile.move.Grade.IsFault() && 2*tile.size >= slipsCost: // a needless risk, which came true
		return Turn{Cause: OneFault, Move: tile.move}
	case len(faults) > 1 && slipsCost >= max(decisive, tile.size/2):
		return Turn{Cause: Slips, Move: fault.move}
	}
	// A bad tile on a board that a mistake had just crowded is not luck.
	const soon = 10
	var mistake Move
	for _, move := range moves {
		if since := tile.move.Number - move.Number; since >= 0 && since <= soon && move.Grade.AtLeast(Mistake) && move.Cost > mistake.Cost && mayBlame(move) {
			mistake = move
		}
	}
	switch {
	case mistake.Number > 0:
		return Turn{Cause: OneFault, Move: mistake}
	case tile.size >= decisive:
		return Turn{Cause: BadLuck, Luck: Odds{Better: tile.move.ChancePlayed(), Worse: tile.move.ChancePlayed() - tile.size}}
	case len(faults) > 0:
		return Turn{Cause: Slips, Move: fault.move}
	}
	return Turn{}
}
