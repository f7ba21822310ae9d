package learning

import (
	"context"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// lessonScreen shows the idea, then each drill, and then what the habit is worth.
type lessonScreen struct {
	screens.Env
	rules  game.Rules
	course course.Course
	index  int
	lesson course.Lesson
	// progress is nil until it has been read.
	progress course.Progress
	home     game.Symmetry

	// demo is nil once the idea has been shown.
	demo *demo
	// drill is the place of the one in hand, or the number of drills at the end.
	drill int
	try   try
}

// demo has the wrong way, and then the right.
type demo struct {
	film     boardpage.Film
	outcomes [2]course.Outcome
}

// try is one go at a drill.
type try struct {
	course.Drill
	state   game.State
	motion  boardpage.Motion
	outcome course.Outcome
	// slip is the last move if something was wrong with it, or nil.
	slip    *review.Move
	judging ui.Job
}

// NewLesson opens a lesson on its idea. Its drills start at the first that is yet to be passed.
func NewLesson(env screens.Env, open screens.OpenLesson) ui.Screen {
	c := course.For(open.Rules)
	s := &lessonScreen{Env: env, rules: open.Rules, course: c, index: c.Index(open.ID), lesson: c.Lessons[c.Index(open.ID)]}
	s.Await(func() ui.Reply {
		progress, home := s.Library.Progress(), s.Library.Home(c.Mode.Rules().Size)
		return func() {
			s.progress, s.home = progress, home
			for !c.IsDone(s.lesson, progress) && progress[c.Key(s.lesson, s.drill)] {
				s.drill++
			}
			s.showIdea()
		}
	})
	return s
}

func (s *lessonScreen) showIdea() {
	wrong, failure := s.lesson.Demo.Show(s.lesson.Demo.Wrong, s.home)
	right, success := s.lesson.Demo.Show(s.lesson.Demo.Right, s.home)
	s.demo = &demo{film: boardpage.NewFilm(s.Host, wrong, right), outcomes: [2]course.Outcome{failure, success}}
}

// isDrillWaiting reports that the idea was asked for from a drill.
func (s *lessonScreen) isDrillWaiting() bool { return s.demo != nil && s.try.Board.Size() > 0 }

func (s *lessonScreen) isAtEnd() bool { return s.drill == len(s.lesson.Drills) }

// start begins a try at a drill, with new tiles.
func (s *lessonScreen) start(drill int) {
	s.try.judging.Stop()
	s.demo, s.drill = nil, drill
	if !s.isAtEnd() {
		turned := s.lesson.Drills[drill].Turned(s.home)
		s.try = try{Drill: turned, state: turned.Start(s.Player.NewSeed())}
	}
}

func (s *lessonScreen) move(direction game.Direction) {
	t, before := &s.try, s.try.state
	if !before.Board.Allows(direction) {
		s.Remark("Can't move " + direction.String())
		return
	}
	var turn game.Turn
	t.state, turn, t.outcome = t.Play(before, direction)
	t.motion, t.slip = boardpage.Animate(s.Host, turn), nil
	if t.outcome == course.Passed {
		t.judging.Stop()
		s.progress[s.course.Key(s.lesson, s.drill)] = true
		s.Library.PassDrill(s.course.Key(s.lesson, s.drill))
		return
	}
	s.Start(&t.judging, func(ctx context.Context) ui.Reply {
		chances, err := s.Coach.Chances(ctx, before.Rules, before.Board)
		if err != nil {
			return func() {}
		}
		move := review.Judge(s.Coach, before, chances, direction)
		return func() {
			if isWorthTelling(t.Drill, move) {
				t.slip = &move
			}
		}
	})
}

// isWorthTelling keeps to the drill's subject: one for room may need the chain to be given up.
func isWorthTelling(drill course.Drill, move review.Move) bool {
	isMistake := move.Grade.AtLeast(review.Mistake)
	switch drill.Goal {
	case course.Free:
		return isMistake && move.Reason.Fact.Kind() == review.Space
	case course.Return:
		return move.Lapse == review.MissedCorner
	}
	return isMistake || move.Lapse != review.NoLapse
}

// goOn is the main action of each page but an open drill's.
func (s *lessonScreen) goOn() ui.Action {
	does := func(words string, do func()) ui.Action { return goOnKey.Saying(words).Does(do) }
	switch {
	case s.isDrillWaiting():
		return does("go on", func() { s.demo = nil })
	case s.demo != nil:
		return does("try it", func() { s.start(s.drill) })
	case s.isAtEnd() && s.index+1 < len(s.course.Lessons):
		return does("next lesson", s.Sends(screens.Instead{Open: screens.OpenLesson{Rules: s.rules, ID: s.course.Lessons[s.index+1].ID}}))
	case s.isAtEnd():
		return does("all lessons", s.Lessons(s.rules).Do)
	case s.try.outcome == course.Passed:
		return does("go on", s.skip().Do)
	}
	return does("try again", s.again().Do)
}

func (s *lessonScreen) again() ui.Action { return againKey.Does(func() { s.start(s.drill) }) }

func (s *lessonScreen) skip() ui.Action { return skipKey.Does(func() { s.start(s.drill + 1) }) }

func (s *lessonScreen) ownActions() []ui.Action {
	switch {
	case s.progress == nil:
		return nil
	case s.demo != nil, s.isAtEnd():
		return []ui.Action{s.goOn(), s.Lessons(s.rules)}
	case s.try.outcome != course.Open:
		return []ui.Action{s.goOn(), s.skip(), ideaKey.Does(s.showIdea), s.Lessons(s.rules)}
	}
	return []ui.Action{s.again(), s.skip(), ideaKey.Does(s.showIdea), s.Lessons(s.rules)}
}

func (s *lessonScreen) takesMoves() bool {
	return s.progress != nil && s.demo == nil && !s.isAtEnd() && s.try.outcome == course.Open
}

func (s *lessonScreen) Actions() []ui.Action {
	if s.takesMoves() {
		return s.Common(append(boardpage.MoveActions(s.move), s.ownActions()...)...)
	}
	if s.isDrillWaiting() {
		return s.Common(append(s.ownActions(), screens.BackKey.Does(func() { s.demo = nil }))...)
	}
	if s.try.outcome != course.Open && !s.isAtEnd() { // the key line has no room for it here
		return s.Common(append(s.ownActions(), s.again())...)
	}
	return s.Common(s.ownActions()...)
}
