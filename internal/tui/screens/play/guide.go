package play

import (
	"context"
	"fmt"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/ui"
)

// startGuided obeys --guide. That is consent enough for a game with nothing at stake.
func (s *screen) startGuided() {
	if s.Guided && !s.session.HasStake() && coach.Check(s.rules, s.session.State().Board) == nil {
		s.session.Assist()
	}
	if s.Guided && !s.session.Guided {
		s.toggleGuide()
	}
}

func (s *screen) toggleGuide() {
	s.coaching.stop()
	if s.session.Guided {
		s.session.Guided = false
		s.Remark(report.Guide(false))
		return
	}
	s.withCoach(func() {
		s.session.Guided = true
		s.Remark(report.Guide(true))
		// The coach's first answer is its slowest, so it is asked while the player thinks.
		s.think(func(ctx context.Context, state game.State) (ui.Reply, error) {
			_, err := s.Coach.Chances(ctx, state.Rules, state.Board)
			return func() {}, err
		})
	})
}

// moveGuided keeps the next key waiting, so that no move gets through unjudged.
func (s *screen) moveGuided(direction game.Direction) {
	state := s.session.State()
	s.Await(func() ui.Reply {
		move, isHeld := s.guide.Try(context.Background(), state, direction)
		if isHeld {
			return func() { s.hold(move) }
		}
		return func() { s.show(direction, s.session.Move(direction)) }
	})
}

func (s *screen) hold(move review.Move) {
	s.coaching.advice = &hint{
		Advice: coach.Advice{Chances: move.Chances, Best: move.Instead}, why: report.WhyWorse(move), marked: move.Reason.Cells, held: &move,
	}
	s.Send(ui.Interrupt{})
	cause := "Held"
	if !move.Grade.IsFault() { // its bar shows little cost
		cause = "Bad habit"
	}
	s.Remark(fmt.Sprintf("%s. Press %s again to play it", cause, move.Played.Title()))
}
