// Package cli is the commands and their flags. It wires the other packages
// together, and prints their answers as text or JSON.
package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"game2048/internal/plaintext"
)

// The exit codes.
const (
	ExitDone = iota
	ExitFailed
	ExitUsage
)

// usageError is an error in what was typed, as opposed to a failure to do it.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run runs a command line, and returns its exit code.
func Run(ctx context.Context, args []string) int {
	cobra.MousetrapHelpText = "" // a double click on Windows starts a game
	root := Command()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if err == nil || readerHasGone(err) {
		return ExitDone
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(os.Stderr, "2048:", plaintext.Clean(err.Error()))
	if errors.As(err, new(usageError)) {
		return ExitUsage
	}
	return ExitFailed
}

// Command is the whole tree of commands.
func Command() *cobra.Command {
	o := new(options)
	root := playCommand(o)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Version = versionText()
	root.Flags().Bool("version", false, "Print the version")
	root.SetFlagErrorFunc(explainFlagError)
	root.SetHelpFunc(o.printHelp)
	o.addSharedFlags(root, rulesFlags, screenFlags, "name scores data-dir")
	root.SetHelpCommand(o.helpCommand(root))

	add := func(cmd *cobra.Command, listed ...string) {
		o.addSharedFlags(cmd, listed...)
		if cmd.Args == nil {
			cmd.Args = atMost(0)
		}
		root.AddCommand(cmd)
	}
	addReport := func(cmd *cobra.Command, listed ...string) {
		cmd.Flags().BoolVar(&o.json, "json", false, "Print JSON")
		add(cmd, append(listed, rulesFlags)...)
	}
	addReport(scoresCommand(o), "scores data-dir")
	addReport(historyCommand(o), "data-dir")
	addReport(statsCommand(o), "data-dir")
	addReport(hintCommand(o), "data-dir")
	addReport(autoCommand(o), "data-dir")
	addReport(reviewCommand(o), screenFlags, "name data-dir")
	addReport(puzzlesCommand(o), screenFlags, "name data-dir")
	addReport(learnCommand(o), screenFlags, "name data-dir")
	add(shareCommand(o), rulesFlags, "data-dir")
	add(completionCommand())
	return root
}

func atMost(count int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > count {
			return usagef("unexpected argument %.40q: see %s --help", args[count], cmd.CommandPath())
		}
		return nil
	}
}

func printJSON[Report any](out io.Writer, report Report) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}

// printJSONList prints a list between two texts. It makes the items one by one, as millions of
// them would take hundreds of megabytes at once.
func printJSONList[Item any](out io.Writer, before string, count int, item func(index int) Item, after string) error {
	buffered := bufio.NewWriter(out) // it keeps a failure for Flush
	fmt.Fprintf(buffered, "%s[", before)
	var text bytes.Buffer
	for index := range count {
		text.Reset()
		if index > 0 {
			text.WriteByte(',')
		}
		if err := printJSON(&text, item(index)); err != nil {
			return err
		}
		_, _ = buffered.Write(bytes.TrimSpace(text.Bytes()))
	}
	fmt.Fprintf(buffered, "]%s", after)
	return buffered.Flush()
}

func printLines(out io.Writer, lines ...string) error { return printEach(out, slices.Values(lines)) }

func printEach(out io.Writer, lines iter.Seq[string]) error {
	buffered := bufio.NewWriter(out) // it keeps a failure for Flush
	for line := range lines {
		fmt.Fprintln(buffered, line)
	}
	return buffered.Flush()
}
