package report

import (
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// Comment is a sentence about a move that was neither a fault nor a lapse.
func Comment(board game.Board, move review.Move) words.Text {
	return commentOn(board, move).With("move", words.Direction(move.Played))
}

func commentOn(board game.Board, move review.Move) words.Text {
	switch {
	case len(move.Options) == 1:
		return words.Say("{move} was the only move.")
	case move.HighestExact() == 0:
		return words.Say("No move could save the game any more.")
	case move.Autoplayed:
		return words.Say("The coach played this move, so it is not graded.")
	case move.Grade == review.None:
		return words.Say("This move is not graded: the game was already won.")
	case move.MakesTarget:
		return words.Say("{move} makes {tile}. From here on, the chances are those of making {next tile}.").
			With("tile", words.Of(move.Target)).With("next tile", words.Of(move.Target+1))
	}
	return commentOnChoice(board, move)
}

// commentOnChoice is for a graded move. It must agree with the lessons, and with the bars beside it.
func commentOnChoice(board game.Board, move review.Move) words.Text {
	hint := move.Hint()
	principle, keepers := coach.BrokenPrinciple(board, move.Home, move.Played)
	switch {
	case move.IsAcquitted():
		return words.Say("{move} was no mistake: the bars are estimates, and a deeper look finds it close to the best.")
	case principle != coach.NoPrinciple && slices.ContainsFunc(keepers, move.LooksHighest):
		// Translators: follows a sentence such as "Left broke the chain.". The two must fit 3 rows of 40 cells.
		return words.Sentences(breach(board, move, principle), words.Say("That gets no mark here, but don't make it a habit."))
	case principle != coach.NoPrinciple:
		// Translators: follows a sentence such as "Left broke the chain.". The two must fit 3 rows of 40 cells.
		return words.Sentences(breach(board, move, principle), words.Say("Here that was an exception, and no mistake."))
	case passesUpAnotherCorner(board, move):
		// Translators: {tile} is 128. The move left or missed a corner that is not the player's. It must fit 3 rows of 40 cells.
		return words.Say("{move} was fine: before {tile}, only your own corner is worth keeping.").
			With("tile", words.Of(coach.FirstLargeTile))
	case ShowsBestChance(hint, move.Played) && move.Of(move.Played).IsAway:
		// Praise would be at odds with the corner lesson, and there is no fault to explain.
		return words.Say("{move} was fine here.")
	case ShowsBestChance(hint, move.Played):
		return words.Say("{move} was a good move.")
	case move.Of(hint.Best).IsAway, review.ExceptionFor(board, move.Home, hint.Best).Kind != review.NoException:
		// Naming the better move would take an exception to be explained.
		return words.Say("{move} was fine, though not the best.")
	default:
		return words.Say("{move} was fine, though {better} was a little better.").With("better", words.Direction(hint.Best))
	}
}

// passesUpAnotherCorner reports a move that breaks a principle only for a player with no corner of their own.
// Such a player is warned of it, so once they have a corner, the same review must say why it no longer warns.
func passesUpAnotherCorner(board game.Board, move review.Move) bool {
	if !move.Home.IsOwn || board.Top() >= coach.FirstLargeTile || move.Home.HasTop(board.After(move.Played)) {
		return false
	}
	principle, _ := coach.BrokenPrinciple(board, coach.NoHome.On(board), move.Played)
	return principle != coach.NoPrinciple
}

var breaches = [...]words.Text{
	// Translators: another move would have put the biggest tile in the player's corner.
	coach.HomePrinciple: words.Say("{move} missed your corner."),
	// Translators: another move would have put the biggest tile in some corner.
	coach.CornerPrinciple: words.Say("{move} missed a corner."),
	coach.ChainPrinciple:  words.Say("{move} broke the chain."),
	coach.TrapPrinciple:   words.Say("{move} risked a trap that costs the corner."),
}

// breach says how a move broke a principle.
func breach(board game.Board, move review.Move, principle coach.Principle) words.Text {
	sentence := breaches[principle]
	if principle == coach.HomePrinciple && move.Home.HasTop(board) {
		sentence = words.Say("{move} gave up the corner.")
		if coach.Cornered(board.After(move.Played)) {
			// Translators: the biggest tile went from one corner to another.
			sentence = words.Say("{move} changed corners.")
		}
	}
	return sentence.With("move", words.Direction(move.Played))
}
