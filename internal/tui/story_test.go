package tui

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/replay"
	"game2048/internal/review"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
)

// thrownGame is the code of a game that one mistake lost.
const thrownGame = "G0lwvTl0w9O9bg8lj3E5HzXcUlMdFULfYacVDHuzWidJfeU0kJtE6F1Il9BhBpQ8Mez8SNCw8CcSs007tR2"

func (r *rig) reviews(record game.Record) *rig {
	r.resuming(classic)
	r.opens(screens.OpenReview{Game: store.Unstored(must(record.Replay()), nil)})
	return r.sees("esc back").misses("Grading").ready()
}

func TestASecondTryStartsWhereTheScreenSaid(t *testing.T) {
	skipIfShort(t)
	thrown := must(replay.ParseCode(thrownGame)).Record
	records := []game.Record{thrown, lostGame}
	for seed := range game.Seed(8) {
		records = append(records, circling(classic, seed, 1000))
	}
	offers := map[string]bool{}
	for _, record := range records {
		r := newRig(t).reviews(record)
		shown := regexp.MustCompile(`Move (\d+): you played`).FindStringSubmatch(r.text())
		offer := regexp.MustCompile(`(Play from here|Play from move|Guided game) ?(\d*)`).FindStringSubmatch(r.text())
		offers[offer[1]] = true
		if offer[1] == "Guided game" {
			r.slowly("e").sees("no good board").slowly("g").sees("The guide is on", "Move 0")
			continue
		}
		number := shown[1]
		if offer[2] != "" {
			number = offer[2]
			r.sees("►" + number)
		}
		timeline := must(record.Replay())
		r.clicks(strings.TrimSpace(offer[0])).sees("Back at move " + number)
		if got := r.player.Current().State().Board; got != timeline.At(must(strconv.Atoi(number))-1).Board {
			t.Errorf("move %s was named, and the second try has %v", number, got)
		}
	}
	if len(offers) != 3 {
		t.Errorf("only these came up: %v", offers)
	}
}

func TestEnterInAReviewPressesTheHighlightedButton(t *testing.T) {
	r := newRig(t).reviews(lostGame).slowly("↓").sees("Show why").slowly("\r").sees("You played Right")
	r.slowly("⇱").sees("Play from here").slowly("\r").sees("From move 1, with new tiles")
}

func TestNoQuestionFollowsItsAnswer(t *testing.T) {
	r := newRig(t).reviews(lostGame).sees("f find better").slowly("↓↓↓↓↓").sees("best").slowly("\t").sees("threw the game")
	r.misses("find better").slowly("f").sees("No key moment is left")
}

func TestTheStorysMainActionTakesAClickInAnyWindow(t *testing.T) {
	for _, size := range []image.Point{{40, 12}, {60, 18}, {70, 20}, {80, 24}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			newRig(t).reviews(circling(classic, 3, 1000)).resize(size.X, size.Y).clicks("Lesson").sees("Keep one corner", "Wrong")
		})
	}
}

func TestAGameWithACornerHasItsBadHabitsCounted(t *testing.T) {
	skipIfShort(t)
	r, record := newRig(t), must(replay.ParseCode(thrownGame)).Record
	timeline, adviser := must(record.Replay()), coach.New()
	for played := len(record.Moves) - 1; played > 0; played-- {
		state := timeline.At(played)
		chances := must(adviser.Chances(t.Context(), classic, state.Board))
		for _, direction := range state.LegalMoves() {
			if move := review.Judge(adviser, state, chances, direction); move.IsSlip() && !move.Grade.IsFault() {
				record.Moves = append(record.Moves[:played:played], direction)
				r.reviews(record).sees("1 bad-habit move")
				return
			}
		}
	}
	t.Error("no board had a lapse to make")
}
