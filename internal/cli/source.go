package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/plaintext"
	"game2048/internal/replay"
	"game2048/internal/store"
)

// gameToReview reads the game that the arguments and flags give.
func (o *options) gameToReview(c call) (store.Played, error) {
	args, sources := c.Flags().Args(), 0
	recorded, namesCode := o.seed.given || o.moves.given || o.board.given, o.code.given || len(args) > 0
	for _, given := range []bool{recorded, namesCode, o.replay.given} {
		if given {
			sources++
		}
	}
	errSources := usagef("give one game: an ID, a code, --seed and --moves, or --replay")
	switch {
	case sources > 1:
		return store.Played{}, errSources
	case recorded && (!o.seed.given || !o.moves.given):
		return store.Played{}, usagef("a game is given by both --seed and --moves, as in --seed 42 --moves wdd")
	case recorded:
		return fromMoves(c.start, o.moves.value)
	case o.replay.given:
		text, err := readText(expandHome(o.replay.value), replay.MaxVerseBytes)
		if err != nil {
			return store.Played{}, fmt.Errorf("can't read the replay: %w", err)
		}
		return o.fromReplay(o.replay.value, text)
	case o.code.given && len(args) == 0:
		return o.fromCode(c, o.code.value)
	}
	played, err := o.storedGame(c)
	isStored := len(args) > 0 && !errors.Is(err, library.ErrNoGame)
	switch {
	case isStored && (o.code.given || len(args) > 1):
		return played, errSources
	case isStored || !namesCode:
		return played, err
	}
	// A code that was pasted without quotes comes as several arguments.
	shared, codeErr := o.fromCode(c, strings.TrimSpace(o.code.value+" "+strings.Join(args, " ")))
	if !o.code.given && len(args) == 1 && args[0] != "-" && errors.Is(codeErr, replay.ErrNoCode) {
		return played, err
	}
	return shared, codeErr
}

// storedGame is the one that the argument names, or else the last finished.
func (o *options) storedGame(c call) (store.Played, error) {
	if c.Flags().NArg() == 0 {
		return c.library.LastFinished(o.ruleFilter(c.start.Rules))
	}
	played, err := c.library.Find(c.Flags().Arg(0))
	if errors.Is(err, library.ErrNoGame) {
		err = fmt.Errorf("%w %.40q: %s lists your games", err, c.Flags().Arg(0), o.command("history"))
	}
	return played, err
}

func fromMoves(record game.Record, letters string) (played store.Played, err error) {
	if record.Moves, err = game.ParseMoves(letters); err == nil {
		played, err = library.Unstored(record, nil)
	}
	if err != nil {
		return played, usagef("--moves: %w", err)
	}
	return played, nil
}

// codeText is the text that was given, or the content of the file that it names. A long game's card
// names a file in place of its code, and then that file is read.
func codeText(c call, given string) (text string, err error) {
	text = given
	if path := expandHome(given); path == "-" || disk.IsRegular(path) {
		text, err = readText(path, replay.MaxCodeBytes)
	}
	name := replay.CodeFileIn(text)
	if err != nil || name == "" {
		return text, err
	}
	for _, path := range []string{name, filepath.Join(filepath.Dir(given), name), c.profile.Store().SharedPath(name)} {
		if disk.IsRegular(path) {
			return readText(path, replay.MaxCodeBytes)
		}
	}
	return "", fmt.Errorf("it is in the file %s: get it from the sender, and run this beside it", name)
}

func (o *options) fromCode(c call, given string) (played store.Played, err error) {
	text, err := codeText(c, given)
	if err != nil {
		return played, fmt.Errorf("can't read the code: %w", err)
	}
	shared, err := replay.ParseCode(text)
	if err != nil && text != given && replay.IsVerse(text) {
		return o.fromReplay(given, text)
	}
	if err != nil {
		return played, usageError{err}
	}
	if rules := shared.Record.Rules; o.mode.given && c.start.Rules.Mode != rules.Mode ||
		o.size.given && c.start.Rules.Size != rules.Size || o.goal.given && c.start.Rules.Goal != rules.Goal {
		return played, usagef("the code is of a game of %v: leave --mode, --size and --goal out", rules)
	}
	if played, err = library.Unstored(shared.Record, shared.Autoplayed); err != nil {
		return played, usageError{err}
	}
	return played, nil
}

// fromReplay obeys --goal, as a replay has none of its own.
func (o *options) fromReplay(path, text string) (played store.Played, err error) {
	record, err := replay.ParseVerse(text)
	if err == nil {
		size := record.Rules.Size
		if record.Rules, err = o.rules(size); err != nil {
			return played, err
		}
		if record.Rules.Mode != game.Classic {
			return played, usagef("a replay is of a classic game: leave --mode out")
		}
		played, err = library.Unstored(record, nil)
	}
	if err != nil {
		return played, fmt.Errorf("can't use the replay in %s: %w", nameOf(path), err)
	}
	return played, nil
}

// readText reads a file, or standard input for "-".
func readText(path string, limit int) (text string, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return "", err
		}
		defer file.Close()
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return "", fmt.Errorf("%s is over the limit of %d MB", nameOf(path), limit>>20)
	}
	return plaintext.Decode(string(data)), err
}

func nameOf(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}
