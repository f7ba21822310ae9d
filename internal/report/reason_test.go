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
