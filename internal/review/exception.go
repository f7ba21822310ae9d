package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// ExceptionKind is a case in which the coach advises a move that leads away from the corner, or breaks the chain.
type ExceptionKind int

// The kinds of exception. Tile and Side are the fields of Exception.
const (
	NoException ExceptionKind = iota
	// SideIsFull: the row or column at Side can't slide, so the top tile stays in its corner.
	SideIsFull
	// WorthTheChain: the move keeps the corner, but breaks a chain that another move keeps.
	WorthTheChain
	// Forced: neither of the moves towards the corner slides a tile, and no other keeps it.
	Forced
	// WorthTheCorner: the move gives up the corner.
	WorthTheCorner
	// IntoACorner: the top tile is out of its corner or can't stay there, and the move puts Tile in another.
	IntoACorner
	// CornerCanWait: the top tile is out of the player's corner, and another move would bring it back at once.
	CornerCanWait
	// WhileOut: the top tile, Tile, is out of the player's corner, and no move brings it back at once.
	WhileOut
	// ClearsWay: as WhileOut, and the top tile, Tile, is far likelier to get to a corner than after the move that is blamed.
	ClearsWay
)

// Exception says how advice may go against the corner lesson.
type Exception struct {
	Kind ExceptionKind
	Tile game.Tile
	// Side is the side of the board that lies in this direction.
	Side game.Direction
	Home coach.Home
}

// ExceptionFor finds none unless there is a corner to keep.
func ExceptionFor(board game.Board, home coach.Home, advised game.Direction) Exception {
	switch {
	case !home.IsKeptOn(board):
		return Exception{}
	case givesUpChain(board, home, advised):
		return Exception{Kind: WorthTheChain}
	case home.IsAway(board, advised):
		return exceptionForAway(board, home, advised)
	}
	return Exception{}
}

// givesUpChain reports a move that keeps a large top tile at home and breaks the chain, where another move keeps both.
func givesUpChain(board game.Board, home coach.Home, move game.Direction) bool {
	after := board.After(move)
	if board.Top() < coach.FirstLargeTile || !home.HasTop(board) || !home.HasTop(after) || coach.KeepsChain(board, after) {
		return false
	}
	for _, other := range board.Slides {
		if home.HasTop(other) && coach.KeepsChain(board, other) {
			return true
		}
	}
	return false
}

func exceptionForAway(board game.Board, home coach.Home, advised game.Direction) Exception {
	after := board.After(advised)
	first, second := home.Towards()
	switch {
	case home.HasTop(board) && home.HasTop(after):
		side := home.Direction(game.Up)
		if advised == home.Avoided() {
			side = home.Direction(game.Left)
		}
		return Exception{Kind: SideIsFull, Side: side}
	case home.HasTop(board) && canBeHome(board, home):
		return Exception{Kind: WorthTheCorner}
	case home.Cornered(after):
		return Exception{Kind: IntoACorner, Tile: after.Top()}
	case !home.HasTop(board) && canBeHome(board, home):
		return Exception{Kind: CornerCanWait}
	case !home.HasTop(board):
		return Exception{Kind: WhileOut, Tile: board.Top()}
	case !board.Allows(first) && !board.Allows(second):
		return Exception{Kind: Forced, Home: home}
	}
	return Exception{Kind: WorthTheCorner}
}

// against makes an exception say what the advised move does, if that is just what another move fails to do.
func (e Exception) against(reason Reason) Exception {
	switch isOut := e.Kind == WhileOut || e.Kind == CornerCanWait; {
	case isOut && reason.Flaw == DelaysCorner:
		return Exception{Kind: ClearsWay, Tile: reason.Large}
	case isOut && reason.Flaw == MissesCorner:
		return Exception{Kind: IntoACorner, Tile: reason.Large}
	}
	return e
}

// canBeHome reports whether the top tile is in the home after some move.
func canBeHome(board game.Board, home coach.Home) bool {
	for _, after := range board.Slides {
		if home.HasTop(after) {
			return true
		}
	}
	return false
}
