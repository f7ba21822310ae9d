package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/store"
)

type gameJSON struct {
	ID       store.ID   `json:"id"`
	Mode     game.Mode  `json:"mode"`
	Size     int        `json:"size"`
	Goal     int64      `json:"goal"`
	Seed     game.Seed  `json:"seed,string"`
	Board    string     `json:"board,omitempty"`
	Moves    string     `json:"moves"`
	Score    game.Score `json:"score"`
	Counted  game.Score `json:"counted_score"`
	TopTile  int64      `json:"top_tile"`
	Finished bool       `json:"finished"`
	Won      bool       `json:"won"`
	Assisted bool       `json:"assisted"`
	Practice bool       `json:"practice"`
	Started  string     `json:"started"`
}

func historyCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "history", Short: "List your games",
		Long:    "Lists games, newest first: those of all rules, unless a flag names some.",
		Example: "  2048 history --json",
		RunE: o.withPlayer(func(cmd *cobra.Command, player *session.Player, start game.Record) error {
			history := player.History().Where(o.ruleFilter(start.Rules))
			if !o.json {
				return printHistory(cmd.OutOrStdout(), history)
			}
			games := make([]gameJSON, len(history))
			for i, g := range history {
				rules := g.Record.Rules
				games[i] = gameJSON{
					ID: g.ID, Mode: rules.Mode, Size: rules.Size, Goal: rules.Goal.Value(),
					Seed: g.Record.Seed, Board: g.Record.From.String(), Moves: g.Record.Moves.String(),
					Score: g.Score, Counted: g.Counted, TopTile: g.Top.Value(),
					Finished: g.Finished, Won: g.Won(), Assisted: g.Assisted, Practice: g.Practice,
					Started: g.Started.Format(time.RFC3339),
				}
			}
			return printJSON(cmd.OutOrStdout(), games)
		}),
	}
}

func printHistory(out io.Writer, history session.History) error {
	if len(history) == 0 {
		return printLines(out, "No games yet. Each game that you play will appear here.")
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tStarted\tRules\t  Score\t Tile\tResult")
	for _, g := range history {
		fmt.Fprintf(table, "%s\t%s\t%v\t%7d\t%5v\t%s\n",
			g.ID, g.Started.Local().Format("2006-01-02 15:04"), g.Record.Rules, g.Score, g.Top, session.Status(g))
	}
	_ = table.Flush() // a Builder doesn't fail
	_, err := io.WriteString(out, text.String())
	return err
}

type statsJSON struct {
	Games    int           `json:"games"`
	Wins     int           `json:"wins"`
	Best     game.Score    `json:"best"`
	Mean     float64       `json:"mean_score"`
	TopTiles map[int64]int `json:"top_tiles"`
}

func statsCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "stats", Short: "Sum your games up",
		Long:    "Sums up the games of one set of rules.\n" + session.LeftOut,
		Example: "  2048 stats --mode 256",
		RunE: o.withPlayer(func(cmd *cobra.Command, player *session.Player, start game.Record) error {
			stats := player.History().Stats(start.Rules)
			if !o.json {
				return printLines(cmd.OutOrStdout(), statsLines(start.Rules, stats)...)
			}
			report := statsJSON{Games: len(stats.Scores), Wins: stats.Wins, Best: stats.Best, Mean: stats.Mean, TopTiles: map[int64]int{}}
			for tile, count := range stats.TopTiles {
				report.TopTiles[tile.Value()] = count
			}
			return printJSON(cmd.OutOrStdout(), report)
		}),
	}
}

func statsLines(rules game.Rules, stats session.Stats) []string {
	const longestBar = 40
	if len(stats.Scores) == 0 {
		return []string{fmt.Sprintf("No games yet for %v. Finish one, and it will be summed up here.", rules), session.LeftOut}
	}
	lines := []string{
		fmt.Sprintf("Rules: %v", rules),
		fmt.Sprintf("Games: %d   Wins: %d   Best: %d   Mean score: %.1f", len(stats.Scores), stats.Wins, stats.Best, stats.Mean),
		"Top tiles:",
	}
	for _, tile := range slices.Backward(slices.Sorted(maps.Keys(stats.TopTiles))) {
		count := stats.TopTiles[tile]
		lines = append(lines, fmt.Sprintf("%7v %s %d", tile, strings.Repeat("#", max(longestBar*count/len(stats.Scores), 1)), count))
	}
	return append(lines, session.LeftOut)
}
