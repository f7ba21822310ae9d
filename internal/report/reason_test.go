package report

import (
	"image"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

func TestEveryHintAndReasonFitsTheSmallestWindow(t *testing.T) {
	for _, code := range words.Codes() {
		t.Run(string(code), func(t *testing.T) { checkHintsAndReasonsFit(t, code.Load()) })
	}
}

func checkRows(t *testing.T, language words.Language, text words.Text) {
	// These are the columns and rows under the board in the smallest window, and beside it in the usual one.
	rooms := []image.Point{{40, 4}, {23, 8}}
	if language.Code() == words.EnglishCode {
		rooms[0].Y-- // English leaves a row for languages that run longer
	}
	said := language.Translate(text)
	for _, room := range rooms {
		if len(ui.Wrap(said, room.X)) > room.Y || strings.Contains(said, "{") {
			t.Errorf("%q needs more than %d rows of %d cells: %q", text, room.Y, room.X, said)
		}
	}
}

func checkHintsAndReasonsFit(t *testing.T, language words.Language) {
	fits := func(sentences ...words.Text) { checkRows(t, language, words.Sentences(sentences...)) }
	pairs := []game.Moves{{game.Right, game.Down}, {game.Down, game.Right}, {game.Left, game.Right}, {game.Right, game.Left}}
	for _, moves := range pairs {
		for _, feedback := range drillFeedbacks(moves[0], moves[1]) {
			fits(feedback)
		}
		for flaw := range wordings {
			c := contrast{worse: moves[0], better: moves[1]}
			risk := review.Risk{Worse: 0.995, Better: 0.0001}
			c.Reason = review.Reason{Flaw: review.Flaw(flaw), Large: 13, Small: 12, Risk: risk}
			fits(c.why())
			if strings.Contains(c.fault().String(), c.better.Title()) {
				t.Errorf("%q gives the better move away", c.fault())
			}
			for kind := review.TakesCorner; kind <= review.FillsEdge; kind++ {
				fits(effectSentence(review.Effect{Kind: kind, Tile: 13, Side: game.Right}, c.better), c.fault())
			}
			for kind := review.SideIsFull; kind <= review.ClearsWay; kind++ {
				exception := exceptionSentence(review.Exception{Kind: kind, Tile: 13, Side: game.Right}, c.better)
				fits(exception, c.fault())
				fits(c.fault(), exception)
			}
		}
	}
}

// drillFeedbacks has what may be said of a failed try, at the start of each drill.
func drillFeedbacks(played, better game.Direction) (all []words.Text) {
	for _, lesson := range course.For(game.Classic.Rules()).Lessons {
		for _, drill := range lesson.Drills {
			for _, cause := range []course.Cause{course.WeakerMove, course.BadLuck, course.LeftNoChoice, course.BrokeRule} {
				blame := course.Blame{Board: drill.Board, Played: played, Better: better, Cause: cause}
				for _, outcome := range []course.Outcome{course.LostCorner, course.BrokeChain, course.RiskedTrap} {
					all = append(all, DrillFeedback(drill, outcome, blame))
				}
			}
		}
	}
	return all
}

func TestACostIsTheDifferenceOfTheChancesShown(t *testing.T) {
	move := review.Move{Played: game.Down, Best: game.Right, Grade: review.Blunder, Chances: coach.Chances{
		Options: []coach.Option{{Move: game.Right, Chance: 0.516}, {Move: game.Down, Chance: 0.274}},
	}}
	if got := Cost(move); got != "-25%" {
		t.Error(got)
	}
}
