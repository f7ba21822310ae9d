package coach

import "game2048/internal/game"

// This file is the structure that we teach: the top tile in a corner, and a chain of
// falling tiles along an edge from it.

// FirstLargeTile is 128. From there on it matters where the top tile stands.
const FirstLargeTile game.Tile = 7

// FirstGuardedTile is 32, the top tile of the first drill. From there on a player has a corner to keep.
const FirstGuardedTile game.Tile = 5

// Edge is the cells along a side of the board, from a corner on.
type Edge []game.Cell

// HomeEdges are the edges that start at a corner which holds a top tile.
func HomeEdges(board game.Board) (edges []Edge) {
	top := board.Top()
	for symmetry := range game.Symmetries {
		if board.At(symmetry.Cell(game.Cell{}, board.Size())) != top {
			continue
		}
		edge := make(Edge, board.Size())
		for i := range edge {
			edge[i] = symmetry.Cell(game.Cell{Col: i}, board.Size())
		}
		edges = append(edges, edge)
	}
	return edges
}

// Cornered reports whether a top tile is in a corner.
func Cornered(board game.Board) bool { return len(HomeEdges(board)) > 0 }

// RisksCorner reports a slide after which some new tile leaves only moves that pull the top tile out of its corner.
// A move that makes a larger tile is a way out of the trap, wherever that is.
func RisksCorner(after game.Board) bool {
	isForced := func(board game.Board) bool {
		for _, next := range board.Slides {
			if Cornered(next) || next.Top() > board.Top() {
				return false
			}
		}
		return !board.Stuck()
	}
	for cell, tile := range after.All {
		if tile == game.Empty && (isForced(after.With(cell, game.Two)) || isForced(after.With(cell, game.Four))) {
			return true
		}
	}
	return false
}

func mayBeTrapped(after game.Board) bool { return Cornered(after) && RisksCorner(after) }

// falling is the start of the edge, for as long as its tiles don't rise or get too small.
func (e Edge) falling(board game.Board, least game.Tile) Edge {
	length := 1
	for length < len(e) && board.At(e[length]) >= least && board.At(e[length]) <= board.At(e[length-1]) {
		length++
	}
	return e[:length]
}

// Sum adds up the edge's tiles.
func (e Edge) Sum(board game.Board) (sum int64) {
	for _, cell := range e {
		sum += board.At(cell).Value()
	}
	return sum
}

// Chain is the heaviest falling run of large tiles along an edge from the top tile's
// corner. It is empty if the top tile is in none.
func Chain(board game.Board) (chain Edge) {
	const smallestLink game.Tile = 5 // smaller tiles come and go
	for _, edge := range HomeEdges(board) {
		if run := edge.falling(board, smallestLink); run.Sum(board) > chain.Sum(board) {
			chain = run
		}
	}
	return chain
}

// KeepsChain reports whether a slide leaves the chain's sum no lower. A merge within the chain keeps it.
func KeepsChain(before, after game.Board) bool {
	return Chain(after).Sum(after) >= Chain(before).Sum(before)
}
