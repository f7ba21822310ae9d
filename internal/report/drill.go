package report

import (
	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// Task says what a drill asks for: its goal, and then any rule to keep on the way.
func Task(d course.Drill) words.Text {
	goal := untimedGoal(d)
	if d.Within > 0 {
		goal = timedGoal(d)
	}
	return words.Sentences(goal.With("tile", words.Of(d.Tile)), drillRules[d.Keep])
}

var drillRules = map[course.Structure]words.Text{
	course.Corner: words.Say("Keep your biggest tile in its corner."),
	course.Chain:  words.Say("Keep the chain whole."),
	course.NoTrap: words.Say("Keep your corner, and never risk the trap."),
}

func untimedGoal(d course.Drill) words.Text {
	switch {
	case d.Goal == course.Free:
		return words.Count(d.Cells, "Get {count} cell free.", "Get {count} cells free.")
	case d.Goal == course.Return:
		return words.Say("Put the {tile} back in a corner.")
	case len(d.Board.CellsOf(d.Tile)) > 0:
		return words.Say("Make another {tile}.")
	}
	// Translators: a drill's task. With the sentence that may follow it, it must fit 2 rows of 40 cells.
	return words.Say("Make {tile}.")
}

func timedGoal(d course.Drill) words.Text {
	switch {
	case d.Goal == course.Free:
		// Translators: this fills {cells} in "Get {cells} free within {count} moves.", so give it the form that is needed there.
		cells := words.Count(d.Cells, "{count} cell", "{count} cells")
		// Translators: {cells} is a number with its noun, as in "5 cells".
		goal := words.Count(d.Within, "Get {cells} free within {count} move.", "Get {cells} free within {count} moves.")
		return goal.With("cells", cells)
	case d.Goal == course.Return:
		return words.Count(d.Within,
			"Put the {tile} back in a corner within {count} move.", "Put the {tile} back in a corner within {count} moves.")
	case len(d.Board.CellsOf(d.Tile)) > 0:
		return words.Count(d.Within, "Make another {tile} within {count} move.", "Make another {tile} within {count} moves.")
	}
	return words.Count(d.Within, "Make {tile} within {count} move.", "Make {tile} within {count} moves.")
}

// Outcome says in a short sentence how a try at a drill has ended, on some board. A failure is told in the past,
// as the screen may have gone back to an earlier board.
func Outcome(d course.Drill, outcome course.Outcome, end game.Board) words.Text {
	switch {
	case outcome == course.LostCorner:
		// Translators: the biggest tile left its corner. Each end of a drill is in the past tense, and has at most 24 cells.
		return words.Say("The corner was lost.")
	case outcome == course.BrokeChain:
		return words.Say("The chain broke.")
	case outcome == course.RiskedTrap:
		return words.Say("That risked the trap.")
	case outcome == course.Stuck:
		return words.Say("No move was left.")
	case outcome == course.Hopeless:
		// Translators: that try at the drill could not be passed any more.
		return words.Say("No way was left to pass.")
	case outcome == course.TooSlow:
		return tooSlow(d, end)
	case d.Goal == course.Free:
		return words.Count(end.CountEmpty(), "{count} cell is free.", "{count} cells are free.")
	case d.Goal == course.Return:
		// Translators: the biggest tile is in a corner again.
		return words.Say("Back in a corner.")
	}
	return words.Say("That makes {tile}.").With("tile", words.Of(d.Tile))
}

func tooSlow(d course.Drill, end game.Board) words.Text {
	switch d.Goal {
	case course.Make:
		// Translators: the drill's moves ran out with so many merges still to make.
		return words.Count(d.MergesLeft(end), "Ended {count} merge short.", "Ended {count} merges short.")
	case course.Free:
		return words.Say("Ended too crowded.")
	}
	// Translators: the drill's moves ran out before the biggest tile got to a corner.
	return words.Say("Ended with no corner.")
}

// DrillHint says what a move does for a drill.
func DrillHint(d course.Drill, board game.Board, move game.Direction) words.Text {
	return words.Sentences(drillException(d, board, move), drillEffect(d, board, move))
}

// drillException is empty unless a move goes against the lessons so far, in a drill that keeps a corner.
func drillException(d course.Drill, board game.Board, move game.Direction) words.Text {
	exception := review.ExceptionFor(board, d.Home(), move)
	isBeforeChainLesson := d.Keep == course.Corner || d.Keep == course.NoTrap
	isUntaught := exception.Kind == review.WorthTheChain && isBeforeChainLesson
	comesTooLate := exception.Kind == review.WorthTheTrap && d.IsPassedBy(board.After(move))
	if isUntaught || comesTooLate {
		exception = review.ExceptionForHeading(board, d.Home(), move)
	}
	if !d.HasCorner() || exception.Kind == review.NoException {
		return words.Text{}
	}
	return exceptionSentence(exception, move)
}

var bestChanceToPass = words.Say("{move} gives the best chance to pass.")

func drillEffect(d course.Drill, board game.Board, move game.Direction) words.Text {
	var sentence words.Text
	switch tactic := review.Tactic(board, d.Home(), move); {
	case d.Goal == course.Return && coach.Cornered(board.After(move)):
		return effectSentence(review.TakingCorner(board, move), move)
	case d.Goal == course.Return:
		sentence = words.Say("{move} works towards an empty corner for the {tile}.")
	case tactic.Kind != review.NoEffect:
		return effectSentence(tactic, move)
	case d.Goal == course.Free:
		sentence = words.Say("{move} gives the best chance of merges.")
	default:
		sentence = bestChanceToPass
	}
	return sentence.With("move", words.Direction(move)).With("tile", words.Of(board.Top()))
}

// DrillFeedback says what was wrong with the move that lost a try. It has room for one sentence about the better move:
// if that goes against the corner rule, this is what needs a reason.
func DrillFeedback(d course.Drill, outcome course.Outcome, blame course.Blame) words.Text {
	feedback := withBlamedMoves(drillFeedback(outcome, blame), blame)
	if blame.Cause != course.WeakerMove {
		return feedback
	}
	if exception := drillException(d, blame.Board, blame.Better); !exception.IsEmpty() {
		return words.Sentences(feedback, exception)
	}
	return words.Sentences(feedback, whyBetter(d, blame))
}

// DrillFeedbackInFull is DrillFeedback with the gain that an exception has crowded out. It is empty if that lacks nothing.
func DrillFeedbackInFull(d course.Drill, outcome course.Outcome, blame course.Blame) words.Text {
	exception := drillException(d, blame.Board, blame.Better)
	if blame.Cause != course.WeakerMove || exception.IsEmpty() {
		return words.Text{}
	}
	return words.Sentences(withBlamedMoves(drillFeedback(outcome, blame), blame), whyBetter(d, blame), exception)
}

func withBlamedMoves(text words.Text, blame course.Blame) words.Text {
	return text.With("played", words.Direction(blame.Played)).With("better", words.Direction(blame.Better))
}

func whyBetter(d course.Drill, blame course.Blame) words.Text {
	if review.Tactic(blame.Board, d.Home(), blame.Better) == review.Tactic(blame.Board, d.Home(), blame.Played) {
		// What both moves do is no reason for one of them.
		return bestChanceToPass.With("move", words.Direction(blame.Better))
	}
	return drillEffect(d, blame.Board, blame.Better)
}

func drillFeedback(outcome course.Outcome, blame course.Blame) words.Text {
	switch {
	case blame.Cause == course.WeakerMove:
		// Translators: {played} and {better} are moves, such as Left.
		return words.Say("Here you played {played}, but {better} was better.")
	case blame.Cause == course.BadLuck:
		// Translators: "right" is correct, and not the direction.
		return words.Say("Here you played {played}, which was right. The new tiles were unkind.")
	case blame.Cause == course.LeftNoChoice:
		return words.Say("Here {played} led into the trap: the new tile left no safe move. {better} was safer.")
	case outcome == course.RiskedTrap:
		return words.Say("After {played}, a new tile could leave no move that keeps the corner. {better} is safe.")
	case outcome == course.BrokeChain, blame.Cause == course.LeftChain:
		return words.Say("Here {played} breaks the chain. {better} keeps it whole.")
	case blame.Board.After(blame.Played).Top() > blame.Board.Top():
		return words.Say("Here {played} makes the biggest tile away from your corner. {better} keeps the corner.")
	}
	return words.Say("Here {played} pulls the biggest tile out of its corner. {better} keeps it there.")
}
