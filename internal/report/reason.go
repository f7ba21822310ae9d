package report

import (
	"fmt"
	"math"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

// wording is a fact in words. {worse} and {better} stand for the moves, and
// the other names in braces for parts of the reason.
type wording struct {
	// sentence explains; clause goes into a verdict after "when"; label goes into a list.
	sentence, clause, label string
}

var wordings = [...]wording{
	review.NoFact: {label: "A weaker move"},
	review.LeavesCorner: {
		"{worse} pulls {large} out of its corner, where a new tile can land. {better} keeps it there.",
		"{worse} pulled your {large} out of its corner", "Gave up the corner",
	},
	review.MayForceCorner: {
		"After {worse}, one bad tile can force {large} out of its corner. After {better}, none can.",
		"{worse} risked having to move your {large} out of its corner", "Risked the corner",
	},
	review.MayEndGame: {
		"{worse} leaves no pair and one free cell: a {risk} risk that the new tile ends the game. {better} has none.",
		"{worse} left no pair and one free cell", "Filled the board",
	},
	review.MayEndSoon: {
		"{worse} leaves too little room. The risk of being stuck within {tiles} tiles is {risk}, and {less risk} after {better}.",
		"{worse} left too little room", "Ran short of room",
	},
	review.Crowds: {
		"{worse} leaves the board nearly full. {better} frees more room.",
		"{worse} left the board nearly full", "Crowded the board",
	},
	review.PartsTiles: {
		"{worse} parts {large} from the {small} beside it. {better} keeps them together.",
		"{worse} parted your {large} from the {small} beside it", "Parted {large} and {small}",
	},
	review.BuriesTile: {
		"{worse} shuts the {small} in among larger tiles, where it can't merge. {better} leaves it a way out.",
		"{worse} shut the {small} in among larger tiles", "Buried the {small}",
	},
	review.OpensHole: {
		"{worse} leaves a hole beside {large}, where a new tile would be shut in. {better} leaves none.",
		"{worse} left a hole beside your {large}", "Made a hole by {large}",
	},
	review.SkipsMerge: {
		"{worse} passes up {large} + {large}. {better} merges them.",
		"{worse} passed up {large} + {large}", "Missed {large} + {large}",
	},
	review.MissesPair: {
		"{worse} leaves your {large}s out of line. {better} lines two up to merge.",
		"{worse} missed lining up {large} and {large}", "{large}s out of line",
	},
	review.KeepsApart: {
		"{worse} leaves the two {large}s apart, and they have to merge. {better} has them closer.",
		"{worse} left your two {large}s apart", "Kept {large}s apart",
	},
	review.MissesRun: {
		"{worse} misses a run of merges. {better} can make {large} in three more moves, new tiles aside.",
		"{worse} missed a run of merges up to {large}", "Missed a run to {large}",
	},
}

func fill(text string, reason review.Reason, worse, better game.Direction) string {
	return strings.NewReplacer(
		"{worse}", worse.Title(), "{better}", better.Title(), "{large}", reason.Large.String(), "{small}", reason.Small.String(),
		"{risk}", Percent(reason.Risk.Worse), "{less risk}", Percent(reason.Risk.Better), "{tiles}", fmt.Sprint(reason.Risk.Tiles),
	).Replace(text)
}

func why(reason review.Reason, worse, better game.Direction, chances coach.Chances) string {
	if reason.Fact == review.NoFact {
		return fmt.Sprintf("%s leaves a chance of %s, against %s after %s.", worse.Title(),
			PercentIn(chances.Measure, chances.Of(worse).Chance), PercentIn(chances.Measure, chances.Of(better).Chance), better.Title())
	}
	return fill(wordings[reason.Fact].sentence, reason, worse, better)
}

// Why says what was wrong with a fault.
func Why(move review.Move) string { return why(move.Reason, move.Played, move.Best, move.Chances) }

// WhyNot says what is wrong with a fault, without giving the better move away.
func WhyNot(move review.Move) string {
	if move.Reason.Fact == review.NoFact {
		return fmt.Sprintf("%s leaves a chance of %s, and there is better.", move.Played.Title(), PercentIn(move.Measure, move.ChancePlayed()))
	}
	sentence, _, _ := strings.Cut(wordings[move.Reason.Fact].sentence, ".")
	return fill(sentence, move.Reason, move.Played, move.Best) + "."
}

// Comment is a word on a move that was judged, and was no fault.
func Comment(move review.Move) string {
	played := move.Played.Title()
	switch {
	case len(move.Options) == 1:
		return played + " was the only move."
	case move.TopExact() == 0:
		return "No move could save the game any more."
	case move.Grade == review.None:
		return "This move is not graded: the coach played it, or the game was already won."
	case move.Best != move.Played:
		return fmt.Sprintf("%s was fine, though %s was a little better.", played, move.Best.Title())
	}
	return played + " was a good move."
}

// Cost is what a fault gave away, as in "-24%". It is the difference of the two chances
// as they are shown, unless a risk that they miss makes it larger.
func Cost(move review.Move) string {
	points := func(chance coach.Chance) float64 { return math.Round(100 * float64(chance)) }
	cost := points(move.ChanceBest()) - points(move.ChancePlayed())
	if points(move.Cost) > cost+2 {
		cost = points(move.Cost)
	}
	return fmt.Sprintf("-%.0f%%", max(cost, 1))
}

// FaultLabel names a fault in a few words, as in "Missed 64 + 64".
func FaultLabel(move review.Move) string {
	return fill(wordings[move.Reason.Fact].label, move.Reason, move.Played, move.Best)
}
