package course

import (
	"game2048/internal/game"
	"game2048/internal/words"
)

// Wording is what a lesson says, to a player who builds in some corner.
type Wording struct {
	Title words.Text
	// Pages tell the idea, and Plan says what to do in the next game.
	Pages []words.Text
	Plan  words.Text
	// WrongIdea and RightIdea say what a player who makes the demo's moves is thinking.
	WrongIdea, RightIdea words.Text
}

// corner chooses the words for the corner that a player builds in. Lessons are written for the upper left one.
type corner struct{ home game.Symmetry }

// say puts sentences in a row, and fills {left} and the like with the moves that do the same in this corner.
func (c corner) say(sentences ...words.Text) words.Text {
	var text words.Text
	for _, sentence := range sentences {
		for _, direction := range game.Directions {
			sentence = sentence.With(direction.String(), words.Direction(c.home.Direction(direction)))
		}
		text = words.Sentences(text, sentence)
	}
	return text
}

// byEdge chooses by the edge that the chain lies along. An edge can't fill a place, as many languages inflect its name.
func (c corner) byEdge(top, bottom, left, right words.Text) words.Text {
	return [...]words.Text{game.Up: top, game.Down: bottom, game.Left: left, game.Right: right}[c.home.Direction(game.Up)]
}

// byLine chooses by whether the chain lies along a row or a column.
func (c corner) byLine(row, column words.Text) words.Text { return c.byEdge(row, row, column, column) }
