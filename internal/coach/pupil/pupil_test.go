package pupil

import (
	"math/rand/v2"
	"testing"

	"game2048/internal/coach/bitboard"
	"game2048/internal/game"
)

// madeIn counts the games of 200 in which a pupil makes a tile.
func madeIn(habits Habits, tile game.Tile) (games int) {
	random := rand.New(rand.NewPCG(3, 0))
	p := New(habits, random)
	for range 200 {
		start := bitboard.Board(0).WithNewTile(random.Uint64()).WithNewTile(random.Uint64())
		if p.PlayOn(start, func(b bitboard.Board) bool { return b.Holds(tile) }).Holds(tile) {
			games++
		}
	}
	return games
}

func TestEachHabitHelpsAndAllOfThemWin(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	corner, chain, ahead := Habits{Corner: true}, Habits{Corner: true, Chain: true}, Habits{Corner: true, Chain: true, Ahead: true}
	for _, rung := range []struct {
		without, with Habits
		tile          game.Tile
	}{{Habits{}, corner, 9}, {corner, chain, 9}, {chain, ahead, 10}, {ahead, AllHabits, 11}} {
		if before, after := madeIn(rung.without, rung.tile), madeIn(rung.with, rung.tile); after < before+15 {
			t.Errorf("%+v makes %v in %d games, against %d", rung.with, rung.tile, after, before)
		}
	}
	if wins := madeIn(AllHabits, 11); wins < 110 {
		t.Errorf("it wins %d games of 200", wins)
	}
}
