package tui

import (
	"regexp"
	"strings"
	"testing"

	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
)

// taughtTopLeft is a player who has passed a drill in the top left corner, at a second try from a board.
func taughtTopLeft(t *testing.T, board string) *rig {
	r := newRig(t).resuming(classic)
	r.app.env.Library.PassDrill("classic/corner/1")
	r.player.Store().Flush()
	start := session.Start{From: game.State{Rules: classic, Board: must(game.ParseBoard(board))}, Aim: 11}
	return r.opens(r.app.env.PlayFrom(screens.SecondTry{Start: start})).sees("The guide is on").ready()
}

func TestASmallTileInAnotherCornerDoesNotChangeThePlayers(t *testing.T) {
	const board = "0,0,0,0/0,2,0,0/0,4,0,0/32,8,0,0"
	r := taughtTopLeft(t, board).sees("Corner: top left", "Mostly Left and Up")
	r.slowly("i").sees("Up puts the 32 in your").slowly("iw").sees("1 move ").lacks("Held back")

	// Nothing is known of the player of a given board, so its own corner is guarded.
	newRig(t).practising(trueColor, board).slowly("g").sees("Corner: bottom left").slowly("w").sees("Held back")
}

func TestALargeTileInAnotherCornerIsAnnouncedAndThenGuarded(t *testing.T) {
	r := taughtTopLeft(t, "0,0,0,0/0,2,0,0/64,0,0,0/64,16,0,0").sees("Corner: top left")
	r.slowly("s")
	if r.moves() == "" { // the guide would rather have it in the player's corner
		r.slowly("s")
	}
	r.sees("The 128 is not in your usual corner. Stay in this one: mostly Left and Down")
	r.sees("Corner: bottom left", "not your usual", "Mostly Left and Down")
	r.slowly("d").sees("Held back", "Right pulls the 128").lacks("usual corner")
	r.slowly("u").sees("0 moves", "Corner: top left")
}

func TestALargeTileThatComesBackIsInTheUsualCornerAgain(t *testing.T) {
	r := taughtTopLeft(t, "0,0,0,0/0,2,0,0/0,0,0,0/128,16,0,0").sees("Corner: bottom left")
	r.slowly("w")
	if r.moves() == "" { // the guide would rather keep it where it is
		r.slowly("w")
	}
	r.sees("Your usual corner has the 128. Keep it there with Left and Up", "Corner: top left")
}

func TestALargeTileThatStraysFromAnotherCornerIsSentToTheUsualOne(t *testing.T) {
	r := taughtTopLeft(t, "0,0,0,0/0,0,0,0/0,0,0,0/128,16,0,0").sees("Corner: bottom left")
	r.slowly("d").sees("Held back").slowly("d").sees("1 move ")
	r.sees("The 128 has strayed. Get it to a corner: mostly Left and Up", "Corner: top left")
}

func TestTheGuideBringsASmallTileHome(t *testing.T) {
	r := taughtTopLeft(t, "0,0,64,8/0,0,4,2/0,0,0,2/0,0,0,0")
	r.slowly("w").sees("Held back. Try Left", "Up leaves your biggest")
}

func TestAMoveThatGivesUpTheCornerShowsALowerFigureAndIsExplained(t *testing.T) {
	r := newRig(t).practising(trueColor, "0,0,0,4/2,0,0,8/0,4,2,128/0,2,16,128").slowly("i").sees("best")
	for _, want := range []string{`Down .* 52% best`, `Left .* 51%\n`, `Up .* 51%\n`, `(Up|Left) pulls`} {
		if !regexp.MustCompile(want).MatchString(r.text()) {
			t.Errorf("no %q on:\n%s", want, r.text())
		}
	}
}

func TestAReviewOfAGameWithoutACornerKeepsToThatOfTheLessons(t *testing.T) {
	exceptions := func(r *rig) (count int) {
		r.resize(100, 30).types("r").sees("esc back").misses("Grading").ready()
		for range 5 {
			text := r.slowly("↓").text()
			if regexp.MustCompile(`(Down|Right) .*% best`).MatchString(text) && strings.Contains(text, "exception") {
				count++
			}
		}
		return count
	}
	lost := func() *rig {
		return newRig(t).stored("g", circling(classic, 3, 1000), map[string]any{"finished": true}).resuming(classic)
	}
	taught := lost()
	taught.app.env.Library.PassDrill("classic/corner/1")
	if before, after := exceptions(lost()), exceptions(taught); before >= after {
		t.Errorf("%d exceptions before the lesson, and %d after", before, after)
	}
}

