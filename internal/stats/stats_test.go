package stats

import (
	"maps"
	"testing"
	"time"

	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/store"
)

func TestOnlyRealFinishedGamesCount(t *testing.T) {
	rules := game.Classic.Rules()
	played := func(score game.Score, top game.Tile, to256 time.Duration, status store.Status) store.Game {
		return store.Game{
			Record: game.Record{Rules: rules}, Score: score, Top: top, Status: status,
			Timing: store.Timing{Timed: true, Splits: map[game.Tile]time.Duration{8: to256}},
		}
	}
	s := Of([]store.Game{
		played(3000, 8, 50, store.Status{Finished: true, FinishedOrder: 1}),
		played(21000, 11, 70, store.Status{Finished: true, FinishedOrder: 3}),
		played(6000, 9, 1, store.Status{Finished: true, FinishedOrder: 2, Piped: store.PendingScore{Name: "script"}}),
		played(9e4, 13, 1, store.Status{}), played(9e4, 13, 1, store.Status{Finished: true, Practice: true}),
		played(9e4, 13, 1, store.Status{Finished: true, Assisted: true}),
		{Record: game.Record{Rules: game.Refreshing.Rules()}, Score: 9e4, Status: store.Status{Finished: true}},
	}, rules)
	if s.Wins != 1 || s.AssistedWins != 1 || s.Best != 21000 || MeanScore(s.Games) != 10000 || MeanScore(Last(s.Games, 2)) != 13500 ||
		s.Reached(9) != 2.0/3 || s.Reached(12) != 0 || s.Fastest[8] != 50 || s.Top() != 11 {
		t.Errorf("%+v", s)
	}
}

func TestAccuracyAndFaultsAreSummedUp(t *testing.T) {
	gradings := []Grading{
		{Decisions: review.Decisions{Made: 36, Faults: 10}, Costs: map[review.Kind]float64{review.Corner: 0.25, review.Space: 0.25}},
		{}, {Decisions: review.Decisions{Made: 4}, Costs: map[review.Kind]float64{review.Space: 0.5}},
	}
	if got := CostByKind(gradings); *Accuracy(gradings) != 75 || Accuracy(gradings[1:]) != nil ||
		!maps.Equal(got, map[review.Kind]float64{review.Space: 0.75, review.Corner: 0.25}) {
		t.Errorf("%v", got)
	}
}
