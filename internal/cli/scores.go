package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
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
			// Rows are written one by one, as a table may have millions.
			out := bufio.NewWriter(c.OutOrStdout())
			if o.json {
				printScoresAsJSON(out, table.Entries)
			} else {
				printScores(out, table.Entries)
			}
			return out.Flush()
		}),
	}
}

func printScoresAsJSON(out *bufio.Writer, entries []highscores.Entry) {
	var row bytes.Buffer
	encoder := json.NewEncoder(&row)
	encoder.SetEscapeHTML(false)
	_ = out.WriteByte('[') // Flush reports any failure
	for i, entry := range entries {
		if row.Reset(); i > 0 {
			row.WriteByte(',')
		}
		_ = encoder.Encode(scoreJSON{Place: i + 1, Name: entry.Name, Score: entry.Score})
		_, _ = out.Write(bytes.TrimSuffix(row.Bytes(), []byte("\n")))
	}
	fmt.Fprintln(out, "]")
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
			nameWidth = min(max(nameWidth, ansi.StringWidth(entry.Name)), widestName)
		}
	}
	placeWidth := max(len("Place"), len(fmt.Sprint(len(entries))))
	scoreWidth := max(len("Score"), len(fmt.Sprint(entries[0].Score)))
	fmt.Fprintf(out, "%*s  %-*s  %*s\n", placeWidth, "Place", nameWidth, "Name", scoreWidth, "Score")
	for i, entry := range entries {
		fmt.Fprintf(out, "%*d  %s  %*d\n", placeWidth, i+1, plaintext.Fit(entry.Name, nameWidth), scoreWidth, entry.Score)
	}
}
