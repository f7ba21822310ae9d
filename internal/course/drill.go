package course

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Goal is what a drill asks for.
type Goal string

// The goals.
const (
	// Make asks for one more of the drill's Tile.
	Make Goal = "make"
	// Free asks for the drill's number of empty Cells.
	Free Goal = "free"
	// Return asks for the top tile in any corner.
	Return Goal = "return"
)

// Structure is what a drill may ask to be kept on the way.
type Structure string

// The structures.
const (
	Corner Structure = "corner"
	Chain  Structure = "chain"
	// NoTrap keeps the corner, and fails a move that lets a new tile force the top tile out, if another move was safe.
	// The move that meets the goal ends the drill, so it risks nothing.
	NoTrap Structure = "no trap"
)

// Drill is one task on one board. Its new tiles differ from try to try.
type Drill struct {
	Goal Goal `json:"goal"`
	// Tile is the one to make, or else the board's top tile.
	Tile  game.Tile `json:"tile"`
	Cells int       `json:"cells,omitempty"`
	Keep  Structure `json:"keep,omitempty"`
	// Within is the most moves that it may take, or 0 for any number.
	Within int        `json:"within,omitempty"`
	Board  game.Board `json:"board,omitzero"`
	// Players, if set, replaces the lesson's Players for this drill.
	Players

	// home is how the board has been turned.
	home game.Symmetry
}

// Outcome is how a try at a drill stands.
type Outcome int

// The outcomes.
const (
	Open Outcome = iota
	Passed
	LostCorner
	BrokeChain
	RiskedTrap
	TooSlow
	Stuck
	// Hopeless is for a try that has moves left, none of which can pass. Hint finds that out, and Play doesn't.
	Hopeless
)

// Start is the state that a try begins in.
func (d Drill) Start(seed game.Seed) game.State {
	mode := game.Classic
	if d.Board.Size() == game.Refreshing.Rules().Size {
		mode = game.Refreshing
	}
	return game.State{Rules: mode.Rules(), Seed: seed, Board: d.Board}
}

// Play makes a move of a try. It returns the same state, still open, for one that is refused.
func (d Drill) Play(before game.State, move game.Direction) (game.State, game.Turn, Outcome) {
	after, turn, moved := before.Move(move)
	outcome := d.broken(before.Board, before.Board.After(move))
	switch {
	case !moved:
		outcome = Open
	case outcome != Open:
	case d.Nearness(after.Board) >= 1:
		outcome = Passed
	case after.Over():
		outcome = Stuck
	case after.Played == d.Within:
		outcome = TooSlow
	}
	return after, turn, outcome
}

// corner is the one that the drill's top tile must stay in.
func (d Drill) corner() game.Cell { return d.home.Cell(game.Cell{}, d.Board.Size()) }

// broken says which of the drill's rules a slide breaks. It is Open if the slide breaks none.
func (d Drill) broken(before, slid game.Board) Outcome {
	isSafe := func(move game.Direction) bool {
		other := before.After(move)
		return other != before && other.At(d.corner()) == other.Top() && !coach.RisksCorner(other)
	}
	switch {
	case d.Keep != "" && slid.At(d.corner()) != slid.Top():
		return LostCorner
	case d.Keep == Chain && !coach.KeepsChain(before, slid):
		return BrokeChain
	case d.Keep == NoTrap && !d.IsPassedBy(slid) && coach.RisksCorner(slid) && slices.ContainsFunc(game.Directions[:], isSafe):
		return RiskedTrap
	}
	return Open
}

// Nearness runs from 0, for the drill's own board, to 1, for one that meets the goal.
func (d Drill) Nearness(board game.Board) float64 {
	return max(1-float64(d.stepsLeft(board))/float64(d.stepsLeft(d.Board)), 0)
}

// stepsLeft counts the cells still to free, or the merges still to make.
func (d Drill) stepsLeft(board game.Board) int {
	switch {
	case d.Goal == Free:
		return max(d.Cells-board.CountEmpty(), 0)
	case d.isMet(board):
		return 0
	case d.Goal == Return:
		return 1
	}
	return d.MergesLeft(board)
}

// IsPassedBy reports whether a slide meets the goal, whatever new tile follows it.
func (d Drill) IsPassedBy(slid game.Board) bool {
	if d.Goal == Free {
		return slid.CountEmpty() > d.Cells
	}
	return d.isMet(slid)
}

// isMet reports whether a board meets a goal of Make or Return.
func (d Drill) isMet(board game.Board) bool {
	if d.Goal == Return {
		return coach.Cornered(board)
	}
	var gained int64
	for cell, tile := range board.All {
		if tile >= d.Tile {
			gained += tile.Value()
		}
		if before := d.Board.At(cell); before >= d.Tile {
			gained -= before.Value()
		}
	}
	return gained > 0
}

// MergesLeft is the fewest merges that would make the drill's tile from the smaller ones, and from new 2s.
func (d Drill) MergesLeft(board game.Board) int {
	var parts []game.Tile
	for _, tile := range board.All {
		if tile != game.Empty && tile < d.Tile {
			parts = append(parts, tile)
		}
	}
	missing := d.Tile.Value()
	used := 0
	for _, part := range slices.Backward(slices.Sorted(slices.Values(parts))) {
		if part.Value() <= missing {
			missing -= part.Value()
			used++
		}
	}
	return used + int(missing/2) - 1
}

// Oriented is the drill on a turned or mirrored board.
func (d Drill) Oriented(symmetry game.Symmetry) Drill {
	d.Board = symmetry.Board(d.Board)
	d.home = symmetry
	return d
}

// Show plays one of the demo's playouts on a turned board, with its new tiles turned too.
func (d Demo) Show(playout Playout, symmetry game.Symmetry) (game.Timeline, Outcome) {
	state := d.Start(d.Seed)
	outcome := Open
	record := game.Record{Rules: state.Rules, From: symmetry.Board(state.Board)}
	moves, _ := game.ParseMoves(playout.Moves) // a test checks that each playout ends as it should
	for _, move := range moves {
		var turn game.Turn
		state, turn, outcome = d.Play(state, move)
		tile := game.NewTile{Cell: symmetry.Cell(turn.Spawned, state.Rules.Size), Tile: state.Board.At(turn.Spawned)}
		record.Moves = append(record.Moves, symmetry.Direction(move))
		record.Dealt = append(record.Dealt, tile)
	}
	timeline, _ := record.Replay()
	return timeline, outcome
}
