package words

import "game2048/internal/game"

var directions = [...]Text{
	// Translators: a move, on its button and in sentences, where it is a name and never changes its form. Keep it short.
	game.Up: SayAs("move", "Up"),
	// Translators: a move, on its button and in sentences, where it is a name and never changes its form. Keep it short.
	game.Down: SayAs("move", "Down"),
	// Translators: a move, on its button and in sentences, where it is a name and never changes its form. Keep it short.
	game.Left: SayAs("move", "Left"),
	// Translators: a move, on its button and in sentences, where it is a name and never changes its form. Keep it short.
	game.Right: SayAs("move", "Right"),
}

// Direction names a move, as its button does.
func Direction(direction game.Direction) Text { return directions[direction] }

// Directions names all four moves, for a layout to measure.
func Directions() []Text { return directions[:] }
