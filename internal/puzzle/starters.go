package puzzle

import (
	"embed"
	"strings"

	"game2048/internal/game"
	"game2048/internal/review"
)

// tools/data/puzzles makes these. Each line has a board, the letter of the wrong move, and a habit.
//
//go:embed starters/*.txt
var starterFiles embed.FS

// Starters are a mode's puzzles for a new player, a few for each habit, from easy to hard. Other sizes
// and goals have none.
func Starters(rules game.Rules) (puzzles []Puzzle) {
	text, _ := starterFiles.ReadFile("starters/" + rules.Key() + ".txt")
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		puzzles = append(puzzles, Puzzle{Position: ParsePosition(fields[0], fields[1]), Habit: review.Habit(fields[2])})
	}
	return puzzles
}

// ParsePosition reads a board and the letter of a move. It returns the zero Position if it can't.
func ParsePosition(board, wrong string) Position {
	parsed, _ := game.ParseBoard(board)
	if moves, _ := game.ParseMoves(wrong); len(moves) == 1 {
		return Position{Board: parsed, Wrong: moves[0]}
	}
	return Position{}
}

// WrongLetter is the letter of the tempting move, as ParsePosition reads it.
func (p Position) WrongLetter() string { return game.Moves{p.Wrong}.String() }
