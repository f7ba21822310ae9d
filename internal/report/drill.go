package report

import (
	"strconv"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

func drillPlaces(d course.Drill) plaintext.Places {
	return plaintext.Places{"tile": d.Tile.String(), "cells": strconv.Itoa(d.Cells), "moves": strconv.Itoa(d.Within)}
}

// Task says what a drill asks for: its goal, and then any rule to keep on the way.
func Task(d course.Drill) string {
	task := plaintext.Fill(drillGoal(d), drillPlaces(d))
	switch d.Keep {
	case course.Corner:
		return task + " Keep your biggest tile in its corner."
	case course.Chain:
		return task + " Keep the chain whole."
	case course.NoTrap:
		return task + " Keep your corner, and never risk the trap."
	}
	return task
}

func drillGoal(d course.Drill) string {
	untimed, timed := "Make {tile}.", "Make {tile} within {moves} moves."
	switch {
	case d.Goal == course.Free:
		untimed, timed = "Get {cells} cells free.", "Get {cells} cells free within {moves} moves."
	case d.Goal == course.Return:
		untimed, timed = "Put the {tile} back in a corner.", "Put the {tile} back in a corner within {moves} moves."
	case len(d.Board.CellsOf(d.Tile)) > 0:
		untimed, timed = "Make another {tile}.", "Make another {tile} within {moves} moves."
	}
	if d.Within > 0 {
		return timed
	}
	return untimed
}

// Outcome says in a short sentence how a try at a drill has ended, on some board.
func Outcome(d course.Drill, outcome course.Outcome, end game.Board) string {
	places := drillPlaces(d)
	places["merges"] = strconv.Itoa(d.MergesLeft(end))
	places["free"] = strconv.Itoa(end.CountEmpty())
	return plaintext.Fill(drillOutcome(d, outcome, end), places)
}

func drillOutcome(d course.Drill, outcome course.Outcome, end game.Board) string {
	switch {
	case outcome == course.LostCorner:
		return "Out of the corner."
	case outcome == course.BrokeChain:
		return "The chain is broken."
	case outcome == course.RiskedTrap:
		return "That risks the trap."
	case outcome == course.Stuck:
		return "No move is left."
	case outcome == course.Hopeless:
		return "You can no longer pass."
	case outcome == course.TooSlow:
		return tooSlow(d, end)
	case d.Goal == course.Free:
		return "{free} cells are free."
	case d.Goal == course.Return:
		return "Back in a corner."
	}
	return "That makes {tile}."
}

func tooSlow(d course.Drill, end game.Board) string {
	switch {
	case d.Goal == course.Make && d.MergesLeft(end) == 1:
		return "Too slow, by 1 merge."
	case d.Goal == course.Make:
		return "Too slow, by {merges} merges."
	case d.Goal == course.Free:
		return "Still too crowded."
	}
	return "Still no corner."
}

// DrillHint says what a move does for a drill.
func DrillHint(d course.Drill, board game.Board, move game.Direction) string {
	if d.Avoids(move) {
		return drillEffect(d, board, move) + " This is an exception to the corner rule."
	}
	return drillEffect(d, board, move)
}

func drillEffect(d course.Drill, board game.Board, move game.Direction) string {
	after := board.After(move)
	places := plaintext.Places{"move": move.Title(), "tile": after.Top().String()}
	switch tactic := review.Tactic(board, move); {
	case d.Goal == course.Return && coach.Cornered(after):
		return plaintext.Fill("{move} puts {tile} in a corner.", places)
	case d.Goal == course.Return:
		return plaintext.Fill("{move} works towards an empty corner for the {tile}.", places)
	case tactic.Kind != review.NoEffect:
		return effectSentence(tactic, move)
	case d.Goal == course.Free:
		return plaintext.Fill("{move} gives the best chance of merges.", places)
	}
	return plaintext.Fill("{move} is the safest way on.", places)
}

// DrillFeedback says what was wrong with the move that lost a try.
func DrillFeedback(d course.Drill, outcome course.Outcome, blame course.Blame) string {
	places := plaintext.Places{"played": blame.Played.Title(), "better": blame.Better.Title()}
	if blame.Cause == course.WeakerMove {
		feedback := plaintext.Fill("Here you played {played}, but {better} was better.", places)
		return feedback + " " + DrillHint(d, blame.Board, blame.Better)
	}
	return plaintext.Fill(drillFeedback(outcome, blame), places)
}

func drillFeedback(outcome course.Outcome, blame course.Blame) string {
	switch {
	case blame.Cause == course.BadLuck:
		return "Here you played {played}, which was right. The new tiles were unkind."
	case blame.Cause == course.LeftNoChoice:
		return "Here {played} led into the trap: the new tile left no safe move. {better} was safer."
	case outcome == course.RiskedTrap:
		return "After {played}, a new tile in the gap could leave no pair, and trap you. {better} is safe."
	case outcome == course.BrokeChain:
		return "Here {played} breaks the chain. {better} keeps it whole."
	case blame.Board.After(blame.Played).Top() > blame.Board.Top():
		return "Here {played} makes the biggest tile away from your corner. {better} keeps the corner."
	}
	return "Here {played} pulls the biggest tile out of its corner. {better} keeps it there."
}
