package stats

import (
	"maps"
	"testing"
	"time"

	"game2048/internal/coach"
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
	if got := CostByKind(gradings); *Decisions(gradings).Accuracy() != 75 || Decisions(gradings[1:]).Accuracy() != nil ||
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
	with, without := Of([]store.Game{lost, try}, rules), Of([]store.Game{try}, rules)
	if with.AssistedWins != 1 || without.AssistedWins != 0 {
		t.Errorf("%d wins with the game that it came from, and %d without", with.AssistedWins, without.AssistedWins)
	}
}

func TestASecondTryIsTracedToTheOneGameThatHadItsBoard(t *testing.T) {
	rules := game.Classic.Rules()
	timeline := game.Begin(rules, 1, game.Board{})
	for turn := 0; timeline.Now().Played < 26; turn++ {
		timeline.Play(game.Direction(turn % 4))
	}
	games := map[store.ID]store.Game{
		"a": {Record: game.Record{Rules: rules}, Top: game.Four},
		"b": {Record: timeline.Record(), Top: timeline.Now().Board.Top()},
	}
	board := timeline.At(25).Board
	if got := originOf(store.Game{Record: game.Record{From: board}}, games); got != "b" {
		t.Errorf("its own board is from %q", got)
	}
	oneTileMore := board.With(board.CellsOf(game.Empty)[0], game.Four)
	if got := originOf(store.Game{Record: game.Record{From: oneTileMore}}, games); got != "" {
		t.Errorf("another board is from %q", got)
	}
}

func TestPracticeIsAWinWithHelpOnlyAsASecondTryThatIsWon(t *testing.T) {
	lostTry := practised(ended("try", tile512, 0))
	lostTry.SecondTry = true
	games := []store.Game{lostTry, practised(ended("practice", tile2048, 0))}
	if wins := Of(games, game.Classic.Rules()).AssistedWins; wins != 0 {
		t.Errorf("%d wins", wins)
	}
}

func TestAGameWonAloneCountsAsItStoodWhenHelpBegan(t *testing.T) {
	g := assisted(ended("won", tile4096, 50000))
	g.CountedScore = 21000
	g.TopAlone = tile2048
	g.Timing.Splits = map[game.Tile]time.Duration{tile2048: time.Minute, tile4096: time.Hour}
	s := Of([]store.Game{g}, game.Classic.Rules())
	if s.Wins != 1 || s.AssistedWins != 0 || s.Best != 21000 || MeanScore(s.Games) != 21000 {
		t.Errorf("%+v", s)
	}
	if s.Top() != tile2048 || s.Reached(tile2048) != 1 || len(s.Fastest) != 1 || s.Fastest[tile2048] != time.Minute {
		t.Errorf("%+v", s)
	}
}

func TestTheFastestTimeIsTheLeastOfAnyGame(t *testing.T) {
	var games []store.Game
	for _, split := range []time.Duration{time.Minute, time.Second, time.Hour} {
		games = append(games, madeIn(split, ended("", tile256, 3000)))
	}
	if got := Of(games, game.Classic.Rules()).Fastest[tile256]; got != time.Second {
		t.Error(got)
	}
}

func TestGamesWithNoOrderOfEndingAreTakenAsListedNewestFirst(t *testing.T) {
	games := Finished([]store.Game{ended("newer", tile256, 0), ended("older", tile256, 0)}, game.Classic.Rules())
	if last := Last(games, Recent); len(last) != 2 || last[0].ID != "older" {
		t.Errorf("%+v", last)
	}
}

func TestNoGamesGiveZeros(t *testing.T) {
	s := Of(nil, game.Classic.Rules())
	if MeanScore(s.Games) != 0 || s.Reached(tile256) != 0 {
		t.Errorf("a mean of %g, and a share of %g", MeanScore(s.Games), s.Reached(tile256))
	}
}

func TestAGradingAddsUpTheFaultsOfEachKindAndTheUngradedMoves(t *testing.T) {
	fault := func(flaw review.Flaw, cost coach.Chance) review.Move {
		return review.Move{
			Chances: coach.Chances{Measure: coach.Outlook},
			Grade:   review.Mistake, IsDecision: true, Cost: cost, Reason: review.Reason{Flaw: flaw},
		}
	}
	var beyondCoach review.Move
	final := game.Record{Rules: game.Classic.Rules(), Seed: 1}.Start()
	got := GradingOf(review.Review{Final: final, Measure: coach.Outlook, Moves: []review.Move{
		fault(review.LeavesCorner, 0.25), fault(review.MissesCorner, 0.5), fault(review.Crowds, 0.125),
		{Autoplayed: true}, beyondCoach,
	}})
	costs := map[review.Kind]float64{review.Corner: 0.75, review.Space: 0.125}
	if got.Ungraded != 2 || got.Decisions != (review.Decisions{Made: 3, Faults: 3}) || !maps.Equal(got.Costs, costs) {
		t.Errorf("%+v", got)
	}
}

func TestCostsAreSharesOfTheirSumAndAKindThatCostNothingIsLeftOut(t *testing.T) {
	got := CostByKind([]Grading{{Costs: map[review.Kind]float64{review.Corner: 3, review.Space: 1, review.Merge: 0}}})
	if !maps.Equal(got, map[review.Kind]float64{review.Corner: 0.75, review.Space: 0.25}) {
		t.Error(got)
	}
}
