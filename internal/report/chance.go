// Package report puts games into words: hints, verdicts, reasons and notices.
// These are the sentences that the screen, line mode and the commands share. Each of those
// has its own labels and questions, and an error has its words where it is made.
package report

import (
	"fmt"
	"math"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// Percent writes a chance or a fraction as a whole percentage. It never rounds up to 100%, or down to 0%.
func Percent[Fraction ~float64](fraction Fraction) string {
	switch percent := math.Round(100 * float64(fraction)); {
	case fraction > 0 && percent < 1:
		return "<1%"
	case fraction < 1 && percent > 99:
		return "99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// PercentIn is Percent for a chance. One that is exact gets tenths near either end.
func PercentIn(measure coach.Measure, chance coach.Chance) string {
	switch percent := 100 * float64(chance); {
	case measure == coach.Outlook, chance >= 1, chance <= 0, percent >= 1 && percent <= 99:
		return Percent(chance)
	case percent < 0.1:
		return "<0.1%"
	default:
		return fmt.Sprintf("%.1f%%", min(percent, 99.9))
	}
}

// ShowsBestChance reports the best move, or one with the same percentage that the coach can't tell from it.
func ShowsBestChance(hint coach.Hint, move game.Direction) bool {
	shown := func(move game.Direction) string { return PercentIn(hint.Measure, hint.Of(move).Chance) }
	return move == hint.Best || shown(move) == shown(hint.Best) && review.IsEqualToBest(hint.Chances, move)
}

// chanceText is PercentIn for a place in a text.
func chanceText(measure coach.Measure, chance coach.Chance) words.Text {
	return words.Verbatim(PercentIn(measure, chance))
}

// ChanceLabels are headings for some chances, from the longest to the shortest.
func ChanceLabels(chances coach.Chances) []words.Text {
	tile := words.Of(chances.Target)
	// Translators: the shortest heading over the moves' bars: the chance of making that tile. At most 18 cells.
	shortest := words.Say("Chance of {tile}").With("tile", tile)
	switch chances.Measure {
	case coach.Outlook:
		return []words.Text{
			words.Say("Chance of making {tile}, estimated").With("tile", tile),
			// Translators: a shorter form of "Chance of making {tile}, estimated".
			words.Say("Est. chance of {tile}").With("tile", tile),
			shortest,
		}
	case coach.Survival:
		return []words.Text{
			// Translators: the chance that the game is not over after six more new tiles.
			words.Say("Chance of surviving six tiles"),
			// Translators: a shorter form of "Chance of surviving six tiles". At most 18 cells.
			words.Say("Survival chance"),
		}
	}
	return []words.Text{words.Say("Chance of winning"), shortest}
}

// chanceList gives each move's chance, as in "Chance of winning: up 12%, left 90%.".
func chanceList(chances coach.Chances) string {
	items := make([]string, len(chances.Options))
	for i, option := range chances.Options {
		items[i] = fmt.Sprintf("%v %s", option.Move, PercentIn(chances.Measure, option.Chance))
	}
	list := strings.Join(items, ", ")
	switch chances.Measure {
	case coach.Outlook:
		return fmt.Sprintf("Chance of making %v: %s.", chances.Target, list)
	case coach.Survival:
		return fmt.Sprintf("Chance of surviving six tiles: %s.", list)
	}
	return fmt.Sprintf("Chance of winning: %s.", list)
}

// WhoseChance says what the percentages of a hint or a review mean.
func WhoseChance(chances coach.Chances) words.Text {
	switch chances.Measure {
	case coach.Outlook:
		tile := words.Of(chances.Target)
		if chances.Target > game.Classic.Rules().Goal {
			return words.Say("Each % is how often an expert goes on to make {tile} after that move.").With("tile", tile)
		}
		return words.Say("Each % is how often a careful player goes on to make {tile} after that move.").With("tile", tile)
	case coach.Survival:
		return words.Say("Each % is the chance of lasting six more tiles after that move.")
	}
	return words.Say("Each % is how often perfect play wins after that move.")
}
