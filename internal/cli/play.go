package cli

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/line"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/session"
	"game2048/internal/tui"
	"game2048/internal/tui/screens"
	"game2048/internal/words"
)

func playCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "2048",
		Short: "Play 2048 and Refreshing Game - 256 in a terminal",
		Long:  "Slide and merge tiles. Arrows move, ? lists the keys, q saves and leaves.",
		Example: `  2048              Play classic 2048, or resume your game
  2048 --mode 256   Play Refreshing Game - 256, on a 3x3 board`,
		Args: rejectUnknownCommand,
		RunE: o.withProfile(o.play),
	}
	cmd.Flags().BoolVar(&o.fresh, "new", false, "Start over")
	cmd.Flags().BoolVar(&o.guide, "guide", false, "Hold bad moves back")
	cmd.Flags().Var(&o.seed, "seed", "Practise game number `N`")
	cmd.Flags().Var(&o.board, "board", "Practise from board `B`")
	return cmd
}

func (o *options) play(c call) error {
	if o.scores != "" { // better to hear of a wrong path now than after a long game
		if _, err := c.profile.Table(c.start.Rules); err != nil {
			return err
		}
	}
	if err := coach.Check(c.start.Rules, c.start.Start().Board); o.guide && err != nil {
		return usagef("--guide: %w", err)
	}
	interactive := isTerminal(os.Stdin) || isPipeTerminal(os.Stdin)
	s := o.firstGame(c.profile, c.start, interactive)
	c.profile.MentionUnusedTable(s.Rules())
	if o.fullScreen() {
		c.profile.MentionOtherMode(s.Rules())
		return o.runScreen(c, screens.OpenPlay{Session: s})
	}
	if isPipeTerminal(os.Stdout) && !o.plain {
		fmt.Fprintf(c.ErrOrStderr(), "For the full screen, run this in Windows Terminal, or as: winpty %s\n", report.Program())
	}
	c.profile.FindBest()
	c.profile.TableOrWarning(s.Rules())
	if o.fresh {
		c.profile.Flush() // so that the given-up game's place in the table is printed before the new board
	}
	err := line.Play(c.Context(), line.Options{
		Profile: c.profile, Coach: c.coach, In: os.Stdin, Out: c.OutOrStdout(), Err: c.ErrOrStderr(),
		Interactive: interactive, AskName: interactive && o.name == "", Guided: o.guide,
	})
	if err == nil && !c.profile.Current().Finished() {
		o.sayGoodbye(c)
	}
	return err
}

func (o *options) firstGame(profile *session.Profile, start game.Record, interactive bool) *session.Session {
	switch {
	case o.seed.given || o.board.given:
		return profile.Play(profile.Practice(start))
	case !interactive:
		return profile.Play(profile.DealPiped(start.Rules))
	}
	if o.fresh {
		profile.Play(profile.Find(start.Rules)).GiveUp()
		return profile.Play(profile.Deal(start.Rules))
	}
	return profile.Play(profile.Resume(start.Rules))
}

func (o *options) runScreen(c call, first screens.Open) error {
	result, err := tui.Run(c.Context(), tui.Options{
		Profile: c.profile, Library: library.New(c.profile.Store(), c.coach), Coach: c.coach, First: first,
		Animate: !o.noAnimation, ASCII: o.ascii, Guided: o.guide,
		Language: cmp.Or(words.Code(c.profile.Settings().Language), words.SystemCode()).Load(),
	})
	*c.language = result.Language
	for _, warning := range result.Warnings {
		c.say(c.ErrOrStderr(), warning)
	}
	if !result.Printed.IsEmpty() {
		c.say(c.OutOrStdout(), result.Printed)
	}
	if c.profile.Current() != nil {
		o.sayGoodbye(c)
	}
	return err
}

// sayGoodbye prints the score and the command to resume or play again. It closes the profile
// first, so as to promise only what is on disk.
func (o *options) sayGoodbye(c call) {
	s := c.profile.Current()
	s.Enter()
	unsaved := c.close()
	goodbye := words.Say("Score {score}.").With("score", words.Number(s.State().Score))
	if len(unsaved) == 0 {
		goodbye = words.Sentences(goodbye, wayBack(s, words.Verbatim(o.commandFor(c, s))))
	}
	c.say(c.OutOrStdout(), goodbye)
}

// wayBack says what a command does for the game that has been left.
func wayBack(s *session.Session, command words.Text) words.Text {
	// Translators: printed on leaving. {command} is for the player to copy, so it stays at the end, with no mark after it.
	again := words.Say("Play again with: {command}").With("command", command)
	place, entered := s.Submission().Place()
	switch {
	case entered:
		// Translators: printed on leaving. The score is in the high scores, under the player's {name}.
		entry := words.Say("Place {rank} of {total} as {name}.").With("name", report.Inert(s.Name()))
		return words.Sentences(report.AtPlace(entry, place), again)
	case s.Finished():
		return again
	case s.IsSecondTry():
		// Translators: printed on leaving. {command} stays at the end, with no mark after it.
		return words.Say("Resume your second try with: {command}").With("command", command)
	case s.Practice() && s.CanUndo():
		// Translators: printed on leaving. {command} starts the program, in which {key} leads to the tab Past games.
		practice := words.Say("Practice: resume it from Past games ({key}) in: {command}")
		return practice.With("key", report.ScoresKey).With("command", command)
	}
	// Translators: printed on leaving. {command} stays at the end, with no mark after it.
	return words.Say("Resume with: {command}").With("command", command)
}

// commandFor is the command that starts the program as it was started for a game.
func (o *options) commandFor(c call, s *session.Session) string {
	flags := s.Rules().Flags()
	if o.name != "" {
		flags = append(flags, "--name", plaintext.ShellWord(o.name))
	}
	if o.plain {
		flags = append(flags, "--plain")
	}
	if c.profile.HasChosenTable(s.Rules()) {
		flags = append(flags, "--scores", plaintext.ShellWord(expandHome(o.scores)))
	}
	return o.command(flags...)
}
