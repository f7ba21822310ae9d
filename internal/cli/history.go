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
	Goal         game.Tile         `json:"goal"`
	Seed         game.Seed         `json:"seed,string"`
	Board        game.Board        `json:"board,omitzero"`
	Moves        string            `json:"moves"`
	Score        game.Score        `json:"score"`
	CountedScore game.Score        `json:"counted_score"`
	TopTile      game.Tile         `json:"top_tile"`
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
		RunE: o.withProfile(func(c call) error {
			history := c.library.Games(o.ruleFilter(c.start.Rules))
			if !o.json {
				return printEach(c.OutOrStdout(), report.History(history, library.Lost(c.Context(), history)))
			}
			return printJSONList(c.OutOrStdout(), "", len(history), func(i int) gameJSON { return gameAsJSON(history[i]) }, "\n")
		}),
	}
}

func gameAsJSON(g store.Game) gameJSON {
	rules := g.Record.Rules
	seconds, splits := g.Timing.InSeconds()
	return gameJSON{
		ID: g.ID, Mode: rules.Mode, Size: rules.Size, Goal: rules.Goal,
		Seed: g.Record.Seed, Board: g.Record.From, Moves: g.Record.Moves.String(),
		Score: g.Score, CountedScore: g.CountedScore, TopTile: g.Top,
		Finished: g.Finished, Won: g.Won(), Assisted: g.Assisted, Practice: g.Practice,
		Started: g.Started.Format(time.RFC3339), Seconds: seconds, Splits: splits,
	}
}
