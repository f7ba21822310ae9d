package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// Verdict is the story of a game. Any of its sentences may be empty, but not all.
type Verdict struct{ Habit, Turn, Next string }

// Sentences are those that there are, in order.
func (v Verdict) Sentences() []string {
	return slices.DeleteFunc([]string{v.Habit, v.Turn, v.Next}, func(s string) bool { return s == "" })
}

func (v Verdict) String() string { return strings.Join(v.Sentences(), " ") }

// VerdictOf words a review's verdict. It leaves the result to whatever shows it, and never
// names a better move, which the player may want to find.
func VerdictOf(r review.Review) Verdict {
	if r.Final.Played == 0 {
		return Verdict{Turn: "No move was played, so no move was to blame."}
	}
	if r.Measure == coach.NoMeasure {
		return Verdict{Turn: "A replay without grades: " + coach.NoMethodError{Rules: r.Final.Rules}.Error() + "."}
	}
	v := r.Verdict()
	habit := habitText(r, v)
	if r.Final.Won() && v.Ending == review.Lost { // its end would else hide the win
		habit = afterAWin(r, v, habit)
	}
	next := nextSteps[v.Lesson]
	if v.Lesson == review.CornerLesson && v.Habit == review.NoHabit && v.Move.Reason.Fact.Kind() != review.Corner {
		next = "Next: the first step to a tidy board is to keep the biggest tile in one corner."
	}
	return Verdict{Habit: habit, Turn: turnText(r, v), Next: next}
}

var nextSteps = map[review.Lesson]string{
	review.CornerLesson:  "Next: keep the biggest tile in one corner.",
	review.ChainLesson:   "Next: build a falling chain along one edge.",
	review.AheadLesson:   "Next: look a move ahead, and line merges up.",
	review.RoomLesson:    "Next: on a crowded board, make room first.",
	review.RecoverLesson: "Next: learn to take a lost corner back.",
	review.FinishLesson:  "Next: keep these habits all the way to 2048.",
	review.BeyondLesson:  "Next: keep the edge full, and build along the second row.",
}

// Share writes a share of moves. Only all of them are 100%, and only none is 0%.
func Share(share float64) string {
	percent := math.Round(100 * share)
	if share > 0 && share < 1 {
		percent = min(max(percent, 1), 99)
	}
	return fmt.Sprintf("%.0f%%", percent)
}

func habitText(r review.Review, v review.Verdict) string {
	switch v.Habit {
	case review.SeldomCornered, review.SometimesOut:
		return fmt.Sprintf("Your biggest tile was out of the corner %s of the time.", Share(1-v.Habits.Corner))
	case review.CornerLost:
		return fmt.Sprintf("Your biggest tile spent the last %d moves out of its corner.", v.LastSpell)
	case review.OftenLeavesCorner:
		return fmt.Sprintf("Your biggest tile left its corner %d times with no need.", len(r.Lapses()[review.LeftCorner]))
	case review.EdgeOutOfOrder:
		return fmt.Sprintf("Your corner's edge was in falling order only %s of the time.", Share(v.Habits.Chain))
	case review.GoodHabits:
		return fmt.Sprintf("Good habits: your biggest tile was in a corner %s of the time.", Share(v.Habits.Corner))
	}
	return ""
}

func afterAWin(r review.Review, v review.Verdict, habit string) string {
	made := fmt.Sprintf("You made %v", r.Final.Board.Top())
	if habit == "" {
		return made + "."
	}
	joint := ", though "
	if v.Habit == review.GoodHabits {
		joint = " with "
	}
	return made + joint + strings.ToLower(habit[:1]) + habit[1:]
}

func turnText(r review.Review, v review.Verdict) string {
	text := lossText(r, v)
	if v.Ending != review.Lost {
		text = noLossText(r, v)
	}
	if v.WayOut.Number > 0 {
		text = strings.TrimSuffix(text, when(v.Move)) // one clause is enough
		text += fmt.Sprintf(", though move %d still had a way out", v.WayOut.Number)
	}
	return text + "."
}

