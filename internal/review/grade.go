package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Grade judges a move by the chance that it gave away.
type Grade int

// The grades, from the best to the worst.
const (
	// None is for a move that was forced or autoplayed, or whose position was
	// already decided or beyond the coach.
	None Grade = iota
	OK
	Inaccuracy
	Mistake
	Blunder
)

func (g Grade) String() string {
	return [...]string{"none", "ok", "inaccuracy", "mistake", "blunder"}[g]
}

// IsFault reports whether the grade is an inaccuracy or worse.
func (g Grade) IsFault() bool { return g >= Inaccuracy }

// exactGrade goes by the share of the best chance that a move keeps.
func exactGrade(played, best coach.Chance) Grade {
	switch {
	case played < 0.75*best:
		return Blunder
	case played < 0.90*best:
		return Mistake
	case played < coach.AsSafe*best:
		return Inaccuracy
	}
	return OK
}

// outlookGrade has wider margins, as an estimate needs. It goes by the percentages as they are shown,
// so that the same two always get the same grade.
func outlookGrade(played, best coach.Chance) Grade {
	const slightCost = 10
	kept, most := played.Points(), best.Points()
	switch isCostly := most-kept > slightCost; {
	case isCostly && 100*kept < 70*most:
		return Blunder
	case isCostly && 100*kept < 85*most:
		return Mistake
	case kept < best.LeastClose():
		return Inaccuracy
	}
	return OK
}

// gradeOf is the worse of the exact chance's grade and the outlook's. The outlook's stands
// only as far as the second opinion agrees.
func gradeOf(measure coach.Measure, played, best coach.Option) Grade {
	grade := exactGrade(played.Exact, best.Exact)
	if measure != coach.Outlook {
		return grade
	}
	return max(grade, min(outlookGrade(played.Chance, best.Chance), outlookGrade(played.SecondOpinion, best.SecondOpinion)))
}

// looksLikeFault reports a move that would be a fault beside a better one, by the chances on screen alone.
func looksLikeFault(chances coach.Chances, move, better game.Direction) bool {
	grade := exactGrade
	if chances.Measure == coach.Outlook {
		grade = outlookGrade
	}
	return grade(chances.Of(move).Chance, chances.Of(better).Chance).IsFault()
}

// confirmedGrade checks a mistake past 2048 by play-outs, and softens the grade if they disagree: better to say nothing
// than to accuse an expert falsely.
func confirmedGrade(c *coach.Coach, board game.Board, grade Grade, played, best game.Direction) Grade {
	const clearCost, slightCost = 0.10, 0.02
	if board.Top() < tile2048 || grade < Mistake {
		return grade
	}
	switch cost := c.PlayedOut(board, best) - c.PlayedOut(board, played); {
	case cost >= clearCost:
		return grade
	case cost >= slightCost:
		return Inaccuracy
	}
	return OK
}

// IsEqualToBest reports a move that the coach can't tell from the best, which is never a fault.
func IsEqualToBest(chances coach.Chances, move game.Direction) bool {
	isLeader := slices.Contains(chances.Leaders(), move)
	return isLeader && exactGrade(chances.Of(move).Exact, chances.HighestExact()) == OK
}

// gradeMove is a move's grade, and the move that it is compared with: itself, unless one was better.
func gradeMove(c *coach.Coach, before game.State, chances coach.Chances, played game.Direction) (Grade, game.Direction) {
	if IsEqualToBest(chances, played) {
		return OK, played
	}
	best := c.Best(before.Rules, before.Board, chances)
	grade := gradeOf(chances.Measure, chances.Of(played), chances.Of(best))
	withRiskOf := func(leader game.Direction) Grade {
		rival := chances.Of(best)
		rival.Exact = min(rival.Exact, chances.Of(leader).Exact)
		return gradeOf(chances.Measure, chances.Of(played), rival)
	}
	// Of several near-equal moves the safest may not be the best, so where that matters the learned player picks one.
	leaders := chances.Leaders()
	if slices.ContainsFunc(leaders, func(leader game.Direction) bool { return withRiskOf(leader) != grade }) {
		grade = withRiskOf(c.Choose(before.Rules, before.Board, leaders))
	}
	// An outlook is an estimate, and must not overrule a stronger player.
	if grade.IsFault() && chances.Measure == coach.Outlook && c.IsStrongPlayersMove(before.Rules, before.Board, played, best) {
		return OK, played
	}
	return grade, best
}

