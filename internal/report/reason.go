package report

import (
	"fmt"
	"math"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

// wording is a flaw in words. {worse} and {better} stand for the moves, and
// the other names in braces for parts of the reason.
type wording struct {
	// fault says what the worse move does, and cure what the better one does.
	fault, cure string
	// clause goes into a verdict after "when"; label goes into a list.
	clause, label string
}

var wordings = [...]wording{
	review.NoFlaw: {label: "A weaker move"},
	review.LeavesCorner: {
		"{worse} pulls {large} out of its corner.", "{better} keeps it in a corner.",
		"you pulled your {large} out of its corner", "Gave up the corner",
	},
	review.MissesCorner: {
		"{worse} keeps the biggest tile out of the corner.", "{better} puts {large} in a corner.",
		"you passed up the corner for your {large}", "Missed the corner",
	},
	review.DelaysCorner: {
		"{worse} keeps {large} from getting back to a corner.", "{better} opens a way there.",
		"you blocked the way back to a corner", "Blocked the corner",
	},
	review.MergesOutOfCorner: {
		"{worse} makes {large} away from the corner.", "{better} keeps the biggest tile in a corner.",
		"you made your {large} away from the corner", "Gave up the corner",
	},
	review.BreaksChain: {
		"{worse} breaks the falling chain along the edge, at the {large}.", "{better} keeps it whole.",
		"you broke the chain along the edge, at the {large}", "Broke the chain",
	},
	review.LeavesEdge: {
		"{worse} pulls {large} off the edge, into the way of small tiles.", "{better} keeps it on the edge.",
		"you pulled your {large} off the edge", "{large} off the edge",
	},
	review.MayForceCorner: {
		"After {worse}, one bad tile can force {large} out of its corner.", "After {better}, none can.",
		"you let one bad tile threaten the corner", "Risked the corner",
	},
	review.MayEndGame: {
		"{worse} leaves no pair and one free cell, so the next tile can end the game.", "{better} is safe from that.",
		"you left no pair and one free cell", "Filled the board",
	},
	review.MayEndSoon: {
		"{worse} leaves too little room: the risk of being stuck within {soon} is {risk}.", "{better} cuts it to {less risk}.",
		"you left too little room", "Ran short of room",
	},
	review.Crowds: {
		"{worse} leaves the board nearly full.", "{better} frees more room.",
		"you left the board nearly full", "Crowded the board",
	},
	review.PartsTiles: {
		"{worse} parts {large} from the {small} beside it.", "{better} keeps them together.",
		"you parted your {large} from the {small} beside it", "Parted {large} and {small}",
	},
	review.MissesLink: {
		"{worse} leaves no {small} beside the {large}, to grow into its twin.", "{better} has them side by side.",
		"you left no {small} beside your {large}", "No {small} beside {large}",
	},
	review.BuriesTile: {
		"{worse} shuts the {small} in among larger tiles, where it can't merge.", "{better} leaves it a way out.",
		"you shut the {small} in among larger tiles", "Buried the {small}",
	},
	review.OpensHole: {
		"{worse} leaves a hole beside {large}, where a new tile would be shut in.", "{better} leaves none.",
		"you left a hole beside your {large}", "Made a hole by {large}",
	},
	review.SkipsMerge: {
		"{worse} passes up {large} + {large}.", "{better} merges them.",
		"you passed up {large} + {large}", "Missed {large} + {large}",
	},
	review.MissesPair: {
		"{worse} leaves no {large} + {large} to merge next.", "{better} lines that up.",
		"you missed lining up {large} + {large}", "{large} + {large} out of line",
	},
	review.LeavesNoPair: {
		"{worse} leaves nothing to merge next, so the board fills.", "{better} lines up a pair.",
		"you left nothing to merge", "Nothing to merge",
	},
	review.KeepsApart: {
		"{worse} leaves the two {large}s apart, and they have to merge.", "{better} has them closer.",
		"you left your two {large}s apart", "Kept {large}s apart",
	},
	review.MissesRun: {
		"{worse} misses a run of merges.", "{better} can make {large} in {moves} more moves, new tiles aside.",
		"you missed a run of merges up to {large}", "Missed a run to {large}",
	},
	review.LowersOdds: {
		"After {worse}, the chance to make {large} within {moves} moves is {odds}.", "After {better}, it is {more odds}.",
		"you spoiled the way to your next {large}", "Hurt the way to {large}",
	},
}

func fill(text string, reason review.Reason, worse, better game.Direction) string {
	exact := func(chance coach.Chance) string { return PercentIn(coach.Survival, chance) }
	return strings.NewReplacer(
		"{worse}", worse.Title(), "{better}", better.Title(), "{large}", reason.Large.String(), "{small}", reason.Small.String(),
		"{risk}", exact(reason.Risk.Worse), "{less risk}", exact(reason.Risk.Better), "{soon}", moves(reason.Risk.Tiles),
		"{odds}", exact(reason.Odds.Worse), "{more odds}", exact(reason.Odds.Better), "{moves}", fmt.Sprint(reason.Moves),
	).Replace(text)
}

func why(reason review.Reason, worse, better game.Direction, chances coach.Chances) string {
	if reason.Flaw == review.NoFlaw {
		return fmt.Sprintf("%s leaves a chance of %s, against %s after %s.", worse.Title(),
			PercentIn(chances.Measure, chances.Of(worse).Chance), PercentIn(chances.Measure, chances.Of(better).Chance), better.Title())
	}
	return fill(wordings[reason.Flaw].fault+" "+wordings[reason.Flaw].cure, reason, worse, better)
}

// Why says what was wrong with a fault or a lapse.
func Why(move review.Move) string {
	return why(move.Reason, move.Played, move.Instead, move.Chances)
}

// WhyNot says what is wrong with a fault, without giving the better move away.
func WhyNot(move review.Move) string {
	if move.Reason.Flaw == review.NoFlaw {
		return fmt.Sprintf("%s leaves a chance of %s, and there is better.", move.Played.Title(), PercentIn(move.Measure, move.ChancePlayed()))
	}
	return fill(wordings[move.Reason.Flaw].fault, move.Reason, move.Played, move.Instead)
}

// Comment is a sentence about a move that was neither a fault nor a lapse.
func Comment(move review.Move) string {
	played := move.Played.Title()
	switch {
	case len(move.Options) == 1:
		return played + " was the only move."
	case move.TopExact() == 0:
		return "No move could save the game any more."
	case move.Autoplayed:
		return "The coach played this move, so it is not graded."
	case move.Grade == review.None:
		return "This move is not graded: the game was already won."
	case move.MakesTarget:
		return fmt.Sprintf("%s makes %v. From here on, the chances are those of making %v.", played, move.Target, move.Target+1)
	case move.Best != move.Played:
		return fmt.Sprintf("%s was fine, though %s was a little better.", played, move.Best.Title())
	}
	return played + " was a good move."
}

// Cost is what a fault gave away, as in "-24%": the difference of the two chances as they are shown.
func Cost(move review.Move) string {
	points := func(chance coach.Chance) float64 { return math.Round(100 * float64(chance)) }
	if !move.Grade.IsFault() {
		return ""
	}
	return "-" + Percent(max(points(move.ChanceBest())-points(move.ChancePlayed()), 0.1)/100)
}

// FaultLabel names a fault or a lapse in a few words, as in "Missed 64 + 64".
func FaultLabel(move review.Move) string {
	return fill(wordings[move.Reason.Flaw].label, move.Reason, move.Played, move.Instead)
}
