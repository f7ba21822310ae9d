package course

import (
	"regexp"
	"slices"
	"testing"

	"game2048/internal/game"
	"game2048/internal/review"
)

func TestEveryLessonIsShortAndShowsWhatItSays(t *testing.T) {
	for _, lesson := range slices.Concat(classic().Lessons, refreshing().Lessons) {
		sentences := len(regexp.MustCompile(`[.?]( |$)`).FindAllString(lesson.Text, -1))
		if sentences > 3 || regexp.MustCompile(`(?i)\b(up|down|left|right)\b`).MatchString(regexp.MustCompile(`(sets|lines|Pass) up`).ReplaceAllString(lesson.Text, "")) || len(lesson.Drills) < 3 {
			t.Errorf("%s is long, names a direction or lacks drills", lesson.Title)
		}
		for turn := range game.Symmetries {
			for line, passes := range map[Line]bool{lesson.Demo.Wrong: false, lesson.Demo.Right: true} {
				shown, outcome := lesson.Demo.Show(line, turn)
				unturned, _ := lesson.Demo.Show(line, 0)
				if outcome == Open || (outcome == Passed) != passes || shown.Now().Played != len(line.Moves) || shown.Now().Board != turn.Board(unturned.Now().Board) {
					t.Errorf("%s, turned by %d: %s ends in %v with outcome %d", lesson.Title, turn, line.Moves, shown.Now().Board, outcome)
				}
			}
		}
		for _, drill := range lesson.Drills {
			if drill.Start(1).Over() || drill.Nearness(drill.Board.Board) >= 1 {
				t.Errorf("%s: %v is over before it begins", lesson.Title, drill.Board)
			}
		}
	}
}

func TestEveryLessonThatAVerdictNamesIsInItsCourse(t *testing.T) {
	for _, rules := range []game.Rules{game.Classic.Rules(), game.Refreshing.Rules()} {
		for _, kind := range []review.Kind{review.Corner, review.Order, review.Buried, review.Merge, review.Space} {
			if For(rules).Index(review.LessonAgainst(rules, kind)) < 0 {
				t.Errorf("%v has no lesson against %s", rules, kind)
			}
		}
	}
}

func TestHowATryEnds(t *testing.T) {
	for _, c := range []struct {
		drill Drill
		board string
		move  game.Direction
		want  Outcome
	}{
		{Drill{Goal: Make, Tile: Tile{7}, Keep: Corner, Within: 1}, "64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Left, Passed},
		{Drill{Goal: Make, Tile: Tile{7}, Within: 1}, "128,64,0,0/0,0,0,2/0,0,0,0/0,0,0,0", game.Left, TooSlow},
		{Drill{Goal: Make, Tile: Tile{7}, Within: 1}, "128,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Left, Open},
		{Drill{Goal: Make, Tile: Tile{7}, Keep: Corner}, "64,32,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Right, LostCorner},
		{Drill{Goal: Make, Tile: Tile{7}, Keep: Corner}, "64,32,0,0/2,0,0,0/4,0,0,0/2,0,0,0", game.Down, Open},
		{Drill{Goal: Make, Tile: Tile{7}, Keep: Chain}, "64,32,0,0/2,0,0,0/4,0,0,0/2,0,0,0", game.Down, BrokeChain},
		{Drill{Goal: Return}, "0,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Right, Passed},
		{Drill{Goal: Free, Cells: 2}, "8,8,16/32,32,16/64,64,2", game.Left, Passed},
		{Drill{Goal: Free, Cells: 3}, "8,8,16/32,32,16/64,64,2", game.Left, Open},
		{Drill{Goal: Free, Cells: 3}, "0,8,16/64,32,64/8,16,8", game.Left, Stuck},
	} {
		if err := c.drill.Board.UnmarshalText([]byte(c.board)); err != nil {
			t.Fatal(err)
		}
		if _, _, got := c.drill.Play(c.drill.Start(1), c.move); got != c.want {
			t.Errorf("%+v ends in %d", c, got)
		}
	}
}

func TestNearnessCountsTheMergesMade(t *testing.T) {
	board := func(text string) game.Board { b, _ := game.ParseBoard(text); return b }
	drill := Drill{Goal: Make, Tile: Tile{6}, Board: Board{board("32,16,8,0/4,4,0,0/0,0,0,0/0,0,0,0")}}
	for text, want := range map[string]float64{
		"32,16,8,0/4,4,0,0/0,0,0,0/0,0,0,0": 0, "32,16,16,0/2,0,0,0/0,0,0,0/0,0,0,0": 0.5, "64,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0": 1,
	} {
		if got := drill.Nearness(board(text)); got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}
