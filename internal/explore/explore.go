// Package explore is a cursor over positions, with branches. It is for looking
// around: nothing in it is a game, and nothing is stored.
package explore

import (
	"slices"

	"game2048/internal/game"
)

// Cursor is a place in a tree of positions.
type Cursor struct{ at *node }

type node struct {
	state  game.State
	parent *node
	// move and turn led here from the parent.
	move     game.Direction
	turn     game.Turn
	children [len(game.Directions)]*node
	// visited is the child that the cursor was last in.
	visited *node
}

// From returns a cursor at a position. Its seed deals the tiles, so that the moves
// of the game that it came from bring the same ones.
func From(start game.State) *Cursor { return &Cursor{at: &node{state: start}} }

// State is the position under the cursor.
func (c *Cursor) State() game.State { return c.at.state }

// Turn is how the position came about. It is zero at the start.
func (c *Cursor) Turn() game.Turn { return c.at.turn }

// Line is the moves from the start to here.
func (c *Cursor) Line() (line game.Moves) {
	for n := c.at; n.parent != nil; n = n.parent {
		line = append(line, n.move)
	}
	slices.Reverse(line)
	return line
}

// Tried reports whether a move from here has a branch.
func (c *Cursor) Tried(move game.Direction) bool { return c.at.children[move] != nil }

// Play follows a move's branch, or starts one. It reports false for a refused move.
func (c *Cursor) Play(move game.Direction) bool {
	if !c.Tried(move) {
		state, turn, moved := c.at.state.Move(move)
		if !moved {
			return false
		}
		c.at.children[move] = &node{state: state, parent: c.at, move: move, turn: turn}
	}
	c.at.visited = c.at.children[move]
	return c.Forward()
}

// Forward goes where the cursor last went from here, if anywhere.
func (c *Cursor) Forward() bool { return c.goTo(c.at.visited) }

// Back takes a move back, and keeps its branch.
func (c *Cursor) Back() bool { return c.goTo(c.at.parent) }

func (c *Cursor) goTo(n *node) bool {
	if n != nil {
		c.at = n
	}
	return n != nil
}

// Redeal gives the last move another new tile, and drops what followed the old one.
// It reports false at the start.
func (c *Cursor) Redeal() bool {
	old := c.at
	if old.parent == nil {
		return false
	}
	before := old.parent.state
	// A 4 in place of the 2 is always possible, so some seed differs.
	for before.Seed = old.state.Seed + 1; ; before.Seed++ {
		if state, turn, _ := before.Move(old.move); state.Board != old.state.Board {
			*old = node{state: state, parent: old.parent, move: old.move, turn: turn}
			return true
		}
	}
}
