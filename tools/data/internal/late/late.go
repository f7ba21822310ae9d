// Package late makes boards from past 2048, in several styles of play. No simple player
// gets that far alone, so each starts with large tiles laid out as people lay them.
package late

import (
	"math/rand/v2"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/outlook"
	"game2048/internal/coach/pupil"
	"game2048/internal/coach/weights"
	"game2048/internal/game"
)

// Style is a way to play on from a board.
type Style struct {
	Name string
	// slide gives the board after the player's move, on a board that has one.
	slide func(bitboard.Board) bitboard.Board
}

// Maker is for one goroutine.
type Maker struct {
	Styles []Style
	random *rand.Rand
}

// NewMaker returns a maker whose boards depend on random alone.
func NewMaker(random *rand.Rand) *Maker {
	student := pupil.New(pupil.AllHabits, random)
	return &Maker{random: random, Styles: []Style{
		{"pupil", func(b bitboard.Board) bitboard.Board { return bitboard.SharedSlider().Slides(b)[student.Move(b)] }},
		{"order", outlook.OrderStyle().Favourite},
		{"snake", outlook.SnakeStyle().Favourite},
		{"learned", outlook.LearnedStyle(weights.Player()).Favourite},
	}}
}

// Boards plays a stretch of a game on its way to a target, and returns its boards. Each has a legal move.
func (m *Maker) Boards(style Style, target game.Tile) (boards []bitboard.Board) {
	const settling, longest = 30, 400
	var buffer [4]bitboard.Board
	board := m.start(target)
	for played := range longest {
		if board.Holds(target) || len(bitboard.SharedSlider().Legal(board, &buffer)) == 0 {
			break
		}
		if played >= settling {
			boards = append(boards, board)
		}
		board = style.slide(board).WithNewTile(m.random.Uint64())
	}
	return boards
}

// start has the tile before the target in a corner, and about half of the smaller ones
// down to 128 in falling order from there: winding back, or in rows that fall one way.
func (m *Maker) start(target game.Tile) (board bitboard.Board) {
	const smallest = 7
	winds := m.random.IntN(3) > 0
	step := 0
	for tile := target - 1; tile >= smallest; tile-- {
		if step > 0 && m.random.IntN(2) == 0 {
			continue
		}
		cell := step
		if winds && step >= 4 {
			cell = 11 - step
		}
		board |= bitboard.Board(tile) << (4 * cell)
		step++
	}
	return board.WithNewTile(m.random.Uint64()).WithNewTile(m.random.Uint64())
}
