package puzzle

import (
	"cmp"
	"slices"
	"time"

	"game2048/internal/game"
	"game2048/internal/store"
)

// Round is how many puzzles come at a time.
const Round = 5

// Puzzle is a position, where it came from, and how the player has done at it.
type Puzzle struct {
	Position
	// Game and Number are unset for a starter puzzle.
	Game   store.ID
	Number int

	Tries, Streak int
	// Due is zero until the first try.
	Due time.Time
}

// IsStarter reports whether the puzzle came with the game.
func (p Puzzle) IsStarter() bool { return p.Game == "" }

// IsDue reports whether it is time to try the puzzle.
func (p Puzzle) IsDue(now time.Time) bool { return p.Streak == 0 || !p.Due.After(now) }

// Posed is the position for the next try. It faces another way each time, so that
// the answer has to be found and can't be remembered.
func (p Puzzle) Posed() Position {
	// An odd step goes through all eight.
	return p.Turned(game.Symmetry(p.Tries*5) % game.Symmetries)
}

// Tried is the puzzle after a try. A missed one is due at once, and a solved one
// after a day, and then three times as long each time.
func (p Puzzle) Tried(solved bool, now time.Time) Puzzle {
	const longestWait = 365 * 24 * time.Hour
	p.Tries++
	if !solved {
		p.Streak, p.Due = 0, now
		return p
	}
	wait := 24 * time.Hour
	for range min(p.Streak, 10) {
		wait = min(3*wait, longestWait)
	}
	p.Streak, p.Due = p.Streak+1, now.Add(wait)
	return p
}

// Queue puts puzzles in the order of practice, with each board once, as it first
// comes. Those that are due come first: those that return, then new ones from the
// player's games, and then new starters.
func Queue(puzzles []Puzzle, now time.Time) []Puzzle {
	seen := map[game.Board]bool{}
	puzzles = slices.DeleteFunc(slices.Clone(puzzles), func(p Puzzle) bool {
		repeats := seen[p.Board]
		seen[p.Board] = true
		return repeats
	})
	rank := func(p Puzzle) int {
		switch {
		case !p.IsDue(now):
			return 3
		case p.Tries > 0:
			return 0
		case !p.IsStarter():
			return 1
		}
		return 2
	}
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), a.Due.Compare(b.Due)) })
	return puzzles
}

// CountDue is the number of puzzles that it is time to try.
func CountDue(puzzles []Puzzle, now time.Time) (due int) {
	for _, p := range puzzles {
		if p.IsDue(now) {
			due++
		}
	}
	return due
}
