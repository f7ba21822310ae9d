package pupil

import (
	"flag"
	"math/rand/v2"
	"testing"

	"game2048/internal/coach/bitboard"
	"game2048/internal/game"
)

var games = flag.Int("games", 200, "how many games the pupil plays with each set of habits")

// percentMaking has, for each tile up to 2048, the percent of games in which a pupil makes it.
func percentMaking(habits Habits) (made [12]float64) {
	random := rand.New(rand.NewPCG(1, 0))
	p := New(habits, random)
	for range *games {
		board := bitboard.Board(0).WithNewTile(random.Uint64()).WithNewTile(random.Uint64())
		for !board.Holds(11) && len(p.slider.Legal(board, new([4]bitboard.Board))) > 0 {
			board = p.slider.Slides(board)[p.Move(board)].WithNewTile(random.Uint64())
		}
		for tile := range board.Top() + 1 {
			made[tile] += 100 / float64(*games)
		}
	}
	return made
}

func TestEachHabitHelpsAndAllOfThemWin(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	var before [12]float64
	for _, rung := range []struct {
		habits Habits
		helps  game.Tile
	}{
		{Habits{}, 2}, {Habits{Corner: true}, 9}, {Habits{Corner: true, Chain: true}, 9},
		{Habits{Corner: true, Chain: true, Ahead: true}, 10}, {AllHabits, 11},
	} {
		made := percentMaking(rung.habits)
		t.Logf("%+v makes 512, 1024 and 2048 in %.1f%%", rung.habits, made[9:])
		if made[rung.helps] < before[rung.helps]+7.5 {
			t.Errorf("the habit makes %v in only %.1f%%, against %.1f%%", rung.helps, made[rung.helps], before[rung.helps])
		}
		before = made
	}
	if before[11] < 55 {
		t.Errorf("it wins %.1f%% of its games", before[11])
	}
}
