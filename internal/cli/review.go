package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"game2048/internal/report"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
)

func reviewCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use: "review [ID | CODE]", Short: "See where a game was lost",
		Args: cobra.ArbitraryArgs, ValidArgsFunction: o.completeGames,
		Long:    "Reviews the last finished game, the one with an ID from 2048 history, or a\nshared one: give its code, its card, a file with either, or - for standard\ninput. Outside a terminal it prints a report.",
		Example: "  2048 review\n  2048 review --mode 256 --seed 42 --moves awwwddad",
		PreRun: func(_ *cobra.Command, args []string) {
			o.sizeComesLater = o.code.given || o.replay.given || len(args) > 0
		},
		RunE: o.withProfile(o.review),
	}
	cmd.Flags().Var(&o.seed, "seed", "The game's seed, `S`")
	cmd.Flags().Var(&o.moves, "moves", "Its moves `M`, in wasd")
	cmd.Flags().Var(&o.board, "board", "Its starting board, `B`")
	cmd.Flags().Var(&o.code, "code", "A shared game's `CODE`")
	cmd.Flags().Var(&o.replay, "replay", "A 2048verse `FILE`, or -")
	return cmd
}

func (o *options) review(c call) error {
	played, err := o.gameToReview(c)
	if err != nil {
		return err
	}
	if o.fullScreen() {
		return o.runScreen(c, screens.OpenReview{Game: played})
	}
	grader := c.library.Grader(played)
	stop := showProgress("Grading", grader.Progress)
	graded, err := c.library.Review(c.Context(), played, grader)
	stop()
	if err != nil {
		return err
	}
	if o.json {
		return printReviewJSON(c.OutOrStdout(), graded)
	}
	return printLines(c.OutOrStdout(), append(report.Review(graded), o.wayToShare(played)...)...)
}

// wayToShare gives the command that shares a review. It is nil if the game has no code, or one too long to print.
func (o *options) wayToShare(played store.Played) []string {
	if played.Record.Dealt != nil {
		return nil
	}
	command, fits := o.command("share", string(played.ID)), true
	if played.ID == "" {
		command, fits = report.CodeCommand(played)
	}
	if !fits {
		return nil
	}
	return []string{"", "To share this review:", command}
}

func shareCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "share [ID]", Short: "Print a card for a chat", Args: atMost(1), ValidArgsFunction: o.completeGames,
		Long:    "Prints the result of the last finished game, or of the one with an ID. Its last\nline is a command that opens the same review anywhere.",
		Example: "  2048 share",
		RunE:    o.withProfile(o.share),
	}
}

func (o *options) share(c call) error {
	played, err := o.storedGame(c)
	if err != nil {
		return err
	}
	summary, err := c.library.ReviewSummary(c.Context(), played.Game)
	if err != nil {
		return err
	}
	card := report.CardOf(played, summary.Grading)
	if card.File != "" {
		path, err := c.profile.Store().SaveCode(card.File, card.Code)
		if err != nil {
			return err
		}
		fmt.Fprintln(c.ErrOrStderr(), report.SendTheFile(path))
	}
	return printLines(c.OutOrStdout(), card.String())
}
