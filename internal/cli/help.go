package cli

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"game2048/internal/plaintext"
	"game2048/internal/report"
)

// A release build sets these. Any other build uses what the Go tool recorded.
var version, commit string

func versionText() string {
	var builtVersion, builtCommit string
	if info, ok := debug.ReadBuildInfo(); ok {
		builtVersion = strings.Trim(info.Main.Version, "()")
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				builtCommit = setting.Value
			}
		}
	}
	return fmt.Sprintf("%s (commit %.12s)", cmp.Or(version, builtVersion, "devel"), cmp.Or(commit, builtCommit, "unknown"))
}

func (o *options) helpCommand(root *cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: "help [COMMAND]", Short: "Explain a command", Args: atMost(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return commandNames(root), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			about, _, _ := root.Find(args)
			if about == root && len(args) > 0 {
				return rejectUnknownCommand(root, args)
			}
			return about.Help()
		},
	}
	o.addSharedFlags(cmd)
	return cmd
}

// printHelp sets commands and flags in two columns, so that it fits 80x24.
func (o *options) printHelp(cmd *cobra.Command, _ []string) {
	usageLine := "Usage: " + report.Program() + strings.TrimPrefix(cmd.UseLine(), "2048")
	lines := []string{usageLine, cmd.Long, runnable(cmd.Example), ""}
	var commands []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, fmt.Sprintf(" %-11s%s", sub.Name(), sub.Short))
		}
	}
	if len(commands) > 0 {
		lines = append(lines, "Commands, each with its own --help:")
		lines = append(lines, twoColumns(commands)...)
	}
	var flags []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		name := "--" + flag.Name + " " + value
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		flags = append(flags, fmt.Sprintf(" %-16s%s", name, strings.TrimPrefix(usage, value+": ")))
	})
	lines = append(lines, "Flags:")
	lines = append(lines, twoColumns(flags)...)
	lines = append(lines, "Your games and scores are in "+plaintext.Clean(o.dataPath()))
	_ = printLines(cmd.OutOrStdout(), lines...) // Cobra's help can't fail
}

// runnable makes each indented example start with the program's name on this system, such as 2048.exe.
func runnable(examples string) string {
	return strings.ReplaceAll("\n"+examples, "\n  2048", "\n  "+report.Program())[1:]
}

// twoColumns sets items in two columns. One that is too wide for a column gets its own line, at the end.
func twoColumns(items []string) []string {
	const width = 40
	var narrow, wide []string
	for _, item := range items {
		if plaintext.Width(item) > width {
			wide = append(wide, item)
		} else {
			narrow = append(narrow, item)
		}
	}
	lines := narrow[:(len(narrow)+1)/2]
	for i, right := range narrow[len(lines):] {
		lines[i] = plaintext.Fit(lines[i], width) + right
	}
	return append(lines, wide...)
}
