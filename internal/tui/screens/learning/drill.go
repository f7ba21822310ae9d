package learning

import (
	"time"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/ui"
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
	text    string
	// blamed is the index of the move that lost the try, once that is known, or -1.
	blamed    int
	wasHelped bool
}

func newTry(drill course.Drill, seed game.Seed) *try {
	return &try{Drill: drill, states: []game.State{drill.Start(seed)}, blamed: -1}
}

func (t *try) state() game.State { return t.states[len(t.moves)] }

func (s *lessonScreen) move(direction game.Direction) {
	s.showing.Stop()
	s.play(direction)
}

func (s *lessonScreen) play(direction game.Direction) {
	t := s.try
	if !t.state().Board.Allows(direction) {
		s.Remark("Can't move " + direction.String())
		return
	}
	after, turn, outcome := t.Play(t.state(), direction)
	t.states, t.moves, t.outcome = append(t.states, after), append(t.moves, direction), outcome
	t.motion, t.advised, t.text = boardpage.Animate(s.Host, turn), nil, ""
	switch outcome {
	case course.Open:
	case course.Passed:
		s.progress[s.course.Key(s.lesson, s.drill)] = true
		s.Library.PassDrill(s.course.Key(s.lesson, s.drill))
	default:
		s.failures++
		s.Await(func() ui.Reply {
			index, better := t.Blame(s.Coach, t.states, t.moves, outcome)
			text := report.DrillFeedback(t.Drill, outcome, t.states[index].Board, t.moves[index], better, index == len(t.moves)-1)
			return func() { t.blamed, t.text = index, text }
		})
	}
}

// undo takes back the last move. After a failed try, it goes back to before the move that was to blame.
func (s *lessonScreen) undo() {
	t := s.try
	if s.showing.Stop(); len(t.moves) == 0 {
		s.Remark("Nothing to undo")
		return
	}
	kept := len(t.moves) - 1
	if t.blamed >= 0 {
		kept = t.blamed
	}
	*t = try{Drill: t.Drill, states: t.states[:kept+1], moves: t.moves[:kept], blamed: -1, wasHelped: true}
}

func (s *lessonScreen) hint() { s.withHint(func() {}) }

func (s *lessonScreen) withHint(then func()) {
	t, state := s.try, s.try.state()
	s.Await(func() ui.Reply {
		move := t.Values(s.Coach, state).Best()
		return func() {
			t.advised, t.text, t.wasHelped = game.Moves{move}, report.DrillHint(t.Drill, state.Board, move), true
			then()
		}
	})
}

// showMe starts the drill again, and plays it by its hints. Any move of the player's takes over.
func (s *lessonScreen) showMe() {
	s.start(s.drill)
	s.showNextMove()
}

func (s *lessonScreen) showNextMove() {
	const readingTime = 900 * time.Millisecond
	s.withHint(func() {
		s.After(&s.showing, readingTime, func() {
			if s.play(s.try.advised[0]); s.try.outcome == course.Open {
				s.showNextMove()
			}
		})
	})
}
