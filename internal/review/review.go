// Package review grades a game's moves with the coach, and says in plain words
// what decided it. It grades only by chances that are known exactly.
package review

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Grade judges a move by the share of the best chance that it kept.
type Grade string

// The grades.
const (
	// None is for a move that was forced or autoplayed, or whose position was
	// already decided or beyond the coach.
	None       Grade = "none"
	OK         Grade = "ok"
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

const (
	inaccuracyBelow = 0.975
	mistakeBelow    = 0.90
	blunderBelow    = 0.75
)

func gradeOf(played, best coach.Chance) Grade {
	switch ratio := played / best; {
	case ratio < blunderBelow:
		return Blunder
	case ratio < mistakeBelow:
		return Mistake
	case ratio < inaccuracyBelow:
		return Inaccuracy
	}
	return OK
}

// Faulty reports whether the grade is an inaccuracy or worse.
func (g Grade) Faulty() bool { return g != None && g != OK }

// Move is one move, graded.
type Move struct {
	Number int
	Played game.Direction
	Grade  Grade
	// Known is whether the fields below it are set.
	Known bool
	// Best is the move played, unless another left a higher chance.
	Best                     game.Direction
	ChancePlayed, ChanceBest coach.Chance
}

// Cost is the chance that the move gave away.
func (m Move) Cost() coach.Chance { return m.ChanceBest - m.ChancePlayed }

// Ledger splits a result exactly: End = Start - GivenAway + Luck.
type Ledger struct {
	Start, End      coach.Chance
	GivenAway, Luck float64
}

// Review is a graded game.
type Review struct {
	Record game.Record
	Final  game.State
	Moves  []Move
	// Method tells what the chances are of: winning if it is Exact, and
	// surviving the next few tiles if it is Search.
	Method coach.Method
	// Ledger is set only if the method is Exact.
	Ledger Ledger
	// Autoplayed is set if the coach made any of the moves.
	Autoplayed bool
}

// Faults are the moves graded an inaccuracy or worse.
func (r Review) Faults() []Move {
	var faults []Move
	for _, move := range r.Moves {
		if move.Grade.Faulty() {
			faults = append(faults, move)
		}
	}
	return faults
}

// Grader grades one game.
type Grader struct {
	Coach    *coach.Coach
	Timeline game.Timeline
	// Autoplayed reports whether the coach made the move with this index.
	Autoplayed func(move int) bool

	graded atomic.Int64
}

// Progress runs from 0 to 1 during Run. Any goroutine may call it.
func (g *Grader) Progress() float64 {
	final := g.Timeline.Now()
	return max(float64(g.graded.Load())/float64(max(final.Played, 1)), g.Coach.Progress(final.Rules))
}

// Run grades every move, on all cores.
func (g *Grader) Run(ctx context.Context) (Review, error) {
	const movesPerTask = 64
	record := g.Timeline.Record()
	r := Review{
		Record: record, Final: g.Timeline.Now(),
		Method: coach.MethodFor(record.Rules), Moves: make([]Move, len(record.Moves)),
	}
	for i := range r.Moves {
		r.Autoplayed = r.Autoplayed || g.Autoplayed(i)
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for first := 0; first < len(r.Moves); first += movesPerTask {
		workers.Go(func() error { return g.gradeRun(ctx, first, r.Moves[first:min(first+movesPerTask, len(r.Moves))]) })
	}
	if err := workers.Wait(); err != nil || r.Method != coach.Exact {
		return r, err
	}
	var err error
	r.Ledger, err = g.ledger(ctx, r.Moves)
	return r, err
}

func (g *Grader) gradeRun(ctx context.Context, first int, moves []Move) error {
	state := g.Timeline.At(first)
	for i := range moves {
		played := g.Timeline.Record().Moves[first+i]
		moves[i] = Move{Number: first + i + 1, Played: played, Grade: None}
		if coach.Covers(state.Rules, state.Board) == nil {
			advice, err := g.chances(ctx, state)
			if err != nil {
				return err
			}
			g.judge(&moves[i], state, advice)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		state, _, _ = state.Move(played)
		g.graded.Add(1)
	}
	return nil
}

func (g *Grader) chances(ctx context.Context, state game.State) (coach.Advice, error) {
	if coach.MethodFor(state.Rules) == coach.Exact {
		return g.Coach.Advise(ctx, state.Rules, state.Board)
	}
	return g.Coach.Survival(state.Rules, state.Board)
}

func (g *Grader) judge(move *Move, before game.State, advice coach.Advice) {
	move.Known = true
	move.Best, move.ChanceBest, move.ChancePlayed = advice.Best, advice.TopChance(), advice.Chance(move.Played)
	if slices.Contains(advice.Leaders(), move.Played) {
		move.Best = move.Played
	}
	decided := move.ChanceBest == 0 || before.Won() && coach.MethodFor(before.Rules) == coach.Exact
	if len(advice.Options) > 1 && !decided && !g.Autoplayed(move.Number-1) {
		move.Grade = gradeOf(move.ChancePlayed, move.ChanceBest)
	}
}

func (g *Grader) ledger(ctx context.Context, moves []Move) (Ledger, error) {
	end := coach.Chance(1)
	if final := g.Timeline.Now(); !final.Won() {
		advice, err := g.chances(ctx, final)
		if err != nil {
			return Ledger{}, err
		}
		end = advice.TopChance()
	}
	ledger := Ledger{Start: end, End: end}
	// Going backwards, Start is the best chance after each move's new tile.
	for _, move := range slices.Backward(moves) {
		ledger.GivenAway += float64(move.Cost())
		ledger.Luck += float64(ledger.Start - move.ChancePlayed)
		ledger.Start = move.ChanceBest
	}
	return ledger, nil
}
