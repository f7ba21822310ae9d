package highscores

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestEntriesAreHighestFirstAndThenInFileOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, highest := range []int64{1, 5, 100_000, math.MaxInt64} {
		entries := make([]Entry, 1000)
		for i := range entries {
			entries[i] = Entry{Name: strconv.Itoa(i), Score: random.Int64N(highest)}
		}
		want := slices.Clone(entries)
		slices.SortStableFunc(want, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
		if !slices.Equal(highestFirst(entries), want) {
			t.Errorf("scores below %d are out of order", highest)
		}
	}
}
