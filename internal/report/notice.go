package report

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/session"
)

// Notice is one line that is safe to print.
func Notice(notice session.Notice) string {
	return plaintext.Sentence(cmp.Or(gameNotice(notice), tableNotice(notice), savingNotice(notice), fmt.Sprint(notice)))
}

// gameNotice words a notice about a game. It is empty for any other.
func gameNotice(notice session.Notice) string {
	switch n := notice.(type) {
	case session.OpenElsewhere:
		if n.IsNew {
			return "Another window has your game; this is a new one."
		}
		return "Another window has one of your games; this is another."
	case session.AnotherGameWaits:
		return fmt.Sprintf("You have another game in progress, with %d points. It is in Past games.", n.Score)
	case session.OthersGameWaits:
		return fmt.Sprintf("The game that %s was playing waits in Past games.", n.Name)
	case session.SecondTryResumed:
		return "This is your second try, as you left it."
	case session.OtherModeWaits:
		return fmt.Sprintf("Your %s game is waiting: press m", n.Mode)
	case session.PracticeOver:
		return "Practice is over. This is your game in progress."
	case session.GameTooLong:
		return "No more moves: " + game.ErrTooLong.Error()
	}
	return ""
}

// tableNotice words a notice about a score or a high-score table. It is empty for any other.
func tableNotice(notice session.Notice) string {
	switch n := notice.(type) {
	case session.UnusedTable:
		return "./HighScores.txt is unused: see --scores"
	case session.ScoreEntered:
		return fmt.Sprintf("Score %d is entered as %s: place %v.", n.Score, n.Name, n.Place)
	case session.CountsElsewhere:
		return fmt.Sprintf("This game was also played elsewhere, to %d points. That copy counts, and this one is not entered.", n.Score)
	case session.ScoreWaits:
		return fmt.Sprintf("Your score of %d is kept until the table can take it: %v", n.Score, n.Cause)
	case session.TableRefused:
		return n.Cause.Error()
	case session.UnreadLines:
		return fmt.Sprintf(`Couldn't read %s (kept in the file): write a row as "name", score, start a remark with #, or name all columns in a header (in %s)`,
			lineList(n.Lines), n.Path)
	case session.RowsLost:
		var rows []string
		for _, row := range n.Rows {
			rows = append(rows, fmt.Sprintf("%s, %d", row.Name, row.Score))
		}
		lost := strings.Join(rows, " and ")
		return fmt.Sprintf("No longer in the table: %s. If an editor saved over that, add it again (in %s)", lost, n.Path)
	case session.NamedElsewhere:
		return fmt.Sprintf("Another machine has already entered your %d points, as %s. To rename that row, press t and then e.", n.Score, n.Name)
	case session.CopyOfTable:
		return fmt.Sprintf("%s looks like a sync program's copy of the table: copy its missing rows into the table, and delete or rename it", n.Path)
	}
	return ""
}

// savingNotice words a notice about the data directory and its files. It is empty for any other.
func savingNotice(notice session.Notice) string {
	switch n := notice.(type) {
	case session.UnusableFile:
		if n.SetAside != "" {
			return fmt.Sprintf("A damaged save was set aside as %s (%v)", n.SetAside, n.Cause)
		}
		return fmt.Sprintf("Left %s untouched: %v", n.Path, n.Cause)
	case session.NoLocks:
		return fmt.Sprintf("Saving without locks, as this file system has none: play in one window at a time (in %s)", n.Dir)
	case session.NotSaving:
		return fmt.Sprintf("Not saving: %v in %s; mend that, or use --data-dir", withoutPath(n.Cause), n.Dir)
	}
	return ""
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

func lineList(lines []int) string {
	const named = 10
	var numbers []string
	for _, line := range lines[:min(len(lines), named)] {
		numbers = append(numbers, "line "+strconv.Itoa(line))
	}
	list := strings.Join(numbers, ", ")
	if len(lines) > named {
		list += " and more"
	}
	return list
}
