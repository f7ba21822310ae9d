package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/tui/ui"
)

type statsJSON struct {
	Games        int                     `json:"games"`
	Wins         int                     `json:"wins"`
	Best         game.Score              `json:"best"`
	Mean         float64                 `json:"mean_score"`
	TopTiles     map[game.Tile]int       `json:"top_tiles"`
	Reached      map[game.Tile]float64   `json:"reached"`
	Accuracy     *float64                `json:"accuracy"`
	Faults       map[review.Kind]float64 `json:"faults"`
	Lesson       *review.LessonID        `json:"lesson"`
	AssistedWins int                     `json:"assisted_wins"`
	Habits       []skillJSON             `json:"habits"`
}

type skillJSON struct {
	Lessons []review.Habit `json:"lessons"`
	Level   review.Level   `json:"level"`
}

func statsCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "stats", Short: "Sum your games up",
		Long:    "Sums up the games of one set of rules, and names your next lesson.\n" + report.LeftOut.String(),
		Example: "  2048 stats --mode 256",
		RunE:    o.withProfile(o.stats),
	}
}

func (o *options) stats(c call) error {
	rules := c.start.Rules
	s := stats.Of(c.library.Games(library.AnyRules), rules)
	var graded ui.Fraction
	stop := showProgress("Grading", graded.Get)
	advice, adviceErr := c.library.Advice(c.Context(), rules, stats.Recent, graded.Set)
	gradings, err := c.library.Gradings(c.Context(), stats.Last(s.Games, stats.Recent), func(float64) {})
	stop()
	if err := cmp.Or(adviceErr, err); err != nil {
		return err
	}
	if !o.json {
		learn := o.command(append([]string{"learn", string(advice.Lesson)}, rules.Flags()...)...)
		results := report.Results(rules, s)
		progress := report.Progress(rules, advice, stats.Decisions(gradings).Accuracy(), learn)
		return printLines(c.OutOrStdout(), append(results, progress...)...)
	}
	out := statsJSON{
		Games: len(s.Games), Wins: s.Wins, AssistedWins: s.AssistedWins, Best: s.Best, Mean: stats.MeanScore(s.Games),
		Accuracy: stats.Decisions(gradings).Accuracy(), Faults: stats.CostByKind(gradings), Lesson: lessonOrNull(advice.Lesson),
		TopTiles: s.TopTiles, Reached: map[game.Tile]float64{}, Habits: []skillJSON{},
	}
	for _, skill := range advice.Skills() {
		out.Habits = append(out.Habits, skillJSON{Lessons: skill.Habits, Level: skill.Level})
	}
	for tile := game.Four; tile <= s.Top(); tile++ {
		out.Reached[tile] = s.Reached(tile)
	}
	return printJSON(c.OutOrStdout(), out)
}

func lessonOrNull(id review.LessonID) *review.LessonID {
	if id == review.NoLesson {
		return nil
	}
	return &id
}
