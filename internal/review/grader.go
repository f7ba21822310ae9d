package review

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"game2048/internal/coach"
	"game2048/internal/game"
)

const movesPerTask = 64

// Grader grades one game. Its methods may be called while Run runs.
type Grader struct {
	// OwnMovesOnly leaves out the chances of autoplayed moves and the ledger, which only a displayed review needs.
	OwnMovesOnly bool

	coach      *coach.Coach
	timeline   game.Timeline
	autoplayed []bool

	moves []Move
	// finished has a flag for each task, set once its moves may be read.
	finished []atomic.Bool
	graded   atomic.Int64
}

// NewGrader returns a grader that skips the moves that the coach itself made.
// The flags that mark those may be nil.
func NewGrader(c *coach.Coach, timeline game.Timeline, autoplayed []bool) *Grader {
	length := timeline.Now().Played
	if start := timeline.At(0); coach.MeasureOf(start.Rules, start.Board) == coach.NoMeasure {
		length = 0
	}
	return &Grader{
		coach: c, timeline: timeline, autoplayed: autoplayed,
		moves: make([]Move, length), finished: make([]atomic.Bool, (length+movesPerTask-1)/movesPerTask),
	}
}

// Progress runs from 0 to 1.
func (g *Grader) Progress() float64 {
	return max(float64(g.graded.Load())/float64(max(len(g.moves), 1)), g.coach.Progress(g.timeline.Now().Rules))
}

// Move returns the move with an index, without chances until it has been graded.
func (g *Grader) Move(index int) Move {
	if index < len(g.moves) && g.finished[index/movesPerTask].Load() {
		return g.moves[index]
	}
	return ungraded(g.timeline.Record().Moves, index)
}

// Run grades every move, on all cores. It starts at the end, where games are decided.
func (g *Grader) Run(ctx context.Context) (Review, error) {
	home := coach.HomeIn(g.timeline)
	settled := g.settledByTask()
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for task := len(g.finished) - 1; task >= 0 && ctx.Err() == nil; task-- {
		workers.Go(func() error { return g.runTask(ctx, task, home, settled[task]) })
	}
	err := workers.Wait()
	if err != nil || ctx.Err() != nil {
		return Review{}, cmp.Or(err, ctx.Err())
	}
	r := Review{Final: g.timeline.Now(), Moves: g.moves, played: g.timeline.Record().Moves}
	r.Measure = coach.MeasureOf(r.Final.Rules, g.timeline.At(0).Board)
	if r.Measure == coach.Win && !g.OwnMovesOnly {
		r.Ledger, err = g.ledger(ctx)
	}
	return r, err
}

// settledByTask has the corner that the top tile had last settled in, before each task's first move.
func (g *Grader) settledByTask() (all []coach.Home) {
	state, settled := g.timeline.At(0), coach.NoHome
	for index := range g.moves {
		if index%movesPerTask == 0 {
			all = append(all, settled)
		}
		settled = coach.Settled(settled, state.Board)
		state, _ = g.timeline.Next(state)
	}
	return all
}

// runTask takes its figures from each board alone, so that they are those of the hint command. The game's home
// only decides between equal moves, and what is called an exception.
func (g *Grader) runTask(ctx context.Context, task int, home, settled coach.Home) error {
	first := task * movesPerTask
	state := g.timeline.At(first)
	for index := first; index < min(first+movesPerTask, len(g.moves)); index++ {
		move := ungraded(g.timeline.Record().Moves, index)
		settled = coach.Settled(settled, state.Board)
		autoplayed := index < len(g.autoplayed) && g.autoplayed[index]
		if coach.MeasureOf(state.Rules, state.Board) != coach.NoMeasure && (!autoplayed || !g.OwnMovesOnly) {
			chances, err := g.coach.Chances(ctx, state.Rules, state.Board)
			if err != nil {
				return err
			}
			move.Chances = chances.SeenFrom(home.Following(settled), state.Board)
			move.Best = move.Played
			if !autoplayed {
				move = Judge(g.coach, state, move.Chances, move.Played)
			}
		}
		after := state.Board.After(move.Played)
		move.Autoplayed = autoplayed
		move.Settled = settled
		move.TopTile = state.Board.Top()
		move.Free = state.Board.CountEmpty()
		move.WasCornered, move.IsCornered = coach.Cornered(state.Board), coach.Cornered(after)
		move.MakesTarget = move.Measure == coach.Outlook && after.Top() == move.Target
		move.IsDecision = isDecision(g.coach, state, move)
		move.Charge = chargeOf(g.coach, state, move)
		g.moves[index] = move
		g.graded.Add(1)
		state, _ = g.timeline.Next(state)
	}
	g.finished[task].Store(true)
	return nil
}

func (g *Grader) ledger(ctx context.Context) (*Ledger, error) {
	end := coach.Chance(1)
	if final := g.timeline.Now(); !final.Won() {
		chances, err := g.coach.Chances(ctx, final.Rules, final.Board)
		if err != nil {
			return nil, err
		}
		end = chances.Highest()
	}
	ledger := &Ledger{Start: end, End: end}
	// Going backwards, Start is the best chance after each move's new tile.
	for _, move := range slices.Backward(g.moves) {
		ledger.GivenAway += float64(move.Highest() - move.ChancePlayed())
		ledger.Luck += float64(ledger.Start - move.ChancePlayed())
		ledger.Start = move.Highest()
	}
	return ledger, nil
}
