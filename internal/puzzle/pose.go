package puzzle

import (
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// This file turns a puzzle to the player's corner. A home is the symmetry that takes the course's
// upper left corner and top row to the player's own. The course tells them to avoid home's Down.

// Posed is a question as the player sees it.
type Posed struct {
	Question
	// IsMirrored is set for a repeat that has been mirrored about the corner.
	IsMirrored bool
}

// Pose asks a puzzle for its next try, turned to a home. Every other try is mirrored about that corner, so that
// the answer has to be found again, unless that would make an answer of the move that the course avoids.
func Pose(ctx context.Context, c *coach.Coach, rules game.Rules, p Puzzle, home game.Symmetry) (Posed, error) {
	stored, err := Ask(ctx, c, rules, p.Position, coach.NoHome)
	if err != nil {
		return Posed{}, err
	}
	upperLeft := stored.toUpperLeft()
	// The player's own board is not turned for nothing, so that it has the answer that its review gave.
	nearest := stored.stepsFromCorner(upperLeft)
	hasCorner := nearest == 0 || p.IsSettled
	if !p.IsStarter() && (!hasCorner || stored.stepsFromCorner(home.Inverse()) == nearest) {
		upperLeft = home.Inverse()
	}
	position := p.Oriented(upperLeft)
	isMirrored := p.Tries%2 == 1 && !stored.needsAvoidedMove(upperLeft, game.Right)
	if isMirrored {
		position = position.Oriented(game.Transpose)
	}
	turned, err := Ask(ctx, c, rules, position.Oriented(home), coach.Home{Symmetry: home, IsOwn: true})
	return Posed{Question: turned, IsMirrored: isMirrored}, err
}

// cornered is the board that shows which corner a question is about: its own, unless the best move corners the top tile.
func (q Question) cornered() game.Board {
	if after := q.Board.After(q.Hint.Best); !coach.Cornered(q.Board) && coach.Cornered(after) {
		return after
	}
	return q.Board
}

// stepsFromCorner is how far the top tile ends from the upper left corner, once the question is turned.
func (q Question) stepsFromCorner(symmetry game.Symmetry) int {
	return symmetry.Board(q.cornered()).StepsFromTop(game.Cell{})
}

// toUpperLeft brings the top tile nearest to the upper left corner. Then it keeps Down
// from being an answer, and then has the large tiles along the top.
func (q Question) toUpperLeft() game.Symmetry {
	rank := func(symmetry game.Symmetry) []int64 {
		var needsDown int64
		if q.needsAvoidedMove(symmetry, game.Down) {
			needsDown = 1
		}
		return []int64{int64(q.stepsFromCorner(symmetry)), needsDown, -topRowWeight(symmetry.Board(q.cornered()))}
	}
	var best game.Symmetry
	for symmetry := range game.Symmetries {
		if slices.Compare(rank(symmetry), rank(best)) < 0 {
			best = symmetry
		}
	}
	return best
}

// needsAvoidedMove reports whether a move solves the turned question. It is false on 3x3, whose course avoids no move.
func (q Question) needsAvoidedMove(symmetry game.Symmetry, avoided game.Direction) bool {
	return q.Board.Size() == 4 && slices.Contains(q.Solutions(), symmetry.Inverse().Direction(avoided))
}

// topRowWeight adds up the top row's tiles, and counts those on the left for more.
func topRowWeight(board game.Board) (weight int64) {
	for col := range board.Size() {
		weight += board.At(game.Cell{Col: col}).Value() * int64(board.Size()-col)
	}
	return weight
}

// passesUpCorner reports a 4x4 move that leaves the top tile out of the corners, though another move doesn't.
func (q Question) passesUpCorner(move game.Direction) bool {
	return q.Board.Size() == 4 && coach.CornerPrinciple.IsBrokenBy(q.Board, coach.NoHome, move)
}

// IsException reports a move that the corner lesson would not have: one that passes up the corner,
// or the one that it avoids, unless that leaves the top tile in its corner.
func (p Posed) IsException(move game.Direction) bool {
	home := p.Hint.Home
	isAvoided := move == home.Avoided() && !home.HasTop(p.Board.After(move))
	return home.IsKeptOn(p.Board) && (isAvoided || p.passesUpCorner(move))
}

// UsualSolutions are those that are no exception.
func (p Posed) UsualSolutions() game.Moves { return slices.DeleteFunc(p.Solutions(), p.IsException) }
