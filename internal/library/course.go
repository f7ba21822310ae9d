package library

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/stats"
	"game2048/internal/store"
)

// Progress is how far the player has come in the courses.
func (l *Library) Progress() course.Progress { return l.store.PassedDrills() }

// PassDrill queues a drill's key for the player's progress, and returns at once.
func (l *Library) PassDrill(key string) { l.store.PassDrill(key) }

// Home is the corner of the player's lessons: that of the latest of their last ten games of this size that kept one.
// If none did, it is the one that the first of those leaned to, and becomes their own once they have passed a drill in it.
// Its edge is that of the first game with that corner, so that the keys that they are taught don't change from game to game.
// Practice games and autoplay don't count.
func (l *Library) Home(size int) coach.Home { return l.homeIn(l.lately(), size) }

// homeIn is Home, given the games with the last started first.
func (l *Library) homeIn(games []store.Game, size int) (home coach.Home) {
	for _, earlier := range l.recentHomes(games, size) {
		switch {
		case !home.IsOwn:
			home = earlier
		case earlier.Corner(size) == home.Corner(size):
			home.Symmetry = earlier.Symmetry
		}
	}
	home.IsOwn = home.IsOwn || len(l.Progress()) > 0
	return home
}

// recentHomes are those of the first ten of some games that are the player's own, and long enough to show one.
func (l *Library) recentHomes(games []store.Game, size int) (homes []coach.Home) {
	const fewestMoves = 30
	for _, g := range games {
		if len(homes) == stats.Recent {
			break
		}
		isOwn := !g.Practice && !slices.Contains(g.Steps.Autoplayed(), true)
		if g.Record.Rules.Size != size || !isOwn || len(g.Record.Moves) < fewestMoves {
			continue
		}
		if played, err := l.Replay(g); err == nil {
			homes = append(homes, coach.HomeIn(played.Timeline))
		}
	}
	return homes
}
