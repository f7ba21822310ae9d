// Package reviewing is the screen that goes through a game and says where it turned.
package reviewing

import (
	"cmp"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/store"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

var (
	previousMoveKey   = ui.Bind("left a h 4", "←", "back", "A move back")
	nextMoveKey       = ui.Bind("right d l 6 space", "→ space", "on", "A move on")
	previousMomentKey = ui.Bind("up w k 8 pgup", "↑ pgup", "", "The key moment before")
	nextMomentKey     = ui.Bind("down s j 2 pgdown", "↓ pgdn", "", "The next key moment")
	tryKey            = ui.Bind("enter", "enter", "try it", "Find a better move")
)

// Guide is the screen's part of the help.
var Guide = screens.Guide{
	Title: "A review",
	Keys:  []ui.Binding{previousMoveKey, nextMoveKey, previousMomentKey, nextMomentKey, ui.ToStart, ui.ToEnd, tryKey, screens.ExploreKey, screens.ShareKey},
	Note: "The bars and the chart show your chance: on 3x3 with perfect play, and on 4x4 as estimated for a careful player, " +
		"who wins half of their games. ?! is an inaccuracy, ? a mistake and ?? a blunder. Accuracy is 100 if you made " +
		"none of those, and near 0 if you gave away as much as random moves would.",
}

type screen struct {
	screens.Env
	game store.Played
	// shown is the number of moves that led to the board on screen.
	shown  int
	motion boardpage.Motion
	// steered is set once the player has chosen a move to look at.
	steered bool

	grader *review.Grader
	// graded is nil until every move has been graded.
	graded *graded
}

// graded is a review, and what is worked out from it once.
type graded struct {
	review.Review
	verdict review.Verdict
	// moments are the key moments, in the order of play.
	moments, faults []review.Move
	words           report.Verdict
	facts           string
}

// New opens the screen.
func New(env screens.Env, open screens.OpenReview) ui.Screen {
	s := &screen{Env: env, game: open.Game}
	s.shown = s.length()
	s.grader = s.Grade(open.Game, open.Review, s.finish)
	return s
}

func (s *screen) finish(r review.Review) {
	s.graded = summarise(r)
	if turned := s.graded.verdict.Move.Number; turned > 0 && !s.steered {
		s.shown = turned - 1
	}
}

func (s *screen) length() int { return s.game.Timeline.Now().Played }

func (s *screen) state() game.State { return s.game.Timeline.At(s.shown) }

// move is the one played from a position, as far as it has been graded.
func (s *screen) move(index int) review.Move {
	switch {
	case index >= s.length():
		return review.Move{Grade: review.None}
	case s.graded != nil:
		return s.graded.Moves[index]
	}
	return s.grader.Move(index)
}

func (s *screen) goTo(index int) {
	index = min(max(index, 0), s.length())
	s.motion = boardpage.Motion{}
	if index == s.shown+1 {
		_, turn := s.game.Timeline.Next(s.state())
		s.motion = boardpage.Animate(s.Host, turn)
	}
	s.shown, s.steered = index, true
}

// goToMoment goes round the key moments, forwards for 1 and backwards for -1.
func (s *screen) goToMoment(step int) {
	if s.graded == nil {
		s.Remark("Still grading")
		return
	}
	if len(s.graded.moments) == 0 {
		s.Remark("No key moments")
		return
	}
	moments := s.graded.moments
	i, found := slices.BinarySearchFunc(moments, s.shown+1, func(m review.Move, number int) int { return cmp.Compare(m.Number, number) })
	if found || step < 0 {
		i += step
	}
	s.goTo(moments[(i+len(moments))%len(moments)].Number - 1)
}

func (s *screen) explore() ui.Action {
	return screens.ExploreKey.Does(func() { s.Send(screens.OpenExplore{Position: s.state()}) })
}

// try asks for a better move here, and then at the other key moments. Where there
// was no fault, it lets the player play on from here.
func (s *screen) try() ui.Action {
	move := s.move(s.shown)
	if !move.Grade.IsFault() {
		return tryKey.Does(s.explore().Do)
	}
	return tryKey.Does(func() {
		moves := []review.Move{move}
		if s.graded != nil {
			moves = append(moves, slices.DeleteFunc(slices.Clone(s.graded.moments), func(m review.Move) bool { return m.Number == move.Number || !m.Grade.IsFault() })...)
		}
		s.Send(screens.OpenRetry{Game: s.game, Faults: moves})
	})
}

func (s *screen) share() ui.Action {
	return screens.ShareKey.Does(func() {
		share := screens.OpenShare{Game: s.game}
		if s.graded != nil {
			share.Review = &s.graded.Review
		}
		if s.game.Record.Dealt != nil {
			s.Remark("A replay has no seed, and so no code: share its file")
			return
		}
		s.Send(share)
	})
}

func (s *screen) Actions() []ui.Action {
	// Until the player has chosen a move, the grades decide which one the review opens on.
	graded := s.graded != nil
	placed := graded || s.steered
	return s.Common(
		previousMoveKey.Does(func() { s.goTo(s.shown - 1) }).Once(placed), nextMoveKey.Does(func() { s.goTo(s.shown + 1) }).Once(placed),
		previousMomentKey.Does(func() { s.goToMoment(-1) }).Once(graded), nextMomentKey.Does(func() { s.goToMoment(1) }).Once(graded),
		ui.ToStart.Does(func() { s.goTo(0) }), ui.ToEnd.Does(func() { s.goTo(s.length()) }),
		s.try().Once(graded), s.explore().Once(placed), s.share(),
	)
}

func (s *screen) isCoached() bool {
	return coach.MeasureOf(s.game.Record.Rules, s.game.Timeline.At(0).Board) != coach.NoMeasure
}
