// Package stats sums games up. It is pure: games go in, and numbers come out.
package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/store"
)

// Recent is how many of the last games stand for the way that someone plays now.
const Recent = 10

// IsUnaided reports whether a game was finished, and played alone and for real.
func IsUnaided(g store.Game) bool { return g.Finished && !g.Practice && !g.Assisted }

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
	Best  game.Score
	// TopTiles counts the games that ended with each top tile.
	TopTiles map[game.Tile]int
	// Fastest is the least playing time to each tile, in games that a person played.
	Fastest map[game.Tile]time.Duration
}

// Of sums up the games of one set of rules.
func Of(games []store.Game, rules game.Rules) Stats {
	s := Stats{TopTiles: map[game.Tile]int{}, Fastest: map[game.Tile]time.Duration{}}
	s.Games = slices.DeleteFunc(Finished(games, rules), func(g store.Game) bool { return !IsUnaided(g) })
	for _, g := range s.Games {
		if g.Won() {
			s.Wins++
		}
		s.Best = max(s.Best, g.Score)
		s.TopTiles[g.Top]++
		for tile, split := range g.Timing.Splits {
			if fastest, known := s.Fastest[tile]; !g.IsPiped() && (!known || split < fastest) {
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
	return slices.Max(append(slices.Collect(maps.Keys(s.TopTiles)), game.Empty))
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

// Grading is what the statistics need of a game's review.
type Grading struct {
	// Accuracy is nil if there was nothing to grade.
	Accuracy *float64 `json:"accuracy"`
	// Ungraded counts the moves that the accuracy leaves out.
	Ungraded int `json:"ungraded"`
	// Costs is the chance that each kind of fault gave away.
	Costs map[review.Kind]float64 `json:"costs"`
	// Habits is nil for a game that shows none, and Lapses counts each kind.
	Habits *review.Habits       `json:"habits"`
	Lapses map[review.Lapse]int `json:"lapses"`
}

// GradingOf sums a review up.
func GradingOf(r review.Review) Grading {
	g := Grading{Costs: map[review.Kind]float64{}, Habits: r.Habits(), Lapses: map[review.Lapse]int{}}
	beyond, autoplayed := r.Ungraded()
	g.Ungraded = beyond + autoplayed
	for lapse, moves := range r.Lapses() {
		g.Lapses[lapse] = len(moves)
	}
	if accuracy, known := r.Accuracy(); known {
		g.Accuracy = &accuracy
	}
	for _, fault := range r.Faults() {
		g.Costs[fault.Reason.Fact.Kind()] += float64(fault.Cost)
	}
	return g
}

// Accuracies lists those that are known.
func Accuracies(gradings []Grading) (accuracies []float64) {
	for _, g := range gradings {
		if g.Accuracy != nil {
			accuracies = append(accuracies, *g.Accuracy)
		}
	}
	return accuracies
}

// MeanAccuracy is nil if no game had anything to grade.
func MeanAccuracy(gradings []Grading) *float64 {
	accuracies := Accuracies(gradings)
	if len(accuracies) == 0 {
		return nil
	}
	var total float64
	for _, accuracy := range accuracies {
		total += accuracy
	}
	return new(total / float64(len(accuracies)))
}

// FaultShare is one kind of fault's share of all the chance given away.
type FaultShare struct {
	Kind  review.Kind
	Share float64
}

// Habitual leaves out the share of faults that have no reason, from which a player can learn nothing.
func Habitual(shares []FaultShare) []FaultShare {
	return slices.DeleteFunc(shares, func(s FaultShare) bool { return s.Kind == review.Other })
}

// FaultShares lists the costliest kind first.
func FaultShares(gradings []Grading) (shares []FaultShare) {
	costs := map[review.Kind]float64{}
	for _, g := range gradings {
		for kind, cost := range g.Costs {
			costs[kind] += cost
		}
	}
	var total float64
	for _, kind := range slices.Sorted(maps.Keys(costs)) {
		if costs[kind] > 0 {
			shares, total = append(shares, FaultShare{kind, costs[kind]}), total+costs[kind]
		}
	}
	for i := range shares {
		shares[i].Share /= total
	}
	slices.SortStableFunc(shares, func(a, b FaultShare) int { return cmp.Compare(b.Share, a.Share) })
	return shares
}
