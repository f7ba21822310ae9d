package learning

import (
	"context"
	"time"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// try is one go at a drill.
type try struct {
	course.Drill
	// states has the start, and the state after each of the moves.
	states  []game.State
	moves   game.Moves
	outcome course.Outcome
	motion  boardpage.Motion
	// advised is the hint's move, if there is one, and text the hint or what went wrong.
	advised game.Moves
	text    words.Text
	// fullerText takes the place of text where there is room.
	fullerText words.Text
	// blame is the move that lost the try, once that is known.
	blame     *course.Blame
	wasHelped bool
	// isWatched is set if the hints play the try for the player to see. It then counts neither way.
	isWatched bool
}

func newTry(drill course.Drill, seed game.Seed) *try {
	return &try{Drill: drill, states: []game.State{drill.Start(seed)}}
}

func (t *try) state() game.State { return t.states[len(t.moves)] }

func (t *try) play(host ui.Host, direction game.Direction) {
	after, turn, outcome := t.Play(t.state(), direction)
	t.states = append(t.states, after)
	t.moves = append(t.moves, direction)
	t.outcome = outcome
	t.motion = boardpage.Animate(host, turn)
	t.advised = nil
	t.text = words.Text{}
}

func (t *try) advise(move game.Direction) {
	t.advised = game.Moves{move}
	t.text = report.DrillHint(t.Drill, t.state().Board, move)
	t.wasHelped = true
}

func (s *lessonScreen) move(direction game.Direction) {
	t := s.try
	switch {
	case t.isWatched:
		s.Remark(words.Say("Press {key} for your turn").With("key", s.Key(goOnKey)))
		return
	case !t.state().Board.Allows(direction):
		s.Remark(report.CantMove(direction))
		return
	}
	t.play(s.Host, direction)
	switch t.outcome {
	case course.Open:
	case course.Passed:
		s.progress[s.course.Key(s.lesson, s.drill)] = true
		s.Library.PassDrill(s.course.Key(s.lesson, s.drill))
	default:
		s.fail()
	}
}

// fail counts a try that has been lost, and finds the move to blame.
func (s *lessonScreen) fail() {
	t := s.try
	s.failures++
	s.Await(func() ui.Reply {
		blame := t.Blame(s.Coach, t.states, t.moves)
		return func() {
			t.blame = &blame
			t.text = report.DrillFeedback(t.Drill, t.outcome, blame)
			t.fullerText = report.DrillFeedbackInFull(t.Drill, t.outcome, blame)
		}
	})
}

// undo takes back the last move. After a failed try, it goes back to before the move that was to blame.
func (s *lessonScreen) undo() {
	t := s.try
	if len(t.moves) == 0 {
		s.Remark(words.Say("Nothing to undo"))
		return
	}
	kept := len(t.moves) - 1
	if t.blame != nil {
		kept = t.blame.Index
	}
	*t = try{Drill: t.Drill, states: t.states[:kept+1], moves: t.moves[:kept], wasHelped: true}
}

// hint shows the best move, or ends a try that can no longer be passed.
func (s *lessonScreen) hint() {
	t := s.try
	s.Await(func() ui.Reply {
		move, hasHope := t.Hint(s.Coach, t.state())
		return func() {
			if hasHope {
				t.advise(move)
				return
			}
			t.outcome = course.Hopeless
			s.fail()
		}
	})
}

// showMe starts the drill again, and lets the player watch its hints pass it.
func (s *lessonScreen) showMe() {
	s.start(s.drill)
	t := s.try
	t.isWatched = true
	drill, firstSeed := t.Drill, t.state().Seed
	s.Await(func() ui.Reply {
		seed := drill.SeedToShow(s.Coach, firstSeed)
		return func() {
			t.states[0] = drill.Start(seed)
			s.showNextMove()
		}
	})
}

func (s *lessonScreen) showNextMove() {
	const readingTime = 900 * time.Millisecond
	t := s.try
	state := t.state()
	s.Start(&s.showing, func(context.Context) ui.Reply {
		move, _ := t.Hint(s.Coach, state) // these tiles were chosen so that there is hope
		return func() {
			t.advise(move)
			s.After(&s.showing, readingTime, func() {
				t.play(s.Host, move)
				if t.outcome == course.Open {
					s.showNextMove()
				}
			})
		}
	})
}

// takeTurn gives the player the drill that they have watched. If they saw it to its end, the same moves bring the
// same new tiles, so what they saw will work. That is help.
func (s *lessonScreen) takeTurn() {
	watched := s.try
	s.start(s.drill)
	if watched.outcome == course.Passed {
		s.try = newTry(watched.Drill, watched.state().Seed)
		s.try.wasHelped = true
	}
}
