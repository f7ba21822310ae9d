// Package review grades the moves of a game with the coach, and works out what
// decided it. It deals in numbers and facts; package report puts them in words.
package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Tiles by their values, as a game.Tile is an exponent.
const (
	tile8    game.Tile = 3
	tile16   game.Tile = 4
	tile64   game.Tile = 6
	tile512  game.Tile = 9
	tile1024 game.Tile = 10
	tile2048 game.Tile = 11
)

// Move is one move, graded.
type Move struct {
	// Number counts from 1. The move was played on the board after Number-1 moves.
	Number int
	Played game.Direction
	Grade  Grade
	// Chances has NoMeasure where the coach can't judge. The move then has no grade, best move, cost or reason.
	coach.Chances
	// Best is the move played, unless another was better.
	Best game.Direction
	// Cost is the chance that the move gave away.
	Cost coach.Chance
	// Lapse is what structure the move gave up for nothing, if any. It changes no grade.
	Lapse Lapse
	// Reason is set for a fault or a lapse. It compares the move with Instead, which for a
	// fault is Best.
	Reason  Reason
	Instead game.Direction
	// Autoplayed is set for a move of the coach's, which is not judged.
	Autoplayed bool
	// MakesTarget is set if the move makes the tile that an outlook is about, and so changes the target.
	MakesTarget bool
	// IsDecision is set if some legal move was a fault, and some was not.
	IsDecision bool
	// Charge is what the move counts against one of the habits.
	Charge Charge
	// TopTile and Free are the top tile and the empty cells before the move.
	TopTile game.Tile
	Free    int
	// WasCornered and IsCornered say whether the top tile was in a corner before the slide, and after it.
	WasCornered, IsCornered bool
	// Settled is the corner that a large top tile had got into, and not yet strayed from. Advice follows it, as the guide does.
	Settled coach.Home
}

// IsSlip reports whether the move is a fault or a lapse.
func (m Move) IsSlip() bool { return m.Grade.IsFault() || m.Lapse != NoLapse }

// IsAcquitted reports a move whose estimate is that of a fault, but which a deeper search has cleared.
// That is a matter for late games, as up to 2048 such a search has lifted the estimate itself.
func (m Move) IsAcquitted() bool {
	return m.Grade == OK && looksLikeFault(m.Chances, m.Played, m.Hint().Best)
}

// Hint is the move's chances, with a move that has the highest: the advised one if it does, or else one towards the corner.
func (m Move) Hint() coach.Hint {
	highest := m.Highest()
	tops := slices.DeleteFunc(slices.Clone(m.Options), func(option coach.Option) bool { return option.Chance < highest })
	top := m.advised()
	if !m.LooksHighest(top) {
		towards := slices.IndexFunc(tops, func(option coach.Option) bool { return !option.IsAway })
		top = tops[max(towards, 0)].Move
	}
	return coach.Hint{Chances: m.Chances, Best: top}
}

// ChancePlayed is the chance that the move left.
func (m Move) ChancePlayed() coach.Chance { return m.Of(m.Played).Chance }

// ChanceBest is the chance that the best move would have left.
func (m Move) ChanceBest() coach.Chance { return m.Of(m.Best).Chance }

// Ledger splits a result exactly: End = Start - GivenAway + Luck.
type Ledger struct {
	Start     coach.Chance `json:"start_chance"`
	End       coach.Chance `json:"end_chance"`
	GivenAway float64      `json:"given_away"`
	Luck      float64      `json:"luck"`
}

// Review is a graded game.
type Review struct {
	Final game.State
	// Moves is empty if there is no measure. That saves memory, as games on large boards can be a million moves long.
	Moves  []Move
	played game.Moves
	// Measure is that of the starting position. On 4x4, later moves may have another.
	Measure coach.Measure
	// Ledger is set only where the chances are those of winning.
	Ledger *Ledger
	// Past is set for a player's own stored game.
	Past Past
}

// Move is the move with an index, whether it was graded or not.
func (r Review) Move(index int) Move {
	if index < len(r.Moves) {
		return r.Moves[index]
	}
	return ungraded(r.played, index)
}

func ungraded(played game.Moves, index int) Move {
	return Move{Number: index + 1, Played: played[index]}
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

// Ungraded counts the moves that the coach could not judge, or made itself. A forced move,
// or one in a game already lost, needs no judging and is neither.
func (r Review) Ungraded() (beyondCoach, autoplayed int) {
	if r.Measure == coach.NoMeasure {
		return r.Final.Played, 0
	}
	for _, move := range r.Moves {
		if move.Autoplayed {
			autoplayed++
		} else if move.isBeyondCoach() {
			beyondCoach++
		}
	}
	return beyondCoach, autoplayed
}

// isBeyondCoach reports a board that the coach has no measure for, or one whose measure is a win that is already made.
func (m Move) isBeyondCoach() bool {
	return m.Measure == coach.NoMeasure || m.Measure == coach.Win && m.TopTile >= m.Target
}

// Decisions counts the player's moves at which some legal move was a fault and some was not.
type Decisions struct {
	Made   int `json:"made"`
	Faults int `json:"faults"`
}

// Decisions counts those of the game.
func (r Review) Decisions() (d Decisions) {
	for _, move := range r.Moves {
		if move.IsDecision {
			d.Made++
		}
	}
	d.Faults = len(r.Faults())
	return d
}

// Accuracy is the share of the decisions that were no fault, from 0 to 100. It is nil for too few.
func (d Decisions) Accuracy() *float64 {
	const fewest = 10
	if d.Made < fewest {
		return nil
	}
	return new(100 * float64(d.Made-d.Faults) / float64(d.Made))
}
