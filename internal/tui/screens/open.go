package screens

import (
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
)

// Open is a message that opens a screen above the one that sends it.
//
//sumtype:decl
type Open interface{ isOpen() }

// OpenPlay puts a game on screen, in place of everything that was there.
type OpenPlay struct{ Session *session.Session }

// OpenRecords shows a table, scrolled to the row that has just been saved if there is one.
type OpenRecords struct {
	Rules     game.Rules
	JustSaved bool
}

// OpenReview goes through a game. Review is nil unless it has been graded already.
type OpenReview struct {
	Game   store.Played
	Review *review.Review
}

// OpenShare makes a game's card.
type OpenShare OpenReview

// OpenPuzzles asks the puzzles that are due.
type OpenPuzzles struct{ Rules game.Rules }

// OpenRetry asks for better moves than some faults of a game.
type OpenRetry struct {
	Game   store.Played
	Faults []review.Move
}

// OpenExplore plays on from a position.
type OpenExplore struct{ Position game.State }

// OpenHelp lists the keys, with those of the screen that asks first.
type OpenHelp struct{}

func (OpenPlay) isOpen()    {}
func (OpenRecords) isOpen() {}
func (OpenReview) isOpen()  {}
func (OpenShare) isOpen()   {}
func (OpenPuzzles) isOpen() {}
func (OpenRetry) isOpen()   {}
func (OpenExplore) isOpen() {}
func (OpenHelp) isOpen()    {}
