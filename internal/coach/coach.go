// Package coach judges moves. It sees a board as a player does, never the tiles
// to come, and the same question always gets the same answer. Nothing is computed
// until it is asked.
package coach

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/exact3"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/pupil"
	"game2048/internal/coach/search"
	"game2048/internal/coach/weights"
	"game2048/internal/game"
)

// SurvivalTiles is how many new tiles a Survival looks ahead.
const SurvivalTiles = search.SurvivalTiles

// MeasureOf says how the coach judges a board.
func MeasureOf(rules game.Rules, board game.Board) Measure {
	target := outlookTarget(board)
	switch {
	case rules.Size == 3 && rules.Goal <= exact3.MaxGoal:
		return Win
	case rules.Size != 4, board.Top() > bitboard.MaxTile:
		return NoMeasure
	case target > outlook.LastTarget, rules.StopsAtGoal() && rules.Goal < target:
		return Survival
	}
	return Outlook
}

// The limits of the coach's methods.
const (
	MaxTile4x4 = bitboard.MaxTile
	MaxGoal3x3 = exact3.MaxGoal
)

// NoMethodError refuses a board that has no measure.
type NoMethodError struct{ Rules game.Rules }

func (e NoMethodError) Error() string {
	if e.Rules.Size == 4 {
		return fmt.Sprintf("the coach has no method for 4x4 with tiles above %v", MaxTile4x4)
	}
	return fmt.Sprintf("the coach has no method for %dx%[1]d with goal %v: it knows 3x3 with goals up to %v, and 4x4",
		e.Rules.Size, e.Rules.Goal, MaxGoal3x3)
}

// Check returns a NoMethodError unless the coach can judge a board.
func Check(rules game.Rules, board game.Board) error {
	if MeasureOf(rules, board) == NoMeasure {
		return NoMethodError{rules}
	}
	return nil
}

func outlookTarget(board game.Board) game.Tile { return max(board.Top()+1, outlook.FirstTarget) }

// Coach keeps what it has worked out. It is safe for concurrent use.
type Coach struct {
	solvers   [exact3.MaxGoal + 1]*exact3.Solver
	careful   func(target game.Tile) []outlook.CarefulPlayer
	players   sync.Pool
	survivals sync.Pool
	pupils    sync.Pool
}

// New returns a coach with the trained networks.
func New() *Coach { return WithCache("") }

// WithCache returns a coach that reads its solutions of 3x3 from a directory, where SaveCache puts them.
func WithCache(dir string) *Coach {
	c := &Coach{careful: outlook.Players}
	for goal := range c.solvers {
		c.solvers[goal] = exact3.NewSolver(game.Tile(goal), dir)
	}
	c.players.New = func() any { return search.NewLearnedPlayer(weights.Player()) }
	c.survivals.New = func() any { return search.NewSurvival() }
	c.pupils.New = func() any { return pupil.New(pupil.AllHabits, nil) }
	return c
}

// SaveCache adds what has been solved to the cache, for later processes.
func (c *Coach) SaveCache() {
	for _, solver := range c.solvers {
		solver.SaveCache()
	}
}

// Fingerprint differs between sets of weights.
func Fingerprint() uint32 { return weights.Fingerprint() }

// Progress estimates, from 0 to 1, how far the work for a first answer has come.
// Only the solving of 3x3 takes long enough to need it.
func (c *Coach) Progress(rules game.Rules) float64 {
	if MeasureOf(rules, game.NewBoard(rules.Size)) != Win {
		return 0
	}
	return c.solvers[rules.Goal].Progress()
}

// Chances judges every legal move, by the board alone.
func (c *Coach) Chances(ctx context.Context, rules game.Rules, board game.Board) (Chances, error) {
	return c.ChancesFor(ctx, rules, board, NoHome)
}

