package course

import (
	"game2048/internal/game"
)

// This file proves that a try is lost. It looks for any way on, with the kindest new tiles.

// mayPass reports whether a move of an open try leaves some hope. It is false only if no
// new tiles and no further moves could pass the drill.
func (d Drill) mayPass(state game.State, move game.Direction) bool {
	const movesAhead, mostBoards = 12, 100_000
	h := hope{Drill: d, horizon: state.Played + movesAhead, mostBoards: mostBoards, lost: map[reached]bool{}}
	return h.after(state.Board, state.Board.After(move), state.Played+1)
}

// reached is a board after so many moves of a try.
type reached struct {
	board  game.Board
	played int
}

type hope struct {
	Drill
	// The search stops, with hope left, once it gets to the horizon or has ruled out mostBoards.
	horizon, mostBoards int
	lost                map[reached]bool
}

// after reports hope once a slide has been made, before its new tile.
func (h hope) after(before, slid game.Board, played int) bool {
	switch {
	case h.broken(before, slid) != Open:
		return false
	case h.IsPassedBy(slid):
		return true
	case played == h.Within, h.lost[reached{slid, played}], !h.hasTime(slid, played):
		return false
	case played == h.horizon, len(h.lost) >= h.mostBoards:
		return true
	}
	for _, cell := range slid.CellsOf(game.Empty) {
		if h.before(slid.With(cell, game.Four), played) || h.before(slid.With(cell, game.Two), played) {
			return true
		}
	}
	h.lost[reached{slid, played}] = true
	return false
}

func (h hope) before(board game.Board, played int) bool {
	for _, slid := range board.Slides {
		if h.after(board, slid, played+1) {
			return true
		}
	}
	return false
}

// hasTime reports whether enough tiles could still grow into the one to make. A tile doubles at most once
// in a move, and at best a 4 comes before each.
func (d Drill) hasTime(slid game.Board, played int) bool {
	if d.Goal != Make || d.Within == 0 {
		return true
	}
	left := d.Within - played
	var sum int64
	for _, tile := range slid.All {
		if tile != game.Empty && tile < d.Tile && int(d.Tile-tile) <= left {
			sum += tile.Value()
		}
	}
	fours := max(left-int(d.Tile-game.Four)+1, 0)
	return sum+int64(fours)*game.Four.Value() >= d.Tile.Value()
}
