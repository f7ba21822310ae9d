package report

import (
	"fmt"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/course"
)

// Task says what a drill asks for.
func Task(d course.Drill) string {
	text := fmt.Sprintf("Make %v", d.Tile)
	switch {
	case d.Goal == course.Free:
		text = fmt.Sprintf("Get %d cells free", d.Cells)
	case d.Goal == course.Return:
		text = fmt.Sprintf("Put the %v back in a corner", d.Tile)
	case d.Board.Top() >= d.Tile.Tile:
		text = fmt.Sprintf("Make another %v", d.Tile)
	}
	if d.Within > 0 {
		text += " within " + moves(d.Within)
	}
	return text + map[course.Structure]string{course.Corner: " without leaving the corner", course.Chain: ", with the chain whole"}[d.Keep] + "."
}

// Outcome says in a few words how a try at a drill has ended.
func Outcome(d course.Drill, outcome course.Outcome) string {
	switch {
	case outcome == course.LostCorner:
		return "Out of the corner"
	case outcome == course.BrokeChain:
		return "The chain is broken"
	case outcome == course.Stuck:
		return "No move is left"
	case outcome == course.TooSlow && d.Goal == course.Make:
		return fmt.Sprintf("No new %v in %s", d.Tile, moves(d.Within))
	case outcome == course.TooSlow:
		return "No corner in " + moves(d.Within)
	case d.Goal == course.Free:
		return fmt.Sprintf("%d cells are free", d.Cells)
	case d.Goal == course.Return:
		return "Back in a corner"
	}
	return fmt.Sprintf("That makes %v", d.Tile)
}

// Tip says what to do about a failed try.
func Tip(d course.Drill, outcome course.Outcome) string {
	switch {
	case outcome == course.LostCorner:
		return "Push away from the corner only if its row or column is full, with no pair to merge."
	case outcome == course.BrokeChain:
		return "The chain is the falling run of 32s and up from the corner. Keep each of them on the edge, and in order."
	case outcome == course.Stuck:
		return "Count the free cells. At two or fewer, play the move that leaves a pair."
	case d.Goal == course.Return:
		return "Look for a move that empties a corner, and leaves the big tile in its row or column."
	}
	return "Find the smallest tile that the chain still needs, and make it beside its twin."
}

// Worth says what a lesson's habit is worth.
func Worth(l course.Lesson) string {
	with, without := l.Worth.With.Percent, l.Worth.Without.Percent
	switch demo := l.Demo; {
	case demo.Right.Chance > 0:
		return fmt.Sprintf("In the example, the wrong move cuts the chance of winning from %s to %s. "+
			"Perfect play passes these drills %d times in 100, and taking every merge %d.",
			PercentIn(coach.Win, coach.Chance(demo.Right.Chance)), PercentIn(coach.Win, coach.Chance(demo.Wrong.Chance)), with, without)
	case l.Worth.Tile == course.Tile{}:
		return fmt.Sprintf("With this habit a simulated player passes these drills %d times in 100, against %d without it.", with, without)
	}
	return fmt.Sprintf("Playing this way, a simulated player makes %v in %d games of 100. With %s, it makes %[1]v in %[4]d.",
		l.Worth.Tile, with, habitsOf(l.Worth.Without), without)
}

func habitsOf(p course.Player) string {
	habits := strings.Fields(p.Habits)
	switch len(habits) {
	case 0:
		return "no habit"
	case 1:
		return "the first lesson alone"
	}
	return fmt.Sprintf("the first %d lessons alone", len(habits))
}