// isDecision reports whether a graded move, or any other on its board, was a fault. The best move never is,
// so the player then had a choice that mattered.
func isDecision(c *coach.Coach, before game.State, move Move) bool {
	if move.Grade != OK {
		return move.Grade.IsFault()
	}
	return slices.ContainsFunc(move.Options, func(option coach.Option) bool {
		if option.Move == move.Played {
			return false
		}
		grade, _ := gradeMove(c, before, move.Chances, option.Move)
		return grade.IsFault()
	})
}

// Judge grades a legal move, given the chances on its board.
func Judge(c *coach.Coach, before game.State, chances coach.Chances, played game.Direction) Move {
	move := Move{Number: before.Played + 1, Played: played, Best: played, Chances: chances}
	isWonOrLost := chances.HighestExact() == 0 || chances.Measure == coach.Win && before.Won()
	if isWonOrLost || len(chances.Options) == 1 {
		return move
	}
	move.Grade, move.Best = gradeMove(c, before, chances, played)
	move.Cost = max(move.ChanceBest()-move.ChancePlayed(), 0)
	if chances.Measure == coach.Outlook {
		move.Grade = confirmedGrade(c, before.Board, move.Grade, played, move.Best)
		instead := c.Best(before.Rules, before.Board, chances)
		lapse := lapseOf(before.Board, played, instead)
		// What the coach itself would play is no bad habit. Past 2048 it often leaves the corner, and is right to.
		if lapse != NoLapse && !c.WouldPlay(before.Rules, before.Board, played) {
			move.Lapse = lapse
			move.blame(before.Board, lapse.reason(before.Board, chances.Home, played, instead), instead)
		}
	}
	if move.Grade.IsFault() {
		move.blame(before.Board, faultReason(before.Board, chances, played, move.Best), move.Best)
	}
	return move
}

// blame gives a move its reason, and the move that it is compared with.
func (m *Move) blame(board game.Board, reason Reason, instead game.Direction) {
	m.Reason = reason
	m.Reason.Exception = ExceptionFor(board, m.Home, instead).against(reason)
	m.Instead = instead
}

// Beside explains a slip by what another good move does better. It changes nothing if there is nothing to tell of that.
func (m Move) Beside(board game.Board, other game.Direction) Move {
	if other == m.Instead {
		return m
	}
	reason := faultReason(board, m.Chances, m.Played, other)
	if reason.Flaw != NoFlaw || m.ChancePlayed().Points() < m.Of(other).Chance.Points() {
		m.blame(board, reason, other)
	}
	return m
}

// ToldTo is the move as it is explained to a player with a home. As for the guide, that counts unless a large tile has
// settled in the game's own corner. It changes only what is called an exception, and which of two equal moves
// is named, so that nothing counted depends on who looks.
func (m Move) ToldTo(home coach.Home, board game.Board) Move {
	if !m.Home.IsOwn || home.IsOwn && !m.Settled.IsOwn {
		m.Chances = m.SeenFrom(home.Following(m.Settled), board)
	}
	if best := m.BestFromHome(board, m.Best); m.Grade.IsFault() && best != m.Best && best != m.Played {
		m.Best, m.Instead = best, best
		m.Reason = faultReason(board, m.Chances, m.Played, best)
	}
	if m.IsSlip() {
		m.blame(board, m.Reason, m.Instead)
	}
	return m
}
