package report

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
)

func TestEveryReasonFitsTheSmallestWindow(t *testing.T) {
	for flaw := range wordings {
		reason := review.Reason{Flaw: review.Flaw(flaw), Large: 13, Small: 12, Moves: 3, Risk: review.Risk{Tiles: 6, Odds: review.Odds{Worse: 0.995, Better: 0.0001}}}
		text := why(reason, game.Right, game.Down, coach.Chances{})
		if rows := strings.Count(ansi.Wrap(text, 40, ""), "\n") + 1; rows > 3 || !strings.HasPrefix(text, "Right") && !strings.HasPrefix(text, "After Right") || strings.Contains(text, "{") {
			t.Errorf("%d rows: %s", rows, text)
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

func TestAHintThatLeavesTheCornerForRoomSaysSoOn4x4(t *testing.T) {
	board := must(game.ParseBoard("128,0,0,0/0,0,0,0/0,2,0,0/2,0,0,0"))
	for measure, says := range map[coach.Measure]bool{coach.Outlook: true, coach.Win: false} {
		hint := coach.Hint{Chances: coach.Chances{Measure: measure}, Best: game.Down}
		if got := effectsText(board, hint, []review.Effect{{Kind: review.MakesRoom}}); strings.Contains(got, "before the corner") != says {
			t.Error(got)
		}
	}
}
