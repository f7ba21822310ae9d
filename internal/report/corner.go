package report

import (
	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// cornerNames are by row, and then by column.
var cornerNames = [2][2]words.Text{
	// Translators: in a lesson's heading, and under "The guide is on". Best within 23 cells.
	{words.Say("Corner: top left"), words.Say("Corner: top right")},
	{words.Say("Corner: bottom left"), words.Say("Corner: bottom right")},
}

// CornerName says which corner a home is.
func CornerName(home coach.Home) words.Text {
	corner := home.Corner(len(cornerNames))
	return cornerNames[corner.Row][corner.Col]
}

// CornerFacts name the corner that advice on a board keeps to, if any, and say when that is not the player's usual one.
func CornerFacts(board game.Board, home, usual coach.Home) []words.Text {
	switch {
	case !home.IsKeptOn(board):
		return nil
	case usual.IsOwn && usual.Corner(board.Size()) != home.Corner(board.Size()):
		// Translators: follows "Corner: top left" in a heading. The player's lessons have another corner. Best within 14 cells.
		return []words.Text{CornerName(home), words.Say("not your usual")}
	}
	return []words.Text{CornerName(home)}
}

// CornerMoves names the two moves that keep a corner. It says "mostly", as the guide may hold either back.
func CornerMoves(home coach.Home, board game.Board) words.Text {
	if first, second := home.Towards(); !board.Allows(first) && !board.Allows(second) {
		// Translators: the places are moves, such as Left. Neither slides a tile. Best within 26 cells.
		return withMovesTowards(words.Say("{first} and {second} can't move"), home)
	}
	// Translators: the places are moves, such as Left. They are the main ones. Avoid your word for "usual". At most 26 cells.
	return withMovesTowards(words.Say("Mostly {first} and {second}"), home)
}

// GuideRemark is what the guide says after a move that it lets through. It is empty unless that goes against the lessons,
// in a corner of the player's own.
func GuideRemark(board game.Board, move review.Move) words.Text {
	if !move.Home.IsOwn || move.Grade != review.OK {
		return words.Text{}
	}
	switch principle, _ := coach.BrokenPrinciple(board, move.Home, move.Played); {
	case principle != coach.NoPrinciple:
		return Comment(board, move)
	case move.IsAstray(board):
		// Translators: the places are moves, such as Left. Best within 76 cells.
		return withMovesTowards(words.Say("Your biggest tile needs its corner: use mostly {first} and {second}"), move.Home)
	}
	return words.Text{}
}

// NewCorner tells a player that their top tile has settled in another corner than their usual one, or has left that again.
func NewCorner(home, usual coach.Home, board game.Board) words.Text {
	// Translators: {tile} is the biggest tile, such as 128. The other places are the moves that keep it there, such as Left.
	sentence := words.Say("The {tile} is not in your usual corner. Stay in this one: mostly {first} and {second}")
	switch {
	case !home.HasTop(board):
		// Translators: {tile} is the biggest tile, such as 128. The other places are moves, such as Left.
		sentence = words.Say("The {tile} has strayed. Get it to a corner: mostly {first} and {second}")
	case home == usual:
		// Translators: {tile} is the biggest tile, such as 128. The other places are moves, such as Left.
		sentence = words.Say("Your usual corner has the {tile}. Keep it there with {first} and {second}")
	}
	return withMovesTowards(sentence, home).With("tile", words.Of(board.Top()))
}

func withMovesTowards(text words.Text, home coach.Home) words.Text {
	first, second := home.Towards()
	if first == game.Up || first == game.Down { // the same corner is always told in the same words
		first, second = second, first
	}
	return text.With("first", words.Direction(first)).With("second", words.Direction(second))
}

// fullSides are by the side of the board that is full.
var fullSides = [...]words.Text{
	// Translators: an exception to the rule of keeping the biggest tile in its corner. {move} is a move, such as Down.
	game.Up:    words.Say("{move} is an exception: the full top row stays put."),
	game.Down:  words.Say("{move} is an exception: the full bottom row stays put."),
	game.Left:  words.Say("{move} is an exception: the full left column stays put."),
	game.Right: words.Say("{move} is an exception: the full right column stays put."),
}

var exceptions = [...]words.Text{
	// Translators: each place is a move, such as Left.
	review.Forced:         words.Say("{move} is an exception: {first} and {second} can't move."),
	review.WorthTheCorner: words.Say("{move} is an exception: it is worth leaving the corner."),
	review.WorthTheChain:  words.Say("{move} is an exception: it is worth breaking the chain."),
	review.WorthTheTrap:   words.Say("{move} is an exception: it is worth risking the corner."),
	review.OutgrowsCorner: words.Say("{move} is an exception: it makes the {tile} outside your corner."),
	review.IntoACorner:    words.Say("{move} is an exception: it gives the {tile} another corner."),
	review.MakesInACorner: words.Say("{move} is an exception: it makes {tile} in another corner."),
	review.WhileOut:       words.Say("{move} is an exception: the {tile} is out of your corner anyway."),
	// Translators: another move would put the biggest tile in its corner now, but this one is better.
	review.CornerCanWait: words.Say("{move} is an exception: it beats taking a corner now."),
	// Translators: {tile} is the biggest tile, which is in no corner yet after that move.
	review.ClearsWay: words.Say("{move} is an exception: it helps the {tile} get there."),
}

func exceptionSentence(exception review.Exception, move game.Direction) words.Text {
	sentence := exceptions[exception.Kind]
	if exception.Kind == review.SideIsFull {
		sentence = fullSides[exception.Side]
	}
	return withMovesTowards(sentence, exception.Home).With("move", words.Direction(move)).With("tile", words.Of(exception.Tile))
}