func TestAHopToAnotherCornerIsHeldAndTheHintSaysTheSame(t *testing.T) {
	for _, board := range []string{"512,64,16,4/0,0,8,2/0,0,2,4/0,0,2,0", "256,8,4,2/0,2,16,64/0,2,16,4/0,0,4,2"} {
		r := taughtTopLeft(t, board).slowly("i").sees("best", "no hint").lacks("much worse")
		r.slowly("s").sees("Held back", "Down pulls").lacks("no hint")
		r.slowly("i").sees("best", "no hint")
	}
}

func TestTheGuideAsksForNoMovesThatAreImpossible(t *testing.T) {
	taughtTopLeft(t, "128,64,32,8/16,8,4,2/0,0,0,0/0,0,0,0").sees("Left and Up can't move").lacks("Mostly Left")
}

func TestNoCornerIsNamedWhereNoneIsTaught(t *testing.T) {
	rules := game.Refreshing.Rules()
	newRig(t).resuming(rules).opens(screens.OpenLesson{Rules: rules, ID: "chain"}).sees("lesson 1 of 3").lacks("Corner")
}

func lostInTheLowerRight() game.Record {
	timeline := must(inTheCorner(game.Down, game.Right, game.Left, game.Up).Replay())
	for turn := 0; !timeline.Now().Over(); turn++ {
		timeline.Play(game.Directions[turn%4])
	}
	return timeline.Record()
}

func TestEveryWayToASecondTryKeepsToThePlayersCorner(t *testing.T) {
	lost := lostInTheLowerRight()
	last := string(lost.Moves[len(lost.Moves)-1].Letter())
	lost.Moves = lost.Moves[:len(lost.Moves)-1]
	for way, keys := range map[string]string{"the end": "e", "the story": "re"} {
		earlier := map[string]any{"finished": true, "started": "2025-01-01T00:00:00Z"}
		r := newRig(t).stored("taught", inTheCorner(game.Up, game.Left, game.Right, game.Down), earlier)
		r.stored("lost", lost, map[string]any{"assisted": true}).resuming(classic).app.env.Library.PassDrill("classic/corner/1")
		r.slowly(last).sees("Game over!").ready().slowly("⎋").sees("Play from move").slowly(keys).sees("Practice")
		if text := r.text(); !strings.Contains(text, "turned to your corner") || !strings.Contains(text, "Corner: top left") {
			t.Errorf("from %s:\n%s", way, text)
		}
	}
}

func TestAReviewNamesACornerThatIsNotThePlayersUsualOne(t *testing.T) {
	earlier := map[string]any{"finished": true, "started": "2025-01-01T00:00:00Z"}
	r := newRig(t).stored("taught", inTheCorner(game.Up, game.Left, game.Right, game.Down), earlier)
	r.stored("g", lostInTheLowerRight(), map[string]any{"assisted": true, "finished": true, "finished_order": 2})
	r.resuming(classic).app.env.Library.PassDrill("classic/corner/1")
	r.types("r").sees("esc back").misses("Grading").ready().lacks("Corner:")
	r.slowly("f").sees("Find a better move", "Corner: ", "not your usual")
	r.slowly("⎋↓").sees("Review", "Corner: ", "not your usual")
	r.slowly("⇱").sees("Move 1", "Corner: top left").lacks("not your usual") // as the guide would have said
}

func TestAPuzzleSaysWhatAnExceptionGainsWhereThereIsRoom(t *testing.T) {
	from := must(game.ParseBoard("128,64,32,16/64,32,16,8/32,16,8,2/2,8,4,2"))
	played := store.Unstored(must(game.Record{Rules: classic, Seed: 1, From: from, Moves: game.Moves{game.Up}}.Replay()), nil)
	graded := must(review.NewGrader(sharedCoach, played.Timeline, nil).Run(t.Context()))
	r := newRig(t).resuming(classic).opens(screens.OpenSlips{Game: played, Slips: graded.Moves}).sees("Play the one")
	r.types("s").sees("no pair", "After Down", "exception")
	r.resize(40, 12).sees("no pair", "exception").lacks("After Down")
}

func TestTheGuideRemindsOfTheCornerAfterANeedlessMoveAwayFromIt(t *testing.T) {
	const board, reminder = "8,0,0,0/2,16,0,0/16,64,0,0/2,4,8,2", "needs its corner: use mostly Left and Up"
	taughtTopLeft(t, board).slowly("d").sees("1 move ", reminder)
	taughtTopLeft(t, board).slowly("w").sees("1 move ").lacks(reminder)
}

func TestTheGuideSaysWhyItLetsThePlayerBreakAPrinciple(t *testing.T) {
	r := taughtTopLeft(t, "128,0,0,0/64,0,0,0/32,0,0,0/16,2,0,0")
	r.slowly("w").sees("1 move ").lacks("exception")
	r = taughtTopLeft(t, "256,128,64,32/16,32,128,64/8,16,32,16/0,4,8,64")
	r.slowly("s").sees("1 move ", "Down gave up the corner. Here that was an exception")
}
