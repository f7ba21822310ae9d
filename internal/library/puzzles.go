package library

import (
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

// Puzzles lists, in the order of practice, those that the player has tried, those from their
// recent games, and the starters. It calls progress after each game.
func (l *Library) Puzzles(ctx context.Context, rules game.Rules, now time.Time, progress func(done float64)) ([]puzzle.Puzzle, error) {
	if err := coach.Check(rules, game.NewBoard(rules.Size)); err != nil {
		return nil, err
	}
	var puzzles []puzzle.Puzzle
	for _, r := range l.store.Puzzles(rules) {
		position := puzzle.ParsePosition(r.Board, r.Wrong)
		puzzles = append(puzzles, puzzle.Puzzle{Position: position, Game: r.Game, Number: r.Number, Tries: max(r.Tries, 0), Streak: max(r.Streak, 0), Due: r.Due})
	}
	recent := stats.Last(stats.Finished(l.store.All(), rules), stats.Recent)
	for i, g := range slices.Backward(recent) {
		summary, err := l.ReviewSummary(ctx, g)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, summary.Puzzles...)
		progress(1 - float64(i)/float64(len(recent)))
	}
	puzzles = slices.DeleteFunc(puzzles, func(p puzzle.Puzzle) bool { // their files may have been edited
		return p.Board.Size() != rules.Size || p.Wrong > game.Right || !p.Board.Allows(p.Wrong)
	})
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
