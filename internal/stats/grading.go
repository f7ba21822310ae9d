package stats

import (
	"maps"
	"slices"

	"game2048/internal/review"
)

// Grading is what the statistics need of a game's review.
type Grading struct {
	Decisions review.Decisions `json:"decisions"`
	// Ungraded counts the moves that the coach made, or could not judge.
	Ungraded int `json:"ungraded"`
	// Costs is the chance that each kind of fault gave away.
	Costs  map[review.Kind]float64 `json:"costs"`
	Habits review.Habits           `json:"habits"`
}

// GradingOf sums a review up.
func GradingOf(r review.Review) Grading {
	beyond, autoplayed := r.Ungraded()
	g := Grading{Decisions: r.Decisions(), Ungraded: beyond + autoplayed, Costs: map[review.Kind]float64{}, Habits: r.Habits()}
	for _, fault := range r.Faults() {
		g.Costs[fault.Reason.Flaw.Kind()] += float64(fault.Cost)
	}
	return g
}

// Decisions are those of some games taken together.
func Decisions(gradings []Grading) (all review.Decisions) {
	for _, g := range gradings {
		all.Made += g.Decisions.Made
		all.Faults += g.Decisions.Faults
	}
	return all
}

// CostByKind is what each kind of fault cost, as a fraction of all the chance that was given away.
func CostByKind(gradings []Grading) map[review.Kind]float64 {
	costs := map[review.Kind]float64{}
	total := 0.0
	for _, g := range gradings {
		for _, kind := range slices.Sorted(maps.Keys(g.Costs)) { // in a fixed order, so that the sums never vary
			if cost := g.Costs[kind]; cost > 0 {
				costs[kind] += cost
				total += cost
			}
		}
	}
	for kind := range costs {
		costs[kind] /= total
	}
	return costs
}
