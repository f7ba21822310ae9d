package records

import (
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// chartGames is how many of the last games the chart of accuracy has.
const chartGames = 50

type statisticsTab struct {
	screens.Env
	rules game.Rules
	// stats is nil until the games have been listed.
	stats *stats.Stats
	// gradings are of the last games, the oldest first. They fill in from the end.
	gradings []stats.Grading
	// puzzlesDue is -1 until it is known.
	puzzlesDue int
	started    bool
	grading    ui.Job
	progress   course.Progress
	// list is for a narrow window, and pages for a wide one.
	list, pages ui.List
}

func (t *statisticsTab) setGames(games []store.Game) {
	t.stats, t.puzzlesDue = new(stats.Of(games, t.rules)), -1
}

func (t *statisticsTab) isCoached() bool {
	return coach.MeasureOf(t.rules, game.NewBoard(t.rules.Size)) != coach.NoMeasure
}

func (t *statisticsTab) grade() {
	if t.stats == nil || t.started {
		return
	}
	t.started = true
	t.Start(&t.grading, func(context.Context) ui.Reply {
		progress := t.Library.Progress()
		return func() {
			t.progress = progress
			if t.isCoached() {
				t.countPuzzlesOnceRecentAreGraded()
			}
		}
	})
}

// The order is what a player wants first: the recent games, the puzzles from them,
// and then the rest of the chart.
func (t *statisticsTab) countPuzzlesOnceRecentAreGraded() {
	t.gradeUpTo(stats.Recent, func() {
		now := t.Now()
		t.Start(&t.grading, func(ctx context.Context) ui.Reply {
			puzzles, _ := t.Library.Puzzles(ctx, t.rules, stats.Recent, now, func(float64) {})
			return func() {
				t.puzzlesDue = puzzle.CountDue(puzzles, now)
				t.gradeUpTo(chartGames, func() {})
			}
		})
	})
}

func (t *statisticsTab) gradeUpTo(count int, then func()) {
	games := t.stats.Games
	if len(t.gradings) >= min(count, len(games)) {
		then()
		return
	}
	next := games[len(games)-1-len(t.gradings)]
	t.Start(&t.grading, func(ctx context.Context) ui.Reply {
		summary, _ := t.Library.ReviewSummary(ctx, next) // only cancelling fails, and drops the reply
		return func() {
			t.gradings = slices.Insert(t.gradings, 0, summary.Grading)
			t.gradeUpTo(count, then)
		}
	})
}

func (t *statisticsTab) practise() ui.Action {
	return openKey.Does(t.Sends(screens.OpenPuzzles{Rules: t.rules}))
}

func (t *statisticsTab) learn() ui.Action {
	return screens.LearnKey.Does(func() { t.Learn(t.rules, review.NoLesson) })
}

func (t *statisticsTab) keys() []ui.Action {
	return []ui.Action{ui.Bind("", "↑↓", "more", "").Does(t.Sends(ui.Press("pgdown"))), t.learn()}
}

func (t *statisticsTab) actions() []ui.Action {
	return append(t.ListActions(), t.practise())
}
