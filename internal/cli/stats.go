package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/stats"
)

type statsJSON struct {
	Games    int                     `json:"games"`
	Wins     int                     `json:"wins"`
	Best     game.Score              `json:"best"`
	Mean     float64                 `json:"mean_score"`
	TopTiles map[int64]int           `json:"top_tiles"`
	Reached  map[int64]float64       `json:"reached"`
	Accuracy *float64                `json:"accuracy"`
	Faults   map[review.Kind]float64 `json:"faults"`
}

func statsCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "stats", Short: "Sum your games up",
		Long:    "Sums up the games of one set of rules, and grades the last ten.\n" + report.LeftOut,
		Example: "  2048 stats --mode 256",
		RunE:    o.withPlayer(o.stats),
	}
}

func (o *options) stats(c call) error {
	s := stats.Of(c.library.Games(library.AnyRules), c.start.Rules)
	progress := showProgress("Grading", nil)
	gradings, err := c.library.Gradings(c.Context(), stats.Last(s.Games, stats.Recent), progress.set)
	progress.stop()
	if err != nil {
		return explainCancel(err)
	}
	if !o.json {
		return printLines(c.OutOrStdout(), o.statsLines(c.start.Rules, s, gradings)...)
	}
	out := statsJSON{
		Games: len(s.Games), Wins: s.Wins, Best: s.Best, Mean: stats.MeanScore(s.Games), Accuracy: stats.MeanAccuracy(gradings),
		TopTiles: map[int64]int{}, Reached: map[int64]float64{}, Faults: map[review.Kind]float64{},
	}
	for tile, count := range s.TopTiles {
		out.TopTiles[tile.Value()] = count
	}
	for tile := game.Four; tile <= s.Top(); tile++ {
		out.Reached[tile.Value()] = s.Reached(tile)
	}
	for _, fault := range stats.FaultShares(gradings) {
		out.Faults[fault.Kind] = fault.Share
	}
	return printJSON(c.OutOrStdout(), out)
}

func (o *options) statsLines(rules game.Rules, s stats.Stats, gradings []stats.Grading) []string {
	const longestBar = 40
	if len(s.Games) == 0 {
		return []string{fmt.Sprintf("No games yet for %v. Finish one, and it will be summed up here.", rules), report.LeftOut}
	}
	lines := []string{
		fmt.Sprintf("Rules: %v", rules),
		fmt.Sprintf("Games: %d   Wins: %d   Best: %d   Mean score: %.1f", len(s.Games), s.Wins, s.Best, stats.MeanScore(s.Games)),
		"Top tiles:",
	}
	tiles := slices.Sorted(maps.Keys(s.TopTiles))
	slices.Reverse(tiles)
	for _, tile := range tiles {
		count := s.TopTiles[tile]
		lines = append(lines, fmt.Sprintf("%7v %s %d", tile, strings.Repeat("#", max(longestBar*count/len(s.Games), 1)), count))
	}
	lines = append(lines, report.LeftOut, "", "How often you reach:")
	for _, tile := range tiles {
		line := fmt.Sprintf("%7v %3.0f%%", tile, 100*s.Reached(tile))
		if split, timed := s.Fastest[tile]; timed {
			line += "   fastest " + report.Clock(split)
		}
		lines = append(lines, line)
	}
	if accuracy := stats.MeanAccuracy(gradings); accuracy != nil {
		lines = append(lines, fmt.Sprintf("Accuracy in your last games: %.0f%%", *accuracy))
	}
	if faults := stats.Habitual(stats.FaultShares(gradings)); len(faults) > 0 {
		lines = append(lines, fmt.Sprintf("What costs you most (practise it with %s):", o.command(append([]string{"puzzles"}, rules.Flags()...)...)))
		for _, fault := range faults {
			lines = append(lines, fmt.Sprintf("%6.0f%% %s", 100*fault.Share, report.KindName(fault.Kind)))
		}
	}
	return lines
}
