package report

import (
	"errors"

	"game2048/internal/coach"
	"game2048/internal/disk"
	"game2048/internal/highscores"
	"game2048/internal/highscores/format"
	"game2048/internal/library"
	"game2048/internal/plaintext"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/words"
)

// Inert is a name, a path or other text from outside, made safe to show.
func Inert(text string) words.Text { return words.Verbatim(plaintext.Clean(text)) }

// Error words an error for the full screen, as a whole sentence. One that it doesn't know keeps its own English.
func Error(err error) words.Text {
	if e, ok := errors.AsType[coach.NoMethodError](err); ok {
		return noMethod(e)
	}
	if e, ok := errors.AsType[library.TooLongError](err); ok {
		// Translators: a card is a game's result, to paste into a chat. {moves} is a number.
		return words.Say("A review or a card is limited to 1 million moves, and this game has {moves}").
			With("moves", words.Number(e.Moves))
	}
	if e, ok := errors.AsType[highscores.RefusalError](err); ok {
		// Translators: the table is the file of high scores. {cause} is a clause, which may be the system's and in English.
		return words.Say("Can't use the table {path}: {cause}").With("path", Inert(e.Path)).With("cause", Cause(e.Cause))
	}
	if e, ok := errors.AsType[store.UnopenedError](err); ok {
		return words.Say("Game {id} can't be opened: {cause}").With("id", Inert(string(e.ID))).With("cause", Cause(e.Cause))
	}
	if e, ok := errors.AsType[store.UnsavedCodeError](err); ok {
		return words.Say("This game is too long for a chat, and its file can't be written: {cause}").With("cause", Cause(e.Cause))
	}
	switch {
	case errors.Is(err, store.ErrClaimed):
		// Translators: the second "game" is the program.
		return words.Say("That game can't be opened: another copy of the game is using it")
	case errors.Is(err, session.ErrFinished):
		return words.Say("That game has been finished meanwhile")
	case errors.Is(err, library.ErrNoFinishedGame):
		return words.Say("No game has been finished yet: play one to its end first")
	}
	return words.Verbatim(plaintext.Sentence(err.Error()))
}

func noMethod(e coach.NoMethodError) words.Text {
	if e.Rules.Size == 4 {
		return words.Say("The coach has no method for 4x4 with tiles above {tile}").With("tile", words.Of(coach.MaxTile4x4))
	}
	// Translators: {size} is a board's, as in 5x5. {goal} and {largest} are tiles, such as 2048.
	return words.Say("The coach has no method for {size} with goal {goal}: it knows 3x3 with goals up to {largest}, and 4x4").
		With("size", Size(e.Rules)).With("goal", words.Of(e.Rules.Goal)).With("largest", words.Of(coach.MaxGoal3x3))
}

// Cause words an error about a file as a clause, for a place after a colon. The system's own errors stay English.
func Cause(err error) words.Text {
	if e, ok := errors.AsType[highscores.RefusalError](err); ok {
		// Translators: a cause, after a colon. The table is the file of high scores, and {cause} is another clause.
		return words.Say("can't use the table {path}: {cause}").With("path", Inert(e.Path)).With("cause", Cause(e.Cause))
	}
	if e, ok := errors.AsType[store.DamagedError](err); ok {
		// Translators: a cause, said of a file. {detail} is technical, and in English.
		return words.Say("damaged: {detail}").With("detail", Inert(e.Detail.Error()))
	}
	if e, ok := errors.AsType[format.LongLineError](err); ok {
		// Translators: a cause, after a colon. It is about a line of a file.
		return words.Say("line {number} is over the limit of 4 kB: shorten or remove it").With("number", words.Number(e.Line))
	}
	if e, ok := errors.AsType[disk.StillLockedError](err); ok {
		return words.List(": ", Inert(e.Path), Cause(disk.ErrLocked))
	}
	if e, ok := errors.AsType[disk.NotAFileError](err); ok {
		return words.Say("{path} is not a regular file").With("path", Inert(e.Path))
	}
	if e, ok := errors.AsType[disk.DanglingLinkError](err); ok {
		return words.Say("{path} is a link to something that isn't there: mount or create that").With("path", Inert(e.Path))
	}
	for _, known := range fixedCauses {
		if errors.Is(err, known.err) {
			return known.text
		}
	}
	return Inert(err.Error())
}

var fixedCauses = []struct {
	err  error
	text words.Text
}{
	// Translators: a cause, after a colon. "It" is a file, and "the game" is the program.
	{disk.ErrLocked, words.Say("another copy of the game is using it")},
	// Translators: a cause, after a colon.
	{disk.ErrChanged, words.Say("another program has changed the file")},
	// Translators: a cause, after a colon.
	{disk.ErrChangesAccess, words.Say("replacing the file would change its owner or who may use it")},
	// Translators: a cause, after a colon. "It" is a file.
	{store.ErrNewer, words.Say("it is from a newer version of 2048: upgrade to use it")},
	// Translators: a cause, after a colon. "It" is a file. Keep --data-dir as it is.
	{store.ErrForeign, words.Say("it is not one of this game's files: move it, or use another --data-dir")},
	// Translators: a cause, after a colon. "It" is a file.
	{store.ErrTooLong, words.Say("it is over the limit of 64 MB")},
	// Translators: a cause, after a colon. The table is the file of high scores.
	{format.ErrTooLarge, words.Say("a table is limited to 16 MB: remove some rows, or move it away")},
	// Translators: a cause, after a colon. The table is the file of high scores.
	{format.ErrTooManyRows, words.Say("a table is limited to 2 million rows: remove some, or move it away")},
	// Translators: a cause, after a colon, about the file of high scores. Keep the straight quotes and the comma of the example.
	{format.ErrTooMixed, words.Say(`its lines are too mixed to add to: write them as "name", score`)},
	{
		format.ErrNotATable,
		// Translators: a cause, after a colon. "It" is a file.
		words.Say("it is not a text file of names and scores: save it as plain UTF-8 text or CSV, or choose another file"),
	},
}
