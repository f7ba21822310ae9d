// Package stats sums games up. It is pure: games go in, and numbers come out.
package stats

import (
	"cmp"
	"slices"
	"time"

	"game2048/internal/game"
	"game2048/internal/store"
)

// Recent is how many of the last games are taken to show how someone plays now.
const Recent = 10

// Finished returns the finished games of some rules, in the order of their ending.
func Finished(games []store.Game, rules game.Rules) []store.Game {
	var finished []store.Game
	for _, g := range slices.Backward(games) {
		if g.Finished && g.Record.Rules == rules {
			finished = append(finished, g)
		}
	}
	slices.SortStableFunc(finished, func(a, b store.Game) int { return cmp.Compare(a.FinishedOrder, b.FinishedOrder) })
	return finished
}

// Last returns up to so many from the end of a list.
func Last[Item any](items []Item, count int) []Item { return items[max(len(items)-count, 0):] }

// Stats is the results of the games that count.
type Stats struct {
	// Games are in the order of their ending.
	Games []store.Game
	Wins  int
	// AssistedWins are counted apart, and are in no other figure.
	AssistedWins int
	Best         game.Score
	// TopTiles counts the games that ended with each top tile.
	TopTiles map[game.Tile]int
	// Fastest is the least playing time to each tile. Piped games are left out.
	Fastest map[game.Tile]time.Duration
}

// Of sums up the games of one set of rules.
func Of(games []store.Game, rules game.Rules) Stats {
	s := Stats{TopTiles: map[game.Tile]int{}, Fastest: map[game.Tile]time.Duration{}}
	s.Games = slices.DeleteFunc(Finished(games, rules), func(g store.Game) bool { return g.Practice || hadHelpToWin(g) })
	s.AssistedWins = winsWithHelp(games, rules)
	for i, g := range s.Games {
		if g.Assisted { // it was won alone, and counts as it stood when help began
			g.Score, g.Top = g.CountedScore, g.TopAlone
			s.Games[i] = g
		}
		if g.Won() {
			s.Wins++
		}
		s.Best = max(s.Best, g.Score)
		s.TopTiles[g.Top]++
		for tile, split := range g.Timing.Splits {
			if fastest, known := s.Fastest[tile]; !g.IsPiped() && tile <= g.Top && (!known || split < fastest) {
				s.Fastest[tile] = split
			}
		}
	}
	return s
}

// MeanScore is 0 for no games.
func MeanScore(games []store.Game) float64 {
	var total float64
	for _, g := range games {
		total += float64(g.Score)
	}
	return total / float64(max(len(games), 1))
}

// Top is the highest tile of any game.
func (s Stats) Top() game.Tile {
	top := game.Empty
	for tile := range s.TopTiles {
		top = max(top, tile)
	}
	return top
}

// Reached is the share of games that made a tile.
func (s Stats) Reached(tile game.Tile) float64 {
	games := 0
	for top, count := range s.TopTiles {
		if top >= tile {
			games += count
		}
	}
	return float64(games) / float64(max(len(s.Games), 1))
}
