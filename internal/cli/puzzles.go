package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"game2048/internal/plaintext"
	"game2048/internal/puzzle"
	"game2048/internal/review"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

type puzzleJSON struct {
	Board     string      `json:"board"`
	Solutions []string    `json:"solutions"`
	Reason    review.Kind `json:"reason"`
	Game      *store.ID   `json:"game"`
	Number    *int        `json:"number"`
	Due       bool        `json:"due"`
}

func puzzlesCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "puzzles", Short: "Practise your mistakes",
		Long:    "Practises positions that you got wrong, and a starter set. Outside a terminal it\nlists them.",
		Example: "  2048 puzzles\n  2048 puzzles --mode 256",
		RunE:    o.withProfile(o.puzzles),
	}
}

func (o *options) puzzles(c call) error {
	if o.fullScreen() {
		return o.runScreen(c, screens.OpenPuzzles{Rules: c.start.Rules})
	}
	listed, err := listPuzzles(c)
	switch {
	case err != nil:
		return err
	case o.json:
		return printJSON(c.OutOrStdout(), listed)
	case len(listed) == 0:
		return printLines(c.OutOrStdout(), "No puzzles yet. Each game that you finish can add some.")
	}
	headings := []string{"Due", "From", "About", "Board"}
	return printEach(c.OutOrStdout(), plaintext.Table(headings, len(listed), func(i int) []string { return listed[i].cells() }))
}

// cells are the puzzle's row in the printed list.
func (p puzzleJSON) cells() []string {
	due := "later"
	if p.Due {
		due = "now"
	}
	from := "starter set"
	if p.Game != nil {
		from = fmt.Sprintf("%s, move %d", *p.Game, *p.Number)
	}
	return []string{due, from, string(p.Reason), p.Board}
}

// listPuzzles leaves out a puzzle if the coach doesn't grade its tempting move a fault, or can't say why.
func listPuzzles(c call) ([]puzzleJSON, error) {
	now := time.Now()
	var read ui.Fraction
	defer showProgress("Reading your games", read.Get)()
	set, err := c.library.Puzzles(c.Context(), c.start.Rules, now, read.Set)
	if err != nil {
		return nil, err
	}
	listed := []puzzleJSON{}
	for _, p := range set.Puzzles {
		question, err := puzzle.Pose(c.Context(), c.coach, c.start.Rules, p, set.Home.Symmetry)
		if err != nil {
			return nil, err
		}
		out := puzzleJSON{Board: question.Board.String(), Reason: question.Fault().Reason.Flaw.Kind(), Due: p.IsDue(now)}
		for _, solution := range question.Solutions() {
			out.Solutions = append(out.Solutions, solution.String())
		}
		if !p.IsStarter() {
			out.Game, out.Number = &p.Game, &p.Number
		}
		if question.HasLesson() {
			listed = append(listed, out)
		}
	}
	return listed, nil
}
