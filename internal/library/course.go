package library

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/store"
)

// Progress is how far the player has come in the courses.
func (l *Library) Progress() course.Progress { return l.store.PassedDrills() }

// PassDrill queues a drill's key for the player's progress, and returns at once.
func (l *Library) PassDrill(key string) { l.store.PassDrill(key) }

// Home is the corner and the edge that the player built on most in their latest game of this size. It
// skips games that are too short to tell, practice games, and any in which autoplay moved.
func (l *Library) Home(size int) game.Symmetry { return l.homeIn(l.store.All(), size) }

// homeIn is Home, given the games with the last started first.
func (l *Library) homeIn(games []store.Game, size int) (home game.Symmetry) {
	const fewestMoves, samples = 30, 30
	for _, g := range games {
		if g.Record.Rules.Size != size || g.Practice || slices.Contains(g.Steps.Autoplayed(), true) {
			continue
		}
		played, err := l.Replay(g)
		length := played.Timeline.Now().Played
		if err != nil || length < fewestMoves {
			continue
		}
		var votes [game.Symmetries]int
		for sample := range samples {
			symmetry := coach.HomeOf(played.Timeline.At(length - sample*length/(2*samples)).Board)
			votes[symmetry]++
			if votes[symmetry] > votes[home] {
				home = symmetry
			}
		}
		break
	}
	return home
}
