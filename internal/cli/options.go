package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/session"
	"game2048/internal/tui"
	"game2048/internal/tui/theme"
	"game2048/internal/words"
)

// text is a flag's value as typed. Numbers are read here and not by pflag, which
// takes 010 for 8, and whose errors don't say what is accepted.
type text struct {
	value string
	given bool
}

func (t *text) String() string { return t.value }

func (t *text) Type() string { return "string" }

func (t *text) Set(value string) error {
	t.value, t.given = value, true
	return nil
}

func (t text) number(flag, accepted string) (int, error) {
	n, err := strconv.Atoi(t.value)
	if err != nil {
		return 0, usagef("--%s %.40q is not accepted: use %s", flag, t.value, accepted)
	}
	return n, nil
}

// options are the flags of all commands.
type options struct {
	mode, size, goal    text
	seed, board, moves  text
	games, until        text
	code, replay        text
	name, theme, keys   string
	lang                string
	scores, dataDir     string
	fresh, guide, plain bool
	noAnimation, ascii  bool
	json                bool
	// sizeComesLater is set for a code or a replay, whose size isn't known yet. --goal is then checked against 8x8.
	sizeComesLater bool
}

var keyboards = []string{tui.Qwerty, tui.Azerty}

func languages() (codes []string) {
	for _, code := range words.Codes() {
		codes = append(codes, string(code))
	}
	return codes
}

// Names of shared flags.
const (
	rulesFlags  = "mode size goal"
	screenFlags = "theme no-animation ascii lang keys plain"
)

// addSharedFlags gives a command all the shared flags, so that a shell alias with flags works for any command.
// Its help shows only the listed ones, which are those that have an effect on it.
func (o *options) addSharedFlags(cmd *cobra.Command, listed ...string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.VarP(&o.mode, "mode", "m", "`MODE`: "+strings.Join(game.ModeNames(), " or "))
	flags.Var(&o.size, "size", "`N` by N cells, 3 to 8")
	flags.Var(&o.goal, "goal", "The `TILE` that wins")
	flags.StringVar(&o.name, "name", "", "Your `NAME` in the table")
	flags.StringVar(&o.scores, "scores", "", "The table's `FILE`")
	flags.StringVar(&o.dataDir, "data-dir", "", "Keep everything in `DIR`")
	flags.StringVar(&o.theme, "theme", "", "`T`: "+strings.Join(theme.Names(), ", "))
	flags.BoolVar(&o.noAnimation, "no-animation", false, "Keep the tiles still")
	flags.BoolVar(&o.ascii, "ascii", false, "Draw in ASCII alone")
	flags.StringVar(&o.lang, "lang", "", "`L`: "+strings.Join(languages(), ", "))
	flags.StringVar(&o.keys, "keys", "", "`K`: "+strings.Join(keyboards, " or "))
	flags.BoolVar(&o.plain, "plain", false, "Lines, no full screen")
	names := strings.Fields(strings.Join(listed, " "))
	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = !slices.Contains(names, flag.Name) })
	flags.BoolP("help", "h", false, "Print this help")
	cmd.Flags().AddFlagSet(flags)
	completeFlags(cmd)
}

// expandHome expands a leading ~, which a shell doesn't in --flag=~/path. A path that exists as typed is kept.
func expandHome(path string) string {
	home, err := os.UserHomeDir()
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	_, statErr := os.Lstat(path)
	existsAsTyped := statErr == nil
	if first != "~" || err != nil || existsAsTyped {
		return path
	}
	return filepath.Join(home, rest)
}

// command is a command line to show the player. It keeps their --data-dir, so that it uses the same files.
func (o *options) command(words ...string) string {
	if o.dataDir != "" {
		words = append(words, "--data-dir", plaintext.ShellWord(o.dataPath()))
	}
	return strings.Join(append([]string{report.Program()}, words...), " ")
}

// dataPath is the data directory, which may be relative.
func (o *options) dataPath() string {
	return cmp.Or(expandHome(o.dataDir), filepath.Join(xdg.DataHome, "2048"))
}

// start is the record, without moves, that the flags describe. Its seed is
// random unless one was given.
func (o *options) start() (game.Record, error) {
	record := game.Record{Seed: session.RandomSeed()}
	var err error
	if o.board.given {
		record.From, err = game.ParseBoard(o.board.value)
		if err != nil {
			return record, usagef("--board: %w", err)
		}
	}
	if o.seed.given {
		seed, err := strconv.ParseUint(o.seed.value, 10, 64)
		if err != nil {
			return record, usagef("--seed %.40q is not accepted: use a whole number from 0 to 18446744073709551615", o.seed.value)
		}
		record.Seed = game.Seed(seed)
	}
	size := record.From.Size()
	if o.sizeComesLater && !o.size.given {
		size = game.MaxSize
	}
	record.Rules, err = o.rules(size)
	return record, err
}

func (o *options) rules(boardSize int) (game.Rules, error) {
	mode := game.Classic
	if o.mode.given {
		mode = game.Mode(strings.ToLower(o.mode.value))
		if !slices.Contains(game.ModeNames(), string(mode)) {
			return game.Rules{}, unknown("mode", o.mode.value, game.ModeNames())
		}
	}
	size := cmp.Or(boardSize, mode.Rules().Size)
	if o.size.given {
		var err error
		size, err = o.size.number("size", "a number from 3 to 8")
		if err != nil {
			return game.Rules{}, err
		}
		if boardSize != 0 && size != boardSize {
			return game.Rules{}, usagef("--size is %d but the board is %dx%[2]d: leave --size out", size, boardSize)
		}
	}
	rules, err := game.NewRules(mode, size)
	if err == nil && o.goal.given {
		var goal int
		goal, err = o.goal.number("goal", "a power of two from 8 to 2^30")
		if err == nil {
			rules, err = rules.WithGoal(int64(goal))
		}
	}
	if err != nil {
		return game.Rules{}, usageError{err}
	}
	return rules, nil
}

// ruleFilter matches the rules that the flags name, or all if they name none.
func (o *options) ruleFilter(named game.Rules) func(game.Rules) bool {
	namesNone := !o.mode.given && !o.size.given && !o.goal.given
	return func(rules game.Rules) bool { return namesNone || rules == named }
}

func (o *options) fullScreen() bool {
	return !o.plain && !o.json && isTerminal(os.Stdin) && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}
