package report

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"

	"game2048/internal/coach"
	"game2048/internal/coach/autoplay"
	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/plaintext"
	"game2048/internal/store"
)

// Scores is a high-score table as text.
func Scores(entries []highscores.Entry) iter.Seq[string] {
	const widestName = 50
	if len(entries) == 0 {
		return slices.Values([]string{"No scores yet. Finish a game, and its score will appear here."})
	}
	return plaintext.Table([]string{">Place", "Name", ">Score"}, len(entries), func(i int) []string {
		name := plaintext.Fit(entries[i].Name, min(plaintext.Width(entries[i].Name), widestName))
		return []string{strconv.Itoa(i + 1), name, strconv.FormatInt(entries[i].Score, 10)}
	})
}

// History is a list of games as text.
func History(games []store.Game, lost map[store.ID]bool) iter.Seq[string] {
	if len(games) == 0 {
		return slices.Values([]string{"No games yet. Each game that you play will appear here."})
	}
	titles := []string{"ID", "Started", "Rules", ">  Score", "> Tile", "Result"}
	return plaintext.Table(titles, len(games), func(i int) []string {
		g := games[i]
		started := g.Started.Local().Format("2006-01-02 15:04")
		result := Status(g, lost[g.ID]).String()
		return []string{string(g.ID), started, g.Record.Rules.String(), fmt.Sprint(g.Score), g.Top.String(), result}
	})
}

// Autoplay is the results of the coach's own games as text.
func Autoplay(games []autoplay.Game, summary autoplay.Summary) []string {
	endedAt := map[game.Tile]int{}
	reached := map[game.Tile]coach.Chance{}
	for _, g := range games {
		endedAt[g.Final.Board.Top()]++
		for tile := range g.Final.Board.Top() + 1 {
			reached[tile]++
		}
	}
	tiles := slices.Sorted(maps.Keys(endedAt))
	slices.Reverse(tiles)
	totals := []string{
		fmt.Sprintf("Games: %d from seed %d   Wins: %d", len(games), games[0].Final.Seed, summary.Wins),
		fmt.Sprintf("Mean score: %.1f   Thinking: %.3f ms a move", summary.MeanScore, summary.MsPerMove),
		"",
	}
	table := plaintext.Table([]string{">   Tile", ">  Games", ">Reached by"}, len(tiles), func(i int) []string {
		share := reached[tiles[i]] / coach.Chance(len(games))
		return []string{tiles[i].String(), strconv.Itoa(endedAt[tiles[i]]), PercentIn(coach.Win, share)}
	})
	return slices.AppendSeq(totals, table)
}
