package report

import (
	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// Hint is a hint as text. Its first line names the best move, after a label.
func Hint(label string, board game.Board, hint coach.Hint) []string {
	if len(hint.Options) == 0 {
		return []string{label + "none, the game is over"}
	}
	why, _ := WhyBest(board, hint)
	return []string{label + hint.Best.String(), chanceList(hint.Chances), why.String(), WhoseChance(hint.Chances).String()}
}

// WhyBest says in a sentence or two why a hint is the best move, and gives the
// cells of the tiles that its reason is about.
func WhyBest(board game.Board, hint coach.Hint) (why words.Text, marked []game.Cell) {
	switch {
	case len(hint.Options) == 0:
		return words.Say("The game is over."), nil
	case len(hint.Options) == 1:
		return words.Say("{move} is the only move.").With("move", words.Direction(hint.Best)), nil
	case hint.Measure != coach.Survival && board.Top() < hint.Target && board.After(hint.Best).Top() >= hint.Target:
		return words.Say("{move} makes {tile}.").With("move", words.Direction(hint.Best)).With("tile", words.Of(hint.Target)), nil
	case hint.HighestExact() == 0:
		return words.Say("No move can save this game."), nil
	}
	e := review.Explain(board, hint)
	return explanation(hint, e), e.Reason.Cells
}

// explanation starts with what matters most, and has room for one more sentence.
func explanation(hint coach.Hint, e review.Explanation) words.Text {
	rival := contrast{Reason: e.Reason, chances: hint.Chances, worse: e.Worse, better: hint.Best}
	hasEffect := e.Effect.Kind != review.NoEffect
	if e.Exception.Kind != review.NoException {
		exception := exceptionSentence(e.Exception, hint.Best)
		switch {
		case e.Warns:
			return words.Sentences(exception, rival.fault())
		case hasEffect:
			return words.Sentences(exception, effectSentence(e.Effect, hint.Best))
		}
		return exception
	}
	switch {
	case hasEffect && e.Warns && e.Reason.Flaw != review.NoFlaw:
		return words.Sentences(effectSentence(e.Effect, hint.Best), rival.fault())
	case hasEffect:
		return effectSentence(e.Effect, hint.Best)
	case e.Warns:
		return rival.why()
	}
	return words.Say("No move is much worse than the best.")
}

var effects = [...]words.Text{
	review.TakesCorner: words.Say("{move} puts the {tile} in a corner."),
	review.ComesHome:   words.Say("{move} puts the {tile} in your corner."),
	review.OpensCorner: words.Say("{move} helps to clear a way to a corner for the {tile}."),
	review.KeepsCorner: words.Say("{move} keeps the {tile} in its corner."),
	// Translators: "{tile}s" is tiles of that number, as in "two 64s". Drop the s.
	review.Merges: words.Say("{move} merges two {tile}s."),
	// Translators: it puts two tiles of that number where they can merge next. Drop the s.
	review.LinesUp: words.Say("{move} lines up two {tile}s."),
}

// newTileEffects are for a tile that the move makes, which the player would look for on the board in vain.
var newTileEffects = [...]words.Text{
	review.TakesCorner: words.Say("{move} makes a new {tile} in a corner."),
	review.ComesHome:   words.Say("{move} makes a new {tile} in your corner."),
	// Translators: {half} is the tile of half the number, as in "merges 8s to line up two 16s". Drop each s.
	review.LinesUp: words.Say("{move} merges {half}s to line up two {tile}s."),
}

// filledSides are by the side of the board.
var filledSides = [...]words.Text{
	game.Up:    words.Say("{move} fills the top row."),
	game.Down:  words.Say("{move} fills the bottom row."),
	game.Left:  words.Say("{move} fills the left column."),
	game.Right: words.Say("{move} fills the right column."),
}

func effectSentence(effect review.Effect, move game.Direction) words.Text {
	var sentence words.Text
	switch {
	case effect.Kind == review.FillsEdge:
		sentence = filledSides[effect.Side]
	case effect.IsNew:
		sentence = newTileEffects[effect.Kind].With("half", words.Of(effect.Tile-1))
	default:
		sentence = effects[effect.Kind]
	}
	return sentence.With("move", words.Direction(move)).With("tile", words.Of(effect.Tile))
}

// answers are by the number of moves.
var answers = [...]words.Text{
	// Translators: the answer to a puzzle. The places are moves, such as Left.
	1: words.Say("The answer is {first}."),
	2: words.Say("The answer is {first} or {second}."),
	3: words.Say("The answer is {first}, {second} or {third}."),
	4: words.Say("The answer is {first}, {second}, {third} or {fourth}."),
}

// Answer names the moves that solve a puzzle, of which any will do.
func Answer(moves game.Moves) words.Text {
	places := [...]string{"first", "second", "third", "fourth"}
	answer := answers[len(moves)]
	for i, move := range moves {
		answer = answer.With(places[i], words.Direction(move))
	}
	return answer
}

var refusedMoves = [...]words.Text{
	// Translators: no tile can slide that way.
	game.Up:    words.Say("Can't move up"),
	game.Down:  words.Say("Can't move down"),
	game.Left:  words.Say("Can't move left"),
	game.Right: words.Say("Can't move right"),
}

// CantMove answers a move that slides no tile.
func CantMove(move game.Direction) words.Text { return refusedMoves[move] }
