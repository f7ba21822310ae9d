package review

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// Grade judges a move by the chance that it gave away.
type Grade string

// The grades.
const (
	// None is for a move that was forced or autoplayed, or whose position was
	// already decided or beyond the coach.
	None       Grade = "none"
	OK         Grade = "ok"
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

var bestToWorst = []Grade{None, OK, Inaccuracy, Mistake, Blunder}

// IsFault reports whether the grade is an inaccuracy or worse.
func (g Grade) IsFault() bool { return g.AtLeast(Inaccuracy) }

// AtLeast reports whether the grade is as bad as another, or worse.
func (g Grade) AtLeast(other Grade) bool {
	return slices.Index(bestToWorst, g) >= slices.Index(bestToWorst, other)
}

// threshold gives a grade to a move that keeps less than a share of the best
// chance, and costs at least so much of it.
type threshold struct {
	grade       Grade
	share, cost coach.Chance
}

// Each list starts with the worst grade. An estimate needs wider margins than an
// exact chance.
var (
	exactThresholds   = []threshold{{Blunder, 0.75, 0}, {Mistake, 0.90, 0}, {Inaccuracy, 0.975, 0}}
	outlookThresholds = []threshold{{Blunder, 0.70, 0.10}, {Mistake, 0.85, 0.10}, {Inaccuracy, 0.90, 0.04}}
)

func gradeBy(thresholds []threshold, played, best coach.Chance) Grade {
	for _, t := range thresholds {
		if played < t.share*best && best-played >= t.cost {
			return t.grade
		}
	}
	return OK
}

// gradeOf is the worse of the exact chance's grade and the outlook's.
func gradeOf(measure coach.Measure, played, best coach.Option) Grade {
	grade := gradeBy(exactThresholds, played.Exact, best.Exact)
	if byOutlook := gradeBy(outlookThresholds, played.Chance, best.Chance); measure == coach.Outlook && byOutlook.AtLeast(grade) {
		return byOutlook
	}
	return grade
}

// costOf also charges for a risk of losing at once that the outlook has missed. Near
// the target, the coach doesn't bound the outlook by that risk.
func costOf(played, best coach.Option) coach.Chance {
	if best.Exact == 0 {
		return 0
	}
	return max(best.Chance-played.Chance, best.Chance*(1-played.Exact/best.Exact), 0)
}

// Judge grades a legal move, given the chances on its board.
func Judge(c *coach.Coach, before game.State, chances coach.Chances, played game.Direction) Move {
	move := Move{Number: before.Played + 1, Played: played, Best: played, Chances: chances, Grade: OK}
	decided := chances.TopExact() == 0 || chances.Measure == coach.Win && before.Won()
	if decided || len(chances.Options) == 1 {
		move.Grade = None
		return move
	}
	leaders := chances.Leaders()
	safe := gradeBy(exactThresholds, chances.Of(played).Exact, chances.TopExact()) == OK
	if safe && slices.Contains(leaders, played) {
		return move
	}
	// An outlook is an estimate, and must not overrule a stronger player.
	if chances.Measure == coach.Outlook && c.Choose(before.Rules, before.Board, before.LegalMoves()) == played {
		return move
	}
	move.Best = c.Choose(before.Rules, before.Board, leaders)
	move.Cost = costOf(chances.Of(played), chances.Of(move.Best))
	if move.Grade = gradeOf(chances.Measure, chances.Of(played), chances.Of(move.Best)); move.Grade.IsFault() {
		move.Reason = reasonFor(before.Board, chances, played, move.Best)
	}
	return move
}

// Explanation says why a hint is best, by what is wrong with the next choice.
type Explanation struct {
	// Equal are the moves about as good as the best, which is the first.
	Equal game.Moves
	// Worse is the most tempting of the other moves. It and its Reason are set
	// only if HasWorse is.
	Worse    game.Direction
	HasWorse bool
	Reason   Reason
}

// Explain compares a hint with the other moves on its board.
func Explain(board game.Board, advice coach.Advice) Explanation {
	noticeable := coach.Chance(0.02)
	if advice.Measure == coach.Outlook { // an estimate is no surer than this
		noticeable = 0.04
	}
	best := advice.Of(advice.Best)
	explanation := Explanation{Equal: game.Moves{advice.Best}}
	for _, option := range advice.Options {
		switch {
		case option.Move == advice.Best:
		case costOf(option, best) < noticeable && !gradeOf(advice.Measure, option, best).IsFault():
			explanation.Equal = append(explanation.Equal, option.Move)
		case !explanation.HasWorse || option.Chance > advice.Of(explanation.Worse).Chance:
			explanation.Worse, explanation.HasWorse = option.Move, true
		}
	}
	if explanation.HasWorse {
		explanation.Reason = reasonFor(board, advice.Chances, explanation.Worse, advice.Best)
	}
	return explanation
}
