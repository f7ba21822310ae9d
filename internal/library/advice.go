package library

import (
	"cmp"
	"context"
	"slices"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
)

// Advice is what a player's last games say about their habits.
type Advice struct {
	// Games has the habits of each game, the oldest first.
	Games []review.Habits
	// Recent sums up the last five of them, and Earlier any before those.
	Recent, Earlier review.Habits
	// Lesson is the one to take next. It is NoLesson only if there are no games.
	Lesson review.LessonID
	// Done has the lessons whose drills have all been passed.
	Done review.Done
}

// Skills are the levels of the last five games. They are nil if those have too few moves.
func (a Advice) Skills() []review.Skill {
	if !a.Recent.IsKnown() {
		return nil
	}
	return a.Recent.Skills()
}

// LevelsByGame are a skill's levels in each game, the oldest first. A game that is too short to show habits has none.
func (a Advice) LevelsByGame(skill review.Skill) (levels []review.Level) {
	for _, habits := range a.Games {
		if inGame, found := habits.SkillOf(skill.Habits[0]); found && habits.IsKnown() {
			levels = append(levels, inGame.Level)
		}
	}
	return levels
}

// Advice reads the last count finished games, assisted or not. It skips practice, and games in which the
// player made no move. It calls progress after each.
func (l *Library) Advice(ctx context.Context, rules game.Rules, count int, progress func(done float64)) (Advice, error) {
	c := course.For(rules)
	passed := l.Progress()
	advice := Advice{Done: c.Done(passed)}
	games := slices.DeleteFunc(stats.Finished(l.Games(AnyRules), rules), func(g store.Game) bool {
		return g.Practice || !slices.Contains(g.Steps.Autoplayed(), false)
	})
	games = stats.Last(games, count)
	gradings, err := l.Gradings(ctx, games, progress)
	if err != nil || len(gradings) == 0 {
		return advice, err
	}
	for i, grading := range gradings {
		habits := grading.Habits
		if games[i].Assisted {
			habits = habits.WithHelp()
		}
		advice.Games = append(advice.Games, habits)
	}
	recent := stats.Last(advice.Games, review.RecentGames)
	advice.Recent = review.Together(recent)
	advice.Earlier = review.Together(advice.Games[:len(advice.Games)-len(recent)])
	advice.Lesson = cmp.Or(advice.Recent.NextLesson(advice.Done), c.Next(passed).ID)
	return advice, nil
}

// NextLesson is the one that the player's games call for, or else the first that is not done.
func (l *Library) NextLesson(ctx context.Context, rules game.Rules) review.LessonID {
	advice, _ := l.Advice(ctx, rules, review.RecentGames, func(float64) {}) // only cancelling fails
	if advice.Lesson != review.NoLesson {
		return advice.Lesson
	}
	return course.For(rules).Next(l.Progress()).ID
}

// Review runs a grader. For one of the player's own games it adds what their other games say, so
// that the review and the statistics name the same lesson.
func (l *Library) Review(ctx context.Context, played store.Played, grader *review.Grader) (review.Review, error) {
	r, err := grader.Run(ctx)
	if err != nil || played.ID == "" || len(r.Moves) == 0 {
		return r, err
	}
	if _, isCached := l.cached(played.Game); played.Finished && !isCached {
		if _, err := l.summarise(ctx, played, r); err != nil {
			return r, err
		}
	}
	advice, err := l.Advice(ctx, played.Record.Rules, review.RecentGames, func(float64) {})
	r.Past = review.Past{Done: advice.Done, Recent: advice.Recent, Home: l.Home(played.Record.Rules.Size)}
	return r, err
}
