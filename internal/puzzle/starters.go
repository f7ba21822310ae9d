package puzzle

import (
	"embed"
	"errors"
	"strings"

	"game2048/internal/game"
)

// tools/puzzles makes these. Each line is a Position as text.
//
//go:embed starters/*.txt
var starterFiles embed.FS

// Starters are a mode's puzzles for a new player, a few for each habit, from easy to hard. Other sizes
// and goals have none.
func Starters(rules game.Rules) (puzzles []Puzzle) {
	text, _ := starterFiles.ReadFile("starters/" + rules.Key() + ".txt")
	for line := range strings.Lines(string(text)) {
		board, wrong, _ := strings.Cut(line, " ")
		if position, err := ParsePosition(board, wrong); err == nil {
			puzzles = append(puzzles, Puzzle{Position: position})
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
