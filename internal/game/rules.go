// Package game is the engine: rules, boards, moves, new tiles and records.
// Values go in and values come out; it knows no clock, file or global
// randomness, so a record gives the same game on any machine.
package game

import (
	"fmt"
	"slices"
	"strings"
)

// Mode names a family of rules.
type Mode string

// The modes, as they are typed and stored.
const (
	Classic    Mode = "classic"
	Refreshing Mode = "256"
)

type modeSpec struct {
	mode         Mode
	title        string
	size         int
	goal         Tile
	opensWithTwo bool
	stopsAtGoal  bool
}

// docs/architecture.md lists what else a new mode needs.
var modeSpecs = []modeSpec{
	{mode: Classic, title: "2048", size: 4, goal: 11, opensWithTwo: true},
	{mode: Refreshing, title: "Refreshing Game - 256", size: 3, goal: 8, stopsAtGoal: true},
}

// The sizes that a board may have.
const (
	MinSize = 3
	MaxSize = 8
)

const (
	minGoal        Tile = 3
	smallBoardGoal Tile = 8
)

// ModeNames lists the modes, the default first.
func ModeNames() []string {
	names := make([]string, len(modeSpecs))
	for i, spec := range modeSpecs {
		names[i] = string(spec.mode)
	}
	return names
}

func (m Mode) index() int {
	return slices.IndexFunc(modeSpecs, func(spec modeSpec) bool { return spec.mode == m })
}

func (m Mode) spec() *modeSpec { return &modeSpecs[m.index()] }

// Next is the mode after m, going round.
func (m Mode) Next() Mode { return modeSpecs[(m.index()+1)%len(modeSpecs)].mode }

// Rules are the mode's rules with its own size and goal.
func (m Mode) Rules() Rules { return Rules{Mode: m, Size: m.spec().size, Goal: m.spec().goal} }

// Rules decide how a game is played. Make them with NewRules or Mode.Rules.
type Rules struct {
	Mode Mode
	Size int
	Goal Tile
}

// NewRules checks a mode and a size, and gives them their usual goal.
func NewRules(mode Mode, size int) (Rules, error) {
	if mode.index() < 0 {
		return Rules{}, fmt.Errorf("unknown mode %.40q: use %s", mode, strings.Join(ModeNames(), " or "))
	}
	if size < MinSize || size > MaxSize {
		return Rules{}, fmt.Errorf("size %d is out of range: use %d to %d", size, MinSize, MaxSize)
	}
	rules := mode.Rules()
	rules.Size = size
	if size == MinSize {
		rules.Goal = min(rules.Goal, smallBoardGoal)
	}
	return rules, nil
}

// UsualRules has the usual rules for each size of board, from the smallest.
func UsualRules() []Rules {
	usual := []Rules{Refreshing.Rules()}
	for size := MinSize + 1; size <= MaxSize; size++ {
		usual = append(usual, Rules{Mode: Classic, Size: size, Goal: Classic.Rules().Goal})
	}
	return usual
}

// WithGoal returns the rules with another goal, if the board can reach it.
func (r Rules) WithGoal(value int64) (Rules, error) {
	// The highest tile needs a full board of halving tiles, which ends in a 4 beside a new 4.
	highest := min(Tile(r.Size*r.Size+1), MaxTile)
	goal, ok := TileOf(value)
	if !ok || goal < minGoal || goal > highest {
		return Rules{}, fmt.Errorf("goal %d is not possible on a %dx%d board: use a power of two from %v to %s",
			value, r.Size, r.Size, minGoal, highest.asLimit())
	}
	r.Goal = goal
	return r, nil
}

// Title is the mode's name on screen.
func (r Rules) Title() string { return r.Mode.spec().title }

// StopsAtGoal reports whether reaching the goal ends the game.
func (r Rules) StopsAtGoal() bool { return r.Mode.spec().stopsAtGoal }

// Key identifies the rules in stored files and their names.
func (r Rules) Key() string { return fmt.Sprintf("%s-%dx%d-%v", r.Mode, r.Size, r.Size, r.Goal) }

// String names the rules for a player: the mode, and whatever differs from it.
func (r Rules) String() string {
	if r == r.Mode.Rules() {
		return string(r.Mode)
	}
	return fmt.Sprintf("%s %dx%d to %v", r.Mode, r.Size, r.Size, r.Goal)
}

// Flags are the command-line words that choose these rules.
func (r Rules) Flags() []string {
	var flags []string
	if r.Mode != Classic {
		flags = append(flags, "--mode", string(r.Mode))
	}
	if r.Size != r.Mode.Rules().Size {
		flags = append(flags, "--size", fmt.Sprint(r.Size))
	}
	if usual, _ := NewRules(r.Mode, r.Size); r.Goal != usual.Goal {
		flags = append(flags, "--goal", r.Goal.String())
	}
	return flags
}
