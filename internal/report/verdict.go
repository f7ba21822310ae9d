package report

import (
	"fmt"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// Verdict tells a game's story in at most three sentences: what stood out, a move that shows it,
// and what to learn. It never names a better move, which the player may want to find.
func Verdict(r review.Review) []string {
	if r.Final.Played == 0 {
		return []string{"No move was played, so no move was to blame."}
	}
	if r.Measure == coach.NoMeasure {
		return []string{"A replay without grades: " + coach.NoMethodError{Rules: r.Final.Rules}.Error() + "."}
	}
	v := r.Verdict()
	sentences := []string{habitSentence(r, v), exampleSentence(r, v)}
	if r.Final.Won() && r.Moves[0].TopTile < r.Final.Board.Top() {
		praise := fmt.Sprintf("You made %v: well played!", r.Final.Board.Top())
		if _, autoplayed := r.Ungraded(); 2*autoplayed > len(r.Moves) {
			praise = fmt.Sprintf("Autoplay made %v for you.", r.Final.Board.Top())
		}
		if v.Habit == review.NoHabit {
			sentences[0] = praise
		} else {
			sentences = []string{praise, sentences[0]}
		}
	}
	return slices.DeleteFunc(append(sentences, nextSentence(r, v)), func(sentence string) bool { return sentence == "" })
}

// habitWords describe a missing habit: counted takes the number of slips, and uncounted is for when there is none.
var habitWords = map[review.Habit]struct{ counted, uncounted string }{
	review.ChainHabit: {"%s put your big tiles out of order.", "Small slips added up, of the kind that a tidy chain prevents."},
	review.AheadHabit: {"%s missed a merge, or the way to one.", "Small slips added up, of the kind that looking ahead prevents."},
	review.RoomHabit:  {"%s left too little room.", "The board got crowded, a little at a time."},
}

func habitSentence(r review.Review, v review.Verdict) string {
	const fewestMoves = 20 // for a count to mean anything
	cornered, counted := r.Cornered()
	switch {
	case v.Habit == review.NoHabit && r.Habits().IsKnown() && len(v.Slips) > 0:
		return "No bad habit cost you much."
	case v.Habit == review.NoHabit:
		return ""
	case v.Habit == review.CornerHabit && counted >= fewestMoves && cornered < counted:
		return fmt.Sprintf("From 128 on, your biggest tile was out of the corner for %d of %d moves.", counted-cornered, counted)
	case v.Habit == review.CornerHabit:
		return "Your biggest tile was out of the corner too often."
	case v.Habit == review.RecoverHabit:
		return "Once your biggest tile was out of the corner, it stayed out too long."
	case len(v.Slips) == 0:
		return habitWords[v.Habit].uncounted
	case len(v.Slips) == 1:
		return fmt.Sprintf(habitWords[v.Habit].counted, "One move")
	}
	return fmt.Sprintf(habitWords[v.Habit].counted, moves(len(v.Slips)))
}

func exampleSentence(r review.Review, v review.Verdict) string {
	move := v.Example
	isCostliest := !slices.ContainsFunc(r.Faults(), func(other review.Move) bool { return other.Cost > move.Cost })
	switch {
	case move.Number == 0 && len(r.Faults()) == 0 && v.Habit == review.NoHabit:
		return faultlessSentence(r)
	case move.Number == 0:
		return ""
	case v.Habit == review.CornerHabit || v.Habit == review.RecoverHabit:
		return cornerSentence(r, move)
	case v.Habit == review.NoHabit:
		return fmt.Sprintf("Your costliest move was move %d%s.", move.Number, when(move))
	case len(v.Slips) == 1:
		return fmt.Sprintf("That was move %d%s.", move.Number, when(move))
	case isCostliest:
		return fmt.Sprintf("The costliest was move %d%s.", move.Number, when(move))
	}
	return fmt.Sprintf("One was move %d%s.", move.Number, when(move))
}

func cornerSentence(r review.Review, move review.Move) string {
	stay := r.MovesOut(move)
	switch isForGood := move.Number+stay > len(r.Moves); {
	case move.WasCornered && isForGood:
		return fmt.Sprintf("You moved it out at move %d, and it never came back.", move.Number)
	case move.WasCornered:
		return fmt.Sprintf("You moved it out at move %d, and it stayed out for %s.", move.Number, moves(stay))
	case isForGood:
		return fmt.Sprintf("Move %d could have put it in a corner, and it never got there.", move.Number)
	}
	return fmt.Sprintf("Move %d could have put it in a corner, and it stayed out for %s.", move.Number, moves(stay))
}

func faultlessSentence(r review.Review) string {
	switch beyond, autoplayed := r.Ungraded(); {
	case beyond+autoplayed == len(r.Moves):
		return "None of these moves is graded: " + whyUngraded(r) + "."
	case beyond+autoplayed > 0:
		return fmt.Sprintf("The coach graded %d of the %s, and found no mistakes.", len(r.Moves)-beyond-autoplayed, moves(len(r.Moves)))
	case r.Final.OutOfMoves() && !r.Final.Won():
		return "You made no mistakes: the new tiles were against you."
	}
	return "You made no mistakes."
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

func nextSentence(r review.Review, v review.Verdict) string {
	lesson, isKnown := course.For(r.Final.Rules).Lesson(v.Lesson)
	switch {
	case !isKnown:
		return ""
	case v.Lesson != v.OwnLesson:
		return fmt.Sprintf("Next, going by your recent games: %s.", lesson.Next)
	}
	return fmt.Sprintf("Next: %s.", lesson.Next)
}

func moves(count int) string { return plaintext.Count(count, "move", "moves") }

func when(move review.Move) string {
	if move.Reason.Flaw == review.NoFlaw {
		return ""
	}
	return ", when " + contrastOf(move).fill(wordings[move.Reason.Flaw].clause)
}
