package report

import (
	"cmp"
	"fmt"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

// wording is a fact in words. {worse} and {better} stand for the moves, and
// {large} and {small} for the tiles of the reason.
type wording struct {
	// sentence explains; clause goes into a verdict after "when"; label goes into a list.
	sentence, clause, label string
}

var wordings = [...]wording{
	review.NoFact: {label: "A weaker move"},
	review.LeavesCorner: {
		"{worse} pulls {large} out of its corner, where a new tile can land. {better} keeps it there.",
		"{worse} pulled your {large} out of its corner", "Left the corner",
	},
	review.MayForceCorner: {
		"After {worse}, one bad tile can force {large} out of its corner. After {better}, none can.",
		"{worse} risked having to move your {large} out of its corner", "Risked the corner",
	},
	review.MayEndGame: {
		"After {worse}, one bad tile can end the game. After {better}, none can.",
		"{worse} let one bad tile end the game", "Risked the last move",
	},
	review.MayEndSoon: {clause: "{worse} left too little room", label: "Ran short of room"},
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
		"{worse} left a hole beside your {large}", "Left a hole by {large}",
	},
	review.SkipsMerge: {
		"{worse} passes up {large} + {large}. {better} merges them.",
		"{worse} passed up {large} + {large}", "Missed {large} + {large}",
	},
	review.MissesPair: {
		"{worse} leaves your {large}s out of line. {better} lines two up to merge.",
		"{worse} missed lining up {large} and {large}", "Left {large}s out of line",
	},
	review.KeepsApart: {
		"{worse} leaves the two {large}s apart, and they have to merge. {better} has them closer.",
		"{worse} left your two {large}s apart", "Left {large}s apart",
	},
}

func fill(text string, reason review.Reason, worse, better game.Direction) string {
	return strings.NewReplacer(
		"{worse}", worse.Title(), "{better}", better.Title(), "{large}", reason.Large.String(), "{small}", reason.Small.String(),
	).Replace(text)
}

func why(reason review.Reason, worse, better game.Direction, chances coach.Chances) string {
	w, b := chances.Of(worse), chances.Of(better)
	switch reason.Fact {
	case review.NoFact:
		return fmt.Sprintf("%s leaves a chance of %s, against %s after %s.",
			worse.Title(), PercentIn(chances.Measure, w.Chance), PercentIn(chances.Measure, b.Chance), better.Title())
	case review.MayEndSoon:
		return fmt.Sprintf("%s leaves too little room: the risk of having no move within %[3]d tiles is %[2]s, against %[4]s after %[5]s.",
			worse.Title(), Percent(reason.Risk.Worse), reason.Risk.Tiles, Percent(reason.Risk.Better), better.Title())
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
	sentence, _, _ := strings.Cut(cmp.Or(wordings[move.Reason.Fact].sentence, "{worse} leaves too little room."), ".")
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

// FaultLabel names a fault in a few words, as in "Missed 64 + 64".
func FaultLabel(move review.Move) string {
	return fill(wordings[move.Reason.Fact].label, move.Reason, move.Played, move.Best)
}
