package session

import (
	"errors"
	"slices"

	"game2048/internal/game"
	"game2048/internal/store"
)

// ErrNoFinishedGame means that there is nothing to review yet.
var ErrNoFinishedGame = errors.New("no game has been finished yet: play one to its end first")

// History is a list of games, the last started first.
type History []store.Game

// History lists every game, those in progress too. Any goroutine may call it.
func (p *Player) History() History {
	p.flush()
	return p.store.All()
}

// Load returns a stored game for review. Any goroutine may call it.
func (p *Player) Load(id store.ID) (store.Played, error) { return p.store.Load(id) }

// Where returns the games whose rules match.
func (h History) Where(match func(game.Rules) bool) History {
	return slices.DeleteFunc(slices.Clone(h), func(g store.Game) bool { return !match(g.Record.Rules) })
}

// LastFinished names the game that ended most recently.
func (h History) LastFinished() (store.ID, error) {
	finished := slices.DeleteFunc(slices.Clone(h), func(g store.Game) bool { return !g.Finished })
	if len(finished) == 0 {
		return "", ErrNoFinishedGame
	}
	return slices.MaxFunc(finished, func(a, b store.Game) int { return a.Updated.Compare(b.Updated) }).ID, nil
}

// Status describes a game in a few words, as in "won, assisted".
func Status(g store.Game) string {
	status := "in progress"
	switch {
	case g.Finished && g.Won():
		status = "won"
	case g.Finished:
		status = "finished"
	}
	switch {
	case g.Practice:
		status += ", practice"
	case g.Assisted:
		status += ", assisted"
	}
	return status
}

// LeftOut says which games Stats ignores.
const LeftOut = "Practice, assisted and unfinished games are left out."

// Stats sums up the finished games that a player played alone and for real.
type Stats struct {
	Wins     int
	Best     game.Score
	Mean     float64
	TopTiles map[game.Tile]int
	// Scores has one for each game, the oldest first.
	Scores []game.Score
}

// Stats sums up the games of one set of rules.
func (h History) Stats(rules game.Rules) Stats {
	stats := Stats{TopTiles: map[game.Tile]int{}}
	var total float64
	for _, g := range slices.Backward(h) {
		if g.Record.Rules != rules || !g.Finished || g.Practice || g.Assisted {
			continue
		}
		if g.Won() {
			stats.Wins++
		}
		stats.Best = max(stats.Best, g.Score)
		stats.TopTiles[g.Top]++
		stats.Scores = append(stats.Scores, g.Score)
		total += float64(g.Score)
	}
	if len(stats.Scores) > 0 {
		stats.Mean = total / float64(len(stats.Scores))
	}
	return stats
}
