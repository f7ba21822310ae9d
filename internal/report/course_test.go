package report

import (
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/review"
	"game2048/internal/stats"
	"game2048/internal/store"
)

func TestTheStatisticsAsText(t *testing.T) {
	rules := game.Classic.Rules()
	s := stats.Stats{
		Games: make([]store.Game, 4), Wins: 1, AssistedWins: 2,
		TopTiles: map[game.Tile]int{9: 3, 11: 1},
		Fastest:  map[game.Tile]time.Duration{11: 3723 * time.Second},
	}
	habits := func(out int) review.Habits { return review.Habits{Size: 4, Moves: 100, OutByChoice: out} }
	advice := library.Advice{Earlier: habits(90), Recent: habits(10), Lesson: "chain"}
	lines := append(Results(rules, s), Progress(rules, advice, new(82.0), "2048 learn chain")...)
	for _, want := range []string{
		"Wins with help: 2", "   2048      25%  1:02:03  ########## 1",
		"    512     100%           " + strings.Repeat("#", 30) + " 3", "Accuracy in your last games: 82%",
		"   95%  Keeping a corner", "Keeping a corner: up from 13% to 95%. Well done!",
		`Your next lesson is "Build a chain": 2048 learn chain`,
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("no %q in:\n%s", want, strings.Join(lines, "\n"))
		}
	}
	empty := append(Results(rules, stats.Stats{}), Progress(rules, library.Advice{}, nil, "")...)
	if len(empty) != 2 || !strings.HasPrefix(empty[0], "No games yet") {
		t.Errorf("%q", empty)
	}
}
