package report

import (
	"fmt"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// Hint is a hint as text. Its first line names the best move, after a label.
func Hint(label string, board game.Board, hint coach.Hint) []string {
	if len(hint.Options) == 0 {
		return []string{label + "none, the game is over"}
	}
	chances := make([]string, len(hint.Options))
	for i, option := range hint.Options {
		chances[i] = fmt.Sprintf("%v %s", option.Move, PercentIn(hint.Measure, option.Chance))
	}
	why, _ := WhyBest(board, hint)
	return []string{label + hint.Best.String(), plaintext.Sentence(Measure(hint.Chances)) + ": " + strings.Join(chances, ", ") + ".", why, WhoseChance(hint.Chances)}
}

// WhyBest says in a sentence or two why a hint is the best move, and gives the
// cells of the tiles that its reason is about.
func WhyBest(board game.Board, hint coach.Hint) (why string, marked []game.Cell) {
	if len(hint.Options) == 0 {
		return "The game is over.", nil
	}
	e := review.Explain(board, hint)
	return explanationText(board, hint, e), e.Reason.Cells
}

func explanationText(board game.Board, hint coach.Hint, e review.Explanation) string {
	best, after := hint.Best.Title(), board.After(hint.Best)
	switch {
	case len(hint.Options) == 1:
		return best + " is the only move."
	case hint.Measure != coach.Survival && board.Top() < hint.Target && after.Top() >= hint.Target:
		return fmt.Sprintf("%s makes %v.", best, hint.Target)
	case hint.TopExact() == 0:
		return "No move can save this game."
	case len(e.Effects) > 0:
		return withWarning(best+" "+effectsText(board, hint, e.Effects)+".", e)
	case !e.HasWorse:
		return "The moves are about equal."
	case len(e.Equal) > 1 && e.Reason.Flaw == review.NoFlaw:
		return fmt.Sprintf("%s are about equal, and better than %s.", listMoves(e.Equal, "and"), e.Worse.Title())
	}
	return why(e.Reason, e.Worse, hint.Best, hint.Chances)
}

// withWarning adds what is wrong with the tempting move, if that says something new and the text stays short.
func withWarning(text string, e review.Explanation) string {
	const longest = 96
	implied := map[review.Flaw]review.EffectKind{
		review.LeavesCorner: review.KeepsCorner, review.MissesCorner: review.TakesCorner, review.DelaysCorner: review.OpensCorner, review.SkipsMerge: review.Merges,
		review.MissesPair: review.LinesUp, review.MissesRun: review.StartsRun,
	}[e.Reason.Flaw]
	warning := fill(wordings[e.Reason.Flaw].fault, e.Reason, e.Worse, e.Equal[0])
	isTold := slices.Contains(e.Effects, review.Effect{Kind: implied, Tile: e.Reason.Large})
	if isTold {
		warning = e.Worse.Title() + " doesn't."
	}
	if !e.HasWorse || warning == "" || isTold && len(e.Effects) > 1 || len(text+warning) >= longest {
		return text
	}
	return text + " " + warning
}

func effectText(effect review.Effect) string {
	return strings.ReplaceAll([...]string{
		review.MakesRoom: "is the only move that makes enough room", review.TakesCorner: "puts {tile} in a corner",
		review.OpensCorner: "opens a way back to a corner", review.KeepsCorner: "keeps {tile} in the corner",
		review.Merges: "merges two {tile}s", review.LinesUp: "lines up two {tile}s",
		review.StartsRun: "starts a run of merges up to {tile}", review.FillsEdge: "fills the edge",
	}[effect.Kind], "{tile}", effect.Tile.String())
}

func effectsText(board game.Board, hint coach.Hint, effects []review.Effect) string {
	phrases := make([]string, len(effects))
	for i, effect := range effects {
		phrases[i] = effectText(effect)
	}
	text := strings.Join(phrases, " and ")
	if effects[0].Kind == review.MakesRoom && hint.Measure != coach.Win && coach.Cornered(board) && !coach.Cornered(board.After(hint.Best)) {
		text += ". Staying alive comes before the corner"
	}
	return text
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
