package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/store"
	"game2048/internal/tui/theme"
)

func completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion SHELL", Short: "Print shell completions", ValidArgs: shells, Args: atMost(1),
		Long:    "Prints the completion script for bash, zsh, fish or powershell.",
		Example: "  source <(2048 completion bash)",
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch shell := strings.Join(args, ""); shell {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				root.Use = report.Program()
				return root.GenPowerShellCompletionWithDesc(out)
			case "":
				return usagef("name a shell: bash, zsh, fish or powershell")
			default:
				return unknown("shell", shell, shells)
			}
		},
	}
}

// completeFlags gives the values of a command's flags. A shell offers file names unless told not to.
func completeFlags(cmd *cobra.Command) {
	var sizes, tiles []string
	for size := game.MinSize; size <= game.MaxSize; size++ {
		sizes = append(sizes, strconv.Itoa(size))
	}
	for tile := game.Tile(3); tile <= 17; tile++ { // from 8 to the most that 4x4 can reach
		tiles = append(tiles, tile.String())
	}
	keepOrder := cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
	for flag, values := range map[string][]string{
		"mode": game.ModeNames(), "theme": theme.Names(), "keys": keyboards, "lang": languages(),
		"size": sizes, "goal": tiles, "until": tiles,
		"name": nil, "seed": nil, "board": nil, "moves": nil, "games": nil,
	} {
		// This fails only for a flag that the command doesn't have.
		_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, keepOrder))
	}
	_ = cmd.MarkFlagDirname("data-dir")
	if cmd.ValidArgsFunction == nil && cmd.ValidArgs == nil {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
}

func (o *options) completeGames(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	if len(args) == 0 {
		for _, g := range store.New(o.dataPath(), store.Listener{}).All() {
			description := report.Points(g.Score).String() + ", " + g.Started.Local().Format("Jan 2 15:04")
			ids = append(ids, cobra.CompletionWithDesc(string(g.ID), description))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

func (o *options) completeLessons(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	if start, err := o.start(); err == nil && len(args) == 0 {
		for _, lesson := range course.For(start.Rules).Lessons {
			ids = append(ids, cobra.CompletionWithDesc(string(lesson.ID), lesson.Title.String()))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}
