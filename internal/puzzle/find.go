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
	moments, shown := toldMoves(r)
	faults := r.Faults()
	slices.SortStableFunc(faults, func(a, b review.Move) int { return cmp.Compare(b.Cost, a.Cost) })
	var found []Puzzle
	for i, move := range slices.Concat(moments, faults) {
		if i >= len(moments) && len(found) > 0 {
			break
		}
		isShown := r.Final.OutOfMoves() && slices.Contains(shown, move.Number)
		if !isShown && !isClearlyWrong(move) {
			continue
		}
		q, err := Ask(ctx, c, r.Final.Rules, Position{Board: played.Timeline.At(move.Number - 1).Board, Wrong: move.Played})
		if err != nil {
			return nil, err
		}
		if q.IsFair() || isShown && q.HasLesson() {
			found = append(found, Puzzle{Position: q.Position, Game: played.ID, Number: move.Number, Habit: q.Habit()})
		}
	}
	return found, nil
}

// toldMoves are a game's key moments, and the numbers of those that its story may show. The story turns
// from the chain to looking ahead once the chain's lesson is done, and then shows another move.
func toldMoves(r review.Review) (moments []review.Move, shown []int) {
	first := r.Verdict()
	r.Past.Done = review.Done{review.ChainHabit.Lesson(): true}
	later := r.Verdict().Example
	moments = first.Moments
	isMoment := slices.ContainsFunc(moments, func(move review.Move) bool { return move.Number == later.Number })
	if later.Number > 0 && !isMoment {
		moments = append(moments, later)
	}
	return moments, []int{first.Example.Number, later.Number}
}
