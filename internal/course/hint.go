package course

import (
	"context"
	"math"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
)

// A drill's hint aims to pass the drill, not to win the game. It looks a few moves ahead, with
// the drill's own rules for passing and failing.

// Values has what each move is worth to a drill, from 0 for a sure failure up to 1 for a pass.
type Values map[game.Direction]float64

// Best is the move with the highest value, which is the hint.
func (v Values) Best() (best game.Direction) {
	most := math.Inf(-1)
	for _, move := range game.Directions {
		if value, isLegal := v[move]; isLegal && value > most {
			best, most = move, value
		}
	}
	return best
}

// Values judges every legal move of a try that is still open.
func (d Drill) Values(c *coach.Coach, state game.State) Values {
	values, s := Values{}, search{Drill: d, known: map[searched]float64{}, toUpperLeft: d.home.Inverse()}
	depth := 3
	if free := state.Board.CountEmpty(); d.Goal != Make && free <= 6 || free <= 2 { // a full board is cheap to search
		depth = 4
	}
	if state.Board.Size() == 3 {
		depth = 6
	}
	for move, slid := range state.Board.Slides {
		if values[move] = 0; d.broken(state.Board, slid) == Open {
			values[move] = s.after(slid, state.Played+1, depth-1)
		}
	}
	if state.Board.Size() == 3 && d.Goal == Make { // the exact solver sees further, so the search only settles near ties
		hint, _ := c.Hint(context.Background(), state.Rules, state.Board)
		for _, option := range hint.Options {
			values[option.Move] = 0.9*float64(option.Chance) + 0.01*values[option.Move]
		}
	}
	return values
}

type searched struct {
	board game.Board
	depth int
}

type search struct {
	Drill
	known       map[searched]float64
	toUpperLeft game.Symmetry
}

// after is the worth of a board that awaits its new tile.
func (s search) after(board game.Board, played, depth int) float64 {
	const delay = 0.99 // so that the quicker of two ways is taken
	free := board.CountEmpty()
	switch {
	case s.Keep != "" && board.At(s.corner()) != board.Top():
		return 0
	case s.Goal == Free && free > s.Cells, s.Goal != Free && s.isMet(board):
		return 1
	case played == s.Within:
		return 0
	case depth == 0:
		return s.promise(board)
	}
	worth, isKnown := s.known[searched{board, depth}]
	if isKnown {
		return worth
	}
	for cell, tile := range board.All {
		if tile == game.Empty {
			two, four := s.before(board.With(cell, game.Two), played, depth), s.before(board.With(cell, game.Four), played, depth)
			worth += delay * game.MeanOverNewTiles(two, four, float64(free))
		}
	}
	s.known[searched{board, depth}] = worth
	return worth
}

func (s search) before(board game.Board, played, depth int) (best float64) {
	for _, slid := range board.Slides {
		best = max(best, s.after(slid, played+1, depth-1))
	}
	return best
}

// promise estimates a board's worth where the search stops. It is always well below that of a pass.
func (s search) promise(board game.Board) float64 {
	room := float64(board.CountEmpty()) / 16
	if s.Goal != Make || board.Size() == 3 {
		return 0.3 + 0.3*room
	}
	return 0.3 + 0.1*pupil.Worth(bitboard.Pack(s.toUpperLeft.Board(board)))/float64(s.Board.Top().Value())
}

// Blame finds the move that lost a try, given the state before each move, and a better one. It blames
// the move that gave up most value. If a rule was broken, only the last two moves are considered.
func (d Drill) Blame(c *coach.Coach, states []game.State, moves game.Moves, outcome Outcome) (index int, better game.Direction) {
	first, most := 0, math.Inf(-1)
	if outcome != TooSlow && outcome != Stuck { // the last move broke the rule, or the one before left no choice
		first = max(len(moves)-2, 0)
	}
	for i := first; i < len(moves); i++ {
		values := d.Values(c, states[i])
		if loss := values[values.Best()] - values[moves[i]]; loss > most {
			index, better, most = i, values.Best(), loss
		}
	}
	return index, better
}
