package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/plaintext"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/words"
)

// Tally counts a review's faults by grade.
func Tally(r review.Review) string {
	count := map[review.Grade]int{}
	for _, move := range r.Moves {
		count[move.Grade]++
	}
	return plaintext.Count(count[review.Blunder], "blunder", "blunders") + ", " +
		plaintext.Count(count[review.Mistake], "mistake", "mistakes") + ", " +
		plaintext.Count(count[review.Inaccuracy], "inaccuracy", "inaccuracies")
}

// Accuracy is a review's accuracy, and how much of the game it covers if not all. It is empty
// for a game that is too short to judge.
func Accuracy(r review.Review) words.Text { return accuracyText(stats.GradingOf(r), len(r.Moves)) }

func accuracyText(g stats.Grading, length int) words.Text {
	accuracy := g.Decisions.Accuracy()
	if accuracy == nil {
		return words.Text{}
	}
	// Translators: in a review's heading. It is how often the player chose well.
	text := words.Say("accuracy {percent}")
	if g.Ungraded > 0 {
		text = words.Count(length,
			"accuracy {percent} in {graded} of {count} move", "accuracy {percent} in {graded} of {count} moves",
		).With("graded", words.Number(length-g.Ungraded))
	}
	return text.With("percent", words.Verbatim(Percent(*accuracy/100)))
}

// Result is how a game ended, in a word or a few.
func Result(r review.Review) words.Text {
	switch {
	case r.Final.Won():
		return words.SayAs("how a game ended", "won")
	case r.Final.Over():
		return words.SayAs("how a game ended", "lost")
	}
	// Translators: the player left the game while a move was still possible.
	return words.SayAs("how a game ended", "stopped with moves left")
}

// Review is a review as text.
func Review(r review.Review) []string {
	verdict := r.Verdict()
	result := fmt.Sprintf("Rules: %v. %s: score %d, top tile %v, %s.",
		r.Final.Rules, plaintext.Sentence(Result(r).String()), r.Final.Score, r.Final.Board.Top(), moves(r.Final.Played))
	var lines []string
	for _, sentence := range StoryOf(r, verdict).Sentences() {
		lines = append(lines, sentence.String())
	}
	lines = append(lines, "", result)
	if r.Measure == coach.NoMeasure || len(r.Moves) == 0 {
		return lines
	}
	accuracy := cmp.Or(Accuracy(r).String(), "too few decisions for an accuracy")
	lines = append(lines, fmt.Sprintf("%s: %s.", plaintext.Sentence(accuracy), Tally(r)))
	if beyond, _ := r.Ungraded(); beyond > 0 {
		lines = append(lines, fmt.Sprintf("The last %s can't be graded: %s.", moves(beyond), beyondTheCoach(r)))
	}
	return slices.Concat(lines, measureLines(r), habitLines(r), momentLines(verdict.Moments))
}

func moves(count int) string { return plaintext.Count(count, "move", "moves") }

// beyondTheCoach says why a game's last moves have no grades.
func beyondTheCoach(r review.Review) string {
	if r.Measure == coach.Win {
		return fmt.Sprintf("on 3x3 the coach judges only the way to %v", r.Final.Rules.Goal)
	}
	return "the coach knows no tile above 32768"
}

// measureLines say what a review's moves were graded by.
func measureLines(r review.Review) (lines []string) {
	switch r.Measure {
	case coach.Win:
		l := r.Ledger
		ledger := fmt.Sprintf("Ledger: start %s, given away %.1f%%, luck %+.1f%%, end %s.",
			PercentIn(r.Measure, l.Start), 100*l.GivenAway, 100*l.Luck, PercentIn(r.Measure, l.End))
		lines = append(lines, "Graded by the exact chance of winning.", ledger)
	case coach.Outlook:
		lines = append(lines, "Graded by how often a careful player would go on to make the next big tile, and by",
			"the exact chance of surviving six tiles.")
		for _, move := range r.Moves {
			if move.MakesTarget && move.Number < len(r.Moves) && r.Moves[move.Number].Measure == coach.Outlook {
				const sentence = "Move %d made %v. The chances after it are an expert's of making %v."
				lines = append(lines, fmt.Sprintf(sentence, move.Number, move.Target, move.Target+1))
			}
		}
	default:
		lines = append(lines, "Graded by the exact chance of surviving six tiles.")
	}
	return lines
}

func habitLines(r review.Review) []string {
	skills := r.Skills()
	if skills == nil {
		return nil
	}
	lines := skillList("Habits in this game", skills)
	lapses := r.Lapses()
	for _, kind := range []struct {
		lapse review.Lapse
		text  string
	}{
		{review.LeftCorner, "Gave up the corner with no need"},
		{review.MissedCorner, "Passed up a corner"},
		{review.BrokeChain, "Broke the chain with no need"},
	} {
		if numbers := lapses[kind.lapse]; len(numbers) > 0 {
			lines = append(lines, fmt.Sprintf("  %s: %s.", kind.text, moveList(numbers)))
		}
	}
	return lines
}

func moveList(numbers []int) string {
	const named = 6
	var items []string
	for _, number := range numbers[:min(len(numbers), named)] {
		items = append(items, fmt.Sprint(number))
	}
	if len(numbers) > named {
		items = append(items, fmt.Sprintf("%d more", len(numbers)-named))
	}
	if len(numbers) == 1 {
		return "move " + items[0]
	}
	return "moves " + plaintext.List(items, "and")
}

func momentLines(moments []review.Move) []string {
	if len(moments) == 0 {
		return nil
	}
	lines := []string{"", "Key moments:"}
	for _, move := range moments {
		heading := fmt.Sprintf("  Move %d: %s", move.Number, strings.ToLower(FaultLabel(move).String()))
		if move.Grade.IsFault() {
			heading = fmt.Sprintf("  Move %d, %s: %s %s, but %s %s", move.Number, move.Grade,
				move.Played.Title(), PercentIn(move.Measure, move.ChancePlayed()),
				move.Best.Title(), PercentIn(move.Measure, move.ChanceBest()))
		}
		lines = append(lines, heading, "    "+Why(move).String())
	}
	return lines
}
