package puzzle

import (
	"cmp"
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/review"
	"game2048/internal/store"
)

// IsFair reports a question that is worth asking: it has a clear answer and a reason. Its answer
// keeps or takes a corner wherever a move can, unless it is about room, which the course puts first.
func (q Question) IsFair() bool {
	return q.IsClear() && q.HasLesson() && (q.Habit() == review.RoomHabit || !q.passesUpCorner(q.Hint.Best))
}

// Find makes puzzles of the move that a lost game's story shows, and of the key moments that are fair
// questions. If that gives none, it takes the costliest other fault that is one.
func Find(ctx context.Context, c *coach.Coach, played store.Played, r review.Review) ([]Puzzle, error) {
	verdict := r.Verdict()
	faults := r.Faults()
	slices.SortStableFunc(faults, func(a, b review.Move) int { return cmp.Compare(b.Cost, a.Cost) })
	var found []Puzzle
	for i, move := range slices.Concat(verdict.Moments, faults) {
		if i >= len(verdict.Moments) && len(found) > 0 {
			break
		}
		isShown := r.Final.OutOfMoves() && move.Number == verdict.Example.Number
		if !isShown && !isClearlyWrong(move) {
			continue
		}
		position := Position{Board: played.Timeline.At(move.Number - 1).Board, Wrong: move.Played}
		q, err := Ask(ctx, c, r.Final.Rules, position, coach.NoHome)
		if err != nil {
			return nil, err
		}
		if q.IsFair() || isShown && q.HasLesson() {
			found = append(found, Puzzle{
				Position: q.Position, Game: played.ID, Number: move.Number, IsSettled: move.Settled.IsOwn, Habit: q.Habit(),
			})
		}
	}
	return found, nil
}
