package game

// State is a game at one moment. A move returns a new State.
type State struct {
	Rules Rules
	Seed  Seed
	Board Board
	Score Score
	// Played is the number of moves so far.
	Played int
}

// Turn is what happened in one move.
type Turn struct {
	Paths  []Path
	Points Score
	// Spawned is where the new tile appeared.
	Spawned Cell
}

// Won reports whether the board holds the goal.
func (s State) Won() bool { return s.Board.Top() >= s.Rules.Goal }

// Over reports whether the rules allow no further move.
func (s State) Over() bool { return s.stopped() || s.Board.Stuck() }

// OutOfMoves reports whether the game ended for want of a move. A win that
// stops the game is a win and nothing else, even on a full board.
func (s State) OutOfMoves() bool { return !s.stopped() && s.Board.Stuck() }

// LegalMoves lists the moves that would not be refused.
func (s State) LegalMoves() Moves {
	var moves Moves
	for _, direction := range Directions {
		if !s.stopped() && s.Board.Allows(direction) {
			moves = append(moves, direction)
		}
	}
	return moves
}

func (s *State) stopped() bool { return s.Rules.StopsAtGoal() && s.Won() }

// Move plays one move. A refused move returns s unchanged, and false.
func (s State) Move(direction Direction) (State, Turn, bool) { return s.move(direction, nil) }

func (s State) move(direction Direction, dealt []NewTile) (State, Turn, bool) {
	var turn Turn
	before := s.Score
	spawned, ok := s.advance(direction, dealt, func(path Path) { turn.Paths = append(turn.Paths, path) })
	if !ok {
		return s, Turn{}, false
	}
	turn.Points = s.Score - before
	turn.Spawned = s.Board.cell(spawned)
	return s, turn, true
}

// advance plays a move by changing s itself, so that replaying a record allocates nothing.
func (s *State) advance(direction Direction, dealt []NewTile, trace func(Path)) (spawned int, ok bool) {
	after, points := s.Board.slide(direction, trace)
	if after == s.Board || s.stopped() {
		return 0, false
	}
	if dealt == nil {
		spawned = after.spawn(s.Seed, openingTiles+s.Played)
	} else {
		next := dealt[s.Played]
		if after.At(next.Cell) != Empty {
			return 0, false
		}
		after = after.With(next.Cell, next.Tile)
		spawned = next.Cell.Row*after.Size() + next.Cell.Col
	}
	s.Board = after
	s.Score += points
	s.Played++
	return spawned, true
}
