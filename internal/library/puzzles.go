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

// PuzzleSet is a player's puzzles.
type PuzzleSet struct {
	// Puzzles are in the order of practice.
	Puzzles []puzzle.Puzzle
	// Home is the corner that they are to be turned to, which is that of the lessons.
	Home coach.Home
}

// Puzzles finds those that the player has tried, those from their recent games, and the starters
// for their level. It calls progress after each game.
func (l *Library) Puzzles(ctx context.Context, rules game.Rules, now time.Time, progress func(done float64)) (PuzzleSet, error) {
	if err := coach.Check(rules, game.NewBoard(rules.Size)); err != nil {
		return PuzzleSet{}, err
	}
	snapshot := l.Snapshot()
	games := snapshot.Games(AnyRules)
	puzzles := l.triedPuzzles(rules)
	recent := stats.Last(stats.Finished(games, rules), stats.Recent)
	for i, g := range slices.Backward(recent) {
		summary, err := l.ReviewSummary(ctx, g)
		if err != nil {
			return PuzzleSet{}, err
		}
		puzzles = append(puzzles, summary.Puzzles...)
		progress(1 - float64(i)/float64(len(recent)))
	}
	puzzles = slices.DeleteFunc(puzzles, func(p puzzle.Puzzle) bool { // their files may have been edited
		return p.Board.Size() != rules.Size || p.Wrong > game.Right || !p.Board.Allows(p.Wrong)
	})
	puzzles = append(puzzles, puzzle.Starters(rules, bestRecentTile(games, rules))...)
	advice, err := snapshot.Advice(ctx, rules, review.RecentGames, func(float64) {})
	return PuzzleSet{Puzzles: puzzle.Queue(puzzles, now, advice.Lesson), Home: l.homeIn(games, rules.Size)}, err
}

func (l *Library) triedPuzzles(rules game.Rules) (puzzles []puzzle.Puzzle) {
	for _, r := range l.store.Puzzles(rules) {
		puzzles = append(puzzles, puzzle.Puzzle{
			Position: puzzle.ParsePosition(r.Board, r.Wrong), Game: r.Game, Number: r.Number, IsSettled: r.Settled,
			Tries: max(r.Tries, 0), Streak: max(r.Streak, 0), Due: r.Due,
		})
	}
	return puzzles
}

// bestRecentTile is the highest tile in the last ten games that the player played from an empty board
// and without help, finished or not. The games are listed with the last started first.
func bestRecentTile(games []store.Game, rules game.Rules) (best game.Tile) {
	counted := 0
	for _, g := range games {
		if counted == stats.Recent {
			break
		}
		if g.Record.Rules == rules && g.Record.From.Size() == 0 && !g.Assisted {
			best = max(best, g.Top)
			counted++
		}
	}
	return best
}

// SavePuzzle queues the player's progress at a puzzle, and returns at once.
func (l *Library) SavePuzzle(rules game.Rules, p puzzle.Puzzle) {
	l.store.SavePuzzle(store.PuzzleRecord{
		Rules: rules.Key(), Board: p.Board.String(), Wrong: p.WrongLetter(),
		Game: p.Game, Number: p.Number, Settled: p.IsSettled, Tries: p.Tries, Streak: p.Streak, Due: p.Due,
	})
}
