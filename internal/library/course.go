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

// Home is the player's own corner and edge: those of the latest of their last ten games of this size that kept one.
// If none did, it is the one that the first of those leaned to, so that it doesn't change from game to game.
// Practice games and autoplay don't count.
func (l *Library) Home(size int) game.Symmetry { return l.homeIn(l.lately(), size) }

// homeIn is Home, given the games with the last started first.
func (l *Library) homeIn(games []store.Game, size int) (home game.Symmetry) {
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
		var wasKept bool
		home, wasKept = homeOf(played.Timeline)
		looked++
		if wasKept || looked == stats.Recent {
			break
		}
	}
	return home
}

// homeOf finds the corner and the edge that a game was built on most, and whether the top tile was mostly in that corner.
// It skips the opening, where any tile may be the top one.
func homeOf(timeline game.Timeline) (home game.Symmetry, wasKept bool) {
	const samples = 45
	length := timeline.Now().Played
	var boards []game.Board
	var votes [game.Symmetries]int
	for sample := range samples {
		board := timeline.At(length - sample*length*3/(4*samples)).Board
		boards = append(boards, board)
		symmetry := coach.HomeOf(board)
		votes[symmetry]++
		if votes[symmetry] > votes[home] {
			home = symmetry
		}
	}
	inCorner := 0
	for _, board := range boards {
		if board.At(home.Cell(game.Cell{}, board.Size())) == board.Top() {
			inCorner++
		}
	}
	return home, 2*inCorner > samples
}
