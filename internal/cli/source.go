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

var errTwoGames = usagef("give one game: an ID, a code, --seed and --moves, or --replay")

// gameToReview reads the game that the arguments and flags give.
func (o *options) gameToReview(c call) (store.Played, error) {
	recorded := o.seed.given || o.moves.given || o.board.given
	named := o.code.given || c.Flags().NArg() > 0
	sources := 0
	for _, given := range []bool{recorded, named, o.replay.given} {
		if given {
			sources++
		}
	}
	switch {
	case sources > 1:
		return store.Played{}, errTwoGames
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
	}
	return o.fromIDOrCode(c)
}

// fromIDOrCode tries an argument as an ID first, and then as a code. With neither, it gives the last finished game.
func (o *options) fromIDOrCode(c call) (store.Played, error) {
	args := c.Flags().Args()
	if len(args) == 0 {
		if o.code.given {
			return o.fromCode(c, o.code.value)
		}
		return o.storedGame(c)
	}
	played, err := o.storedGame(c)
	isStored := !errors.Is(err, library.ErrNoGame)
	switch {
	case isStored && (o.code.given || len(args) > 1):
		return played, errTwoGames
	case isStored:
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
	record.Moves, err = game.ParseMoves(letters)
	if err == nil {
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
	if rules := shared.Record.Rules; o.contradicts(c.start.Rules, rules) {
		return played, usagef("the code is of a game of %v: leave --mode, --size and --goal out", rules)
	}
	played, err = library.Unstored(shared.Record, shared.Autoplayed)
	if err != nil {
		return played, usageError{err}
	}
	return played, nil
}

// contradicts reports whether a flag that was given asks for something else than a game's actual rules.
func (o *options) contradicts(asked, actual game.Rules) bool {
	return o.mode.given && asked.Mode != actual.Mode ||
		o.size.given && asked.Size != actual.Size ||
		o.goal.given && asked.Goal != actual.Goal
}

// fromReplay obeys --goal, as a replay has none of its own.
func (o *options) fromReplay(path, text string) (played store.Played, err error) {
	record, err := replay.ParseVerse(text)
	if err == nil {
		size := record.Rules.Size
		record.Rules, err = o.rules(size)
		if err != nil {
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
		file, err = os.Open(path)
		if err != nil {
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
