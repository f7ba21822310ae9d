package review

import "math"

// steepness makes random play score about 5, and careful play 80 or more.
const steepness = 3

// Accuracy runs from 0 to 100, and is unknown if no move could have given
// anything away. It falls with the chance given away, as a share of what random
// moves would have given away on the same boards.
func (r Review) Accuracy() (accuracy float64, known bool) {
	var given, atRandom float64
	for _, move := range r.Moves {
		if move.Grade == None {
			continue
		}
		given += float64(move.Cost)
		top := move.Top()
		for _, option := range move.Options {
			atRandom += float64(top-option.Chance) / float64(len(move.Options))
		}
	}
	if atRandom == 0 {
		return 0, false
	}
	return 100 * math.Exp(-steepness*given/atRandom), true
}
