package review

// Decisions counts the player's moves at which some legal move was a fault and some was not.
type Decisions struct {
	Made   int `json:"made"`
	Faults int `json:"faults"`
}

// Decisions counts those of the game.
func (r Review) Decisions() (d Decisions) {
	for _, move := range r.Moves {
		if move.IsDecision {
			d.Made++
		}
	}
	d.Faults = len(r.Faults())
	return d
}

// Accuracy is the share of the decisions that were no fault, from 0 to 100. It is nil for too few.
func (d Decisions) Accuracy() *float64 {
	const fewest = 10
	if d.Made < fewest {
		return nil
	}
	return new(100 * float64(d.Made-d.Faults) / float64(d.Made))
}
