package coach

import "game2048/internal/game"

// Home is the corner that advice keeps to, and the edge that is built along from it. Its symmetry takes the
// course's upper left corner and top row to those.
type Home struct {
	game.Symmetry
	// IsOwn is set if the player is known to build there. Otherwise the home is only what one board suggests.
	IsOwn bool
}

// NoHome is that of a player of whom nothing is known, so that each board suggests its own.
var NoHome Home

// On is the home that holds on a board. A player's own gives way only to a large top tile in another corner,
// as that is better kept where it is. Nobody has their own on a board that the corner lesson is not about.
func (h Home) On(board game.Board) Home {
	if !hasTaughtCorner(board) {
		return Home{Symmetry: BuiltOn(board)}
	}
	hasSettledElsewhere := board.Top() >= FirstLargeTile && Cornered(board) && !h.HasTop(board)
	if h.IsOwn && !hasSettledElsewhere {
		return h
	}
	return Home{Symmetry: BuiltOn(board), IsOwn: h.IsOwn}
}

// Settled is the corner that a large top tile has got into, for as long as it stays in it or beside it. Otherwise it is NoHome.
// It takes what it was before this board.
func Settled(before Home, board game.Board) Home {
	isNew := !before.IsOwn || !before.HasTop(board)
	switch {
	case hasTaughtCorner(board) && board.Top() >= FirstLargeTile && isNew && Cornered(board):
		return Home{Symmetry: BuiltOn(board), IsOwn: true}
	case board.StepsFromTop(before.Corner(board.Size())) > 1:
		return NoHome
	}
	return before
}

// SettledIn is Settled for a game so far.
func SettledIn(timeline game.Timeline) Home {
	state := timeline.At(0)
	settled := Settled(NoHome, state.Board)
	for range timeline.Now().Played {
		state, _ = timeline.Next(state)
		settled = Settled(settled, state.Board)
	}
	return settled
}

// Following is a player's own home, or the other corner that the top tile has settled in.
func (h Home) Following(settled Home) Home {
	const size = 4
	if h.IsOwn && settled.IsOwn && settled.Corner(size) != h.Corner(size) {
		return settled
	}
	return h
}

// Corner is the home's cell on a board of some size.
func (h Home) Corner(size int) game.Cell { return h.Cell(game.Cell{}, size) }

// HasTop reports whether a top tile is in the home's corner.
func (h Home) HasTop(board game.Board) bool { return board.At(h.Corner(board.Size())) == board.Top() }

// Cornered reports whether a top tile is in a corner that is worth keeping. A small one that has strayed into
// another corner than the player's own is not.
func (h Home) Cornered(board game.Board) bool {
	if h.IsOwn && board.Top() < FirstLargeTile {
		return h.HasTop(board)
	}
	return Cornered(board)
}

// CallsForCorner reports a board that the corner lesson is about, and whose top tile is large enough to keep in one.
func CallsForCorner(board game.Board) bool {
	return hasTaughtCorner(board) && board.Top() >= FirstGuardedTile
}

// IsKeptOn reports whether there is a corner to keep on a board that the corner lesson
// is about: the player's own, or else one that holds a top tile of 32 or more.
func (h Home) IsKeptOn(board game.Board) bool {
	return hasTaughtCorner(board) && (h.IsOwn || h.HasTop(board) && board.Top() >= FirstGuardedTile)
}

// Towards are the two moves that the corner lesson asks for.
func (h Home) Towards() (first, second game.Direction) {
	return h.Direction(game.Left), h.Direction(game.Up)
}

// Avoided is the move that the corner lesson warns of.
func (h Home) Avoided() game.Direction { return h.Direction(game.Down) }

// IsAway reports one of the two moves that lead away from the corner, on a board that the corner lesson is about.
func (h Home) IsAway(board game.Board, move game.Direction) bool {
	return hasTaughtCorner(board) && h.headingOf(move) != towards
}

// BuiltOn is the symmetry that takes the top row, from the left, to the edge that a board builds on.
// That is the heaviest edge, and starts at a top tile if one is in a corner.
func BuiltOn(board game.Board) (edge game.Symmetry) {
	var most int64
	isCornered := Cornered(board)
	for symmetry := range game.Symmetries {
		if isCornered && board.At(symmetry.Cell(game.Cell{}, board.Size())) != board.Top() {
			continue
		}
		var weight int64
		for col := range board.Size() {
			weight += board.At(symmetry.Cell(game.Cell{Col: col}, board.Size())).Value() * int64(board.Size()-col)
		}
		if weight > most {
			edge, most = symmetry, weight
		}
	}
	return edge
}

// ToUpperLeft turns a board so that its large tiles run along the top, from the upper left corner.
func ToUpperLeft(board game.Board) game.Board { return BuiltOn(board).Inverse().Board(board) }

// HomeIn finds the corner and the edge that a game was built on most. It is the player's own if the top tile was mostly
// in that corner, and on 4x4 grew large. The opening is skipped, as any tile may be the top one there.
func HomeIn(timeline game.Timeline) (home Home) {
	const samples = 45
	now := timeline.Now()
	var boards []game.Board
	var votes [game.Symmetries]int
	for sample := range samples {
		board := timeline.At(now.Played - sample*now.Played*3/(4*samples)).Board
		boards = append(boards, board)
		edge := BuiltOn(board)
		votes[edge]++
		if votes[edge] > votes[home.Symmetry] {
			home.Symmetry = edge
		}
	}
	inCorner := 0
	for _, board := range boards {
		if home.HasTop(board) {
			inCorner++
		}
	}
	isTooEarly := now.Rules.Size == 4 && now.Board.Top() < FirstLargeTile
	home.IsOwn = 2*inCorner > samples && !isTooEarly
	return home
}
