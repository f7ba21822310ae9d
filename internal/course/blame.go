package course

import (
	"math"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Cause is how a move lost a try.
type Cause int

// The causes.
const (
	// WeakerMove: another move was likelier to pass.
	WeakerMove Cause = iota
	// BadLuck: the move was the hint's own.
	BadLuck
	// BrokeRule: the move itself broke a rule of the drill, and the better one doesn't.
	BrokeRule
	// LeftCorner: the move gave up the corner, which the drill allows but the better move keeps.
	LeftCorner
	// LeftChain: the move was the costliest and broke the chain, which the drill allows but the better move keeps.
	LeftChain
	// LeftNoChoice: after the move and its new tile, every move broke a rule.
	LeftNoChoice
)

// Blame is the move that lost a try.
type Blame struct {
	// Index is the move's place among those of the try, and Board the one that it was played on.
	Index          int
	Board          game.Board
	Played, Better game.Direction
	Cause          Cause
}

// Blame finds the move that lost a try, given the state before each move.
func (d Drill) Blame(c *coach.Coach, states []game.State, moves game.Moves) Blame {
	last := len(moves) - 1
	board := states[last].Board
	breaks := func(move game.Direction) bool { return d.broken(board, board.After(move)) != Open }
	allowed := slices.DeleteFunc(states[last].LegalMoves(), breaks)
	if breaks(moves[last]) && len(allowed) > 0 {
		better := d.plainestOf(c, states[last], allowed)
		return Blame{Index: last, Board: board, Played: moves[last], Better: better, Cause: BrokeRule}
	}
	if len(allowed) == 0 && last > 0 {
		if better, hasHope := d.Hint(c, states[last-1]); hasHope && better != moves[last-1] {
			return Blame{Index: last - 1, Board: states[last-1].Board, Played: moves[last-1], Better: better, Cause: LeftNoChoice}
		}
	}
	return d.costliest(c, states, moves)
}

// plainestOf is the move to name in place of one that broke a rule. It is the hint, unless that leads away
// from the corner and another of the moves doesn't, as there is no room to explain an exception.
func (d Drill) plainestOf(c *coach.Coach, state game.State, allowed game.Moves) game.Direction {
	if hint, hasHope := d.Hint(c, state); hasHope {
		allowed = append(game.Moves{hint}, allowed...)
	}
	isTaught := func(move game.Direction) bool { return !d.Home().IsAway(state.Board, move) && d.mayPass(state, move) }
	return allowed[max(slices.IndexFunc(allowed, isTaught), 0)]
}

// leavesCorner reports a move that takes the top tile from its corner, in a drill that builds on the corner lesson.
func (d Drill) leavesCorner(board game.Board, move game.Direction) bool {
	after := board.After(move)
	return d.buildsOnCorner() && board.At(d.corner()) == board.Top() && after.At(d.corner()) != after.Top()
}

// leavesChain reports a move that breaks the chain, in a drill that builds on the corner lesson.
func (d Drill) leavesChain(board game.Board, move game.Direction) bool {
	return d.buildsOnCorner() && !coach.KeepsChain(board, board.After(move))
}

// costliest is the move that gave up most, of those on a board that could still be passed. Giving up the corner
// counts for most of all. If every move was the hint's, it is the last of them.
func (d Drill) costliest(c *coach.Coach, states []game.State, moves game.Moves) (blame Blame) {
	most := math.Inf(-1)
	for i, played := range moves {
		worth := d.values(c, states[i])
		better, hasHope := d.bestHope(states[i], worth)
		if !hasHope {
			break
		}
		if d.leavesCorner(states[i].Board, played) && !d.leavesCorner(states[i].Board, better) {
			return Blame{Index: i, Board: states[i].Board, Played: played, Better: better, Cause: LeftCorner}
		}
		loss := worth[better] - worth[played]
		if !d.mayPass(states[i], played) {
			loss = worth[better]
		}
		switch {
		case played == better && most <= 0:
			blame = Blame{Index: i, Board: states[i].Board, Played: played, Better: better, Cause: BadLuck}
			most = 0
		case played != better && loss > most:
			blame = Blame{Index: i, Board: states[i].Board, Played: played, Better: better, Cause: WeakerMove}
			if d.leavesChain(states[i].Board, played) && !d.leavesChain(states[i].Board, better) {
				blame.Cause = LeftChain
			}
			most = loss
		}
	}
	return blame
}
