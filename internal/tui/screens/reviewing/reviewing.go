// Package reviewing is the screen that goes through a game and says where it went wrong.
package reviewing

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/store"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var (
	previousMoveKey = ui.Bind("left a h 4", "←", words.Text{}, words.Say("A move back"))
	nextMoveKey     = ui.Bind("right d l 6 space", "→ space", words.Text{}, words.Say("A move on"))
	// Translators: key moments are the moves that mattered most in a game.
	previousMomentKey = ui.Bind("up w k 8 pgup", "↑ pgup", words.Text{}, words.Say("The key moment before"))
	nextMomentKey     = ui.Bind("down s j 2 pgdown", "↓ pgdn", words.Text{}, words.Say("The next key moment"))
	previousLapseKey  = ui.Bind("[", "[", words.Text{}, words.Say("The bad habit before"))
	nextLapseKey      = ui.Bind("]", "]", words.Text{}, words.Say("The next bad habit"))
	// Translators: a review's first page, which tells what happened in the game.
	storyKey = ui.Bind("tab", "tab", words.Say("story"), words.Say("The story, or the moves"))
	showKey  = ui.Bind("p", "p", words.Say("show why"), words.Say("Show why, on the board"))
	// Translators: on the key line: look for a better move yourself.
	findKey  = ui.Bind("f", "f", words.Say("find better"), words.Say("Find better moves"))
	enterKey = ui.Bind("enter", "enter", words.Text{}, words.Say("The highlighted button"))

	// These stand for two keys each on the key line.
	// Translators: a noun, on the key line: go through the game's moves.
	movesKeys   = ui.Bind("", "←→", words.Say("moves"), words.Text{})
	momentsKeys = ui.Bind("", "↑↓", words.Say("key moments"), words.Text{})
)

// Help is the screen's part of the help.
var Help = screens.HelpSection{
	Title: words.Say("A review"),
	Keys: []ui.Binding{
		previousMoveKey, nextMoveKey, previousMomentKey, nextMomentKey, previousLapseKey, nextLapseKey, ui.ToStart, ui.ToEnd,
		storyKey, enterKey, showKey, findKey,
		screens.PlayFromKey, screens.GuideKey, screens.LearnKey, screens.ShareKey, screens.YesKey,
	},
	Note: words.Sentences(
		words.Say("The bars and the chart show your chance: on 3x3 with perfect play, and on 4x4 as estimated for a careful player, "+
			"who wins half of their games."),
		// Translators: keep the marks ?!, ?, ?? and · as they are.
		words.Say("?! marks a small mistake (an inaccuracy), ? a mistake, ?? a big one (a blunder), and · a bad habit."),
		words.Say("Most marks go by how much of your chance a move gave up. "+
			"For those, an estimate must fall by over 3 points for ?!, and over 10 for ? or ??."),
		words.Say("A move that risks getting stuck can be marked for that alone, however little its bar falls."),
		words.Say("Accuracy is how often you made no mistake, at the moves where you could have. Bad habits don't lower it."),
	),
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

	// answered has the numbers of the moves whose bars have been on screen.
	answered map[int]bool

	// readingDone reads which lessons the player has finished.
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
	story                   report.Story
	// secondTry is nil unless the verdict has a board to try again from.
	secondTry *screens.SecondTry
	// accuracy and result are for the heading.
	accuracy, result words.Text
}

// New opens the screen.
func New(env screens.Env, open screens.OpenReview) ui.Screen {
	s := &screen{Env: env, game: open.Game, onStory: true, answered: map[int]bool{}}
	s.shown = s.length()
	s.grader = s.Grade(open.Game, open.Review, s.finish)
	return s
}

func (s *screen) finish(r review.Review) {
	s.graded = summarise(s.game, r)
	if !s.steered {
		s.showStory()
	}
	s.Revisit()
}

func (s *screen) showStory() {
	s.shown = s.length()
	s.onStory = true
	s.film = nil
	s.motion = boardpage.Motion{}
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
		s.Send(screens.OpenLesson{Rules: s.game.Record.Rules, ID: s.graded.verdict.Lesson, SecondTry: s.graded.secondTry})
	}).Saying(words.Say("lesson"))
}

