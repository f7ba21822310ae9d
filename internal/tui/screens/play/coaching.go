package play

import (
	"context"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// autoplayPauses are the waits between moves, from the slowest speed up.
var autoplayPauses = [...]time.Duration{
	time.Second, 500 * time.Millisecond, 250 * time.Millisecond, 120 * time.Millisecond,
	50 * time.Millisecond, 15 * time.Millisecond, 0,
}

const defaultSpeed = 2

// coaching is the coach's part in the game on screen.
type coaching struct {
	hint *shownHint
	// isHinting is set from when a hint is asked for, which is a moment before it shows.
	isHinting bool
	// held is the move that the guide has held back, or nil.
	held *heldMove
	// hintsStayOn is set while a practice game gets a hint for every move.
	hintsStayOn bool
	// job is the coach thinking, or autoplay resting.
	job         ui.Job
	askedAt     time.Time
	autoplaying bool
	speed       int
}

type shownHint struct {
	coach.Hint
	why    words.Text
	marked []game.Cell
}

func (c *coaching) stop() {
	c.autoplaying = false
	c.hint = nil
	c.isHinting = false
	c.held = nil
	c.job.Stop()
}

// isInterrupting reports whether there is something for Esc to put away. Hints that stay on are not.
func (c *coaching) isInterrupting() bool {
	return c.autoplaying || c.held != nil || (c.isHinting && !c.hintsStayOn)
}

// showsHints reports hints that stay on, and that no warning has taken the place of.
func (c *coaching) showsHints() bool { return c.hintsStayOn && c.held == nil }

// putCoachAway stops whatever the coach is doing, except for hints that stay on.
func (s *screen) putCoachAway() {
	s.coaching.stop()
	s.hintIfOn()
}

func (c *coaching) speedText() words.Text {
	// Translators: in autoplay the coach plays by itself. At most 26 cells.
	return words.Say("Autoplay speed {speed}/{fastest}").
		With("speed", words.Number(c.speed+1)).With("fastest", words.Number(len(autoplayPauses)))
}

// withAssistance makes the game assisted, and then gives the help. If that would stop points counting, it asks first.
func (s *screen) withAssistance(giveHelp func()) {
	agreed := func() {
		s.session.Assist()
		giveHelp()
	}
	if !s.session.NeedsConsent() {
		agreed()
		return
	}
	// Translators: asked before the first hint, undo or use of the guide in a game.
	title := words.Say("Play assisted?")
	s.showPanel(newQuestion(s, title, report.AssistanceQuestion(s.session.CountedScore()), words.Say("Yes"), agreed))
}

// withCoach is withAssistance, but if the coach can't judge this board it only says why.
func (s *screen) withCoach(giveHelp func()) {
	if err := coach.Check(s.rules, s.session.State().Board); err != nil {
		s.Remark(report.Error(err))
		return
	}
	s.withAssistance(func() { s.withHome(giveHelp) })
}

// canCoachJudge reports whether the coach has a measure for the board as it stands.
func (s *screen) canCoachJudge() bool {
	return coach.MeasureOf(s.rules, s.session.State().Board) != coach.NoMeasure
}

// think asks the coach about the board, and uses its answer unless that is an error.
func (s *screen) think(ask func(context.Context, game.State) (ui.Reply, error)) {
	state := s.session.State()
	s.coaching.askedAt = s.Now()
	s.Start(&s.coaching.job, func(ctx context.Context) ui.Reply {
		use, err := ask(ctx, state)
		if err == nil {
			return use
		}
		return func() {
			s.coaching.stop()
			s.Remark(report.Error(err))
		}
	})
}

// toggleHint gives one hint. In practice it turns hints on, or off again.
func (s *screen) toggleHint() {
	turnsOff := s.coaching.showsHints()
	s.coaching.stop()
	if turnsOff {
		s.coaching.hintsStayOn = false
		return
	}
	s.withCoach(func() {
		s.coaching.hintsStayOn = s.session.Practice()
		s.showHint()
	})
}

// hintIfOn shows a new hint if hints stay on. Call it after every change of the board.
func (s *screen) hintIfOn() {
	if s.coaching.hintsStayOn && s.panel == nil && !s.coaching.autoplaying {
		s.showHint()
	}
}

func (s *screen) showHint() {
	s.coaching.isHinting = true
	s.followCorner(words.Text{})
	home := s.home
	s.think(func(ctx context.Context, state game.State) (ui.Reply, error) {
		hint, err := s.Coach.HintFor(ctx, state.Rules, state.Board, home)
		return func() {
			why, marked := report.WhyBest(state.Board, hint)
			s.coaching.hint = &shownHint{Hint: hint, why: why, marked: marked}
			s.Send(ui.RemarkOnce(report.WhoseChance(hint.Chances)))
		}, err
	})
}

func (s *screen) toggleAutoplay() {
	if s.coaching.autoplaying {
		s.putCoachAway()
		return
	}
	s.withCoach(func() {
		s.coaching.autoplaying = true
		s.autoplayMove()
	})
}

func (s *screen) autoplayMove() {
	s.think(func(ctx context.Context, state game.State) (ui.Reply, error) {
		move, err := s.Coach.Play(ctx, state.Rules, state.Board)
		return func() {
			s.showOutcome(move, s.session.Autoplay(move))
			if s.coaching.autoplaying { // the move may have opened a panel, which stops autoplay
				s.coaching.askedAt = time.Time{} // so that isSlow doesn't take the rest for thinking
				s.After(&s.coaching.job, autoplayPauses[s.coaching.speed], s.autoplayMove)
			}
		}, err
	})
}

// Pause stops autoplay, and takes a hint or a warning away, while the window is too small to show them.
func (s *screen) Pause() {
	if s.coaching.isInterrupting() {
		s.putCoachAway()
	}
}

func (s *screen) faster() ui.Action { return fasterKey.Does(func() { s.changeSpeed(+1) }) }

func (s *screen) slower() ui.Action { return slowerKey.Does(func() { s.changeSpeed(-1) }) }

func (s *screen) changeSpeed(step int) {
	s.coaching.speed = min(max(s.coaching.speed+step, 0), len(autoplayPauses)-1)
	if !s.coaching.autoplaying {
		s.Remark(s.coaching.speedText())
	}
}

// isSlow reports whether the coach has been thinking long enough to say so.
func (c *coaching) isSlow(f *ui.Frame) bool {
	const noticeable = 150 * time.Millisecond
	if !c.job.Running() || c.askedAt.IsZero() {
		return false
	}
	left := noticeable - f.Now.Sub(c.askedAt)
	if left > 0 {
		f.RedrawIn(left)
	}
	return left <= 0
}
