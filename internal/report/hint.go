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
func Hint(label string, board game.Board, hint coach.Hint) []string {
	if len(hint.Options) == 0 {
		return []string{label + "none, the game is over"}
	}
	why, _ := WhyBest(board, hint)
	return []string{label + hint.Best.String(), chanceList(hint.Chances), why, WhoseChance(hint.Chances)}
}

// WhyBest says in a sentence or two why a hint is the best move, and gives the
// cells of the tiles that its reason is about.
func WhyBest(board game.Board, hint coach.Hint) (why string, marked []game.Cell) {
	switch {
	case len(hint.Options) == 0:
		return "The game is over.", nil
	case len(hint.Options) == 1:
		return fmt.Sprintf("%s is the only move.", hint.Best.Title()), nil
	case hint.Measure != coach.Survival && board.Top() < hint.Target && board.After(hint.Best).Top() >= hint.Target:
		return fmt.Sprintf("%s makes %v.", hint.Best.Title(), hint.Target), nil
	case hint.TopExact() == 0:
		return "No move can save this game.", nil
	}
	e := review.Explain(board, hint)
	return strings.Join(explanation(hint, e), " "), e.Reason.Cells
}

// explanation starts with what matters most, and has room for one more sentence.
func explanation(hint coach.Hint, e review.Explanation) []string {
	rival := contrast{Reason: e.Reason, chances: hint.Chances, worse: e.Worse, better: hint.Best}
	hasEffect := e.Effect.Kind != review.NoEffect
	if e.Exception.Kind != review.NoException {
		exception := exceptionSentence(e.Exception, hint.Best)
		switch {
		case e.Warns:
			return []string{exception, rival.fault()}
		case hasEffect:
			return []string{exception, effectSentence(e.Effect, hint.Best)}
		}
		return []string{exception}
	}
	switch {
	case hasEffect && e.Warns && e.Reason.Flaw != review.NoFlaw:
		return []string{effectSentence(e.Effect, hint.Best), rival.fault()}
	case hasEffect:
		return []string{effectSentence(e.Effect, hint.Best)}
	case e.Warns:
		return []string{rival.why()}
	}
	return []string{"The moves are about equal."}
}

var effects = [...]string{
	review.TakesCorner: "{move} puts the {tile} in a corner.",
	review.OpensCorner: "{move} helps the {tile} get to a corner.",
	review.KeepsCorner: "{move} keeps the {tile} in its corner.",
	review.Merges:      "{move} merges two {tile}s.",
	review.LinesUp:     "{move} lines up two {tile}s.",
}

// filledSides are by the side of the board.
var filledSides = [...]string{
	game.Up:    "{move} fills the top row.",
	game.Down:  "{move} fills the bottom row.",
	game.Left:  "{move} fills the left column.",
	game.Right: "{move} fills the right column.",
}

func effectSentence(effect review.Effect, move game.Direction) string {
	places := plaintext.Places{"move": move.Title(), "tile": effect.Tile.String()}
	if effect.Kind == review.FillsEdge {
		return plaintext.Fill(filledSides[effect.Side], places)
	}
	return plaintext.Fill(effects[effect.Kind], places)
}

// Either lists moves of which any will do, as in "Left or Down".
func Either(moves game.Moves) string {
	titles := make([]string, len(moves))
	for i, move := range moves {
		titles[i] = move.Title()
	}
	return plaintext.List(titles, "or")
}