// ChancesFor is Chances for a player with a home. Of moves that are about equal, one that suits it comes first.
func (c *Coach) ChancesFor(ctx context.Context, rules game.Rules, board game.Board, home Home) (Chances, error) {
	measure := MeasureOf(rules, board)
	if measure == NoMeasure {
		return Chances{}, NoMethodError{rules}
	}
	chances := Chances{Measure: measure}
	switch measure {
	case Win:
		chances.Target = rules.Goal
	case Outlook:
		chances.Target = outlookTarget(board)
	}
	for _, move := range (game.State{Rules: rules, Board: board}).LegalMoves() {
		option, err := c.option(ctx, chances, rules, board, move)
		if err != nil {
			return Chances{}, err
		}
		option.MayBeTrapped = measure == Outlook && mayBeTrapped(board.After(move))
		chances.Options = append(chances.Options, option)
	}
	chances = chances.SeenFrom(home, board)
	isLate := measure == Outlook && chances.Target > outlook.FirstTarget
	if isLate {
		c.addSecondOpinion(chances, board)
	} else if measure == Outlook && withinReach(board, chances.Target) {
		c.playOutLastMerges(chances, board)
	}
	if measure == Outlook && len(chances.Options) > 0 {
		chances.boundBySurvival()
		chances.favourStructure(board)
		chances.levelTies()
		chances.setApartFromBest(board)
		c.liftStrongMoves(chances, rules, board)
	}
	if !isLate {
		for i, option := range chances.Options {
			chances.Options[i].SecondOpinion = option.Chance
		}
	}
	return chances, nil
}

// option judges one move, in the measure and for the target of some chances.
func (c *Coach) option(
	ctx context.Context, chances Chances, rules game.Rules, board game.Board, move game.Direction,
) (Option, error) {
	slid := board.After(move)
	if chances.Measure == Win {
		chance, err := c.solvers[rules.Goal].WinChance(ctx, slid)
		return Option{Move: move, Chance: Chance(chance), Exact: Chance(chance), Survival: Chance(chance)}, err
	}
	survival := c.survivals.Get().(*search.Survival)
	defer c.survivals.Put(survival)
	after := bitboard.Pack(slid)
	ending := search.NoTarget
	if rules.StopsAtGoal() {
		ending = rules.Goal
	}
	// All of this takes milliseconds at most, so it need not watch the context.
	lasts := Chance(survival.Chance(after, SurvivalTiles, ending))
	option := Option{Move: move, Chance: lasts, Exact: lasts, Survival: lasts}
	if chances.Measure == Survival {
		return option, ctx.Err()
	}
	option.Chance = Chance(outlook.Chance(c.careful(chances.Target), after, chances.Target))
	if withinReach(board, chances.Target) {
		option.Exact = Chance(survival.Chance(after, SurvivalTiles, min(ending, chances.Target)))
	}
	if chances.Target == outlook.FirstTarget && board.Top() >= FirstLargeTile && !bitboard.Pack(board).IsCornered() {
		option.Corner = Chance(search.ChanceOfCorner(after, 2))
	}
	return option, ctx.Err()
}

// withinReach reports whether the target might be made in the moves that Survival
// looks at. A tile doubles at most once in each.
func withinReach(board game.Board, target game.Tile) bool {
	var sum int
	for _, tile := range board.All {
		if tile+SurvivalTiles >= target {
			sum += int(tile.Value())
		}
	}
	return sum >= int(target.Value())
}

// Hint gives the chances on a board, and its best move, by the board alone.
func (c *Coach) Hint(ctx context.Context, rules game.Rules, board game.Board) (Hint, error) {
	return c.HintFor(ctx, rules, board, NoHome)
}

// HintFor is Hint for a player with a home.
func (c *Coach) HintFor(ctx context.Context, rules game.Rules, board game.Board, home Home) (Hint, error) {
	chances, err := c.ChancesFor(ctx, rules, board, home)
	if err != nil || len(chances.Options) == 0 {
		return Hint{Chances: chances}, err
	}
	return Hint{Chances: chances, Best: c.Best(rules, board, chances)}, nil
}

