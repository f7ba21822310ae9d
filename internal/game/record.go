package game

import (
	"errors"
	"fmt"
	"slices"
)

// ErrTooLong refuses a record with more than MaxMoves moves.
var ErrTooLong = errors.New("a game is limited to 10 million moves")

// Record is a whole game: its rules, its seed and its moves.
type Record struct {
	Rules Rules
	Seed  Seed
	// From is the given starting position, or the zero Board for the opening
	// that the seed deals.
	From  Board
	Moves Moves
	// Dealt has the tile after each move of a game that was played elsewhere. It is
	// nil where the seed deals them.
	Dealt []NewTile
}

// NewTile is a tile that appears after a move.
type NewTile struct {
	Cell Cell
	Tile Tile
}

// Start is the state before the first move.
func (r Record) Start() State {
	board := r.From
	if board.Size() == 0 {
		board = opening(r.Rules, r.Seed)
	}
	return State{Rules: r.Rules, Seed: r.Seed, Board: board}
}

// Replay plays the record through, and names the first impossible move.
func (r Record) Replay() (Timeline, error) {
	moves := r.Moves
	r.Moves = make(Moves, 0, len(moves))
	timeline := Timeline{record: r, now: r.Start(), checkpoints: []State{r.Start()}}
	for i, direction := range moves {
		if _, ok := timeline.now.advance(direction, r.Dealt, nil); !ok {
			reason := "it changes nothing"
			if timeline.now.Over() {
				reason = "the game is over by then"
			} else if timeline.now.Board.Allows(direction) {
				reason = "its new tile lands on another"
			}
			return Timeline{}, fmt.Errorf("move %d (%v) is impossible: %s", i+1, direction, reason)
		}
		timeline.append(direction)
	}
	return timeline, nil
}

// A timeline keeps one state in every so many moves. Any position can then be replayed in
// microseconds, and the states take less memory than the moves.
const checkpointEvery = 256

// Timeline is a record known to be playable, with quick access to each of its
// states. What Record has returned is never written to again, so another
// goroutine may read it while the game goes on.
type Timeline struct {
	record      Record
	now         State
	checkpoints []State
}

// Begin returns the timeline of a game without moves.
func Begin(rules Rules, seed Seed, from Board) Timeline {
	timeline, _ := Record{Rules: rules, Seed: seed, From: from}.Replay() // only a move can fail
	return timeline
}

// Record is the game so far.
func (t *Timeline) Record() Record { return t.record }

// Now is the state after the last move.
func (t *Timeline) Now() State { return t.now }

// At is the state after the given number of moves.
func (t *Timeline) At(played int) State {
	state := t.checkpoints[played/checkpointEvery]
	for _, direction := range t.record.Moves[state.Played:played] {
		state.advance(direction, t.record.Dealt, nil)
	}
	return state
}

// Next plays the recorded move that follows one of the game's earlier states.
func (t *Timeline) Next(state State) (State, Turn) {
	next, turn, _ := state.move(t.record.Moves[state.Played], t.record.Dealt)
	return next, turn
}

// Until is the same game, cut short after the given number of moves.
func (t *Timeline) Until(played int) Timeline {
	earlier := Timeline{record: t.record, now: t.At(played)}
	// Clip the slices, so that a new move copies them, and does not overwrite the longer game's moves.
	earlier.record.Moves = slices.Clip(t.record.Moves[:played])
	earlier.checkpoints = slices.Clip(t.checkpoints[:played/checkpointEvery+1])
	return earlier
}

// Play adds a move, unless it is refused.
func (t *Timeline) Play(direction Direction) (Turn, bool) {
	next, turn, ok := t.now.Move(direction)
	if ok {
		t.now = next
		t.append(direction)
	}
	return turn, ok
}

func (t *Timeline) append(direction Direction) {
	t.record.Moves = append(t.record.Moves, direction)
	if t.now.Played%checkpointEvery == 0 {
		t.checkpoints = append(t.checkpoints, t.now)
	}
}
