package report

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

// The smallest window has four rows of 40 for a hint or the guide, and three for a review or a puzzle.
func TestEveryReasonFitsTheSmallestWindow(t *testing.T) {
	rows := func(text string) int { return strings.Count(ansi.Wrap(text, 40, ""), "\n") + 1 }
	for flaw := range wordings {
		c := contrast{worse: game.Right, better: game.Down}
		c.Reason = review.Reason{Flaw: review.Flaw(flaw), Large: 13, Small: 12, Risk: review.Risk{Worse: 0.995, Better: 0.0001}}
		if text := c.why(); rows(text) > 3 || strings.Contains(text, "{") || strings.Contains(c.fault(), "Down") {
			t.Errorf("%d rows: %s", rows(text), text)
		}
		for kind := review.SideIsFull; kind <= review.WhileOut; kind++ {
			c.Exception = review.Exception{Kind: kind, Tile: 13, Side: game.Right}
			if text := c.why(); rows(text) > 4 || strings.Contains(text, "{") {
				t.Errorf("%d rows: %s", rows(text), text)
			}
		}
	}
}

func TestACostIsTheDifferenceOfTheChancesShown(t *testing.T) {
	move := review.Move{Played: game.Down, Best: game.Right, Grade: review.Blunder, Chances: coach.Chances{
		Options: []coach.Option{{Move: game.Right, Chance: 0.516}, {Move: game.Down, Chance: 0.274}},
	}}
	if got := Cost(move); got != "-25%" {
		t.Error(got)
	}
}

func TestOnlyTheCostliestFaultIsCalledSo(t *testing.T) {
	r := review.Review{Moves: []review.Move{{Number: 1, Grade: review.Mistake, Cost: 0.2}, {Number: 2, Grade: review.Mistake, Cost: 0.1}}}
	for i, want := range []string{"The costliest was move 1.", "One was move 2."} {
		if got := exampleSentence(r, review.Verdict{Habit: review.ChainHabit, Slips: r.Moves, Example: r.Moves[i]}); got != want {
			t.Error(got)
		}
	}
}
