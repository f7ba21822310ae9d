// Package report puts games into words: hints, verdicts, reasons and notices.
// These are the sentences that the screen, line mode and the commands share. Each of those
// has its own labels and questions, and an error has its words where it is made.
package report

import (
	"fmt"
	"math"

	"game2048/internal/coach"
)

// Percent rounds an exact chance to a whole percentage, or to tenths near either
// end. Only a certainty is shown as 100% or 0%.
func Percent(chance coach.Chance) string {
	percent := float64(chance) * 100
	switch {
	case chance >= 1:
		return "100%"
	case chance <= 0:
		return "0%"
	case percent > 99:
		return fmt.Sprintf("%.1f%%", math.Min(percent, 99.9))
	case percent < 0.1:
		return "<0.1%"
	case percent < 1:
		return fmt.Sprintf("%.1f%%", percent)
	}
	return fmt.Sprintf("%.0f%%", percent)
}

// PercentIn is Percent for a chance in any measure. An estimate has no tenths.
func PercentIn(measure coach.Measure, chance coach.Chance) string {
	switch {
	case measure != coach.Outlook || chance >= 1 || chance <= 0:
		return Percent(chance)
	case chance < 0.01:
		return "<1%"
	}
	return Percent(min(chance, 0.989))
}

// Measure says what chances are chances of, as in "chance of making 2048".
func Measure(chances coach.Chances) string {
	switch chances.Measure {
	case coach.Outlook:
		return fmt.Sprintf("chance of making %v", chances.Target)
	case coach.Survival:
		return "chance of surviving six tiles"
	}
	return "chance of winning"
}

// WhoseChance says what the percentages of a hint or a review mean.
func WhoseChance(chances coach.Chances) string {
	switch chances.Measure {
	case coach.Outlook:
		return fmt.Sprintf("Each %% is how often a careful player goes on to make %v after that move.", chances.Target)
	case coach.Survival:
		return "Each % is the chance of lasting six more tiles after that move."
	}
	return "Each % is how often perfect play wins after that move."
}
