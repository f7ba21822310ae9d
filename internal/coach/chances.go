package coach

import (
	"math"
	"slices"

	"game2048/internal/coach/outlook"
	"game2048/internal/game"
)

// Chance is a probability, from 0 to 1.
type Chance float64

// Points is the chance as a whole percentage, which is all that a player sees of an estimate.
func (c Chance) Points() int { return int(math.Round(100 * float64(c))) }

// LeastClose is the lowest whole percentage that is close to an outlook: within 3 points of it, or within a tenth.
func (c Chance) LeastClose() int {
	const points, parts = 3, 10
	return c.Points() - max(points, c.Points()/parts)
}

// Measure says what a chance is a chance of.
type Measure int

// The measures.
const (
	// NoMeasure is for a board that the coach can't judge.
	NoMeasure Measure = iota
	// Win is the exact chance of reaching the goal with perfect play.
	Win
	// Outlook estimates the chance that a careful player makes the target.
	Outlook
	// Survival is the exact chance of still having a move after six new tiles.
	Survival
)

// Option is a legal move and what it leaves.
type Option struct {
	Move game.Direction
	// Chance is in the measure of the whole answer.
	Chance Chance
	// Exact is the chance that is known exactly. Beside an outlook it is that of making the target
	// or else surviving six tiles, and so is never lower. In the other measures it is Chance itself.
	Exact Chance
	// Survival is like Exact, but making the target doesn't count as surviving.
	Survival Chance
	// Corner is the chance of having the top tile in a corner within two more moves. It is set
	// only for an outlook up to 2048, on a board whose top tile is large and out of the corners.
	Corner Chance
	// IsCornered is set, for an outlook, if the move leaves the top tile in a corner that is worth keeping.
	IsCornered bool
	// IsAway is set for the two moves that lead away from the home, where we teach a corner.
	IsAway bool
	// MayBeTrapped is set, for an outlook, if the move leaves the top tile in any corner, and a new tile can force it out.
	MayBeTrapped bool
	// IsStrong is set, up to 2048, for a strong player's move that would be a fault by its chances.
	IsStrong bool
	// SecondOpinion is the outlook by the learned player alone. Up to 2048, and in
	// the other measures, it is Chance itself.
	SecondOpinion Chance
	// unlevelled is the outlook before its ties were levelled, which settles one that nothing else does.
	unlevelled Chance
}

// IsWayBackBeside reports whether a move is far likelier than another to get the top tile back to a corner.
func (o Option) IsWayBackBeside(other Option) bool { return o.Corner >= other.Corner+0.5 }

// Chances is the coach's judgement of every legal move on a board.
type Chances struct {
	Measure Measure
	// Target is the tile that a Win or an Outlook is about.
	Target game.Tile
	// Options is empty if the game is over.
	Options []Option
	// Home is the corner that advice on this board keeps to.
	Home Home
}

// SeenFrom is the same chances, as advice for a player with some home. It changes no figure.
func (c Chances) SeenFrom(home Home, board game.Board) Chances {
	c.Home = home.On(board)
	c.Options = slices.Clone(c.Options)
	for i, option := range c.Options {
		c.Options[i].IsAway = c.Home.IsAway(board, option.Move)
		c.Options[i].IsCornered = c.Measure == Outlook && c.Home.Cornered(board.After(option.Move))
	}
	return c
}

// Of returns a move's option, with no chance if the move is not legal.
func (c Chances) Of(move game.Direction) Option {
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Move == move }); i >= 0 {
		return c.Options[i]
	}
	return Option{Move: move}
}

// Highest is the highest chance that any move leaves.
func (c Chances) Highest() (highest Chance) {
	for _, option := range c.Options {
		highest = max(highest, option.Chance)
	}
	return highest
}

// HighestExact is the highest exact chance that any move leaves.
func (c Chances) HighestExact() (highest Chance) {
	for _, option := range c.Options {
		highest = max(highest, option.Exact)
	}
	return highest
}

// boundBySurvival caps estimates that overlook an exactly known risk. A move with half
// the best chance to survive gets at most half the highest chance.
func (c Chances) boundBySurvival() {
	highest, highestExact := c.Highest(), c.HighestExact()
	for i, option := range c.Options {
		c.Options[i].Chance = min(option.Chance, option.Exact)
		if highestExact > 0 {
			c.Options[i].Chance = min(c.Options[i].Chance, highest*option.Exact/highestExact)
		}
	}
}

// How far below the highest a chance may be and still tie with it.
const (
	roundingNoise Chance = 2e-9
	outlookNoise  Chance = 0.015
)

// Leaders are the moves that share the highest chance, as far as the measure can
// tell. A certainty ties only with another certainty.
func (c Chances) Leaders() game.Moves {
	enough := c.Highest()
	switch {
	case enough == 1:
	case c.Measure == Outlook:
		enough -= outlookNoise
	default:
		enough -= roundingNoise
	}
	var leaders game.Moves
	for _, option := range c.Options {
		if option.Chance >= enough {
			leaders = append(leaders, option.Move)
		}
	}
	return leaders
}

// AsSafe is the least share of another move's chance to survive that a move may have, and be as safe.
const AsSafe Chance = 0.975

// Hint is the chances, and the best move if there is any move.
type Hint struct {
	Chances
	Best game.Direction
}

// IsSureWin reports a 4x4 move that is certain to make the first 2048. No habit matters beside that.
func (c Chances) IsSureWin(move game.Direction) bool {
	return c.Target == outlook.FirstTarget && c.Of(move).Chance == 1
}
