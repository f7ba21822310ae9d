package puzzle

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"game2048/internal/game"
	"game2048/internal/review"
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
	// IsSettled is set if the top tile had been in the corner that it is in or beside, so that its review keeps to that one.
	IsSettled bool
	// Habit is what it practises. It is unset once the puzzle has been tried.
	Habit review.Habit

	Tries, Streak int
	// Due is zero until the first try.
	Due time.Time
}

// IsStarter reports whether the puzzle came with the game.
func (p Puzzle) IsStarter() bool { return p.Game == "" }

// No puzzle waits longer than this many days, even if the clock was wrong when it was solved.
const longestWait = 365

// IsDue reports whether it is time to try the puzzle.
func (p Puzzle) IsDue(now time.Time) bool {
	return p.Streak == 0 || !p.Due.After(now) || p.Due.After(now.AddDate(0, 0, longestWait))
}

// Tried is the puzzle after a try. A missed one is due at once. A solved one is due the next morning,
// and each further success triples the wait. A try before it is due does not change the schedule.
func (p Puzzle) Tried(solved bool, now time.Time) Puzzle {
	const morning = 4 // o'clock
	p.Tries++
	switch {
	case !p.IsDue(now):
	case solved:
		days := 1
		for range min(p.Streak, 10) {
			days = min(3*days, longestWait-1)
		}
		year, month, day := now.Add(-morning * time.Hour).Date()
		p.Streak++
		p.Due = time.Date(year, month, day+days, morning, 0, 0, 0, now.Location())
	default:
		p.Streak = 0
		p.Due = now
	}
	return p
}

// Queue puts puzzles in the order of practice, and drops repeats of a board. Due ones come first: those
// tried before, then new ones from the player's games, and then new starters. In each group of new ones,
// those for the player's next lesson lead.
func Queue(puzzles []Puzzle, now time.Time, next review.LessonID) []Puzzle {
	seen := map[game.Board]bool{}
	puzzles = slices.DeleteFunc(slices.Clone(puzzles), func(p Puzzle) bool {
		repeats := seen[p.Board]
		seen[p.Board] = true
		return repeats
	})
	rank := func(p Puzzle) int {
		other := 1
		if p.Habit.Lesson() == next {
			other = 0
		}
		switch {
		case !p.IsDue(now):
			return 5
		case p.Tries > 0:
			return 0
		case !p.IsStarter():
			return 1 + other
		}
		return 3 + other
	}
	sort.SliceStable(puzzles, func(i, j int) bool { // a generic sort would add a copy of itself to the binary
		a, b := puzzles[i], puzzles[j]
		return cmp.Or(cmp.Compare(rank(a), rank(b)), a.Due.Compare(b.Due)) < 0
	})
	return puzzles
}
