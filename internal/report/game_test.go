package report

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"game2048/internal/game"
	"game2048/internal/replay"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/words"
)

func TestAchievementsBeatEveryEarlierGame(t *testing.T) {
	finished := func(top game.Tile, score game.Score, split time.Duration, status store.Status) store.Game {
		status.Finished = true
		return store.Game{
			Record: game.Record{Rules: game.Classic.Rules()}, Top: top, Score: score, CountedScore: score, Status: status,
			Timing: store.Timing{Timed: true, Splits: map[game.Tile]time.Duration{top: split}},
		}
	}
	alone, assisted := store.Status{}, store.Status{Assisted: true}
	earlier := []store.Game{finished(9, 5000, time.Minute, alone), finished(9, 6000, time.Second, assisted)}
	earlier[0].ID, earlier[1].ID = "alone", "assisted"
	for name, c := range map[string]struct {
		game store.Game
		want []string
	}{
		"faster":           {finished(9, 100, time.Minute-1, alone), []string{"Your fastest 512"}},
		"as fast":          {finished(9, 100, time.Minute, alone), nil},
		"slower":           {finished(9, 100, time.Hour, alone), nil},
		"further":          {finished(10, 6001, time.Hour, alone), []string{"Your first 1024", "A new Best"}},
		"an equal Best":    {finished(9, 6000, time.Hour, alone), nil},
		"all that, helped": {finished(10, 9000, 1, assisted), nil},
		"a win, helped":    {finished(11, 9000, 1, assisted), []string{"Your first 2048, with help"}},
		"a win, for fun":   {finished(11, 9000, 1, store.Status{Practice: true}), nil},
		"a second try": {
			finished(11, 9000, 1, store.Status{Practice: true, SecondTry: true}), []string{"Your first 2048, with help"},
		},
		"all that, for fun": {finished(10, 9000, 1, store.Status{Practice: true}), nil},
	} {
		got := Achievements(stats.AchievementsOf(c.game, earlier))
		if words.List("|", got...).String() != strings.Join(c.want, "|") {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAnUnsavedGameIsPrintedWithItsBoard(t *testing.T) {
	record := game.Record{Rules: game.Classic.Rules(), Seed: 1, From: game.NewBoard(4)}
	with, without := WayToReplay(record, 4).String(), WayToReplay(game.Record{Rules: record.Rules}, 4).String()
	if !strings.Contains(with, "--board") || strings.Contains(without, "--board") {
		t.Error(with, without)
	}
}

func TestAnHourIsWrittenAsOne(t *testing.T) {
	if got := Clock(time.Hour-time.Second) + " " + Clock(time.Hour); got != "59:59 1:00:00" {
		t.Error(got)
	}
}

func TestALongUnsavedGameIsPrintedAsLinesThatOpen(t *testing.T) {
	record := game.Record{Rules: game.Classic.Rules(), Seed: 1, Moves: make(game.Moves, 20_000)}
	text := WayToReplay(record, 4).String()
	shared, err := replay.ParseCode(text)
	if err != nil || len(shared.Record.Moves) != 20_000 || regexp.MustCompile(`.{120}`).MatchString(text) {
		t.Errorf("%v: %.300s", err, text)
	}
}
