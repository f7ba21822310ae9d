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

// Home is the corner and the edge of the player's lessons: those of the latest of their last ten games of this size that
// kept one. If none did, it is the one that the first of those leaned to, so that it doesn't change from game to game,
// and becomes their own once they have passed a drill in it. Practice games and autoplay don't count.
func (l *Library) Home(size int) coach.Home { return l.homeIn(l.lately(), size) }

// homeIn is Home, given the games with the last started first.
func (l *Library) homeIn(games []store.Game, size int) (home coach.Home) {
	const fewestMoves = 30
	looked := 0
	for _, g := range games {
		isOwn := !g.Practice && !slices.Contains(g.Steps.Autoplayed(), true)
		if g.Record.Rules.Size != size || !isOwn || len(g.Record.Moves) < fewestMoves {
			continue
		}
		played, err := l.Replay(g)
		if err != nil {
			continue
		}
		home = coach.HomeIn(played.Timeline)
		looked++
		if home.IsOwn || looked == stats.Recent {
			break
		}
	}
	home.IsOwn = home.IsOwn || len(l.Progress()) > 0
	return home
}
