package records

import (
	"context"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// progressPage follows the page of results.
const progressPage = 1

type statisticsTab struct {
	screens.Env
	rules game.Rules
	// stats is nil until the games have been listed, and advice until the last ones have been graded.
	stats     *stats.Stats
	advice    *library.Advice
	decisions review.Decisions
	started   bool
	grading   ui.Job
	graded    ui.Fraction
	pages     ui.List
}

func (t *statisticsTab) setGames(games []store.Game) {
	t.stats = new(stats.Of(games, t.rules))
	t.started = false
}

func (t *statisticsTab) grade(snapshot *library.Library) {
	if t.stats == nil || t.started {
		return
	}
	t.started = true
	unaided := stats.Last(t.stats.Games, stats.Recent)
	t.Start(&t.grading, func(ctx context.Context) ui.Reply {
		// Only cancelling fails, and that drops the reply.
		advice, _ := snapshot.Advice(ctx, t.rules, stats.Recent, t.graded.Set)
		gradings, _ := snapshot.Gradings(ctx, unaided, func(float64) {})
		return func() { t.advice, t.decisions = &advice, stats.Decisions(gradings) }
	})
}

func (t *statisticsTab) learn() ui.Action {
	open := screens.OpenLesson{Rules: t.rules}
	if t.advice != nil {
		open.ID = t.advice.Lesson
	}
	return screens.LearnKey.Does(t.Sends(open)).Saying(words.Say("lesson"))
}

// isLessonDone reports whether the progress page says to use a lesson in a game, and not to take it.
func (t *statisticsTab) isLessonDone() bool { return t.advice != nil && t.advice.Done[t.advice.Lesson] }

// followAdvice is what Enter does.
func (t *statisticsTab) followAdvice() ui.Action {
	if t.isLessonDone() && t.pages.Chosen == progressPage {
		return openKey.Does(t.PlayGuided(t.rules).Do)
	}
	return openKey.Does(t.learn().Do)
}

func (t *statisticsTab) keys() []ui.Action {
	// Translators: on the key line; the two pages of the statistics.
	other := []words.Text{words.Say("progress"), words.Say("results")}[t.pages.Chosen]
	return []ui.Action{ui.Bind("", "↑↓", other, words.Text{}).Does(func() { t.pages.Choose(1 - t.pages.Chosen) }), t.learn()}
}

func (t *statisticsTab) actions() []ui.Action {
	return append(t.ListActions(), t.followAdvice())
}
