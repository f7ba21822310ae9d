package play

import (
	"game2048/internal/coach"
	"game2048/internal/report"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// The guide and the hints keep to the corner of the player's lessons, and say so when a game leaves it.

// withHome reads the player's corner, unless that is known, and then goes on. A board that
// was given on the command line is not theirs, and has only the corner that it shows.
func (s *screen) withHome(goOn func()) {
	isGivenBoard := s.session.Played().Record.From.Size() > 0 && !s.session.IsSecondTry()
	if s.home.IsOwn || isGivenBoard || s.rules.Size != 4 {
		goOn()
		return
	}
	s.Await(func() ui.Reply {
		home := s.Library.Home(s.rules.Size)
		return func() {
			s.usualHome, s.home = home, home
			if !coach.Cornered(s.session.State().Board) { // followCorner will tell of a corner that the tile is in now
				s.retraceCorner()
			}
			goOn()
		}
	})
}

// retraceCorner finds the game's corner from its moves, when those were not followed one by one.
func (s *screen) retraceCorner() {
	if s.usualHome.IsOwn {
		s.home = s.usualHome.Following(coach.SettledIn(s.session.Played().Timeline))
	}
}

// followCorner moves the player's home to the corner that a large top tile has got into, or back once it has strayed.
// It tells them so after a remark, which may be empty.
func (s *screen) followCorner(remark words.Text) {
	board := s.session.State().Board
	if now := s.usualHome.Following(coach.Settled(s.home, board)); now != s.home {
		s.home = now
		remark = words.List(ui.Between, remark, report.NewCorner(now, s.usualHome, board))
	}
	if !remark.IsEmpty() {
		s.Remark(remark)
	}
}

// guardedCorner names the corner that the guide keeps to, and its two moves. It is empty while there is none.
func (s *screen) guardedCorner() words.Text {
	board := s.session.State().Board
	home := s.home.On(board)
	if !home.IsKeptOn(board) {
		return words.Text{}
	}
	return words.List("\n", append(report.CornerFacts(board, home, s.usualHome), report.CornerMoves(home, board))...)
}
