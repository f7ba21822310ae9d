package play

import (
	"context"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

const (
	// A key that comes this soon after a warning was typed before the warning could be seen.
	reactionTime = 300 * time.Millisecond
	// A key that is kept down repeats within this time, so only a longer gap is a second press.
	repeatDelay = 800 * time.Millisecond
)

// heldMove is a move that the guide has held back. It lasts only as long as its warning shows.
type heldMove struct {
	review.Move
	shownAt, lastPress time.Time
}

// startGuided turns the guide on as the screen opens, and says so unless there is another remark to make.
// It asks first only if the game has points and has had no help.
func (s *screen) startGuided(remark words.Text) {
	if remark.IsEmpty() {
		remark = report.Guide(true)
	}
	if !s.session.HasStake() && s.canCoachJudge() {
		s.session.Assist() // which leaves withCoach nothing to ask
	}
	s.withCoach(func() { s.turnGuideOn(remark) })
}

func (s *screen) toggleGuide() {
	s.coaching.stop()
	if s.session.Guided() {
		s.session.SetGuided(false)
		s.Remark(report.Guide(false))
		s.hintIfOn()
		return
	}
	s.withCoach(func() { s.turnGuideOn(report.Guide(true)) })
}

func (s *screen) turnGuideOn(remark words.Text) {
	s.session.SetGuided(true)
	// The player's own choice is stored even before the first move. There is no need with --guide, which each start gives anew.
	if !s.Guided {
		s.session.Keep()
	}
	s.followCorner(remark)
	// The coach's first answer is its slowest, so it is asked while the player thinks.
	s.think(func(ctx context.Context, state game.State) (ui.Reply, error) {
		_, err := s.Coach.Chances(ctx, state.Rules, state.Board)
		return func() {}, err
	})
	s.hintIfOn()
}

// moveGuided plays a move unless the guide holds it back. A held move is played if the player presses its key again
// after a pause. Later keys wait for the guide's answer, so that no move gets through unjudged.
func (s *screen) moveGuided(direction game.Direction) {
	held := s.coaching.held
	pressed := s.InputTime()
	switch {
	case held != nil && direction == held.Played && pressed.Sub(held.lastPress) >= repeatDelay:
		s.play(direction)
	case held != nil && direction == held.Played:
		if pressed.After(held.lastPress) {
			held.lastPress = pressed
		}
		// Translators: the guide has held a bad move back, and the player has made it again too soon.
		s.Remark(words.Say("Held. Wait a second, then press {direction} to play it").
			With("direction", words.Direction(direction)))
	case held != nil && pressed.Sub(held.shownAt) < reactionTime:
		s.remarkOnHold()
	default:
		s.coaching.stop()
		state := s.session.State()
		guide := review.Guide{Coach: s.Coach, Home: s.home, Aim: s.session.Aim()}
		s.Await(func() ui.Reply {
			move, isHeld := guide.Hold(context.Background(), state, direction)
			if isHeld {
				return func() { s.holdBack(move) }
			}
			return func() {
				if remark := report.GuideRemark(state.Board, move); !remark.IsEmpty() {
					s.Remark(remark)
				}
				s.play(direction)
			}
		})
	}
}

func (s *screen) holdBack(move review.Move) {
	s.coaching.held = &heldMove{Move: move, shownAt: s.Now(), lastPress: s.Now()}
	hint := coach.Hint{Chances: move.Chances, Best: move.Instead}
	s.coaching.hint = &shownHint{Hint: hint, why: report.Why(move), marked: move.Reason.Cells}
	if !move.Grade.IsFault() { // a lapse costs little at once, so hide the bars, which would make the move look fine
		s.coaching.hint.Options = nil
	}
	s.remarkOnHold()
}

func (s *screen) remarkOnHold() {
	// Translators: the guide has stopped a move. The player may play {better}, or wait and repeat theirs. Best within 40 cells.
	s.Remark(words.Say("Held back. Try {better}, or wait and repeat").With("better", words.Direction(s.coaching.held.Instead)))
}
