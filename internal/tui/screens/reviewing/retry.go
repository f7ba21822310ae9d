package reviewing

import (
	"context"
	"fmt"

	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// playFromHere asks first if the game is unfinished and unassisted, as trying out its moves counts as help.
func (s *screen) playFromHere() ui.Action {
	return screens.PlayFromKey.Does(func() {
		s.Await(func() ui.Reply {
			g, isAtStake := s.Profile.Unassisted(s.game.Record)
			if isAtStake {
				return func() { s.inProgress = &g }
			}
			return s.openRetry
		})
	})
}

// playFrom is playFromHere with its words, which name the move if that is not the one on screen.
func (s *screen) playFrom() (ui.Action, ui.Button) {
	action := s.playFromHere()
	if retry := s.verdictsRetry(); retry != nil && retry.From.Played != s.shown {
		return screens.PlayFromMove(*retry, action.Do)
	}
	return action, action.Button("Play from here")
}

// verdictsRetry is the lost game's own second try, on the pages that offer it: the story, the last board,
// and the board that it starts from. Elsewhere it is nil.
func (s *screen) verdictsRetry() *screens.Retry {
	if s.graded == nil || s.graded.retry == nil {
		return nil
	}
	if s.onStory || s.state().Over() || s.graded.retry.From.Played == s.shown {
		return s.graded.retry
	}
	return nil
}

// wentWrongEarly reports a lost game that has been graded, and has no board to try again from.
func (s *screen) wentWrongEarly() bool {
	return s.graded != nil && s.graded.retry == nil && s.graded.Final.OutOfMoves() && s.isCoached()
}

func (s *screen) openRetry() {
	switch retry := s.verdictsRetry(); {
	case retry != nil:
		s.Send(s.PlayFrom(*retry))
	case s.onStory && s.wentWrongEarly():
		s.Remark(screens.TooEarlyToTryAgain)
	case s.state().Over():
		s.Remark("The game is over here: go back a move first")
	default:
		start := session.Start{From: s.state(), Origin: s.game.OriginID()}
		s.Send(s.PlayFrom(screens.Retry{Start: start, Where: fmt.Sprintf("From move %d, with new tiles", s.shown+1)}))
	}
}

func (s *screen) answers() []ui.Action {
	g := *s.inProgress
	agree := func() {
		s.inProgress = nil
		s.Try(func() (ui.Reply, error) {
			inProgress, err := s.Profile.FindStored(g)
			return func() {
				inProgress.Assist()
				inProgress.Leave()
				s.openRetry()
			}, err
		})
	}
	return []ui.Action{screens.YesKey.Does(agree), screens.BackKey.Does(func() { s.inProgress = nil }).Saying("no")}
}

func (s *screen) ask(f *ui.Frame, page *boardpage.Page) {
	answers := s.answers()
	page.Instead = []ui.Block{f.Words("This game is in progress. Play from here, as a hint?", f.Palette.Accent)}
	page.Text, page.Keys = report.AssistanceQuestion(s.inProgress.CountedScore), answers
	page.Buttons = []ui.Button{answers[0].Button("Yes").AsMain(), answers[1].Button("No")}
}

// showWhy plays a slip out on the board, and then the better move. Asked again, it stops.
func (s *screen) showWhy() ui.Action {
	return showKey.Does(func() {
		move, state := s.move(s.shown), s.state()
		switch {
		case s.film != nil:
			s.film = nil
		case !move.IsSlip():
			s.Remark("Nothing was wrong with this move")
		default:
			length := 4
			if !move.Grade.IsFault() { // show a lapse alone, as the coach's next moves would just repair it
				length = 1
			}
			s.Await(func() ui.Reply {
				worse := review.TypicalLine(context.Background(), s.Coach, state, move.Played, length)
				better := review.TypicalLine(context.Background(), s.Coach, state, move.Instead, length)
				return func() {
					s.goTo(s.shown)
					s.film = new(boardpage.NewFilm(s.Host, worse, better))
				}
			})
		}
	})
}

func (s *screen) playFilm(f *ui.Frame, page *boardpage.Page, move review.Move) {
	shots, playing := s.film.At(f)
	label, style := "You played "+move.Played.Title(), f.Palette.Bad
	if playing > 0 {
		label, style = move.Instead.Title()+" was better", f.Palette.Good
	}
	shot := shots[playing]
	page.Scene.Board, page.Motion, page.Bars, page.More = shot.Board, shot.Motion, nil, nil
	if len(shot.Moves) > 0 {
		page.Scene.Marked = nil
	}
	page.Instead = []ui.Block{f.Words(label, style.Bolder()), f.Words(boardpage.Arrows(shot.Moves)+" ", f.Palette.Bright)}
}