// Best is the hint's move, given the chances of a board that has a move. No other has a
// higher chance, and a move that makes the target now comes before one that is sure to make it later.
func (c *Coach) Best(rules game.Rules, board game.Board, chances Chances) game.Direction {
	if chances.Measure == Outlook {
		fallsShort := func(move game.Direction) bool { return board.After(move).Top() < chances.Target }
		makers := slices.DeleteFunc(chances.Leaders(), fallsShort)
		if len(makers) > 0 {
			return chances.BestOf(board, makers)
		}
		return chances.mostAsTaught(board, 0).Move
	}
	leaders := chances.Leaders()
	chosen := c.Choose(rules, board, leaders)
	if !hasTaughtCorner(board) || board.After(chosen).Top() >= rules.Goal {
		return chosen
	}
	home, taught := chances.Home, chances.BestOf(board, leaders)
	return c.Choose(rules, board, slices.DeleteFunc(leaders, func(move game.Direction) bool {
		keepsLess := home.structureKept(board, move) < home.structureKept(board, taught)
		return keepsLess || home.headingOf(move) < home.headingOf(taught)
	}))
}

// Play returns autoplay's move in a game that is not over. On 4x4 that is the learned player's,
// which may be too bold to be a hint. Until 2048 it keeps a corner, as we teach, where that is safe.
func (c *Coach) Play(ctx context.Context, rules game.Rules, board game.Board) (game.Direction, error) {
	switch MeasureOf(rules, board) {
	case NoMeasure:
		return 0, NoMethodError{rules}
	case Win:
		hint, err := c.Hint(ctx, rules, board)
		return hint.Best, err
	}
	return c.Choose(rules, board, c.cornering(rules, board)), ctx.Err()
}

// WouldPlay reports whether a 4x4 move is autoplay's. It skips the search for a move that autoplay has ruled out.
func (c *Coach) WouldPlay(rules game.Rules, board game.Board, move game.Direction) bool {
	moves := c.cornering(rules, board)
	return slices.Contains(moves, move) && c.Choose(rules, board, moves) == move
}

func (c *Coach) cornering(rules game.Rules, board game.Board) game.Moves {
	moves := game.State{Rules: rules, Board: board}.LegalMoves()
	if board.Top() >= min(outlook.FirstTarget, rules.Goal) {
		return moves
	}
	player := c.players.Get().(*search.LearnedPlayer)
	defer c.players.Put(player)
	return player.Cornering(bitboard.Pack(board), moves)
}

// Taught is the 4x4 move that a pupil with the course's habits would play, for whichever corner is in use.
func (c *Coach) Taught(board game.Board) game.Direction { return c.pupilsMove(board, pupil.AllHabits) }

// TaughtBeforeRoom is Taught for a pupil who has yet to take the lesson on making room.
func (c *Coach) TaughtBeforeRoom(board game.Board) game.Direction {
	return c.pupilsMove(board, pupil.Habits{Corner: true, Chain: true, Ahead: true})
}

func (c *Coach) pupilsMove(board game.Board, habits pupil.Habits) game.Direction {
	student := c.pupils.Get().(*pupil.Pupil)
	defer c.pupils.Put(student)
	student.Habits = habits
	return BuiltOn(board).Direction(student.Move(bitboard.Pack(ToUpperLeft(board))))
}

// Choose picks one of some legal moves, on a board that has a measure.
func (c *Coach) Choose(rules game.Rules, board game.Board, moves game.Moves) game.Direction {
	measure := MeasureOf(rules, board)
	if board.Top() < rules.Goal && (measure == Win || rules.StopsAtGoal()) {
		for _, move := range moves {
			if board.After(move).Top() >= rules.Goal {
				return move
			}
		}
	}
	if measure == Win {
		return tidiest(board, moves)
	}
	player := c.players.Get().(*search.LearnedPlayer)
	defer c.players.Put(player)
	return player.Choose(bitboard.Pack(board), moves)
}
