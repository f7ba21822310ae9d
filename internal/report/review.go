package report

import (
	"fmt"

	"game2048/internal/coach"
	"game2048/internal/plaintext"
	"game2048/internal/review"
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

// Review is a review as text.
func Review(r review.Review) []string {
	verdict := VerdictOf(r)
	lines := []string{verdict.Headline}
	if verdict.Detail != "" {
		lines = append(lines, verdict.Detail)
	}
	lines = append(lines, "", fmt.Sprintf("Rules: %v. Score %d, top tile %v, %s.",
		r.Final.Rules, r.Final.Score, r.Final.Board.Top(), plaintext.Count(len(r.Moves), "move", "moves")))
	if accuracy, known := r.Accuracy(); known {
		lines = append(lines, fmt.Sprintf("Accuracy %.0f: %s.", accuracy, Tally(r)))
	}
	switch r.Measure {
	case coach.Win:
		l := r.Ledger
		lines = append(lines, "Graded by the exact chance of winning.", fmt.Sprintf("Ledger: start %s, given away %.1f%%, luck %+.1f%%, end %s.",
			Percent(l.Start), 100*l.GivenAway, 100*l.Luck, Percent(l.End)))
	case coach.Outlook:
		lines = append(lines, "Graded by a steady player's estimated chance of making the next big tile, and by",
			"the exact chance of surviving six tiles.")
	case coach.Survival:
		lines = append(lines, "Graded by the exact chance of surviving six tiles.")
	}
	if moments := r.KeyMoments(); len(moments) > 0 {
		lines = append(lines, "", "Key moments:")
		for _, move := range moments {
			lines = append(lines, fmt.Sprintf("  Move %d, %s: %s %s, but %s %s", move.Number, move.Grade,
				move.Played.Title(), PercentIn(move.Measure, move.ChancePlayed()), move.Best.Title(), PercentIn(move.Measure, move.ChanceBest())),
				"    "+Why(move))
		}
	}
	return lines
}
