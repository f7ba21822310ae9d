package reviewing

import (
	"context"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// playFromHere asks first if the game is unfinished and unassisted, as trying out its moves counts as help.
func (s *screen) playFromHere() ui.Action {
	return screens.PlayFromKey.Does(func() {
		s.Await(func() ui.Reply {
			g, isAtStake := s.Profile.Unassisted(s.game.Record)
			if isAtStake {
				return func() { s.inProgress = &g }
			}
			return s.openSecondTry
		})
	})
}

// playFrom is playFromHere with its words, which name the move unless its board is just as on screen.
func (s *screen) playFrom() (ui.Action, ui.Button) {
	action := s.playFromHere()
	if secondTry := s.verdictsSecondTry(); secondTry != nil && !s.isOnScreen(secondTry.From) {
		return screens.PlayFromMove(*secondTry, action.Do)
	}
	return action, action.Button(words.Say("Play from here"))
}

func (s *screen) isOnScreen(state game.State) bool {
	return state.Played == s.shown && state.Board == s.state().Board
}

// verdictsSecondTry is the lost game's own second try, on the pages that offer it: the story, the last board,
// and the board that it starts from. Elsewhere it is nil.
func (s *screen) verdictsSecondTry() *screens.SecondTry {
	if s.graded == nil || s.graded.secondTry == nil {
		return nil
	}
	if s.onStory || s.state().Over() || s.graded.secondTry.From.Played == s.shown {
		return new(s.graded.secondTry.TurnedTo(s.graded.Past.Home))
	}
	return nil
}

// wentWrongEarly reports a lost game that has been graded, and has no board to try again from.
func (s *screen) wentWrongEarly() bool {
	return s.graded != nil && s.graded.secondTry == nil && s.graded.Final.OutOfMoves() && s.isCoached()
}

func (s *screen) openSecondTry() {
	switch secondTry := s.verdictsSecondTry(); {
	case secondTry != nil:
		s.Send(s.PlayFrom(*secondTry))
	case s.onStory && s.wentWrongEarly():
		s.Remark(s.TooEarlyToTryAgain())
	case s.state().Over():
		s.Remark(words.Say("The game is over here: go back a move first"))
	default:
		start := session.Start{From: s.state(), Origin: s.game.OriginID()}
		where := words.Say("From move {number}, with new tiles").With("number", words.Number(s.shown+1))
		s.Send(s.PlayFrom(screens.SecondTry{Start: start, Where: where}))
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
				s.openSecondTry()
			}, err
		})
	}
	refuse := func() { s.inProgress = nil }
	return []ui.Action{screens.YesKey.Does(agree), screens.BackKey.Does(refuse).Saying(words.Say("no"))}
}

func (s *screen) ask(f *ui.Frame, page *boardpage.Page) {
	answers := s.answers()
	// Translators: trying out the moves of an unfinished game counts as help, as a hint does.
	page.Instead = []ui.Block{f.Words(words.Say("This game is in progress. Play from here, as a hint?"), f.Palette.Accent)}
	page.Text = report.AssistanceQuestion(s.inProgress.CountedScore)
	page.Keys = answers
	page.Buttons = []ui.Button{answers[0].Button(words.Say("Yes")).AsMain(), answers[1].Button(words.Say("No"))}
}

// showWhy plays a slip out on the board, and then the better move. Asked again, it stops.
func (s *screen) showWhy() ui.Action {
	return showKey.Does(func() {
		move, state := s.move(s.shown), s.state()
		switch {
		case s.film != nil:
			s.film = nil
		case !move.IsSlip():
			s.Remark(words.Say("Nothing was wrong with this move"))
		default:
			length := 4
			if !move.Grade.IsFault() { // show a lapse alone, as the coach's next moves would just repair it
				length = 1
			}
			s.Await(func() ui.Reply {
				worse := review.TypicalPlayout(context.Background(), s.Coach, state, move.Played, length)
				better := review.TypicalPlayout(context.Background(), s.Coach, state, move.Instead, length)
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
	label, style := words.Say("You played {move}").With("move", words.Direction(move.Played)), f.Palette.Bad
	if playing > 0 {
		label, style = words.Say("{move} was better").With("move", words.Direction(move.Instead)), f.Palette.Good
	}
	shot := shots[playing]
	page.Scene.Board = shot.Board
	page.Motion = shot.Motion
	page.Bars = nil
	page.More = nil
	if len(shot.Moves) > 0 {
		page.Scene.Marked = nil
	}
	arrows := words.Verbatim(boardpage.Arrows(shot.Moves) + " ")
	page.Instead = []ui.Block{f.Words(label, style.Bolder()), f.Words(arrows, f.Palette.Bright)}
}
