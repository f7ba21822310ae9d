package cli

import (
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
				return printEach(c.OutOrStdout(), report.History(history, library.Lost(c.Context(), history)))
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
