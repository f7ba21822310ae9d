package report

import (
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
	switch hint := move.Hint(); {
	case move.GivesUpCorner(board):
		return commentOnLeaving(board, move, hint.Best)
	case move.BreaksChain(board):
		return words.Say("{move} broke the chain, but here that was an exception, and no mistake.")
	case move.RisksTrap(board) && move.Played == hint.Best:
		return words.Say("{move} risked a trap that costs the corner, but here that was no mistake.")
	case move.RisksTrap(board):
		return words.Say("{move} is not marked as a mistake, but it risked a trap, which costs the corner.")
	case move.IsAcquitted():
		return words.Say("{move} was no mistake: a deeper look rates it above its bar, which is only an estimate.")
	case ShowsBestChance(hint, move.Played) && move.Of(move.Played).IsAway:
		// Praise would be at odds with the corner lesson, and there is no fault to explain.
		return words.Say("{move} was fine here.")
	case ShowsBestChance(hint, move.Played):
		return words.Say("{move} was a good move.")
	case move.Of(hint.Best).IsAway: // naming the better move would take an exception to be explained
		return words.Say("{move} was close enough to the best.")
	default:
		return words.Say("{move} was fine, though {better} was a little better.").With("better", words.Direction(hint.Best))
	}
}

// commentOnLeaving is for a move that gave up the corner, and is not marked. The guide may hold such a move
// if the best one stays, so only otherwise is it called an exception.
func commentOnLeaving(board game.Board, move review.Move, best game.Direction) words.Text {
	switch {
	case board.Top() < coach.FirstLargeTile && move.Played != best:
		return words.Say("{move} gave up the corner that you had. That costs little so early, but do stick to one.")
	case move.Home.HasTop(board.After(best)):
		return words.Say("{move} gave up the corner. That is not marked as a mistake, but do keep it.")
	}
	return words.Say("{move} gave up the corner, but here that was an exception, and no mistake.")
}
