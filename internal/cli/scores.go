package cli

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"game2048/internal/highscores"
	"game2048/internal/plaintext"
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
		RunE: o.withPlayer(func(c call) error {
			table, err := c.player.Table(c.start.Rules)
			if err != nil {
				return err
			}
			if o.json {
				return printJSONList(c.OutOrStdout(), "", len(table.Entries), func(i int) scoreJSON {
					return scoreJSON{Place: i + 1, Name: table.Entries[i].Name, Score: table.Entries[i].Score}
				}, "\n")
			}
			out := bufio.NewWriter(c.OutOrStdout())
			printScores(out, table.Entries)
			return out.Flush()
		}),
	}
}

func printScores(out *bufio.Writer, entries []highscores.Entry) {
	if len(entries) == 0 {
		fmt.Fprintln(out, "No scores yet. Finish a game, and its score will appear here.")
		return
	}
	const widestName = 50
	nameWidth := len("Name")
	for _, entry := range entries {
		if len(entry.Name) > nameWidth {
			nameWidth = min(max(nameWidth, plaintext.Width(entry.Name)), widestName)
		}
	}
	placeWidth := max(len("Place"), len(fmt.Sprint(len(entries))))
	scoreWidth := max(len("Score"), len(fmt.Sprint(entries[0].Score)))
	fmt.Fprintf(out, "%*s  %-*s  %*s\n", placeWidth, "Place", nameWidth, "Name", scoreWidth, "Score")
	for i, entry := range entries {
		fmt.Fprintf(out, "%*d  %s  %*d\n", placeWidth, i+1, plaintext.Fit(entry.Name, nameWidth), scoreWidth, entry.Score)
	}
}
