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

// The top tiles of the 4x4 starters run from 128 to 8192.
const (
	LowestStarter  game.Tile = 7
	HighestStarter game.Tile = 13
)

// Starters are the built-in puzzles for a player whose best tile is top: a few for each habit, from easy
// to hard. On 4x4 their top tile is the player's own or the one before, as far as there are such.
// Other sizes and goals than the two modes' have none.
func Starters(rules game.Rules, top game.Tile) (puzzles []Puzzle) {
	level := min(max(top, LowestStarter+1), HighestStarter)
	text, _ := starterFiles.ReadFile("starters/" + rules.Key() + ".txt")
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		p := Puzzle{Position: ParsePosition(fields[0], fields[1]), Habit: review.Habit(fields[2])}
		if rules.Size != 4 || p.Board.Top() == level || p.Board.Top() == level-1 {
			puzzles = append(puzzles, p)
		}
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
