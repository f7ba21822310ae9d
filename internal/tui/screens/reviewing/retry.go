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

// openRetry starts from the move on screen. From a lost game's story, or from its last board, it
// goes back to the last board that was worth playing on.
func (s *screen) openRetry() {
	start := session.Start{From: s.state(), Origin: s.game.OriginID()}
	retry := screens.Retry{Start: start, Where: fmt.Sprintf("From move %d, with new tiles", s.shown+1)}
	switch {
	case s.graded != nil && s.graded.retry != nil && (s.onStory || retry.From.Over()):
		retry = *s.graded.retry
	case retry.From.Over():
		s.Remark("The game is over here: go back a move first")
		return
	}
	s.Send(s.PlayFrom(retry))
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
				return func() { s.film, s.onStory = new(boardpage.NewFilm(s.Host, worse, better)), false }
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
