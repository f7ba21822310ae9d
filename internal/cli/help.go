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

// A release build sets these. Any other asks the Go tool what it recorded.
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

// printHelp sets commands and flags in two columns, so that it fits 80x24.
func printHelp(cmd *cobra.Command, _ []string) {
	lines := []string{"Usage: " + report.Program() + strings.TrimPrefix(cmd.UseLine(), "2048"), cmd.Long, runnable(cmd.Example), ""}
	var commands []string
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			commands = append(commands, fmt.Sprintf(" %-11s%s", sub.Name(), sub.Short))
		}
	}
	if len(commands) > 0 {
		lines = append(append(lines, "Commands, each with its own --help:"), twoColumns(commands)...)
	}
	var flags []string
	cmd.InheritedFlags() // merges them into Flags
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		name := "--" + flag.Name + " " + value
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		flags = append(flags, fmt.Sprintf(" %-16s%s", name, strings.TrimPrefix(usage, value+": ")))
	})
	lines = append(append(lines, "Flags:"), twoColumns(flags)...)
	dataDir := cmp.Or(cmd.Flag("data-dir").Value.String(), defaultDataDir())
	lines = append(lines, "", "Your games and scores are in "+plaintext.Clean(dataDir))
	_ = printLines(cmd.OutOrStdout(), lines...) // Cobra's help can't fail
}

// runnable makes indented examples start with the word that this system needs.
func runnable(examples string) string {
	return strings.ReplaceAll("\n"+examples, "\n  2048", "\n  "+report.Program())[1:]
}

func twoColumns(entries []string) []string { return plaintext.Columns(entries, 2, 40) }
