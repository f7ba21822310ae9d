package course

import (
	"cmp"
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
)

// A drill's hint aims to pass the drill, not to win the game. It looks a few moves ahead, with
// the drill's own rules for passing and failing.

// Hint is the best move of a try that is still open. It reports false if the try can no longer be passed.
func (d Drill) Hint(c *coach.Coach, state game.State) (game.Direction, bool) {
	return d.bestHope(state, d.values(c, state))
}

// SeedToShow is the first seed from one on with whose new tiles the drill's hints pass it, so that a
// player who asks to be shown never sees it fail. Nearly every seed is one.
func (d Drill) SeedToShow(c *coach.Coach, seed game.Seed) game.Seed {
	for !d.isPassedByHints(c, seed) {
		seed++
	}
	return seed
}

func (d Drill) isPassedByHints(c *coach.Coach, seed game.Seed) bool {
	state, outcome := d.Start(seed), Open
	for outcome == Open {
		move, hasHope := d.Hint(c, state)
		if !hasHope {
			return false
		}
		state, _, outcome = d.Play(state, move)
	}
	return outcome == Passed
}

// values has what each move is worth to a drill, from 0 for a sure failure up to 1 for a pass.
type values map[game.Direction]float64

// bestHope is the move of the highest value that may still pass, as far as the corner lesson allows.
func (d Drill) bestHope(state game.State, worth values) (game.Direction, bool) {
	liking := func(move game.Direction) float64 { return d.shareOfWorth(state.Board, move) * worth[move] }
	moves := state.LegalMoves()
	slices.SortStableFunc(moves, func(a, b game.Direction) int { return cmp.Compare(liking(b), liking(a)) })
	for _, move := range moves {
		if d.mayPass(state, move) {
			return move, true
		}
	}
	return 0, false
}

// shareOfWorth is how much of a move's worth counts. A move that the corner lesson warns of has
// to be plainly better than the others, and any other move away from the corner loses a tie.
func (d Drill) shareOfWorth(board game.Board, move game.Direction) float64 {
	const warnedOf, trapped, away = 0.95, 0.97, 1 - 1e-9
	home, after := d.Home(), board.After(move)
	isAway := d.HasCorner() && home.IsAway(board, move)
	switch {
	case isAway && (move == home.Avoided() || home.HasTop(board) && !home.HasTop(after)):
		return warnedOf
	case d.buildsOnCorner() && home.HasTop(after) && !d.IsPassedBy(after) && coach.RisksCorner(after):
		return trapped
	case isAway:
		return away
	}
	return 1
}

// HasCorner reports a drill whose hints keep to the corner. Getting a corner back takes any move.
func (d Drill) HasCorner() bool { return d.Board.Size() == 4 && d.Goal != Return }

// buildsOnCorner reports a drill in which giving up the corner or the chain is to blame. Room comes before either.
func (d Drill) buildsOnCorner() bool { return d.HasCorner() && d.Goal == Make }

// Home is the corner that the drill has been turned to.
func (d Drill) Home() coach.Home { return coach.Home{Symmetry: d.home, IsOwn: true} }

func (d Drill) values(c *coach.Coach, state game.State) values {
	s := search{Drill: d, known: map[searched]float64{}, toUpperLeft: d.home.Inverse()}
	depth := 3
	free := state.Board.CountEmpty()
	if free <= 2 || (d.Goal != Make && free <= 6) { // a full board is cheap to search
		depth = 4
	}
	if state.Board.Size() == 3 {
		depth = 6
	}
	worth := values{}
	for move, slid := range state.Board.Slides {
		if d.broken(state.Board, slid) == Open {
			worth[move] = s.after(slid, state.Played+1, depth-1)
		}
	}
	if state.Board.Size() == 3 && d.Goal == Make { // the exact solver sees further, so the search only settles near ties
		hint, _ := c.Hint(context.Background(), state.Rules, state.Board)
		for _, option := range hint.Options {
			worth[option.Move] = 0.9*float64(option.Chance) + 0.01*worth[option.Move]
		}
	}
	return worth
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
	case s.IsPassedBy(board):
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
			two := s.before(board.With(cell, game.Two), played, depth)
			four := s.before(board.With(cell, game.Four), played, depth)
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
