package review

import "math"

const (
	// steepness makes random play score about 2, and careful play 80 or more.
	steepness = 4
	// A game with fewer graded moves is too short to judge.
	fewestMoves = 20
	// leastAtStake keeps one small fault in an easy game from looking like random play.
	leastAtStake = 0.5
)

// Accuracy runs from 0 to 100, and is 100 without a fault. It falls with the chance given
// away, as a share of what random moves would have given away on
// the same boards.
func (r Review) Accuracy() (accuracy float64, known bool) {
	var byFaults, byOthers, atRandom float64
	graded := 0
	for _, move := range r.Moves {
		if move.Grade == None {
			continue
		}
		graded++
		if move.Grade.IsFault() {
			byFaults += float64(move.Cost)
		} else {
			byOthers += float64(move.Cost)
		}
		for _, option := range move.Options {
			atRandom += float64(move.Top()-option.Chance) / float64(len(move.Options))
		}
	}
	if graded < fewestMoves {
		return 0, false
	}
	// The cost of a sound move is mostly the estimate's noise, so it weighs only beside faults.
	given := byFaults + min(byOthers, 2*byFaults)
	return 100 * math.Exp(-steepness*given/max(atRandom, leastAtStake)), true
}
