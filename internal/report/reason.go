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
}

var wordings = [...]wording{
	review.NoFlaw: {
		fault: "{worse} lowers your chance to {worse chance}.",
		cure:  "{better} keeps it at {better chance}.",
		label: "A weaker move",
	},
	review.LeavesCorner: {
		fault: "{worse} pulls the {large} out of its corner.",
		cure:  "{better} keeps it in a corner.",
		label: "Gave up the corner",
	},
	review.MissesCorner: {
		fault: "{worse} leaves your biggest tile out of the corner.",
		cure:  "{better} puts the {large} in a corner.",
		label: "Missed the corner",
	},
	review.DelaysCorner: {
		fault: "{worse} makes it harder to get the {large} to a corner.",
		cure:  "{better} helps it get there.",
		label: "Blocked the corner",
	},
	review.MergesOutOfCorner: {
		fault: "{worse} makes the new {large} away from your corner.",
		cure:  "{better} keeps your biggest tile in a corner.",
		label: "Gave up the corner",
	},
	review.BreaksChain: {
		fault: "{worse} breaks your chain at the {large}.",
		cure:  "{better} keeps the chain whole.",
		label: "Broke the chain",
	},
	review.LeavesInMiddle: {
		fault: "{worse} leaves the {large} in the middle, in the way.",
		cure:  "{better} has it at the side.",
		label: "{large} in the middle",
	},
	review.MayForceCorner: {
		fault: "{worse} lets a new tile force the {large} out of its corner.",
		cure:  "{better} avoids that trap.",
		label: "Risked the trap",
	},
	review.MayEndGame: {
		fault: "{worse} leaves no pair, so the next tile can end the game.",
		cure:  "{better} is safe from that.",
		label: "Filled the board",
	},
	review.MayEndSoon: {
		fault: "{worse} has a risk of {worse risk} of getting stuck soon.",
		cure:  "{better} cuts it to {better risk}.",
		label: "Risked getting stuck",
	},
	review.Crowds: {
		fault: "{worse} leaves the board nearly full.",
		cure:  "{better} leaves more free cells.",
		label: "Crowded the board",
	},
	review.LeavesApart: {
		fault: "{worse} leaves the {large} and the {small} apart.",
		cure:  "{better} has them side by side.",
		label: "{large} and {small} apart",
	},
	review.BuriesTile: {
		fault: "{worse} shuts the {small} in among bigger tiles.",
		cure:  "{better} does not shut it in.",
		label: "Shut the {small} in",
	},
	review.SkipsMerge: {
		fault: "{worse} does not merge the two {large}s.",
		cure:  "{better} merges them.",
		label: "Missed {large} + {large}",
	},
	review.MissesPair: {
		fault: "{worse} leaves no pair of {large}s to merge next.",
		cure:  "{better} lines up such a pair.",
		label: "No pair of {large}s",
	},
	review.LeavesNoPair: {
		fault: "{worse} leaves no pair to merge next.",
		cure:  "{better} lines up a pair.",
		label: "Nothing to merge",
	},
	review.LowersOdds: {
		fault: "{worse} makes it harder to get a new {large} soon.",
		cure:  "{better} gives you a better chance of one.",
		label: "Put off the {large}",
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
