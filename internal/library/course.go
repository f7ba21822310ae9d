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

// Home is the corner of the player's lessons, from their last ten games of this size. It is the one that the first of
// those leaned to, until a game without help keeps another, so that what they are taught doesn't change from game to game.
// It is their own once a game has kept it, or they have passed a drill in it.
func (l *Library) Home(size int) coach.Home { return l.homeIn(l.lately(), size) }

// homeIn is Home, given the games with the last started first.
func (l *Library) homeIn(games []store.Game, size int) (home coach.Home) {
	isFirst := true
	for _, g := range slices.Backward(showingCorner(games, size)) {
		played, err := l.Replay(g)
		if err != nil {
			continue
		}
		switch next := coach.HomeIn(played.Timeline); {
		case !isFirst && next.Corner(size) == home.Corner(size):
			home.IsOwn = home.IsOwn || next.IsOwn
		case isFirst, next.IsOwn && !g.Assisted: // the coach may have led a game to another corner, for that game only
			home = next
		}
		isFirst = false
	}
	home.IsOwn = home.IsOwn || len(l.Progress()) > 0
	return home
}

// showingCorner keeps the first ten of some games that are long enough to show a corner, and are neither practice nor autoplay's.
func showingCorner(games []store.Game, size int) (kept []store.Game) {
	const fewestMoves = 30
	for _, g := range games {
		if len(kept) == stats.Recent {
			break
		}
		isOwn := !g.Practice && !slices.Contains(g.Steps.Autoplayed(), true)
		if g.Record.Rules.Size == size && isOwn && len(g.Record.Moves) >= fewestMoves {
			kept = append(kept, g)
		}
	}
	return kept
}
