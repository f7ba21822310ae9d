// Package review grades the moves of a game with the coach, and works out what
// decided it. It deals in numbers and facts; package report puts them in words.
package review

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Move is one move, graded.
type Move struct {
	// Number counts from 1. The move was played on the board after Number-1 moves.
	Number int
	Played game.Direction
	Grade  Grade
	// Chances has NoMeasure where the coach can't judge, and the rest is then unset.
	coach.Chances
	// Best is the move played, unless another was better.
	Best game.Direction
	// Cost is the chance that the move gave away.
	Cost coach.Chance
	// Reason is set for a fault.
	Reason Reason
}

// ChancePlayed is the chance that the move left.
func (m Move) ChancePlayed() coach.Chance { return m.Of(m.Played).Chance }

// ChanceBest is the chance that the best move would have left.
func (m Move) ChanceBest() coach.Chance { return m.Of(m.Best).Chance }

// Ledger splits a result exactly: End = Start - GivenAway + Luck.
type Ledger struct {
	Start, End      coach.Chance
	GivenAway, Luck float64
}

// Review is a graded game.
type Review struct {
	Final game.State
	Moves []Move
	// Measure is that of the starting position. On 4x4, later moves may have another.
	Measure coach.Measure
	// Ledger is set only where the chances are those of winning.
	Ledger *Ledger
	// Autoplayed is set if the coach made any of the moves.
	Autoplayed bool
}

// Faults are the moves graded an inaccuracy or worse.
func (r Review) Faults() []Move {
	var faults []Move
	for _, move := range r.Moves {
		if move.Grade.IsFault() {
			faults = append(faults, move)
		}
	}
	return faults
}

// KeyMoments are the five costliest faults, the costliest first.
func (r Review) KeyMoments() []Move {
	const most = 5
	faults := r.Faults()
	slices.SortStableFunc(faults, func(a, b Move) int { return cmp.Compare(b.Cost, a.Cost) })
	return faults[:min(len(faults), most)]
}
