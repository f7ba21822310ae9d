package library

import (
	"cmp"
	"context"
	"slices"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
)

// Puzzles lists, in the order of practice, those that the player has tried, those from some
// number of their last games, and the starters. It calls progress after each game.
func (l *Library) Puzzles(ctx context.Context, rules game.Rules, games int, now time.Time, progress func(done float64)) ([]puzzle.Puzzle, error) {
	if err := coach.Check(rules, game.NewBoard(rules.Size)); err != nil {
		return nil, err
	}
	var puzzles []puzzle.Puzzle
	add := func(board, wrong string, p puzzle.Puzzle) {
		var err error
		p.Position, err = puzzle.ParsePosition(board, wrong)
		if err == nil && p.Board.Size() == rules.Size {
			puzzles = append(puzzles, p)
		}
	}
	tried := l.store.Puzzles(rules)
	slices.SortFunc(tried, func(a, b store.PuzzleRecord) int { return cmp.Compare(a.Board, b.Board) })
	for _, r := range tried {
		add(r.Board, r.Wrong, puzzle.Puzzle{Game: r.Game, Number: r.Number, Tries: max(r.Tries, 0), Streak: max(r.Streak, 0), Due: r.Due})
	}
	recent := stats.Last(stats.Finished(l.store.All(), rules), games)
	for i, g := range slices.Backward(recent) {
		summary, err := l.ReviewSummary(ctx, g)
		if err != nil {
			return nil, err
		}
		for _, found := range summary.Puzzles {
			add(found.Board, found.Wrong, puzzle.Puzzle{Game: g.ID, Number: found.Number, Habit: found.Habit})
		}
		progress(1 - float64(i)/float64(len(recent)))
	}
	advice, err := l.Advice(ctx, rules, review.RecentGames, func(float64) {})
	return puzzle.Queue(append(puzzles, puzzle.Starters(rules)...), now, advice.Lesson), err
}

// SavePuzzle queues the player's progress at a puzzle, and returns at once.
func (l *Library) SavePuzzle(rules game.Rules, p puzzle.Puzzle) {
	l.store.SavePuzzle(store.PuzzleRecord{
		Rules: rules.Key(), Board: p.Board.String(), Wrong: p.WrongLetter(),
		Game: p.Game, Number: p.Number, Tries: p.Tries, Streak: p.Streak, Due: p.Due,
	})
}
