package cli

import (
	"github.com/spf13/cobra"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
)

type hintJSON struct {
	Best      *string                 `json:"best"`
	Exact     bool                    `json:"exact"`
	WinChance map[string]coach.Chance `json:"win_chance,omitzero"`
	Target    game.Tile               `json:"target,omitzero"`
	Outlook   map[string]coach.Chance `json:"outlook,omitzero"`
	Why       string                  `json:"why"`
}

func hintCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use: "hint --board B", Short: "Rank the moves",
		Long:    "Gives the best move on a board, each move's chance, and why the best is best.\nThe chances are exact on 3x3, and estimated on 4x4.",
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
	adviser := o.coach()
	defer adviser.SaveCache()
	stop := showProgress("Thinking", func() float64 { return adviser.Progress(start.Rules) })
	hint, err := adviser.Hint(cmd.Context(), start.Rules, start.From)
	stop()
	if err != nil {
		return err
	}
	if o.json {
		return printJSON(cmd.OutOrStdout(), hintAsJSON(start.From, hint))
	}
	return printLines(cmd.OutOrStdout(), report.Hint("Best move: ", start.From, hint)...)
}

func hintAsJSON(board game.Board, hint coach.Hint) hintJSON {
	why, _ := report.WhyBest(board, hint)
	out := hintJSON{Exact: hint.Measure == coach.Win, Why: why.String()}
	if len(hint.Options) > 0 {
		out.Best = new(hint.Best.String())
	}
	chances := map[string]coach.Chance{}
	for _, option := range hint.Options {
		chances[option.Move.String()] = option.Chance
	}
	switch hint.Measure {
	case coach.Win:
		out.WinChance = chances
	case coach.Outlook:
		out.Target, out.Outlook = hint.Target, chances
	}
	return out
}
