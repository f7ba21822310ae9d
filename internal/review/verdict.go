package review

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
)

// Ending is how a game ended.
type Ending int

// The endings.
const (
	// Stopped is for a game that had moves left and had not been won.
	Stopped Ending = iota
	Won
	// Lost includes a game that went on after its win, until no move was left.
	Lost
)

// Cause is what a verdict blames.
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
)

// Verdict is what decided a game.
type Verdict struct {
	Ending Ending
	Cause  Cause
	// Move is the fault, the costliest slip, or the move before the unlucky tile.
	Move Move
	// Slips are those that were never made good, in order.
	Slips []Move
	// AfterTile is the chance that bad luck left.
	AfterTile coach.Chance
}

// Verdict names what lost the game, or else its costliest fault.
func (r Review) Verdict() Verdict {
	var ending Ending
	switch final := r.Final; {
	case !final.Over() && !final.Won():
		ending = Stopped
	case final.Won() && (r.Measure == coach.Win || !final.OutOfMoves()):
		ending = Won
	default:
		return blame(r.lastStage())
	}
	if moments := r.KeyMoments(); len(moments) > 0 {
		return Verdict{Ending: ending, Cause: OneFault, Move: moments[0]}
	}
	return Verdict{Ending: ending}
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

func largest(setbacks []setback) setback {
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

func blame(moves []Move) Verdict {
	const decisive, outstanding = 0.10, 0.15
	faults, tiles := lastingSetbacks(moves)
	fault, tile := largest(faults), largest(tiles)
	var slips []Move
	var slipsCost coach.Chance
	for _, slip := range slices.Backward(faults) {
		slips, slipsCost = append(slips, slip.move), slipsCost+slip.size
	}
	switch {
	case fault.size >= outstanding, fault.size >= decisive && 2*fault.size >= slipsCost:
		return Verdict{Ending: Lost, Cause: OneFault, Move: fault.move}
	case tile.size >= decisive && tile.move.Grade.IsFault() && 2*tile.size >= slipsCost: // a needless risk, which came true
		return Verdict{Ending: Lost, Cause: OneFault, Move: tile.move}
	case len(slips) > 1 && slipsCost >= max(decisive, tile.size/2):
		return Verdict{Ending: Lost, Cause: Slips, Move: fault.move, Slips: slips}
	case tile.size >= decisive:
		return Verdict{Ending: Lost, Cause: BadLuck, Move: tile.move, AfterTile: tile.move.ChancePlayed() - tile.size}
	case len(slips) > 0:
		return Verdict{Ending: Lost, Cause: Slips, Move: fault.move, Slips: slips}
	}
	return Verdict{Ending: Lost}
}
