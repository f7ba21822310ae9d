// Package library is a player's past: it finds stored games, has them graded,
// caches the results, and keeps the puzzles that come from them. Its methods read
// the disk or think, unless they say otherwise, and any goroutine may call them.
package library

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
)

// The ways in which a game may not be found.
var (
	ErrNoGame         = errors.New("no stored game has that ID")
	ErrNoFinishedGame = errors.New("no game has been finished yet: play one to its end first")
)

// Library joins a store and a coach.
type Library struct {
	store *store.Store
	coach *coach.Coach
}

// New returns at once.
func New(s *store.Store, c *coach.Coach) *Library { return &Library{store: s, coach: c} }

// Games lists the games whose rules match, those in progress too, the last started first.
func (l *Library) Games(match func(game.Rules) bool) []store.Game {
	return slices.DeleteFunc(l.store.All(), func(g store.Game) bool { return !match(g.Record.Rules) })
}

// AnyRules matches all games.
func AnyRules(game.Rules) bool { return true }

// Replay opens a listed game.
func (l *Library) Replay(g store.Game) (store.Played, error) { return l.store.Replay(g) }

// Find opens the game with an ID.
func (l *Library) Find(id string) (store.Played, error) {
	for _, g := range l.store.All() {
		if strings.EqualFold(string(g.ID), id) {
			return l.Replay(g)
		}
	}
	return store.Played{}, ErrNoGame
}

// LastFinished opens the game that ended most recently, of those whose rules match.
func (l *Library) LastFinished(match func(game.Rules) bool) (store.Played, error) {
	finished := slices.DeleteFunc(l.Games(match), func(g store.Game) bool { return !g.Finished })
	if len(finished) == 0 {
		return store.Played{}, ErrNoFinishedGame
	}
	return l.Replay(slices.MaxFunc(finished, func(a, b store.Game) int { return cmp.Compare(a.FinishedOrder, b.FinishedOrder) }))
}

// Grader returns at once, with a grader that has yet to be run.
func (l *Library) Grader(played store.Played) *review.Grader {
	return review.NewGrader(l.coach, played.Timeline, played.Steps.Autoplayed())
}

// ReviewSummary is what is kept of a game's review.
type ReviewSummary struct {
	stats.Grading
	Puzzles []FoundPuzzle `json:"puzzles"`
}

// FoundPuzzle is a position of a game, as it is cached.
type FoundPuzzle struct {
	Number int    `json:"number"`
	Board  string `json:"board"`
	Wrong  string `json:"wrong"`
}

// cached returns a game's summary if today's coach has made one.
func (l *Library) cached(g store.Game) (ReviewSummary, bool) {
	return store.CachedReview[ReviewSummary](l.store, g, review.Version())
}

// ReviewSummary grades a stored game, unless that has been done. A game that can't be
// replayed has an empty summary.
func (l *Library) ReviewSummary(ctx context.Context, g store.Game) (ReviewSummary, error) {
	if summary, ok := l.cached(g); ok {
		return summary, nil
	}
	played, err := l.Replay(g)
	if err != nil {
		return ReviewSummary{}, nil //nolint:nilerr // the store has reported it
	}
	r, err := l.Grader(played).Run(ctx)
	if err != nil {
		return ReviewSummary{}, err
	}
	return l.Summarise(ctx, played, r)
}

// Summarise caches what is kept of a stored game's review.
func (l *Library) Summarise(ctx context.Context, played store.Played, r review.Review) (ReviewSummary, error) {
	found, err := puzzle.Find(ctx, l.coach, &played.Timeline, r)
	if err != nil {
		return ReviewSummary{}, err
	}
	summary := ReviewSummary{Grading: stats.GradingOf(r)}
	for _, move := range found {
		board := played.Timeline.At(move.Number - 1).Board
		summary.Puzzles = append(summary.Puzzles, FoundPuzzle{move.Number, board.String(), game.Moves{move.Played}.String()})
	}
	store.CacheReview(l.store, played.Game, review.Version(), summary)
	return summary, nil
}

// Gradings grades some games, and calls progress after each.
func (l *Library) Gradings(ctx context.Context, games []store.Game, progress func(done float64)) ([]stats.Grading, error) {
	gradings := make([]stats.Grading, len(games))
	for i, g := range games {
		summary, err := l.ReviewSummary(ctx, g)
		if err != nil {
			return nil, err
		}
		gradings[i] = summary.Grading
		progress(float64(i+1) / float64(len(games)))
	}
	return gradings, nil
}
