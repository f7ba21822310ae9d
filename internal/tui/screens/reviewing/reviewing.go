// Package reviewing is the screen that goes through a game and says where it went wrong.
package reviewing

import (
	"cmp"
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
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
	previousLapseKey  = ui.Bind("[", "[", "", "The bad habit before")
	nextLapseKey      = ui.Bind("]", "]", "", "The next bad habit")
	storyKey          = ui.Bind("tab", "tab", "story", "The story, or the moves")
	showKey           = ui.Bind("p", "p", "show why", "Show why, on the board")
	tryKey            = ui.Bind("enter", "enter", "try it", "Go on; find a better move")
)

// Help is the screen's part of the help.
var Help = screens.HelpSection{
	Title: "A review",
	Keys: []ui.Binding{
		previousMoveKey, nextMoveKey, previousMomentKey, nextMomentKey, previousLapseKey, nextLapseKey, ui.ToStart, ui.ToEnd,
		storyKey, tryKey, showKey, screens.PlayFromKey, screens.GuideKey, screens.LearnKey, screens.ShareKey, screens.YesKey,
	},
	Note: "The bars and the chart show your chance: on 3x3 with perfect play, and on 4x4 as estimated for a careful player, " +
		"who wins half of their games. ?! marks a small mistake (an inaccuracy), ? a mistake, ?? a big one (a blunder), and · a bad habit. " +
		"Accuracy is how often you chose well, at the moves where you could have gone wrong.",
}

type screen struct {
	screens.Env
	game store.Played
	// shown is the number of moves that led to the board on screen.
	shown  int
	motion boardpage.Motion
	// steered is set once the player has chosen a move to look at.
	steered bool
	// onStory is set while the first page shows.
	onStory bool
	// film is nil unless a reason is being played out.
	film *boardpage.Film
	// inProgress is nil unless the player is being asked whether that game may be assisted.
	inProgress *store.Game

	// done are the lessons that the player has finished.
	done        review.Done
	readingDone ui.Job
	grader      *review.Grader
	// graded is nil until every move has been graded.
	graded *graded
}

// graded is a review, and what is worked out from it once.
type graded struct {
	review.Review
	verdict review.Verdict
	// These are in the order of play.
	moments, faults, lapses []review.Move
	sentences               []string
	// retry is nil unless the game was lost.
	retry *screens.Retry
	facts string
}

// New opens the screen.
func New(env screens.Env, open screens.OpenReview) ui.Screen {
	s := &screen{Env: env, game: open.Game, onStory: true}
	s.shown = s.length()
	s.Revisit()
	s.grader = s.Grade(open.Game, open.Review, s.finish)
	return s
}

func (s *screen) finish(r review.Review) {
	s.graded = summarise(r)
	s.graded.retry = screens.RetryOfLoss(s.game, r)
	if !s.steered {
		s.showStory()
	}
}

func (s *screen) showStory() {
	s.shown, s.onStory, s.film, s.motion = s.length(), true, nil, boardpage.Motion{}
	if example := s.graded.verdict.Example.Number; example > 0 {
		s.shown = example - 1
	}
}

func (s *screen) switchPage() ui.Action {
	if s.onStory {
		return storyKey.Does(func() { s.goTo(s.shown) })
	}
	return storyKey.Does(s.showStory)
}

func (s *screen) learn() ui.Action {
	return screens.LearnKey.Does(func() {
		s.Send(screens.OpenLesson{Rules: s.game.Record.Rules, ID: s.graded.verdict.Lesson, Retry: s.graded.retry})
	}).Saying("lesson")
}

// Revisit reads again which lessons are done, so that the story stops offering one that was just finished.
func (s *screen) Revisit() {
	s.Start(&s.readingDone, func(context.Context) ui.Reply {
		done := course.For(s.game.Record.Rules).Done(s.Library.Progress())
		return func() { s.done = done }
	})
}

func (s *screen) length() int { return s.game.Timeline.Now().Played }

func (s *screen) state() game.State { return s.game.Timeline.At(s.shown) }

// move is the one played from a position, as far as it has been graded.
func (s *screen) move(index int) review.Move {
	switch {
	case index >= s.length():
		return review.Move{}
	case s.graded != nil:
		return s.graded.Move(index)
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
	s.shown, s.steered, s.onStory, s.film = index, true, false, nil
}

func (s *screen) goToMoment(step int) {
	if s.graded != nil { // unlike a key, a click can come before the grading is done
		s.goRound(s.graded.moments, step, "No key moments")
	}
}

// goRound goes to the next of some moves for step 1, or the previous for -1, and wraps around. From
// the story it goes first to the one that is on the board.
func (s *screen) goRound(moves []review.Move, step int, ifNone string) {
	if len(moves) == 0 {
		s.Remark(ifNone)
		return
	}
	i, found := slices.BinarySearchFunc(moves, s.shown+1, func(m review.Move, number int) int { return cmp.Compare(m.Number, number) })
	if found && !s.onStory || !found && step < 0 {
		i += step
	}
	s.goTo(moves[(i+len(moves))%len(moves)].Number - 1)
}

// findBetter asks for a better move here, and then at the other key moments. Where there
// was no slip, it lets the player play on from here.
func (s *screen) findBetter() ui.Action {
	var slips []review.Move
	move := s.move(s.shown)
	if move.IsSlip() {
		slips = append(slips, move)
	}
	if s.graded != nil && (s.onStory || slips != nil) {
		slips = append(slips, slices.DeleteFunc(slices.Clone(s.graded.moments), func(m review.Move) bool { return m.Number == move.Number })...)
	}
	if slips == nil {
		return tryKey.Does(s.playFromHere().Do)
	}
	return tryKey.Does(s.Sends(screens.OpenSlips{Game: s.game, Slips: slips}))
}

func (s *screen) share() ui.Action {
	return screens.ShareKey.Does(func() {
		if s.game.Record.Dealt != nil {
			s.Remark("A replay has no seed, and so no code: share its file")
			return
		}
		s.Send(screens.OpenShare{Game: s.game})
	})
}

func (s *screen) Actions() []ui.Action {
	if s.inProgress != nil {
		return s.Common(s.answers()...)
	}
	// Until the player has chosen a move, the grades decide which one the review opens on.
	graded := s.graded != nil
	placed := graded || s.steered
	enter := s.findBetter()
	if graded && s.onStory {
		enter, _ = s.nextStep()
	}
	return s.Common(
		previousMoveKey.Does(func() { s.goTo(s.shown - 1) }).WhenReady(placed), nextMoveKey.Does(func() { s.goTo(s.shown + 1) }).WhenReady(placed),
		previousMomentKey.Does(func() { s.goToMoment(-1) }).WhenReady(graded), nextMomentKey.Does(func() { s.goToMoment(1) }).WhenReady(graded),
		previousLapseKey.Does(func() { s.goRound(s.graded.lapses, -1, "No bad habits") }).WhenReady(graded),
		nextLapseKey.Does(func() { s.goRound(s.graded.lapses, 1, "No bad habits") }).WhenReady(graded),
		s.switchPage().WhenReady(graded), s.showWhy().WhenReady(graded), s.learn().WhenReady(graded),
		ui.ToStart.Does(func() { s.goTo(0) }), ui.ToEnd.Does(func() { s.goTo(s.length()) }),
		enter.WhenReady(graded && !s.readingDone.Running()), s.playFromHere().WhenReady(placed), s.PlayGuided(s.game.Record.Rules), s.share(),
	)
}

func (s *screen) isCoached() bool {
	return coach.MeasureOf(s.game.Record.Rules, s.game.Timeline.At(0).Board) != coach.NoMeasure
}
