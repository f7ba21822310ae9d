package report

import (
	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// wording is a flaw in words. {worse} and {better} stand for the moves, and the other places for parts of the reason.
type wording struct {
	// fault says what the worse move does. It never names the better one, which a puzzle keeps to itself.
	fault words.Text
	// cure follows the fault, and says what the better move does.
	cure words.Text
	// label goes into a list.
	label words.Text
}

var wordings = [...]wording{
	review.NoFlaw: {
		// Translators: {worse} and {better} are moves, such as Left. Each such pair of sentences must fit 3 rows of 40 cells.
		fault: words.Say("{worse} lowers your chance to {worse chance}."),
		// Translators: "it" is your chance.
		cure: words.Say("{better} keeps it at {better chance}."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("A weaker move"),
	},
	review.LeavesCorner: {
		// Translators: {large} and {small} are tiles, such as 512.
		fault: words.Say("{worse} pulls the {large} out of its corner."),
		// Translators: "it" is the tile, and "there" its corner.
		cure: words.Say("{better} keeps it there."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Gave up the corner"),
	},
	review.ChangesCorner: {
		fault: words.Say("{worse} pulls the {large} out of its corner, into another."),
		// Translators: "it" is the tile. To change corners is worse than to stay in one.
		cure:  words.Say("{better} keeps it where it is, which is better."),
		label: words.Say("Gave up the corner"),
	},
	review.MissesCorner: {
		fault: words.Say("{worse} leaves your biggest tile out of the corner."),
		cure:  words.Say("{better} puts the {large} in a corner."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Missed the corner"),
	},
	review.DelaysCorner: {
		fault: words.Say("{worse} makes it harder to get the {large} to a corner."),
		// Translators: "that" is getting the tile to a corner.
		cure: words.Say("{better} makes that easier."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Blocked the corner"),
	},
	review.MergesOutOfCorner: {
		fault: words.Say("{worse} makes the new {large} away from the corner."),
		cure:  words.Say("{better} keeps your biggest tile in a corner."),
		label: words.Say("Gave up the corner"),
	},
	review.BreaksChain: {
		fault: words.Say("{worse} breaks your chain along the edge, at the {large}."),
		cure:  words.Say("{better} keeps that chain whole."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Broke the chain"),
	},
	review.LeavesInMiddle: {
		fault: words.Say("{worse} leaves the {large} in the middle, in the way."),
		// Translators: after that move, the tile is at the edge of the board.
		cure: words.Say("{better} has it at an edge."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("{large} in the middle"),
	},
	review.MayForceCorner: {
		fault: words.Say("{worse} risks a trap: the {large} could lose its corner."),
		cure:  words.Say("{better} avoids that trap."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Risked the trap"),
	},
	review.EndsGame: {
		fault: words.Say("{worse} leaves no pair, so any new tile ends the game."),
		cure:  words.Say("After {better}, the game can go on."),
		label: words.Say("Filled the board"),
	},
	review.MayEndGame: {
		fault: words.Say("{worse} leaves no pair, so the next tile can end the game."),
		// Translators: whatever new tile comes after that move, the player can still move.
		cure: words.Say("After {better}, any new tile leaves a move."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Filled the board"),
	},
	review.MayEndSoon: {
		fault: words.Say("After {worse}, the risk of getting stuck soon is {worse risk}."),
		// Translators: "it" is the risk, and {better risk} a percentage.
		cure: words.Say("{better} cuts it to {better risk}."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Risked getting stuck"),
	},
	review.Crowds: {
		fault: words.Say("{worse} leaves the board nearly full."),
		cure:  words.Say("{better} leaves more free cells."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Crowded the board"),
	},
	review.LeavesApart: {
		fault: words.Say("After {worse}, the {large} and the {small} are apart."),
		// Translators: "them" is two tiles.
		cure: words.Say("{better} has them side by side, as in a chain."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("{large} and {small} apart"),
	},
	review.SpreadsTwins: {
		// Translators: "{large}s" is tiles of that number. Drop the s.
		fault: words.Say("{worse} leaves the two {large}s far apart."),
		// Translators: "them" is two tiles.
		cure: words.Say("{better} has them closer."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("{large} and {large} apart"),
	},
	review.BuriesTile: {
		fault: words.Say("{worse} shuts one {small} in among tiles of {large} and more."),
		// Translators: "it" is the small tile.
		cure: words.Say("{better} does not shut it in."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Shut the {small} in"),
	},
	review.SkipsMerge: {
		// Translators: "{large}s" is tiles of that number, as in "the two 64s". Drop the s.
		fault: words.Say("{worse} does not merge the two {large}s."),
		// Translators: "them" is two tiles.
		cure: words.Say("{better} merges them."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Missed {large} + {large}"),
	},
	review.MissesPair: {
		// Translators: "{large}s" is tiles of that number, as in "a pair of 64s". Drop the s.
		fault: words.Say("{worse} leaves no pair of {large}s to merge next."),
		cure:  words.Say("{better} leaves such a pair."),
		// Translators: names a bad move in a list. At most 24 cells. Drop the s after the tile.
		label: words.Say("No pair of {large}s"),
	},
	review.LeavesNoPair: {
		fault: words.Say("{worse} leaves no pair to merge next."),
		cure:  words.Say("{better} leaves a pair."),
		// Translators: names a bad move in a list. At most 24 cells.
		label: words.Say("Nothing to merge"),
	},
	review.LowersOdds: {
		fault: words.Say("{worse} makes it harder to build your next {large} soon."),
		// Translators: "one" is that new tile.
		cure: words.Say("{better} gives you a better chance of one."),
		// Translators: names a move that delayed making that tile, in a list. At most 24 cells.
		label: words.Say("Put off the {large}"),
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

func (c contrast) fill(text words.Text) words.Text {
	return text.
		With("worse", words.Direction(c.worse)).
		With("better", words.Direction(c.better)).
		With("large", words.Of(c.Large)).
		With("small", words.Of(c.Small)).
		With("worse risk", chanceText(coach.Survival, c.Risk.Worse)).
		With("better risk", chanceText(coach.Survival, c.Risk.Better)).
		With("worse chance", chanceText(c.chances.Measure, c.chances.Of(c.worse).Chance)).
		With("better chance", chanceText(c.chances.Measure, c.chances.Of(c.better).Chance))
}

func (c contrast) fault() words.Text { return c.fill(wordings[c.Flaw].fault) }

func (c contrast) cure() words.Text {
	if c.IsNew {
		return effectSentence(c.Cure(), c.better)
	}
	return c.fill(wordings[c.Flaw].cure)
}

// why is the fault, and then the cure. A better move that leads away from the corner is told as an exception instead.
func (c contrast) why() words.Text {
	if c.Exception.Kind != review.NoException {
		return words.Sentences(c.fault(), exceptionSentence(c.Exception, c.better))
	}
	return words.Sentences(c.fault(), c.cure())
}

// Why says what was wrong with a fault or a lapse, and what was better.
func Why(move review.Move) words.Text { return contrastOf(move).why() }

// WhyInFull is Why with the cure that an exception has crowded out. It is empty if Why lacks nothing.
func WhyInFull(move review.Move) words.Text {
	c := contrastOf(move)
	if c.Exception.Kind == review.NoException || c.Flaw.Kind() == review.Corner {
		return words.Text{} // an exception is about the corner, so it has told what the better move does for that
	}
	return words.Sentences(c.fault(), c.cure(), exceptionSentence(c.Exception, c.better))
}

// WhyNot says what is wrong with a fault or a lapse, without giving the better move away.
func WhyNot(move review.Move) words.Text { return contrastOf(move).fault() }

// Cost is what a fault gave away, as in "-24%": the difference of the two chances as they are shown.
func Cost(move review.Move) string {
	if !move.Grade.IsFault() {
		return ""
	}
	return "-" + Percent(max(float64(move.ChanceBest().Points()-move.ChancePlayed().Points()), 0.1)/100)
}

// FaultLabel names a fault or a lapse in a few words, as in "Missed 64 + 64".
func FaultLabel(move review.Move) words.Text {
	return contrastOf(move).fill(wordings[move.Reason.Flaw].label)
}
