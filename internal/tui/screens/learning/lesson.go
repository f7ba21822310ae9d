package learning

import (
	"context"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// lessonScreen shows the idea, then each drill, and then what to do in the next game.
type lessonScreen struct {
	screens.Env
	screens.OpenLesson
	course course.Course
	index  int
	// lesson is turned to home, the player's own corner.
	lesson course.Lesson
	home   coach.Home
	// progress is nil until it has been read.
	progress course.Progress

	// idea is nil once it has been shown.
	idea *idea
	// drill is the index of the current one, or the number of drills on the last page.
	drill int
	// try is nil until the first drill has begun. failures counts the failed tries at this drill.
	try      *try
	failures int
	// showing runs while the hints are being played out.
	showing ui.Job
}

// idea is a page of text over a film of the wrong way, and then the right.
type idea struct {
	page     int
	film     boardpage.Film
	outcomes [2]course.Outcome
}

// NewLesson opens a lesson on its idea: with no ID, the one that the player should take next. Its
// drills start at the first that is yet to be passed.
func NewLesson(env screens.Env, open screens.OpenLesson) ui.Screen {
	c := course.For(open.Rules)
	s := &lessonScreen{Env: env, OpenLesson: open, course: c}
	s.Go(func(ctx context.Context) ui.Reply {
		games := s.Library.Snapshot()
		id := open.ID
		if id == review.NoLesson {
			id = games.NextLesson(ctx, open.Rules)
		}
		progress := s.Library.Progress()
		home := games.Home(c.Mode.Rules().Size)
		return func() {
			s.ID = id
			s.index = c.Index(id)
			s.progress = progress
			s.home = home
			s.lesson = c.Lessons[s.index].Oriented(home.Symmetry)
			if s.isDone() && open.ID == review.NoLesson { // skip to the last page, which says what to do next
				s.drill = len(s.lesson.Drills)
				return
			}
			for !s.isDone() && progress[c.Key(s.lesson, s.drill)] {
				s.drill++
			}
			s.showIdea()
		}
	})
	return s
}

func (s *lessonScreen) isDone() bool { return s.course.Done(s.progress)[s.ID] }

func (s *lessonScreen) isAtEnd() bool { return s.drill == len(s.lesson.Drills) }

func (s *lessonScreen) showIdea() {
	wrong, failure := s.lesson.Demo.Show(s.lesson.Demo.Wrong, s.home.Symmetry)
	right, success := s.lesson.Demo.Show(s.lesson.Demo.Right, s.home.Symmetry)
	s.idea = &idea{film: boardpage.NewFilm(s.Host, wrong, right), outcomes: [2]course.Outcome{failure, success}}
}

// start begins a try at a drill, with new tiles.
func (s *lessonScreen) start(drill int) {
	s.showing.Stop()
	if drill != s.drill {
		s.failures = 0
	}
	s.idea = nil
	s.drill = drill
	if !s.isAtEnd() {
		s.try = newTry(s.lesson.Drills[drill], s.Profile.NewSeed())
	}
}

// step is what Enter does, and the label of its button.
type step struct {
	ui.Action
	label words.Text
}

// goOn is the step of each page. A drill that the player is playing doesn't use it.
func (s *lessonScreen) goOn() step {
	does := func(brief, label words.Text, do func()) step { return step{goOnKey.Does(do).Saying(brief), label} }
	switch {
	case s.idea != nil && s.idea.page+1 < len(s.lesson.Pages):
		return does(words.Say("more"), words.Say("More"), func() { s.idea.page++ })
	case s.idea != nil && s.try != nil:
		return does(words.Say("go on"), words.Say("Go on"), func() { s.idea = nil })
	case s.idea != nil:
		return does(words.Say("try it"), words.Say("Try it"), func() { s.start(s.drill) })
	case s.isAtEnd() && s.SecondTry != nil:
		// Translators: play the lost game again, from before it went wrong.
		return does(words.Say("retry your game"), words.Say("Retry your game"), s.tryGameAgain)
	case s.isAtEnd():
		return does(words.Say("play with the guide"), words.Say("Play with the guide"), s.PlayGuided(s.Rules).Do)
	case s.try.isWatched:
		return does(words.Say("your turn"), words.Say("Your turn"), s.takeTurn)
	case s.try.outcome == course.Passed:
		return does(words.Say("go on"), words.Say("Go on"), s.skip().Do)
	case s.failures >= 2:
		return does(words.Say("show me"), words.Say("Show me"), s.showMe)
	}
	return does(words.Say("try again"), words.Say("Try again"), s.again().Do)
}

// tryGameAgain plays on from the lost game. The corner that was just taught counts as the player's own.
func (s *lessonScreen) tryGameAgain() {
	taught := coach.Home{Symmetry: s.home.Symmetry, IsOwn: true}
	s.Send(screens.Instead{Open: s.PlayFrom(s.SecondTry.TurnedTo(taught))})
}

func (s *lessonScreen) lessons() ui.Action {
	return s.Lessons(screens.OpenCourse{Rules: s.Rules, At: s.ID})
}

func (s *lessonScreen) again() ui.Action { return againKey.Does(func() { s.start(s.drill) }) }

func (s *lessonScreen) skip() ui.Action { return skipKey.Does(func() { s.start(s.drill + 1) }) }

// endActions follow the main one on the last page.
func (s *lessonScreen) endActions() (actions []ui.Action) {
	if s.SecondTry != nil {
		actions = append(actions, s.PlayGuided(s.Rules).Saying(words.Say("guided game")))
	}
	if next := s.index + 1; next < len(s.course.Lessons) {
		open := screens.OpenLesson{Rules: s.Rules, ID: s.course.Lessons[next].ID, SecondTry: s.SecondTry}
		actions = append(actions, skipKey.Does(s.Sends(screens.Instead{Open: open})).Saying(words.Say("next lesson")))
	}
	return actions
}

// keyLine has the actions that are shown, the most needed first.
func (s *lessonScreen) keyLine() []ui.Action {
	switch {
	case s.progress == nil:
		return nil
	case s.idea != nil:
		return []ui.Action{s.goOn().Action, s.lessons()}
	case s.isAtEnd():
		return slices.Concat([]ui.Action{s.goOn().Action}, s.endActions(), []ui.Action{s.lessons()})
	case s.try.isWatched:
		return []ui.Action{s.goOn().Action, s.skip()}
	case s.try.outcome == course.Open:
		return []ui.Action{hintKey.Does(s.hint), undoKey.Does(s.undo), s.again(), s.skip(), ideaKey.Does(s.showIdea)}
	case s.try.outcome == course.Passed:
		return []ui.Action{s.goOn().Action, s.again()}
	case s.failures >= 2:
		return []ui.Action{s.goOn().Action, undoKey.Does(s.undo), s.again(), s.skip(), ideaKey.Does(s.showIdea)}
	}
	return []ui.Action{s.goOn().Action, undoKey.Does(s.undo), s.skip(), ideaKey.Does(s.showIdea)}
}

func (s *lessonScreen) Actions() []ui.Action {
	actions := append(s.keyLine(), s.lessons())
	switch {
	case s.progress == nil:
		actions = ui.Waiting(Help.Keys...)
	case s.idea != nil && s.try != nil:
		actions = append(actions, screens.BackKey.Does(func() { s.idea = nil }))
	case s.idea != nil:
	case s.isAtEnd():
		actions = append(actions, s.PlayGuided(s.Rules), ideaKey.Does(func() {
			s.drill = 0
			s.try = nil
			s.showIdea()
		}))
	case s.try.outcome == course.Open:
		actions = append(actions, boardpage.MoveActions(s.move)...)
	default:
		actions = append(actions, s.again())
	}
	return s.Common(actions...)
}
