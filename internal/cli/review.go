package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/replay"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
)

func reviewCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use: "review [ID]", Short: "See where a game was lost", Args: atMost(1),
		Long:    "Reviews the last finished game, the one with an ID from 2048 history, or the\none that the flags give. Outside a terminal it prints a report.",
		Example: "  2048 review\n  2048 review --mode 256 --seed 42 --moves awwwddad",
		RunE:    o.withPlayer(o.review),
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
	graded, err := c.grade(played)
	if err != nil {
		return err
	}
	if o.json {
		return printJSON(c.OutOrStdout(), reviewAsJSON(graded))
	}
	lines := report.Review(graded)
	if played.Record.Dealt == nil {
		lines = append(lines, "", "To share this review:", report.ReviewCommand(played.Record))
	}
	return printLines(c.OutOrStdout(), lines...)
}

func (c call) grade(played store.Played) (review.Review, error) {
	grader := c.library.Grader(played)
	progress := showProgress("Grading", grader.Progress)
	defer progress.stop()
	graded, err := grader.Run(c.Context())
	return graded, explainCancel(err)
}

func (o *options) gameToReview(c call) (store.Played, error) {
	recorded, sources := o.seed.given || o.moves.given || o.board.given, c.Flags().NArg()
	for _, given := range []bool{recorded, o.code.given, o.replay.given} {
		if given {
			sources++
		}
	}
	switch {
	case sources > 1:
		return store.Played{}, usagef("give one game: an ID, or --seed and --moves, or --code, or --replay")
	case recorded && (!o.seed.given || !o.moves.given):
		return store.Played{}, usagef("a game is given by both --seed and --moves, as in --seed 42 --moves wdd")
	case recorded:
		return fromMoves(c.start, o.moves.value)
	case o.code.given:
		return fromCode(o.code.value)
	case o.replay.given:
		return fromReplay(o.replay.value)
	}
	return o.storedGame(c)
}

// storedGame is the one that the argument names, or else the last finished.
func (o *options) storedGame(c call) (store.Played, error) {
	if c.Flags().NArg() == 0 {
		return c.library.LastFinished(o.ruleFilter(c.start.Rules))
	}
	played, err := c.library.Find(c.Flags().Arg(0))
	if errors.Is(err, library.ErrNoGame) {
		err = fmt.Errorf("no game has the ID %.40q: %s history lists your games", c.Flags().Arg(0), report.Program())
	}
	return played, err
}

func fromMoves(record game.Record, letters string) (store.Played, error) {
	var timeline game.Timeline
	var err error
	record.Moves, err = game.ParseMoves(letters)
	if err == nil {
		timeline, err = record.Replay()
	}
	if err != nil {
		return store.Played{}, usagef("--moves: %w", err)
	}
	return store.Unstored(timeline, nil), nil
}

func fromCode(code string) (store.Played, error) {
	var timeline game.Timeline
	shared, err := replay.ParseCode(code)
	if err == nil {
		timeline, err = shared.Record.Replay()
	}
	if err != nil {
		return store.Played{}, usagef("--code: %w", err)
	}
	return store.Unstored(timeline, shared.Autoplayed), nil
}

func fromReplay(path string) (played store.Played, err error) {
	file, name := os.Stdin, "standard input"
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return played, fmt.Errorf("can't read the replay: %w", err)
		}
		defer file.Close()
		name = path
	}
	var timeline game.Timeline
	data, err := io.ReadAll(io.LimitReader(file, replay.MaxVerseBytes+1))
	if err == nil {
		timeline, err = replay.ParseVerse(data)
	}
	if err != nil {
		return played, fmt.Errorf("can't use the replay in %s: %w", name, err)
	}
	return store.Unstored(timeline, nil), nil
}

func shareCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "share [ID]", Short: "Print a card for a chat", Args: atMost(1),
		Long:    "Prints the result of the last finished game, or of the one with an ID. Its last\nline is a command that opens the same review anywhere.",
		Example: "  2048 share",
		RunE: o.withPlayer(func(c call) error {
			played, err := o.storedGame(c)
			if err != nil {
				return err
			}
			graded, err := c.grade(played)
			if err != nil {
				return err
			}
			return printLines(c.OutOrStdout(), report.CardOf(played, graded).String())
		}),
	}
}
