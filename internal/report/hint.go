package report

import (
	"fmt"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// Hint is a hint as text. Its first line names the best move, after a label.
func Hint(label string, board game.Board, advice coach.Advice) []string {
	if len(advice.Options) == 0 {
		return []string{label + "none, the game is over"}
	}
	chances := make([]string, len(advice.Options))
	for i, option := range advice.Options {
		chances[i] = fmt.Sprintf("%v %s", option.Move, PercentIn(advice.Measure, option.Chance))
	}
	first, list := label+advice.Best.String(), Measure(advice.Chances)+": "+strings.Join(chances, ", ")
	switch why, _ := WhyBest(board, advice); advice.Measure {
	case coach.Win:
		return []string{first + " (" + list + ")", why}
	case coach.Outlook:
		return []string{first, plaintext.Sentence(list) + ". " + Estimate, why}
	default:
		return []string{first, plaintext.Sentence(list) + ".", why}
	}
}

// WhyBest says in a sentence or two why a hint is the best move, and gives the
// cells of the tiles that its reason is about.
func WhyBest(board game.Board, advice coach.Advice) (why string, marked []game.Cell) {
	if len(advice.Options) == 0 {
		return "The game is over.", nil
	}
	e := review.Explain(board, advice)
	return explanationText(board, advice, e), e.Reason.Cells
}

func explanationText(board game.Board, advice coach.Advice, e review.Explanation) string {
	best := advice.Best.Title()
	after, _ := board.Slide(advice.Best)
	switch {
	case len(advice.Options) == 1:
		return best + " is the only move."
	case advice.Measure != coach.Survival && board.Top() < advice.Target && after.Top() >= advice.Target:
		return fmt.Sprintf("%s makes %v.", best, advice.Target)
	case advice.TopExact() == 0:
		return "No move can save this game."
	case !e.HasWorse && advice.Measure == coach.Outlook: // its figure may not be the highest
		return "The moves are about equal, and the coach would play " + best + "."
	case !e.HasWorse:
		return "The moves are about equal."
	case len(e.Equal) > 1:
		return listMoves(e.Equal, "and") + " are about equal. " + why(e.Reason, e.Worse, advice.Best, advice.Chances)
	default:
		return why(e.Reason, e.Worse, advice.Best, advice.Chances)
	}
}

// Either lists moves of which any will do, as in "Left or Down".
func Either(moves game.Moves) string { return listMoves(moves, "or") }

func listMoves(moves game.Moves, conjunction string) string {
	titles := make([]string, len(moves))
	for i, move := range moves {
		titles[i] = move.Title()
	}
	return plaintext.List(titles, conjunction)
}