// Revisit reads again which lessons are done, so that the story stops offering one that was just finished,
// and its moves keep to the corner that it taught.
func (s *screen) Revisit() {
	if s.graded == nil {
		return
	}
	s.Start(&s.readingDone, func(context.Context) ui.Reply {
		rules := s.game.Record.Rules
		done := course.For(rules).Done(s.Library.Progress())
		home := s.Library.Home(rules.Size)
		return func() {
			if s.game.ID != "" { // anyone else's game is not about the player's corner
				s.graded.Past.Home = home
			}
			if r := s.graded.Review; !maps.Equal(done, r.Past.Done) {
				r.Past.Done = done
				s.graded = summarise(s.game, r)
			}
		}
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
		return s.graded.Move(index).ToldTo(s.graded.Past.Home, s.game.Timeline.At(index).Board)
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
	s.shown = index
	s.steered = true
	s.onStory = false
	s.film = nil
	s.answered[index+1] = true
}

func (s *screen) goToMoment(step int) {
	if s.graded != nil { // unlike a key, a click can come before the grading is done
		s.goRound(s.graded.moments, step, words.Say("No key moments"))
	}
}

// goRound goes to the next of some moves for step 1, or the previous for -1, and wraps around. From
// the story it goes first to the one that is on the board.
func (s *screen) goRound(moves []review.Move, step int, ifNone words.Text) {
	if len(moves) == 0 {
		s.Remark(ifNone)
		return
	}
	byNumber := func(m review.Move, number int) int { return cmp.Compare(m.Number, number) }
	i, found := slices.BinarySearchFunc(moves, s.shown+1, byNumber)
	// Between two of the moves, i is already the later one.
	if (found && !s.onStory) || (!found && step < 0) {
		i += step
	}
	s.goTo(moves[(i+len(moves))%len(moves)].Number - 1)
}

// unanswered are the key moments whose better move the player has not been shown, the story's first.
func (s *screen) unanswered() (slips []review.Move) {
	for _, moment := range s.graded.moments {
		move := s.move(moment.Number - 1)
		switch {
		case s.answered[move.Number]:
		case move.Number == s.graded.verdict.Example.Number:
			slips = slices.Insert(slips, 0, move)
		default:
			slips = append(slips, move)
		}
	}
	return slips
}

// findBetter asks for a better move at each key moment, except where the answer has been seen.
func (s *screen) findBetter() ui.Action {
	return findKey.Does(func() {
		slips := s.unanswered()
		switch {
		case len(s.graded.moments) == 0:
			s.Remark(words.Say("No key moments"))
		case len(slips) == 0:
			s.Remark(words.Say("No key moment is left whose answer you have not seen"))
		default:
			s.Send(screens.OpenSlips{Game: s.game, Slips: slips, Home: s.graded.Past.Home})
		}
	})
}

// buttons are those of the page on screen. The first is the main one, which Enter presses.
func (s *screen) buttons() []ui.Button {
	if s.onStory {
		var buttons []ui.Button
		for _, step := range s.nextSteps() {
			buttons = append(buttons, step.button)
		}
		return buttons
	}
	_, playFrom := s.playFrom()
	if s.move(s.shown).IsSlip() {
		return []ui.Button{s.showWhy().Button(words.Say("Show why")).AsMain(), playFrom}
	}
	return []ui.Button{playFrom.AsMain(), s.share().Button(words.Say("Share"))}
}

func (s *screen) share() ui.Action {
	return screens.ShareKey.Does(func() {
		if s.game.Record.Dealt != nil {
			s.Remark(words.Say("A replay has no seed, and so no code: share its file"))
			return
		}
		s.Send(screens.OpenShare{Game: s.game})
	})
}

func (s *screen) Actions() []ui.Action {
	if s.inProgress != nil {
		answers := s.answers()
		return s.Common(append(answers, enterKey.Does(answers[0].Do))...)
	}
	// Until the player has chosen a move, the grades decide which one the review opens on.
	graded := s.graded != nil
	placed := graded || s.steered
	noLapses := words.Say("No single move is marked as a bad habit")
	enter := enterKey.Does(func() { s.buttons()[0].Do() })
	return s.Common(
		previousMoveKey.Does(func() { s.goTo(s.shown - 1) }).WhenReady(placed),
		nextMoveKey.Does(func() { s.goTo(s.shown + 1) }).WhenReady(placed),
		previousMomentKey.Does(func() { s.goToMoment(-1) }).WhenReady(graded),
		nextMomentKey.Does(func() { s.goToMoment(1) }).WhenReady(graded),
		previousLapseKey.Does(func() { s.goRound(s.graded.lapses, -1, noLapses) }).WhenReady(graded),
		nextLapseKey.Does(func() { s.goRound(s.graded.lapses, 1, noLapses) }).WhenReady(graded),
		s.switchPage().WhenReady(graded),
		s.showWhy().WhenReady(graded),
		s.learn().WhenReady(graded),
		s.findBetter().WhenReady(graded),
		ui.ToStart.Does(func() { s.goTo(0) }),
		ui.ToEnd.Does(func() { s.goTo(s.length()) }),
		enter.WhenReady(graded && !s.readingDone.Running()),
		s.playFromHere().WhenReady(placed),
		s.PlayGuided(s.game.Record.Rules),
		s.share(),
	)
}

func (s *screen) isCoached() bool {
	return coach.MeasureOf(s.game.Record.Rules, s.game.Timeline.At(0).Board) != coach.NoMeasure
}
