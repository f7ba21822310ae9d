package report

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
)

var update = flag.Bool("update", false, "accept the transcript")

// The transcript has whole reviews, and the first comment and hint of each shape. Read what changes in it.
func TestTheCoachSaysWhatItsTranscriptHas(t *testing.T) {
	skipIfShort(t)
	var text strings.Builder
	shapes := map[string]bool{}
	say := func(board game.Board, sentence string) {
		if shape := varying.ReplaceAllString(sentence, "_"); !shapes[shape] {
			shapes[shape] = true
			fmt.Fprintf(&text, "%v  %s\n", board, sentence)
		}
	}
	classic, small := game.Classic.Rules(), game.Refreshing.Rules()
	for _, c := range []struct {
		rules      game.Rules
		seed       game.Seed
		autoplayed int
	}{
		{classic, 0, 0}, {classic, 4, 0}, {classic, 1, 0}, {classic, 2, 0}, {classic, 3, 0},
		{small, 1, 0}, {small, 2, 0}, {small, 3, 200}, {small, 7, 20},
	} {
		timeline := play(game.Begin(c.rules, c.seed, game.Board{}), 1100, anyPlayer(c.rules, c.seed))
		autoplayed := make([]bool, c.autoplayed)
		for i := range autoplayed {
			autoplayed[i] = true
		}
		r := must(review.NewGrader(adviser, timeline, autoplayed).Run(t.Context()))
		fmt.Fprintf(&text, "\n== %v, seed %d\n%s\n\n", c.rules, c.seed, strings.Join(Review(r), "\n"))
		for i, move := range r.Moves {
			board := timeline.At(i).Board
			if !move.IsSlip() {
				say(board, Comment(board, move).String())
			}
			if i%3 == 0 {
				why, _ := WhyBest(board, must(adviser.Hint(t.Context(), c.rules, board)))
				say(board, why.String())
			}
		}
	}
	const path = "testdata/transcript.txt"
	if *update {
		must(0, os.WriteFile(path, []byte(text.String()), 0o644))
	}
	if got := text.String(); got != string(must(os.ReadFile(path))) {
		t.Errorf("the coach says something else: run this test with -update, and read the change to %s", path)
	}
}

func TestTheNoticeOfUnreadLinesGivesTheirNumbersAndHowToWriteThem(t *testing.T) {
	got := Notice(session.UnreadLines{Path: "t.txt", Lines: []int{3, 7}}).String()
	if !strings.Contains(got, "line 3, line 7") || !strings.Contains(got, `"name", score`) {
		t.Error(got)
	}
}
