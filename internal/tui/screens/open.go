package screens

import (
	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/words"
)

// Open is a message that opens a screen above the one that sends it.
//
//sumtype:decl
type Open interface{ isOpen() }

// Instead opens a screen in place of the one that sends it.
type Instead struct{ Open Open }

// OpenPlay puts a game on screen, in place of everything that was there. A second try goes on top instead.
type OpenPlay struct {
	Session *session.Session
	// Guided turns the guide on.
	Guided bool
	// Remark may say where the game has come from.
	Remark words.Text
}

// OpenRecords shows a table.
type OpenRecords struct {
	Rules game.Rules
	// IsAfterEnd is set if the panel of a finished game opens it.
	IsAfterEnd bool
}

// OpenReview goes through a game. Review is nil unless it has been graded already.
type OpenReview struct {
	Game   store.Played
	Review *review.Review
}

// OpenShare makes a game's card.
type OpenShare struct{ Game store.Played }

// OpenPuzzles asks the puzzles that are due.
type OpenPuzzles struct{ Rules game.Rules }

// OpenCourse lists the lessons, with the cursor at one, or else at the first that is not done.
type OpenCourse struct {
	Rules game.Rules
	At    review.LessonID
}

// OpenLesson starts a lesson of the rules' course. With no ID, that is the one to take next.
type OpenLesson struct {
	Rules game.Rules
	ID    review.LessonID
	// SecondTry is nil unless the lesson was called for by a lost game.
	SecondTry *SecondTry
}

// OpenSlips asks for better moves than some slips of a game.
type OpenSlips struct {
	Game  store.Played
	Slips []review.Move
	// Home is the player's usual one. Each slip has that of its own move.
	Home coach.Home
}

// OpenOptions offers the boards, the languages and the colours.
type OpenOptions struct{}

// OpenHelp lists the keys, starting with those of the screen that opened it.
type OpenHelp struct{}

func (OpenPlay) isOpen()    {}
func (OpenRecords) isOpen() {}
func (OpenReview) isOpen()  {}
func (OpenShare) isOpen()   {}
func (OpenPuzzles) isOpen() {}
func (OpenCourse) isOpen()  {}
func (OpenLesson) isOpen()  {}
func (OpenSlips) isOpen()   {}
func (OpenOptions) isOpen() {}
func (OpenHelp) isOpen()    {}
