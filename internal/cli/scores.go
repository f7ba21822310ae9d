package cli

import (
	"github.com/spf13/cobra"

	"game2048/internal/report"
)

type scoreJSON struct {
	Place int    `json:"place"`
	Name  string `json:"name"`
	Score int64  `json:"score"`
}

func scoresCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "scores", Short: "Print the high scores",
		Long:    "Prints the high-score table of one set of rules, highest first.",
		Example: "  2048 scores --mode 256",
		RunE: o.withProfile(func(c call) error {
			table, err := c.profile.Table(c.start.Rules)
			if err != nil {
				return err
			}
			if o.json {
				return printJSONList(c.OutOrStdout(), "", len(table.Entries), func(i int) scoreJSON {
					return scoreJSON{Place: i + 1, Name: table.Entries[i].Name, Score: table.Entries[i].Score}
				}, "\n")
			}
			return printEach(c.OutOrStdout(), report.Scores(table.Entries))
		}),
	}
}
