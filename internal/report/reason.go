package report

import (
	"fmt"
	"math"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// wording is a flaw in words. {worse} and {better} stand for the moves, and the other places for parts of the reason.
type wording struct {
	// fault says what the worse move does. It never names the better one, which a puzzle keeps to itself.
	fault string
	// cure follows the fault, and says what the better move does.
	cure string
	// label goes into a list.
	label string
	// clause goes into a verdict after "when".
	clause string
}

var wordings = [...]wording{
	review.NoFlaw: {
		"{worse} lowers your chance to {worse chance}.", "{better} keeps it at {better chance}.", "A weaker move", "",
	},
	review.LeavesCorner: {
		"{worse} pulls the {large} out of its corner.", "{better} keeps it in a corner.", "Gave up the corner", "you pulled your {large} out of its corner",
	},
	review.MissesCorner: {
		"{worse} leaves your biggest tile out of the corner.", "{better} puts the {large} in a corner.", "Missed the corner", "you passed up the corner for your {large}",
	},
	review.DelaysCorner: {
		"{worse} makes it harder to get the {large} to a corner.", "{better} helps it get there.", "Blocked the corner", "you blocked the way back to a corner",
	},
	review.MergesOutOfCorner: {
		"{worse} makes the new {large} away from your corner.", "{better} keeps your biggest tile in a corner.", "Gave up the corner", "you made your {large} away from the corner",
	},
	review.BreaksChain: {
		"{worse} breaks your chain at the {large}.", "{better} keeps the chain whole.", "Broke the chain", "you broke your chain at the {large}",
	},
	review.LeavesInMiddle: {
		"{worse} leaves the {large} in the middle, in the way.", "{better} has it at the side.", "{large} in the middle", "you left your {large} in the middle",
	},
	review.MayForceCorner: {
		"{worse} lets a new tile force the {large} out of its corner.", "{better} avoids that trap.", "Risked the trap", "you let one bad tile threaten the corner",
	},
	review.MayEndGame: {
		"{worse} leaves no pair, so the next tile can end the game.", "{better} is safe from that.", "Filled the board", "you left no pair and one free cell",
	},
	review.MayEndSoon: {
		"{worse} has a risk of {worse risk} of getting stuck soon.", "{better} cuts it to {better risk}.", "Risked getting stuck", "you risked getting stuck",
	},
	review.Crowds: {
		"{worse} leaves the board nearly full.", "{better} leaves more free cells.", "Crowded the board", "you left the board nearly full",
	},
	review.LeavesApart: {
		"{worse} leaves the {large} and the {small} apart.", "{better} has them side by side.", "{large} and {small} apart", "you left your {large} and {small} apart",
	},
	review.BuriesTile: {
		"{worse} shuts the {small} in among bigger tiles.", "{better} does not shut it in.", "Shut the {small} in", "you shut the {small} in among bigger tiles",
	},
	review.SkipsMerge: {
		"{worse} does not merge the two {large}s.", "{better} merges them.", "Missed {large} + {large}", "you passed up {large} + {large}",
	},
	review.MissesPair: {
		"{worse} leaves no pair of {large}s to merge next.", "{better} lines up such a pair.", "No pair of {large}s", "you missed lining up {large} + {large}",
	},
	review.LeavesNoPair: {
		"{worse} leaves no pair to merge next.", "{better} lines up a pair.", "Nothing to merge", "you left nothing to merge",
	},
	review.LowersOdds: {
		"{worse} makes it harder to get a new {large} soon.", "{better} gives you a better chance of one.", "Put off the {large}", "you spoiled the way to your next {large}",
	},
}

// contrast is two moves on one board, and why one is worse.
type contrast struct {
	review.Reason
	chances       coach.Chances
	worse, better game.Direction
}

func contrastOf(move review.Move) contrast {
	return contrast{Reason: move.Reason, chances: move.Chances, worse: move.Played, better: move.Instead}
}

func (c contrast) fill(text string) string {
	return plaintext.Fill(text, plaintext.Places{
		"worse":         c.worse.Title(),
		"better":        c.better.Title(),
		"large":         c.Large.String(),
		"small":         c.Small.String(),
		"worse risk":    PercentIn(coach.Survival, c.Risk.Worse),
		"better risk":   PercentIn(coach.Survival, c.Risk.Better),
		"worse chance":  PercentIn(c.chances.Measure, c.chances.Of(c.worse).Chance),
		"better chance": PercentIn(c.chances.Measure, c.chances.Of(c.better).Chance),
	})
}

func (c contrast) fault() string { return c.fill(wordings[c.Flaw].fault) }

// why is the fault, and then the cure. A better move that leads away from the corner is told as an exception instead.
func (c contrast) why() string {
	if c.Exception.Kind != review.NoException {
		return c.fault() + " " + exceptionSentence(c.Exception, c.better)
	}
	return c.fault() + " " + c.fill(wordings[c.Flaw].cure)
}

// safeExceptions are by the side of the board that is full.
var safeExceptions = [...]string{
	game.Up:    "{move} is a safe exception: the top row is full.",
	game.Down:  "{move} is a safe exception: the bottom row is full.",
	game.Left:  "{move} is a safe exception: the left column is full.",
	game.Right: "{move} is a safe exception: the right column is full.",
}

var exceptions = [...]string{
	review.WorthTheCorner: "{move} is an exception, worth leaving the corner.",
	review.IntoACorner:    "{move} is an exception: it puts the {tile} in a corner.",
	review.WhileOut:       "{move} is an exception while the corner is lost.",
}

func exceptionSentence(exception review.Exception, move game.Direction) string {
	sentence := exceptions[exception.Kind]
	if exception.Kind == review.SideIsFull {
		sentence = safeExceptions[exception.Side]
	}
	return plaintext.Fill(sentence, plaintext.Places{"move": move.Title(), "tile": exception.Tile.String()})
}

// Why says what was wrong with a fault or a lapse, and what was better.
func Why(move review.Move) string { return contrastOf(move).why() }

// WhyNot says what is wrong with a fault or a lapse, without giving the better move away.
func WhyNot(move review.Move) string { return contrastOf(move).fault() }

// Comment is a sentence about a move that was neither a fault nor a lapse.
func Comment(move review.Move) string {
	played := move.Played.Title()
	switch {
	case len(move.Options) == 1:
		return fmt.Sprintf("%s was the only move.", played)
	case move.TopExact() == 0:
		return "No move could save the game any more."
	case move.Autoplayed:
		return "The coach played this move, so it is not graded."
	case move.Grade == review.None:
		return "This move is not graded: the game was already won."
	case move.MakesTarget:
		return fmt.Sprintf("%s makes %v. From here on, the chances are those of making %v.", played, move.Target, move.Target+1)
	case move.Of(move.Best).IsAway: // praise would be at odds with the corner lesson, and there is no fault to explain
		return fmt.Sprintf("%s was fine here.", played)
	case move.Best != move.Played:
		return fmt.Sprintf("%s was fine, though %s was a little better.", played, move.Best.Title())
	}
	return fmt.Sprintf("%s was a good move.", played)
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
	return contrastOf(move).fill(wordings[move.Reason.Flaw].label)
}
