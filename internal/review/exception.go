package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// ExceptionKind is a case in which the coach advises a move that leads away from the corner, or breaks a principle.
type ExceptionKind int

// The kinds of exception. Tile and Side are the fields of Exception.
const (
	NoException ExceptionKind = iota
	// SideIsFull: the row or column at Side can't slide, so the top tile stays in its corner.
	SideIsFull
	// WorthTheChain: the move keeps the corner, but breaks a chain that another move keeps.
	WorthTheChain
	// WorthTheTrap: the move keeps the corner, but risks a trap that another move avoids.
	WorthTheTrap
	// Forced: neither of the moves towards the corner slides a tile, and no other keeps it.
	Forced
	// WorthTheCorner: the move gives up the corner.
	WorthTheCorner
	// OutgrowsCorner: the tile in the corner stays, but the move makes a new top tile, Tile, elsewhere.
	OutgrowsCorner
	// IntoACorner: the top tile is out of its corner or can't stay there, and the move puts Tile in another.
	IntoACorner
	// MakesInACorner: as IntoACorner, but Tile is one that the move makes.
	MakesInACorner
	// CornerCanWait: the top tile is out of its corner, and only another move would put it in one.
	CornerCanWait
	// WhileOut: the top tile, Tile, is out of the player's corner, and no move puts it in one.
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

// ExceptionFor says how advice goes against the lessons: by a principle that it breaks, or else by leading away from the corner.
func ExceptionFor(board game.Board, home coach.Home, advised game.Direction) Exception {
	switch principle, _ := coach.BrokenPrinciple(board, home, advised); principle {
	case coach.NoPrinciple:
		return ExceptionForHeading(board, home, advised)
	case coach.ChainPrinciple:
		return Exception{Kind: WorthTheChain}
	case coach.TrapPrinciple:
		return Exception{Kind: WorthTheTrap}
	}
	return exceptionForCorner(board, home, advised)
}

// ExceptionForHeading finds none unless advice leads away from a corner that is being kept.
func ExceptionForHeading(board game.Board, home coach.Home, advised game.Direction) Exception {
	if !home.IsKeptOn(board) || !home.IsAway(board, advised) {
		return Exception{}
	}
	return exceptionForCorner(board, home, advised)
}

func exceptionForCorner(board game.Board, home coach.Home, advised game.Direction) Exception {
	if !home.HasTop(board) {
		return exceptionWhileOut(board, home, advised)
	}
	after, corner := board.After(advised), home.Corner(board.Size())
	first, second := home.Towards()
	switch {
	case home.HasTop(after):
		side := home.Direction(game.Up)
		if advised == home.Avoided() {
			side = home.Direction(game.Left)
		}
		return Exception{Kind: SideIsFull, Side: side}
	case slideOf(board, advised).destination(corner) == corner:
		return Exception{Kind: OutgrowsCorner, Tile: after.Top()}
	case len(coach.HomePrinciple.Keepers(board, home)) > 0:
		return Exception{Kind: WorthTheCorner}
	case home.Cornered(after):
		return anotherCorner(TakingCorner(board, advised))
	case !board.Allows(first) && !board.Allows(second):
		return Exception{Kind: Forced, Home: home}
	}
	return Exception{Kind: WorthTheCorner}
}

func exceptionWhileOut(board game.Board, home coach.Home, advised game.Direction) Exception {
	switch after := board.After(advised); {
	case home.Cornered(after):
		return anotherCorner(TakingCorner(board, advised))
	case len(coach.CornerPrinciple.Keepers(board, home)) > 0:
		return Exception{Kind: CornerCanWait}
	}
	return Exception{Kind: WhileOut, Tile: board.Top()}
}

func anotherCorner(taking Effect) Exception {
	if taking.IsNew {
		return Exception{Kind: MakesInACorner, Tile: taking.Tile}
	}
	return Exception{Kind: IntoACorner, Tile: taking.Tile}
}

// against makes an exception say what the advised move does, if that is just what another move fails to do.
func (e Exception) against(reason Reason) Exception {
	switch isOut := e.Kind == WhileOut || e.Kind == CornerCanWait; {
	case isOut && reason.Flaw == DelaysCorner:
		return Exception{Kind: ClearsWay, Tile: reason.Large}
	case isOut && reason.Flaw == MissesCorner:
		return anotherCorner(reason.Cure())
	}
	return e
}
