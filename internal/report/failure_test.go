package report

import (
	"errors"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/highscores/format"
	"game2048/internal/library"
	"game2048/internal/plaintext"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/words"
)

// A command prints an error's own text, so the screen's English must say the same.
func TestAnErrorHasTheSameEnglishOnTheScreenAsInACommand(t *testing.T) {
	causes := []error{
		store.DamagedError{Detail: errors.New("a score is negative")}, format.LongLineError{Line: 3},
		disk.StillLockedError{Path: "a"}, disk.NotAFileError{Path: "a"}, disk.DanglingLinkError{Path: "a"},
		highscores.RefusalError{Path: "a", Cause: disk.ErrLocked}, errors.New("permission denied"),
	}
	for _, known := range fixedCauses {
		causes = append(causes, known.err)
	}
	failures := []error{
		coach.NoMethodError{Rules: game.Classic.Rules()}, coach.NoMethodError{Rules: game.Rules{Size: 5, Goal: 11}},
		library.TooLongError{Moves: 7}, library.ErrNoFinishedGame, session.ErrFinished, store.ErrClaimed,
		store.UnopenedError{ID: "abc", Cause: causes[0]}, store.UnsavedCodeError{Cause: disk.ErrLocked},
		errors.New("an \x1b[31munknown error"),
	}
	for _, cause := range causes {
		failures = append(failures, highscores.RefusalError{Path: "t\x1b[31m.txt", Cause: cause})
	}
	for _, err := range failures {
		got, want := Error(err).String(), plaintext.Sentence(err.Error())
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestAnErrorIsTranslatedWithItsCause(t *testing.T) {
	language := words.Parse("xx", []byte(`
msgid "Can't use the table {path}: {cause}"
msgstr "{cause} ({path})"

msgid "another program has changed the file"
msgstr "CHANGED"
`))
	got := language.Translate(Error(highscores.RefusalError{Path: "t.txt", Cause: disk.ErrChanged}))
	if got != "CHANGED (t.txt)" {
		t.Errorf("got %q", got)
	}
}
