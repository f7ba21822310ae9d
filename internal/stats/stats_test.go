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
	if s.Wins != 1 || s.AssistedWins != 1 || s.Best != 21000 || MeanScore(s.Games) != 10000 ||
		MeanScore(Last(s.Games, 2)) != 13500 ||
		s.Reached(9) != 2.0/3 || s.Reached(12) != 0 || s.Fastest[8] != 50 || s.Top() != 11 {
		t.Errorf("%+v", s)
	}
}

func TestAccuracyAndFaultsAreSummedUp(t *testing.T) {
	gradings := []Grading{
		{
			Decisions: review.Decisions{Made: 36, Faults: 10},
			Costs:     map[review.Kind]float64{review.Corner: 0.25, review.Space: 0.25},
		},
		{}, {Decisions: review.Decisions{Made: 4}, Costs: map[review.Kind]float64{review.Space: 0.5}},
	}
	if got := CostByKind(gradings); *Accuracy(gradings) != 75 || Accuracy(gradings[1:]) != nil ||
		!maps.Equal(got, map[review.Kind]float64{review.Space: 0.75, review.Corner: 0.25}) {
		t.Errorf("%v", got)
	}
}

func TestAWinAtASecondTryCountsForAFairPartAndOnceForItsGame(t *testing.T) {
	rules := game.Refreshing.Rules()
	const early, late, won = "64,32,0/0,0,0/0,0,0", "128,128,0/0,0,0/0,0,0", "256,2,0/0,0,0/0,0,0"
	own := func(id store.ID, top game.Tile) store.Game {
		return store.Game{ID: id, Record: game.Record{Rules: rules}, Top: top, Status: store.Status{Finished: true}}
	}
	try := func(origin store.ID, from string) store.Game {
		board, _ := game.ParseBoard(from)
		status := store.Status{Practice: true, SecondTry: true, Origin: origin}
		return store.Game{Record: game.Record{Rules: rules, From: board}, Top: rules.Goal, Status: status}
	}
	for name, c := range map[string]struct {
		games []store.Game
		want  int
	}{
		"the last move of someone else's":    {[]store.Game{try("theirs", late), try("theirs", late), try("", late)}, 0},
		"the middle of someone else's":       {[]store.Game{try("theirs", early), try("theirs", early)}, 1},
		"two games of others":                {[]store.Game{try("theirs", early), try("hers", early)}, 2},
		"one board, from no known game":      {[]store.Game{try("", early), try("", early)}, 1},
		"anywhere in one's own lost game":    {[]store.Game{own("a", 7), try("a", late), try("a", early)}, 1},
		"one's own game, which was won":      {[]store.Game{own("a", 8), try("a", early)}, 0},
		"a board that had the goal":          {[]store.Game{own("a", 7), try("a", won)}, 0},
		"three quarters built, and no more":  {[]store.Game{try("", "128,64,0/0,0,0/0,0,0")}, 1},
		"a little over three quarters built": {[]store.Game{try("", "128,64,2/0,0,0/0,0,0")}, 0},
	} {
		if got := Of(c.games, rules).AssistedWins; got != c.want {
			t.Errorf("%s: %d wins", name, got)
		}
	}
	if last := try("theirs", late); AchievementsOf(last, nil).IsFirstWithHelp {
		t.Error("someone else's win was called the player's first")
	}
}

func TestASecondTryThatNamesNoOriginIsTracedToThePlayersOwnGame(t *testing.T) {
	rules, _ := game.Classic.Rules().WithGoal(64)
	timeline := game.Begin(rules, 1, game.Board{})
	for turn := 0; timeline.Now().Played < 26; turn++ {
		timeline.Play(game.Direction(turn % 4))
	}
	lost := store.Game{ID: "own", Record: timeline.Record(), Top: timeline.Now().Board.Top()}
	try := store.Game{Top: rules.Goal, Status: store.Status{Practice: true, SecondTry: true}}
	try.Record = game.Record{Rules: rules, From: game.Transpose.Board(timeline.At(25).Board)}
	if with, without := Of([]store.Game{lost, try}, rules), Of([]store.Game{try}, rules); with.AssistedWins != 1 || without.AssistedWins != 0 {
		t.Errorf("%d wins with the game that it came from, and %d without", with.AssistedWins, without.AssistedWins)
	}
}
