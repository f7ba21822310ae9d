package stats

import (
	"testing"
	"time"

	"game2048/internal/game"
	"game2048/internal/store"
)

const tile256, tile512, tile2048, tile4096 game.Tile = 8, 9, 11, 12

// ended is a finished classic game without help, which has no splits.
func ended(id store.ID, top game.Tile, score game.Score) store.Game {
	g := store.Game{ID: id, Record: game.Record{Rules: game.Classic.Rules()}, Top: top, Score: score}
	g.CountedScore = score
	g.Finished = true
	return g
}

// madeIn gives a game the time to its top tile.
func madeIn(split time.Duration, g store.Game) store.Game {
	g.Timing = store.Timing{Timed: true, Splits: map[game.Tile]time.Duration{g.Top: split}}
	return g
}

func assisted(g store.Game) store.Game {
	g.Assisted = true
	return g
}

func practised(g store.Game) store.Game {
	g.Practice = true
	return g
}

func TestAnAchievementIsWhatNoOtherGameDid(t *testing.T) {
	modest := []store.Game{madeIn(time.Minute, ended("earlier", tile256, 3000))}
	won := []store.Game{ended("earlier", tile2048, 20000)}
	helpedWin := assisted(ended("new", tile2048, 9000))
	for name, c := range map[string]struct {
		game   store.Game
		others []store.Game
		want   Achievements
	}{
		"a first game":             {ended("new", tile256, 3000), nil, Achievements{}},
		"a first game that is won": {ended("new", tile2048, 20000), nil, Achievements{IsFirst: true}},
		"a higher tile":            {madeIn(time.Second, ended("new", tile512, 2900)), modest, Achievements{IsFirst: true}},
		"a first win alone": {
			ended("new", tile2048, 20000), []store.Game{assisted(won[0])}, Achievements{IsFirst: true, WasMadeWithHelp: true},
		},
		"a higher score":            {ended("new", tile256, 3004), modest, Achievements{IsBest: true}},
		"a shorter time":            {madeIn(time.Second, ended("new", tile256, 2900)), modest, Achievements{IsFastest: true}},
		"the same again":            {madeIn(time.Minute, ended("new", tile256, 3000)), modest, Achievements{}},
		"better, but in practice":   {practised(ended("new", tile512, 6000)), modest, Achievements{}},
		"better, but with help":     {assisted(ended("new", tile512, 6000)), modest, Achievements{}},
		"a first win, with help":    {helpedWin, modest, Achievements{IsFirstWithHelp: true}},
		"help, after a win alone":   {helpedWin, won, Achievements{}},
		"a second win with help":    {helpedWin, []store.Game{assisted(won[0])}, Achievements{}},
		"help, after a win of each": {helpedWin, []store.Game{won[0], assisted(ended("other", tile2048, 0))}, Achievements{}},
	} {
		c.want.Tile = c.game.Top
		if got := AchievementsOf(c.game, c.others); got != c.want {
			t.Errorf("%s: %+v", name, got)
		}
		if got := AchievementsOf(c.game, append([]store.Game{c.game}, c.others...)); got != c.want {
			t.Errorf("%s, with the game itself in the list: %+v", name, got)
		}
	}
}
