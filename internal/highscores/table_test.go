package highscores

import (
	"slices"
	"testing"

	"game2048/internal/highscores/format"
)

func sampleTable() Table {
	return tableOf(format.Sheet{Entries: []Entry{
		{Name: "Bo", Score: 200}, {Name: "Ann", Score: 500}, {Name: "Cy", Score: 200},
		{Name: "ANN", Score: 300}, {Name: "Di", Score: 100},
	}})
}

func namesOf(entries []Entry) (names []string) {
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return names
}

func TestEntriesAreHighestFirstAndThenInFileOrder(t *testing.T) {
	if got := namesOf(sampleTable().Entries); !slices.Equal(got, []string{"Ann", "ANN", "Bo", "Cy", "Di"}) {
		t.Error(got)
	}
}

func TestWithListsTheRowsOfOneScore(t *testing.T) {
	for score, want := range map[int64][]string{200: {"Bo", "Cy"}, 500: {"Ann"}, 100: {"Di"}, 199: nil, 201: nil} {
		if got := namesOf(sampleTable().With(score)); !slices.Equal(got, want) {
			t.Errorf("%d: %v", score, got)
		}
	}
}

func TestTheNextPlaceIsOnePointAboveTheScoreAhead(t *testing.T) {
	for score, want := range map[int64][2]int64{50: {101, 5}, 150: {201, 3}, 200: {201, 3}, 500: {501, 1}} {
		needed, rank, ok := sampleTable().NextPlace(score)
		if !ok || needed != want[0] || int64(rank) != want[1] {
			t.Errorf("%d: %d for place %d", score, needed, rank)
		}
	}
	if _, _, ok := sampleTable().NextPlace(501); ok {
		t.Error("the leader has a place to gain")
	}
}

func TestEachNameHasOneBestWhateverItsCapitals(t *testing.T) {
	if got := sampleTable().BestOfEach(); !slices.Equal(got, []int{0, 2, 3, 4}) {
		t.Error(got)
	}
}
