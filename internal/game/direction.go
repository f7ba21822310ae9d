package game

import (
	"fmt"
	"strings"
	"unicode"
)

// Direction is the way that a move slides the tiles.
type Direction uint8

// The four moves.
const (
	Up Direction = iota
	Down
	Left
	Right
)

// Directions lists the moves in their fixed order.
var Directions = [4]Direction{Up, Down, Left, Right}

const directionLetters = "wsad"

func (d Direction) String() string { return [...]string{"up", "down", "left", "right"}[d] }

// Title is the direction's name with a capital.
func (d Direction) Title() string { return [...]string{"Up", "Down", "Left", "Right"}[d] }

// Letter is the one of wasd that stands for the direction.
func (d Direction) Letter() byte { return directionLetters[d] }

// MaxMoves is the length limit of a record.
const MaxMoves = 10_000_000

// Moves is a sequence of moves, written with the letters w, a, s and d.
type Moves []Direction

// ParseMoves reads letters in either case. White space is skipped, so that
// moves copied from wrapped lines still read.
func ParseMoves(letters string) (Moves, error) {
	moves := make(Moves, 0, min(len(letters), MaxMoves))
	for _, letter := range letters {
		if unicode.IsSpace(letter) {
			continue
		}
		direction := strings.IndexRune(directionLetters, unicode.ToLower(letter))
		if direction < 0 {
			return nil, fmt.Errorf("move %d is %q: use the letters w, a, s and d", len(moves)+1, letter)
		}
		if len(moves) == MaxMoves {
			return nil, ErrTooLong
		}
		moves = append(moves, Direction(direction))
	}
	return moves, nil
}

func (m Moves) String() string {
	var letters strings.Builder
	letters.Grow(len(m))
	for _, direction := range m {
		letters.WriteByte(direction.Letter())
	}
	return letters.String()
}
