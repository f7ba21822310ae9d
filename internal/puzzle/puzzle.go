// Package puzzle chooses the positions that are worth practising, judges answers,
// and says when each comes back. It knows no files and no clock.
package puzzle

import (
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

// Position is a board, and a wrong move that is tempting there.
type Position struct {
	Board game.Board
	Wrong game.Direction
}

// Oriented is the position turned or mirrored.
func (p Position) Oriented(symmetry game.Symmetry) Position {
	return Position{Board: symmetry.Board(p.Board), Wrong: symmetry.Direction(p.Wrong)}
}

// Question is a position with every legal move judged.
type Question struct {
	Position
	Hint coach.Hint
	// Moves has each legal move.
	Moves []review.Move
}

// Ask has the coach judge a position. Its figures are by the board alone, as in a review, and its words keep to a home.
func Ask(ctx context.Context, c *coach.Coach, rules game.Rules, position Position, home coach.Home) (Question, error) {
	chances, err := c.Chances(ctx, rules, position.Board)
	hint := coach.Hint{Chances: chances.SeenFrom(home, position.Board)}
	if len(hint.Options) > 0 {
		hint.Best = hint.BestFromHome(position.Board, c.Best(rules, position.Board, hint.Chances))
	}
	q := Question{Position: position, Hint: hint}
	for _, option := range hint.Options {
		move := review.Judge(c, game.State{Rules: rules, Board: position.Board}, hint.Chances, option.Move)
		q.Moves = append(q.Moves, move.ToldTo(home, position.Board))
	}
	return q, err
}

// Answer is the judgement of a move, if it is legal.
func (q Question) Answer(direction game.Direction) (review.Move, bool) {
	i := slices.IndexFunc(q.Moves, func(m review.Move) bool { return m.Played == direction })
	if i < 0 {
		return review.Move{}, false
	}
	return q.Moves[i], true
}

// IsSolvedBy reports a move that a review would not mark. Where the question asks for the highest chance,
// it must also be close to the best.
func (q Question) IsSolvedBy(move review.Move) bool {
	return !move.IsSlip() && (!isBorderline(move) || !q.Fault().Grade.IsFault())
}

// Solutions are the moves that solve the question.
func (q Question) Solutions() (solutions game.Moves) {
	for _, move := range q.Moves {
		if q.IsSolvedBy(move) {
			solutions = append(solutions, move.Played)
		}
	}
	return solutions
}

// ChancesShowAnswer reports whether the chances alone tell the solutions from the other moves. They don't
// show a lapse, which costs little at once, nor every risk of getting stuck.
func (q Question) ChancesShowAnswer() bool {
	looksWrong := func(solution game.Direction) bool {
		return slices.ContainsFunc(q.Moves, func(other review.Move) bool {
			return !q.IsSolvedBy(other) && other.ChancePlayed() >= q.Hint.Of(solution).Chance
		})
	}
	return q.Fault().Grade.IsFault() && !slices.ContainsFunc(q.Solutions(), looksWrong)
}

// Fault is the judgement of the tempting move.
func (q Question) Fault() review.Move {
	move, _ := q.Answer(q.Wrong)
	return move
}

// The margins of a clear answer.
const (
	clearCost  coach.Chance = 0.10
	slightCost coach.Chance = 0.04
)

// isClearlyWrong reports a fault that costs ten points, or where little chance is left, half of it.
func isClearlyWrong(move review.Move) bool {
	return move.Grade.IsFault() && move.Cost >= min(clearCost, max(move.Highest()/2, slightCost))
}

// isBorderline reports a move that is no fault, but not close to the best either.
func isBorderline(move review.Move) bool {
	const closeShare = 0.75 // where little chance is left, a few points are much of it
	gap := move.Highest().Points() - move.ChancePlayed().Points()
	return !move.Grade.IsFault() && (gap > slightCost.Points() || move.ChancePlayed() < closeShare*move.Highest())
}

// IsClear reports whether the tempting move is clearly wrong, and every move that is no fault is close to the best.
func (q Question) IsClear() bool {
	return isClearlyWrong(q.Fault()) && !slices.ContainsFunc(q.Moves, isBorderline)
}

// HasLesson reports whether the tempting move is a fault whose reason can be told.
func (q Question) HasLesson() bool {
	return q.Fault().Grade.IsFault() && q.Fault().Reason.Flaw.Kind() != review.Other
}

// Habit is the one that the question practises.
func (q Question) Habit() review.Habit {
	return review.HabitAgainst(q.Board.Size(), q.Fault().Reason.Flaw.Kind())
}
