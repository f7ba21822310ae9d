package library

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/stats"
	"game2048/internal/store"
)

// Progress is how far the player has come in the courses.
func (l *Library) Progress() course.Progress { return l.store.PassedDrills() }

// PassDrill queues a drill's key for the player's progress, and returns at once.
func (l *Library) PassDrill(key string) { l.store.PassDrill(key) }

// Home is the player's own corner and edge: those of the latest of their last ten games of this size that had one.
// Practice games and autoplay don't count. Someone who has kept no corner always gets the same one.
func (l *Library) Home(size int) game.Symmetry { return l.homeIn(l.lately(), size) }

// homeIn is Home, given the games with the last started first.
func (l *Library) homeIn(games []store.Game, size int) game.Symmetry {
	looked := 0
	for _, g := range games {
		if g.Record.Rules.Size != size || g.Practice || slices.Contains(g.Steps.Autoplayed(), true) {
			continue
		}
		played, err := l.Replay(g)
		if home, found := homeOf(played.Timeline); err == nil && found {
			return home
		}
		looked++
		if looked == stats.Recent {
			break
		}
	}
	return 0
}

// homeOf finds the corner and the edge that the second half of a game was built on, if most of its boards had a corner.
func homeOf(timeline game.Timeline) (home game.Symmetry, found bool) {
	const fewestMoves, samples = 30, 30
	length := timeline.Now().Played
	if length < fewestMoves {
		return 0, false
	}
	var votes [game.Symmetries]int
	cornered := 0
	for sample := range samples {
		board := timeline.At(length - sample*length/(2*samples)).Board
		if !coach.Cornered(board) {
			continue
		}
		cornered++
		symmetry := coach.HomeOf(board)
		votes[symmetry]++
		if votes[symmetry] > votes[home] {
			home = symmetry
		}
	}
	return home, 2*cornered > samples
}
