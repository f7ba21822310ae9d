// Package coach finds the best move, and exact chances where they exist. It
// sees a board as a player does, never the seed, and the same board always
// gets the same answer. Nothing is computed until it is asked.
package coach

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"

	"game2048/internal/game"
)

// Chance is a probability, from 0 to 1.
type Chance float64

// String rounds to a whole percentage, or to tenths near either end. Only a
// certainty is shown as 100% or 0%.
func (c Chance) String() string {
	percent := float64(c) * 100
	switch {
	case c >= 1:
		return "100%"
	case c <= 0:
		return "0%"
	case percent > 99:
		return fmt.Sprintf("%.1f%%", math.Min(percent, 99.9))
	case percent < 0.1:
		return "<0.1%"
	case percent < 1:
		return fmt.Sprintf("%.1f%%", percent)
	}
	return fmt.Sprintf("%.0f%%", percent)
}

// Option is a legal move and the chance that it leaves.
type Option struct {
	Move   game.Direction
	Chance Chance
}

// Advice is the coach's answer about one board.
type Advice struct {
	// Best means something only if CanMove is set.
	Best    game.Direction
	CanMove bool
	// Options has every legal move, where chances are known.
	Options []Option
}

// String names the best move, and each move's chance where that is known.
func (a Advice) String() string {
	if !a.CanMove {
		return "none, the game is over"
	}
	if len(a.Options) == 0 {
		return a.Best.String()
	}
	chances := make([]string, len(a.Options))
	for i, option := range a.Options {
		chances[i] = fmt.Sprintf("%v %v", option.Move, option.Chance)
	}
	return fmt.Sprintf("%v (chance of winning: %s)", a.Best, strings.Join(chances, ", "))
}

// Chance is the chance that a legal move leaves.
func (a Advice) Chance(move game.Direction) Chance {
	for _, option := range a.Options {
		if option.Move == move {
			return option.Chance
		}
	}
	return 0
}

// TopChance is the highest chance that any move leaves.
func (a Advice) TopChance() Chance {
	var top Chance
	for _, option := range a.Options {
		top = max(top, option.Chance)
	}
	return top
}

// Method is how the coach treats a set of rules.
type Method int

// The methods.
const (
	NoMethod Method = iota
	// Exact knows the chance of winning after each move.
	Exact
	// Search looks a few moves ahead, and has only an opinion.
	Search
)

// MethodFor says how the coach treats these rules.
func MethodFor(rules game.Rules) Method {
	switch {
	case rules.Size == 3 && rules.Goal <= maxSolvedGoal:
		return Exact
	case rules.Size == 4:
		return Search
	}
	return NoMethod
}

// Covers returns nil if the coach can advise on a board, and else says why not.
func Covers(rules game.Rules, board game.Board) error {
	switch method := MethodFor(rules); {
	case method == NoMethod:
		return fmt.Errorf("the coach has no method for %dx%[1]d with goal %v: it knows 3x3 with goals up to %v, and 4x4",
			rules.Size, rules.Goal, maxSolvedGoal)
	case method == Search && board.Top() > maxPackedTile:
		return fmt.Errorf("the coach has no method for 4x4 with tiles above %v", maxPackedTile)
	}
	return nil
}

// Coach keeps what it has worked out. The zero Coach is ready, and safe for
// concurrent use.
type Coach struct {
	solvers   [maxSolvedGoal + 1]solver
	searchers sync.Pool
}

// Advise gives the best move, with chances of winning if the method is Exact.
func (c *Coach) Advise(ctx context.Context, rules game.Rules, board game.Board) (Advice, error) {
	if err := Covers(rules, board); err != nil {
		return Advice{}, err
	}
	if (game.State{Rules: rules, Board: board}).Over() {
		return Advice{}, nil
	}
	if MethodFor(rules) == Exact {
		return c.solvers[rules.Goal].advise(ctx, rules.Goal, board)
	}
	var moves game.Moves
	for _, move := range game.Directions {
		after, _ := board.Slide(move)
		if rules.StopsAtGoal() && after.Top() >= rules.Goal {
			return Advice{Best: move, CanMove: true}, nil
		}
		if after != board {
			moves = append(moves, move)
		}
	}
	// A search takes milliseconds, so it need not watch the context.
	return Advice{Best: c.search(pack(board), moves, fullEffort), CanMove: true}, ctx.Err()
}

// Progress estimates, from 0 to 1, how far the work for a first exact answer
// has come.
func (c *Coach) Progress(rules game.Rules) float64 {
	if MethodFor(rules) != Exact {
		return 0
	}
	return c.solvers[rules.Goal].progress(rules.Goal)
}
