package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"game2048/internal/highscores"
	"game2048/internal/session"
	"game2048/internal/words"
)

// Notice is one line that is safe to print.
func Notice(notice session.Notice) words.Text {
	for _, word := range []func(session.Notice) words.Text{gameNotice, scoreNotice, tableNotice, savingNotice} {
		if text := word(notice); !text.IsEmpty() {
			return text
		}
	}
	return Inert(fmt.Sprint(notice))
}

// The keys that notices name. They have the same letters on every keyboard.
var (
	modeKey = words.Verbatim("m")
	// ScoresKey opens the scores and past games.
	ScoresKey = words.Verbatim("t")
	renameKey = words.Verbatim("e")
)

// gameNotice words a notice about a game. It is empty for any other.
func gameNotice(notice session.Notice) words.Text {
	switch n := notice.(type) {
	case session.OpenElsewhere:
		if n.IsNew {
			return words.Say("Another window has your game; this is a new one.")
		}
		return words.Say("Another window has one of your games; this is another.")
	case session.AnotherGameWaits:
		// Translators: "Past games" is the name of a tab.
		return words.Count(int(n.Score),
			"You have another game in progress, with {count} point. It is in Past games.",
			"You have another game in progress, with {count} points. It is in Past games.")
	case session.OthersGameWaits:
		// Translators: {name} is another player's, of any gender. "Past games" is the name of a tab.
		return words.Say("The game that {name} was playing waits in Past games.").With("name", Inert(n.Name))
	case session.SecondTryResumed:
		return words.Say("This is your second try, as you left it.")
	case session.OtherModeWaits:
		// Translators: {mode} is "classic" or "256".
		return words.Say("Your {mode} game is waiting: press {key}").With("mode", Mode(n.Mode)).With("key", modeKey)
	case session.PracticeOver:
		return words.Say("Practice is over. This is your game in progress.")
	case session.GameTooLong:
		return words.Say("No more moves: a game is limited to 10 million moves")
	}
	return words.Text{}
}

// scoreNotice words a notice about a game's score. It is empty for any other.
func scoreNotice(notice session.Notice) words.Text {
	switch n := notice.(type) {
	case session.ScoreEntered:
		// Translators: the score has gone into the table of high scores, under the player's {name}.
		entered := words.Say("Score {score} is entered as {name}: place {rank} of {total}.")
		return AtPlace(entered, n.Place).With("score", words.Number(n.Score)).With("name", Inert(n.Name))
	case session.CountsElsewhere:
		// Translators: elsewhere is on another machine. To be entered is to go into the table of high scores.
		return words.Count(int(n.Score),
			"This game was also played elsewhere, to {count} point. That copy counts, and this one is not entered.",
			"This game was also played elsewhere, to {count} points. That copy counts, and this one is not entered.")
	case session.ScoreWaits:
		return words.Say("Your score of {score} is kept until the table can take it: {cause}").
			With("score", words.Number(n.Score)).With("cause", Cause(n.Cause))
	case session.NamedElsewhere:
		// Translators: {first} and {second} are keys.
		return words.Count(int(n.Score),
			"Another machine has already entered your {count} point, as {name}. To rename that row, press {first} and then {second}.",
			"Another machine has already entered your {count} points, as {name}. To rename that row, press {first} and then {second}.").
			With("name", Inert(n.Name)).With("first", ScoresKey).With("second", renameKey)
	}
	return words.Text{}
}

// tableNotice words a notice about a high-score table. It is empty for any other.
func tableNotice(notice session.Notice) words.Text {
	switch n := notice.(type) {
	case session.UnusedTable:
		// Translators: keep the file's name and --scores as they are. At most 40 cells.
		return words.Say("./HighScores.txt is unused: see --scores")
	case session.TableRefused:
		return Error(n.Cause)
	case session.UnreadLines:
		// Translators: {lines} is as in "line 3, line 7". Keep the straight quotes and the comma of the example, and the #.
		return words.Say(`Couldn't read {lines} (kept in the file): write a row as "name", score, start a remark with #, `+
			`or name all columns in a header (in {path})`).With("lines", lineList(n.Lines)).With("path", Inert(n.Path))
	case session.RowsLost:
		// Translators: {rows} are names with their scores. The editor is a program.
		return words.Say("No longer in the table: {rows}. If an editor saved over that, add it again (in {path})").
			With("rows", rowList(n.Rows)).With("path", Inert(n.Path))
	case session.CopyOfTable:
		// Translators: a sync program is one like Dropbox.
		return words.Say("{path} looks like a sync program's copy of the table: "+
			"copy its missing rows into the table, and delete or rename it").With("path", Inert(n.Path))
	}
	return words.Text{}
}

// savingNotice words a notice about the data directory and its files. It is empty for any other.
func savingNotice(notice session.Notice) words.Text {
	switch n := notice.(type) {
	case session.UnusableFile:
		if n.SetAside != "" {
			// Translators: a save is the file of a game. It has been moved to {path}.
			return words.Say("A damaged save was set aside as {path} ({cause})").
				With("path", Inert(n.SetAside)).With("cause", Cause(n.Cause))
		}
		// Translators: the program has not changed a file that it can't use.
		return words.Say("Left {path} untouched: {cause}").With("path", Inert(n.Path)).With("cause", Cause(n.Cause))
	case session.NoLocks:
		return words.Say("Saving without locks, as this file system has none: play in one window at a time (in {path})").
			With("path", Inert(n.Dir))
	case session.NotSaving:
		// Translators: games can't be saved in the directory {path}. {cause} is most often in English. Keep --data-dir as it is.
		return words.Say("Not saving: {cause} in {path}; mend that, or use --data-dir").
			With("cause", Cause(withoutPath(n.Cause))).With("path", Inert(n.Dir))
	}
	return words.Text{}
}

// withoutPath makes a failed write read the same whichever file it was.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func lineList(lines []int) words.Text {
	const named = 10
	var items []words.Text
	for _, line := range lines[:min(len(lines), named)] {
		// Translators: a line of a file, in a list of those that couldn't be read.
		items = append(items, words.Say("line {number}").With("number", words.Number(line)))
	}
	list := words.List(", ", items...)
	if len(lines) > named {
		// Translators: {lines} is as in "line 3, line 7".
		return words.Say("{lines} and more").With("lines", list)
	}
	return list
}

func rowList(rows []highscores.Entry) (list words.Text) {
	for i, row := range rows {
		item := words.List(", ", Inert(row.Name), words.Number(row.Score))
		if i > 0 {
			// Translators: rows of the table of high scores, as in "Ann, 300 and Bob, 200".
			item = words.Say("{rows} and {row}").With("rows", list).With("row", item)
		}
		list = item
	}
	return list
}
