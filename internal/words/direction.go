package words

import "game2048/internal/game"

var directions = [...]Text{
	// Translators: the button of a move, in at most 7 cells. It also names that move in sentences, and never changes its form.
	game.Up: SayAs("move", "Up"),
	// Translators: the button of a move, in at most 7 cells. It also names that move in sentences, and never changes its form.
	game.Down: SayAs("move", "Down"),
	// Translators: the button of a move, in at most 7 cells. It also names that move in sentences, and never changes its form.
	game.Left: SayAs("move", "Left"),
	// Translators: the button of a move, in at most 7 cells. It also names that move in sentences, and never changes its form.
	game.Right: SayAs("move", "Right"),
}

// Direction names a move, as its button does.
func Direction(direction game.Direction) Text { return directions[direction] }

// Directions names all four moves, for a layout to measure.
func Directions() []Text { return directions[:] }
