package library

import (
	"testing"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/store"
)

func TestPuzzlesListTheGamesOnce(t *testing.T) {
	l, listings := New(store.New(t.TempDir(), store.Listener{}), coach.New()), 0
	count := func() []store.Game {
		listings++
		return nil
	}
	l.all, l.lately = count, count
	set := must(l.Puzzles(t.Context(), game.Classic.Rules(), time.Now(), func(float64) {}))
	if listings != 1 || len(set.Puzzles) == 0 {
		t.Errorf("%d listings gave %d puzzles", listings, len(set.Puzzles))
	}
}
