package cli

import (
	"github.com/spf13/cobra"

	"game2048/internal/coach"
)

type hintJSON struct {
	Best      *string                 `json:"best"`
	Exact     bool                    `json:"exact"`
	WinChance map[string]coach.Chance `json:"win_chance,omitzero"`
}

func hintCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use: "hint --board B", Short: "Give the best move",
		Long:    "Gives the best move on a board: exactly on 3x3, with each move's chance of\nwinning, and by search on 4x4.",
		Example: "  2048 hint --board 2,2,128/8,8,16/0,4,64",
		RunE:    o.hint,
	}
	cmd.Flags().Var(&o.board, "board", "The board `B`, by rows")
	return cmd
}

func (o *options) hint(cmd *cobra.Command, _ []string) error {
	start, err := o.start()
	if err != nil {
		return err
	}
	if !o.board.given {
		return usagef("hint needs a board, as in --board 2,2,0/0,4,0/0,0,0")
	}
	var adviser coach.Coach
	stop := showProgress("Thinking", func() float64 { return adviser.Progress(start.Rules) })
	advice, err := adviser.Advise(cmd.Context(), start.Rules, start.From)
	stop()
	if err != nil {
		return explainCancel(err)
	}
	if !o.json {
		return printLines(cmd.OutOrStdout(), "Best move: "+advice.String())
	}
	report := hintJSON{Exact: coach.MethodFor(start.Rules) == coach.Exact}
	if advice.CanMove {
		report.Best = new(advice.Best.String())
	}
	if report.Exact {
		report.WinChance = map[string]coach.Chance{}
		for _, option := range advice.Options {
			report.WinChance[option.Move.String()] = option.Chance
		}
	}
	return printJSON(cmd.OutOrStdout(), report)
}