func noLossText(r review.Review, v review.Verdict) string {
	beyond, autoplayed := r.Ungraded()
	text := "You made no mistakes"
	switch {
	case beyond+autoplayed == len(r.Moves):
		return "None of these moves is graded: " + whyUngraded(r)
	case v.Cause == review.OneFault:
		text = fmt.Sprintf("Move %d cost you most%s", v.Move.Number, when(v.Move))
	case beyond+autoplayed > 0:
		text += " in the first " + moves(len(r.Moves)-beyond)
		if autoplayed > 0 {
			text = "You made no mistakes of your own"
		}
	}
	if beyond+autoplayed > 0 {
		text += fmt.Sprintf("; the coach has not graded %d of the %s", beyond+autoplayed, moves(len(r.Moves)))
	}
	return text
}

func whyUngraded(r review.Review) string {
	switch beyond, _ := r.Ungraded(); {
	case beyond == 0:
		return "the coach played them"
	case r.Measure == coach.Win:
		return fmt.Sprintf("on 3x3 the coach judges only the way to %v", r.Final.Rules.Goal)
	}
	return "the coach knows no tile above 32768"
}

func moves(count int) string { return plaintext.Count(count, "move", "moves") }

func lossText(r review.Review, v review.Verdict) string {
	const hopeless = 0.05
	move, what := v.Move, "the game"
	if r.Final.Won() {
		what = "the way to " + (r.Final.Board.Top() + 1).String()
	}
	switch v.Cause {
	case review.NotGraded:
		beyond, _ := r.Ungraded()
		return fmt.Sprintf("The last %s can't be graded: %s", moves(beyond), whyUngraded(r))
	case review.LostCorner:
		return spellText(v)
	case review.OneFault:
		if r.Final.Won() {
			return fmt.Sprintf("Move %d cost you %v%s", move.Number, r.Final.Board.Top()+1, when(move))
		}
		if move.ChancePlayed() < hopeless || move.Number == len(r.Moves) {
			return fmt.Sprintf("Move %d lost the game%s", move.Number, when(move))
		}
		return fmt.Sprintf("The game turned at move %d%s", move.Number, when(move))
	case review.Slips:
		return fmt.Sprintf("No single move lost %s; the slip that hurt most was move %d%s", what, move.Number, when(move))
	case review.BadLuck:
		return fmt.Sprintf("Luck lost %s: one bad tile took your chance from %s to %s", what,
			PercentIn(r.Measure, v.Luck.Better), PercentIn(r.Measure, v.Luck.Worse))
	}
	if v.WayOut.Number > 0 {
		return "The board was already in trouble"
	}
	if _, autoplayed := r.Ungraded(); autoplayed > 0 {
		return "No move of yours lost " + what + "; those of autoplay are not graded"
	}
	return "Luck lost " + what + ", a little with each tile"
}

func spellText(v review.Verdict) string {
	spell, move := v.Spell, v.Move
	stay := "stayed out for " + moves(spell.First+spell.Length-move.Number)
	switch {
	case move.Number == 0:
		return "No single move ruined the board"
	case move.Before.Cornered && spell.IsLast:
		return fmt.Sprintf("It left at move %d, with no need, and never came back", move.Number)
	case move.Before.Cornered:
		return fmt.Sprintf("It left at move %d, with no need, and %s", move.Number, stay)
	case spell.IsLast:
		return fmt.Sprintf("Move %d could have put it in a corner, and it never got there", move.Number)
	}
	return fmt.Sprintf("Move %d could have put it in a corner, and it %s", move.Number, stay)
}

func when(move review.Move) string {
	if move.Reason.Fact == review.NoFact {
		return ""
	}
	return ", when " + fill(wordings[move.Reason.Fact].clause, move.Reason, move.Played, move.Instead)
}
