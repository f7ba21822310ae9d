package report

import (
	"fmt"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// Task says what a drill asks for.
func Task(d course.Drill) string {
	text := fmt.Sprintf("Make %v", d.Tile)
	switch {
	case d.Goal == course.Free:
		text = fmt.Sprintf("Get %d cells free", d.Cells)
	case d.Goal == course.Return:
		text = fmt.Sprintf("Put the %v back in a corner", d.Tile)
	case d.Board.Top() >= d.Tile:
		text = fmt.Sprintf("Make another %v", d.Tile)
	}
	if d.Within > 0 {
		text += " within " + moves(d.Within)
	}
	return text + map[course.Structure]string{
		course.Corner: " without leaving the corner", course.Chain: ", with the chain whole", course.NoTrap: ", and never risk the trap",
	}[d.Keep] + "."
}

// Outcome says in a few words how a try at a drill has ended, on some board.
func Outcome(d course.Drill, outcome course.Outcome, end game.Board) string {
	switch {
	case outcome == course.LostCorner:
		return "Out of the corner"
	case outcome == course.BrokeChain:
		return "The chain is broken"
	case outcome == course.RiskedTrap:
		return "That risks the trap"
	case outcome == course.Stuck:
		return "No move is left"
	case outcome == course.TooSlow && d.Goal == course.Make:
		return "Too slow, by " + plaintext.Count(d.MergesLeft(end), "merge", "merges")
	case outcome == course.TooSlow && d.Goal == course.Free:
		return "Still too crowded"
	case outcome == course.TooSlow:
		return "Still no corner"
	case d.Goal == course.Free:
		return fmt.Sprintf("%d cells are free", d.Cells)
	case d.Goal == course.Return:
		return "Back in a corner"
	}
	return fmt.Sprintf("That makes %v", d.Tile)
}

// DrillHint says what a move does for a drill.
func DrillHint(d course.Drill, board game.Board, move game.Direction) string {
	after := board.After(move)
	switch tactic := review.Tactic(board, move); {
	case d.Goal == course.Return && coach.Cornered(after):
		return fmt.Sprintf("%s puts %v in a corner.", move.Title(), after.Top())
	case d.Goal == course.Return:
		return fmt.Sprintf("%s works towards an empty corner for the %v.", move.Title(), after.Top())
	case tactic.Kind != review.NoEffect:
		return effectSentence(tactic, move)
	case d.Goal == course.Free:
		return move.Title() + " gives the best chance of merges."
	}
	return move.Title() + " is the safest way on."
}

// DrillFeedback says what was wrong with the move that lost a try, on the board that it was played on.
func DrillFeedback(d course.Drill, outcome course.Outcome, board game.Board, played, better game.Direction, wasLast bool) string {
	move := played.Title()
	switch {
	case played == better:
		return fmt.Sprintf("Here you played %s, which was right. The new tiles were unkind.", move)
	case outcome == course.RiskedTrap:
		return fmt.Sprintf("After %s, only one gap is left, and no pair. A new tile there would trap you. %s is safe.", move, better.Title())
	case outcome == course.LostCorner && wasLast:
		return fmt.Sprintf("Here %s pulls the biggest tile out of its corner. %s keeps it there.", move, better.Title())
	case outcome == course.BrokeChain && wasLast:
		return fmt.Sprintf("Here %s takes a big tile out of the chain. %s keeps it whole.", move, better.Title())
	case outcome == course.LostCorner:
		return fmt.Sprintf("Here %s led into the trap: full rows with no pair, and no safe move. %s was safer.", move, better.Title())
	}
	return fmt.Sprintf("Here you played %s, but %s", move, DrillHint(d, board, better))
}
