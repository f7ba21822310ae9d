package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/report"
	"game2048/internal/store"
)

type gameJSON struct {
	ID           store.ID          `json:"id"`
	Mode         game.Mode         `json:"mode"`
	Size         int               `json:"size"`
	Goal         int64             `json:"goal"`
	Seed         game.Seed         `json:"seed,string"`
	Board        string            `json:"board,omitempty"`
	Moves        string            `json:"moves"`
	Score        game.Score        `json:"score"`
	CountedScore game.Score        `json:"counted_score"`
	TopTile      int64             `json:"top_tile"`
	Finished     bool              `json:"finished"`
	Won          bool              `json:"won"`
	Assisted     bool              `json:"assisted"`
	Practice     bool              `json:"practice"`
	Started      string            `json:"started"`
	Seconds      *float64          `json:"seconds"`
	Splits       map[int64]float64 `json:"splits"`
}

func historyCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "history", Short: "List your games",
		Long:    "Lists games, newest first: those of all rules, unless a flag names some.",
		Example: "  2048 history --json",
		RunE: o.withPlayer(func(c call) error {
			history := c.library.Games(o.ruleFilter(c.start.Rules))
			if !o.json {
				return printHistory(c.OutOrStdout(), history, library.Lost(c.Context(), history))
			}
			games := make([]gameJSON, len(history))
			for i, g := range history {
				rules := g.Record.Rules
				games[i] = gameJSON{
					ID: g.ID, Mode: rules.Mode, Size: rules.Size, Goal: rules.Goal.Value(),
					Seed: g.Record.Seed, Board: g.Record.From.String(), Moves: g.Record.Moves.String(),
					Score: g.Score, CountedScore: g.CountedScore, TopTile: g.Top.Value(),
					Finished: g.Finished, Won: g.Won(), Assisted: g.Assisted, Practice: g.Practice,
					Started: g.Started.Format(time.RFC3339),
				}
				games[i].Seconds, games[i].Splits = g.Timing.InSeconds()
			}
			return printJSON(c.OutOrStdout(), games)
		}),
	}
}

func printHistory(out io.Writer, history []store.Game, lost map[store.ID]bool) error {
	if len(history) == 0 {
		return printLines(out, "No games yet. Each game that you play will appear here.")
	}
	rows := []string{"ID\tStarted\tRules\t  Score\t Tile\tResult"}
	for _, g := range history {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%v\t%7d\t%5v\t%s",
			g.ID, g.Started.Local().Format("2006-01-02 15:04"), g.Record.Rules, g.Score, g.Top, report.Status(g, lost[g.ID])))
	}
	return printColumns(out, rows)
}
