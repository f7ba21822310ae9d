package puzzle

import (
	"embed"
	"errors"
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
		if position, err := ParsePosition(fields[0], fields[1]); err == nil {
			puzzles = append(puzzles, Puzzle{Position: position, Habit: review.Habit(fields[2])})
		}
	}
	return puzzles
}

// ParsePosition reads a board and the letter of a move.
func ParsePosition(board, wrong string) (Position, error) {
	parsed, boardErr := game.ParseBoard(board)
	moves, movesErr := game.ParseMoves(wrong)
	if err := errors.Join(boardErr, movesErr); err != nil || len(moves) != 1 || !parsed.Allows(moves[0]) {
		return Position{}, errors.Join(errors.New("a position is a board and one legal move"), err)
	}
	return Position{Board: parsed, Wrong: moves[0]}, nil
}

// WrongLetter is the move that tempts, as ParsePosition reads it.
func (p Position) WrongLetter() string { return game.Moves{p.Wrong}.String() }
