// Package library is a player's past: it finds stored games, has them graded,
// caches the results, and keeps the puzzles that come from them. Its methods read
// the disk or think, unless they say otherwise, and any goroutine may call them.
package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
)

// The ways in which a game may not be found.
var (
	ErrNoGame         = errors.New("no game has the ID")
	ErrNoFinishedGame = errors.New("no game has been finished yet: play one to its end first")
)

// Library joins a store and a coach.
type Library struct {
	store *store.Store
	coach *coach.Coach
	// all lists every game, in a slice that the caller may change.
	all func() []store.Game
	// lately lists at least the latest games, and is quick however many there are.
	lately func() []store.Game
}

// New returns a library. It does not read the disk.
func New(s *store.Store, c *coach.Coach) *Library {
	return &Library{store: s, coach: c, all: s.All, lately: s.Lately}
}

// Snapshot returns a library that lists the games once, when they are first needed, and then keeps
// that list. It is for one command, or one look at a screen. It returns at once.
func (l *Library) Snapshot() *Library {
	var isListed atomic.Bool
	list := sync.OnceValue(l.all)
	all := func() []store.Game {
		isListed.Store(true)
		return slices.Clone(list())
	}
	lately := func() []store.Game {
		if isListed.Load() {
			return all()
		}
		return l.lately()
	}
	return &Library{store: l.store, coach: l.coach, all: all, lately: lately}
}

// Games lists the games whose rules match, those in progress too, the last started first.
func (l *Library) Games(match func(game.Rules) bool) []store.Game {
	return slices.DeleteFunc(l.all(), func(g store.Game) bool { return !match(g.Record.Rules) || wasOnlyLookedAt(g) })
}

// wasOnlyLookedAt reports a game that was stored before its first move, so that it could be resumed, and has had none.
func wasOnlyLookedAt(g store.Game) bool {
	isEmpty := len(g.Steps) == 0 && g.CountedScore == 0
	return isEmpty && (g.SecondTry || g.Finished)
}

// AnyRules matches all games.
func AnyRules(game.Rules) bool { return true }

// Lost finds the games that ended with no move left, which only replaying them tells.
func Lost(ctx context.Context, games []store.Game) map[store.ID]bool {
	stuck := make([]bool, len(games))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, g := range games {
		if g.Finished && !g.Won() && ctx.Err() == nil {
			workers.Go(func() error {
				timeline, err := g.Record.Replay()
				stuck[i] = err == nil && timeline.Now().OutOfMoves()
				return nil
			})
		}
	}
	_ = workers.Wait()
	lost := map[store.ID]bool{}
	for i, g := range games {
		lost[g.ID] = stuck[i]
	}
	return lost
}

// TooLongError refuses to review or share a game.
type TooLongError struct{ Moves int }

func (e TooLongError) Error() string {
	return fmt.Sprintf("a review or a card is limited to 1 million moves, and this game has %d", e.Moves)
}

// CheckLength refuses a game that is too long to review or share. It returns at once.
func CheckLength(record game.Record) error {
	const mostMoves = 1_000_000
	if len(record.Moves) > mostMoves {
		return TooLongError{Moves: len(record.Moves)}
	}
	return nil
}

// Replay opens a listed game, to be reviewed.
func (l *Library) Replay(g store.Game) (store.Played, error) {
	if err := CheckLength(g.Record); err != nil {
		return store.Played{}, err
	}
	return l.store.Replay(g)
}

// Unstored opens a game from elsewhere, to be reviewed. autoplayed may be nil.
func Unstored(record game.Record, autoplayed []bool) (store.Played, error) {
	if err := CheckLength(record); err != nil {
		return store.Played{}, err
	}
	timeline, err := record.Replay()
	if err != nil {
		return store.Played{}, err
	}
	return store.Unstored(timeline, autoplayed), nil
}

// Find opens the game with an ID.
func (l *Library) Find(id string) (store.Played, error) {
	for _, g := range l.all() {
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
	last := slices.MaxFunc(finished, func(a, b store.Game) int { return cmp.Compare(a.FinishedOrder, b.FinishedOrder) })
	return l.Replay(last)
}

// Grader returns at once, with a grader that has yet to be run.
func (l *Library) Grader(played store.Played) *review.Grader {
	return review.NewGrader(l.coach, played.Timeline, played.Steps.Autoplayed())
}

// ReviewSummary is what is kept of a game's review.
type ReviewSummary struct {
	stats.Grading
	Puzzles []puzzle.Puzzle `json:"puzzles"`
}

// cached returns a game's summary if this version of the coach has cached one.
func (l *Library) cached(g store.Game) (ReviewSummary, bool) {
	if g.ID == "" {
		return ReviewSummary{}, false
	}
	return store.CachedReview[ReviewSummary](l.store, g, review.Version())
}

// ReviewSummary grades a game, unless that has been done. One that can't be replayed
// has an empty summary.
func (l *Library) ReviewSummary(ctx context.Context, g store.Game) (ReviewSummary, error) {
	if summary, ok := l.cached(g); ok {
		return summary, nil
	}
	played, err := l.Replay(g)
	if err != nil {
		return ReviewSummary{}, nil //nolint:nilerr // it is too long, or the store has reported it
	}
	grader := l.Grader(played)
	grader.OwnMovesOnly = true
	r, err := grader.Run(ctx)
	if err != nil {
		return ReviewSummary{}, err
	}
	return l.summarise(ctx, played, r)
}

// summarise caches what is kept of a stored game's review.
func (l *Library) summarise(ctx context.Context, played store.Played, r review.Review) (ReviewSummary, error) {
	puzzles, err := puzzle.Find(ctx, l.coach, played, r)
	summary := ReviewSummary{Grading: stats.GradingOf(r), Puzzles: puzzles}
	if err == nil && played.ID != "" {
		store.CacheReview(l.store, played.Game, review.Version(), summary)
	}
	return summary, err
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
