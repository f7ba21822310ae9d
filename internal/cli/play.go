package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"game2048/internal/game"
	"game2048/internal/line"
	"game2048/internal/plaintext"
	"game2048/internal/session"
	"game2048/internal/tui"
)

func playCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "2048",
		Short: "Play 2048 and Refreshing Game - 256 in a terminal",
		Long:  "Slide and merge tiles. Arrows move, ? lists the keys, q saves and leaves.",
		Example: `  2048              Play classic 2048, or resume your game
  2048 --mode 256   Play Refreshing Game - 256, on a 3x3 board
  2048 review       See where your last game was lost`,
		Args: rejectUnknownCommand,
		RunE: o.withPlayer(o.play),
	}
	cmd.Flags().BoolVar(&o.fresh, "new", false, "Start over")
	cmd.Flags().Var(&o.seed, "seed", "Practise game number `N`")
	cmd.Flags().Var(&o.board, "board", "Practise from board `B`")
	return cmd
}

func (o *options) play(cmd *cobra.Command, player *session.Player, start game.Record) error {
	if o.scores != "" { // better to hear of a wrong path now than after a long game
		if _, err := player.Table(start.Rules); err != nil {
			return err
		}
	}
	interactive := isTerminal(os.Stdin)
	var s *session.Session
	switch {
	case o.seed.given || o.board.given:
		s = player.Practise(game.Begin(start.Rules, start.Seed, start.From))
	case !interactive:
		s = player.OneOff(start.Rules)
	case o.fresh:
		s = player.NewGame(player.Resume(start.Rules))
	default:
		s = player.Resume(start.Rules)
	}
	if o.fullScreen() {
		return o.runScreen(cmd, tui.Options{Player: player, Session: s})
	}
	err := line.Play(cmd.Context(), line.Options{
		Player: player, Session: s, In: os.Stdin, Out: cmd.OutOrStdout(), Err: cmd.ErrOrStderr(),
		Interactive: interactive, AskName: interactive && o.name == "",
	})
	if err == nil && !s.Finished() {
		o.sayGoodbye(cmd, player, s)
	}
	return err
}

func (o *options) runScreen(cmd *cobra.Command, options tui.Options) error {
	options.Animate = !o.noAnimation
	result, err := tui.Run(cmd.Context(), options)
	for _, warning := range result.Warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), warning)
	}
	if result.Shared != "" {
		fmt.Fprintln(cmd.OutOrStdout(), result.Shared)
	}
	if result.Session != nil {
		o.sayGoodbye(cmd, options.Player, result.Session)
	}
	return err
}

// sayGoodbye gives the score and the way back. It closes the player first, so
// as to promise only what is on disk.
func (o *options) sayGoodbye(cmd *cobra.Command, player *session.Player, s *session.Session) {
	s.Enter("")
	player.Close()
	way := "Resume with: "
	switch {
	case s.Unsaved():
		way = "It could not be saved. Play again with: "
	case s.EnteredAs() != "":
		place, _ := s.Place()
		way = fmt.Sprintf("Place %v as %s. Play again with: ", place, s.EnteredAs())
	case s.Finished():
		way = "Play again with: "
	case s.Practice() && s.CanUndo():
		way = "Practice: resume it from Past games (t) in: "
	}
	words := append([]string{"2048"}, s.Rules().Flags()...)
	if o.plain {
		words = append(words, "--plain")
	}
	if o.dataDir != "" {
		words = append(words, "--data-dir", shellWord(o.dataDir))
	}
	if player.HasChosenTable(s.Rules()) {
		words = append(words, "--scores", shellWord(o.scores))
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Score %d. %s%s\n", s.State().Score, way, plaintext.Clean(strings.Join(words, " ")))
}

func shellWord(word string) string {
	if !strings.ContainsAny(word, " \t'\"$&|;<>()*?[]{}#!`") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
