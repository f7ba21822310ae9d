package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"game2048/internal/game"
	"game2048/internal/plaintext"
)

// unknown refuses a word, naming what is accepted and what may have been meant.
func unknown(kind, typed string, accepted []string) error {
	choices := plaintext.List(accepted, "or")
	return usagef("unknown %s %.40q: use %s.%s", kind, typed, choices, suggestion(typed, accepted, ""))
}

// suggestion borrows Cobra's matching of command names for any kind of word.
func suggestion(typed string, words []string, prefix string) string {
	var parent cobra.Command
	for _, word := range words {
		parent.AddCommand(&cobra.Command{Use: word, Run: func(*cobra.Command, []string) {}})
	}
	const farthest = 2
	for distance := 1; distance <= farthest && distance < len(typed); distance++ {
		parent.SuggestionsMinimumDistance = distance
		if near := parent.SuggestionsFor(typed); len(near) > 0 {
			return fmt.Sprintf(" Did you mean %s%s?", prefix, near[0])
		}
	}
	return ""
}

func rejectUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if slices.Contains(game.ModeNames(), args[0]) {
		return usagef("unknown command %q. Did you mean --mode %[1]s?", args[0])
	}
	return unknown("command", args[0], commandNames(root))
}

func commandNames(root *cobra.Command) (names []string) {
	for _, cmd := range root.Commands() {
		if cmd.IsAvailableCommand() {
			names = append(names, cmd.Name())
		}
	}
	return names
}

func explainFlagError(cmd *cobra.Command, err error) error {
	missing, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return usagef("%w: see %s --help", err, cmd.CommandPath())
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	meant := suggestion(missing.GetSpecifiedName(), names, "--")
	return usagef("%w.%s %s --help lists the flags.", err, meant, cmd.CommandPath())
}
