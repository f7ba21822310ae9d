package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// ExceptionKind is a case in which the coach advises a move away from the corner. Two directions lead away: the
// corner lesson forbids one and limits the other. A board doesn't always show which is which, so both are exceptions.
type ExceptionKind int

// The kinds of exception. Tile and Side are the fields of Exception.
const (
	NoException ExceptionKind = iota
	// SideIsFull: the row or column at Side can't slide, so the top tile stays in its corner.
	SideIsFull
	// WorthTheCorner: the move gives up the corner.
	WorthTheCorner
	// IntoACorner: the top tile was next to its corner, and the move puts Tile in a corner.
	IntoACorner
	// WhileOut: the top tile is next to its corner, and the move puts it in none.
	WhileOut
)

// Exception says how advice may go against the corner lesson.
type Exception struct {
	Kind ExceptionKind
	Tile game.Tile
	// Side is the side of the board that lies in this direction.
	Side game.Direction
}

// exceptionFor finds none on a board that shows no corner of the player's: one with
// only small tiles, or whose top tile is neither in the corner nor next to it.
func exceptionFor(board game.Board, advised coach.Option) Exception {
	if !advised.IsAway || board.Top() < coach.FirstGuardedTile {
		return Exception{}
	}
	home := coach.HomeOf(board)
	after := board.After(advised.Move)
	corner := homeCorner(board)
	hasTop := func(cell game.Cell) bool { return board.At(cell) == board.Top() }
	switch {
	case hasTop(corner) && after.At(corner) == after.Top():
		side := home.Direction(game.Up)
		if advised.Move == home.Direction(game.Down) {
			side = home.Direction(game.Left)
		}
		return Exception{Kind: SideIsFull, Side: side}
	case hasTop(corner):
		return Exception{Kind: WorthTheCorner}
	case !slices.ContainsFunc(slices.Collect(board.Neighbours(corner)), hasTop):
		return Exception{}
	case coach.Cornered(after):
		return Exception{Kind: IntoACorner, Tile: after.Top()}
	}
	return Exception{Kind: WhileOut}
}
