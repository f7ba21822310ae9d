package cli

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"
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
			if !o.json {
				return printLines(c.OutOrStdout(), scoreLines(table.Entries)...)
			}
			rows := make([]scoreJSON, len(table.Entries))
			for i, entry := range table.Entries {
				rows[i] = scoreJSON{Place: i + 1, Name: entry.Name, Score: entry.Score}
			}
			return printJSON(c.OutOrStdout(), rows)
		}),
	}
}

func scoreLines(entries []highscores.Entry) []string {
	if len(entries) == 0 {
		return []string{"No scores yet. Finish a game, and its score will appear here."}
	}
	const widestName = 50
	nameWidth := len("Name")
	for _, entry := range entries {
		nameWidth = min(max(nameWidth, ansi.StringWidth(entry.Name)), widestName)
	}
	placeWidth := max(len("Place"), len(fmt.Sprint(len(entries))))
	scoreWidth := max(len("Score"), len(fmt.Sprint(entries[0].Score)))
	format := func(place, name, score string) string {
		return fmt.Sprintf("%*s  %s  %*s", placeWidth, place, plaintext.Fit(name, nameWidth), scoreWidth, score)
	}
	lines := []string{format("Place", "Name", "Score")}
	for i, entry := range entries {
		lines = append(lines, format(fmt.Sprint(i+1), entry.Name, fmt.Sprint(entry.Score)))
	}
	return lines
}
