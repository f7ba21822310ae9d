package course

import (
	"math"
	"slices"
	"strings"
	"testing"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/words"
)

// checkDemo checks that a demo's wrong way fails and its right way passes, and that turning the board changes neither.
func checkDemo(t *testing.T, lesson Lesson, turn game.Symmetry) {
	t.Helper()
	for playout, passes := range map[Playout]bool{lesson.Demo.Wrong: false, lesson.Demo.Right: true} {
		shown, outcome := lesson.Demo.Show(playout, turn)
		unturned, _ := lesson.Demo.Show(playout, 0)
		end := shown.Now()
		endsAsSaid := outcome != Open && (outcome == Passed) == passes
		if !endsAsSaid || end.Played != len(playout.Moves) || end.Board != turn.Board(unturned.Now().Board) {
			t.Errorf("%s, turned by %d: %s ends in %v with outcome %d", lesson.Title, turn, playout.Moves, end.Board, outcome)
		}
	}
}

func textsOf(lesson Lesson) (texts []string) {
	for _, text := range append(lesson.Pages, lesson.Title, lesson.Plan, lesson.WrongIdea, lesson.RightIdea) {
		texts = append(texts, text.String())
	}
	return texts
}

func TestATurnedLessonDiffersOnlyInItsMovesAndEdges(t *testing.T) {
	edges := [...]string{game.Up: "top row", game.Down: "bottom row", game.Left: "left column", game.Right: "right column"}
	for turn := range game.Symmetries {
		edge := edges[turn.Direction(game.Up)]
		pairs := []string{"top row", edge, " row", " " + strings.Fields(edge)[1]}
		if strings.HasSuffix(edge, "column") {
			pairs = append(pairs, " column", " row")
		}
		for _, direction := range game.Directions {
			pairs = append(pairs, direction.Title(), turn.Direction(direction).Title())
		}
		for _, lesson := range slices.Concat(classic().Lessons, refreshing().Lessons) {
			want := strings.NewReplacer(pairs...).Replace(strings.Join(textsOf(lesson), " "))
			if got := strings.Join(textsOf(lesson.Oriented(turn)), " "); got != want {
				t.Errorf("turned by %d: %q, want %q", turn, got, want)
			}
		}
	}
}

func TestEveryLessonIsShortAndShowsWhatItSays(t *testing.T) {
	for _, lesson := range slices.Concat(classic().Lessons, refreshing().Lessons) {
		if len(lesson.Drills) != 3 {
			t.Errorf("%s has %d drills", lesson.Title, len(lesson.Drills))
		}
		for turn := range game.Symmetries {
			for _, text := range textsOf(lesson.Oriented(turn)) {
				if text == "" || len(text) > 240 || strings.Contains(text, "{") {
					t.Errorf("%s: %q", lesson.Title, text)
				}
			}
			checkDemo(t, lesson, turn)
		}
		for _, drill := range lesson.Drills {
			if drill.Start(1).Over() || drill.Nearness(drill.Board) >= 1 {
				t.Errorf("%s: %v is over before it begins", lesson.Title, drill.Board)
			}
		}
	}
}

func TestEveryLessonThatAVerdictNamesIsInItsCourse(t *testing.T) {
	for _, rules := range []game.Rules{game.Classic.Rules(), game.Refreshing.Rules()} {
		for _, kind := range []review.Kind{review.Corner, review.Order, review.Buried, review.Merge, review.Space} {
			if For(rules).Index(review.HabitAgainst(rules.Size, kind).Lesson()) < 0 {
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
		{Drill{Goal: Make, Tile: 7, Keep: Corner, Within: 1}, "64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Left, Passed},
		{Drill{Goal: Make, Tile: 7, Within: 1}, "128,64,0,0/0,0,0,2/0,0,0,0/0,0,0,0", game.Left, TooSlow},
		{Drill{Goal: Make, Tile: 7, Within: 1}, "128,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Left, Open},
		{Drill{Goal: Make, Tile: 7, Keep: Corner}, "64,32,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Right, LostCorner},
		{Drill{Goal: Make, Tile: 7, Keep: Corner}, "64,32,0,0/2,0,0,0/4,0,0,0/2,0,0,0", game.Down, Open},
		{Drill{Goal: Make, Tile: 7, Keep: Chain}, "64,32,0,0/2,0,0,0/4,0,0,0/2,0,0,0", game.Down, BrokeChain},
		{Drill{Goal: Make, Tile: 7, Keep: Corner}, "64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Down, LostCorner},
		{Drill{Goal: Make, Tile: 8, Keep: NoTrap}, "128,64,32,16/4,8,16,8/0,8,16,2/0,0,0,0", game.Left, RiskedTrap},
		{Drill{Goal: Make, Tile: 8, Keep: Corner}, "128,64,32,16/4,8,16,8/0,8,16,2/0,0,0,0", game.Left, Open},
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

func TestALessonNamesTheKeysOfThePlayersCorner(t *testing.T) {
	for turn := range game.Symmetries {
		page := corner{turn}.say(words.Verbatim("{left} {up}")).String()
		cell := turn.Cell(game.Cell{}, 4)
		across, along := map[int]string{0: "Left", 3: "Right"}[cell.Col], map[int]string{0: "Up", 3: "Down"}[cell.Row]
		if page != across+" "+along && page != along+" "+across {
			t.Errorf("%v: %s", cell, page)
		}
	}
}

func TestALessonIsDoneOnceAllItsDrillsArePassed(t *testing.T) {
	c, progress := classic(), Progress{}
	for i, lesson := range c.Lessons {
		for drill := range lesson.Drills {
			if c.Next(progress).ID != lesson.ID || len(c.Done(progress)) != i {
				t.Errorf("before %s, the next is %s", c.Key(lesson, drill), c.Next(progress).ID)
			}
			progress[c.Key(lesson, drill)] = true
		}
	}
	if c.Next(progress).ID != review.BeyondLesson || !progress["classic/corner/3"] || c.Index("ahead") != 2 {
		t.Error(c.Next(progress).ID, progress)
	}
}

func TestAHintServesTheTaskAndATryIsBlamedOnTheMoveThatLostIt(t *testing.T) {
	board, _ := game.ParseBoard("64,32,16,8/2,4,2,8/0,0,0,0/0,0,0,0")
	for turn := range game.Symmetries {
		drill := Drill{Goal: Make, Tile: 7, Keep: Corner, Within: 4, Board: board}.Oriented(turn)
		states, moves, outcome := []game.State{drill.Start(1)}, game.Moves{}, Open
		for outcome == Open {
			move, _ := drill.Hint(nil, states[len(moves)])
			state, _, ended := drill.Play(states[len(moves)], move)
			states, moves, outcome = append(states, state), append(moves, move), ended
		}
		if outcome != Passed {
			t.Errorf("turned by %d, the hints %v end in %d", turn, moves, outcome)
		}
		moves[1] = turn.Direction(game.Down)
		if blame := drill.Blame(nil, states, moves[:2]); blame.Index != 1 || blame.Better != turn.Direction(game.Left) {
			t.Errorf("turned by %d: %+v", turn, blame)
		}
	}
}

func boardOf(text string) game.Board { b, _ := game.ParseBoard(text); return b }

func TestAHintsValueIsTheChanceOfPassingInTime(t *testing.T) {
	// After Left, Up makes 64 wherever the new tile falls. After Right there is no corner.
	for within, want := range map[int]float64{1: 0, 2: 0.99} {
		drill := Drill{Goal: Make, Tile: 6, Keep: Corner, Within: within, Board: boardOf("32,0,0,0/16,16,0,0/0,0,0,0/0,0,0,0")}
		if values := drill.values(nil, drill.Start(1)); math.Abs(values[game.Left]-want) > 1e-9 || values[game.Right] != 0 {
			t.Errorf("within %d: %v", within, values)
		}
	}
}

func TestATryIsBlamedOnTheMoveThatLeftNoChoice(t *testing.T) {
	for _, c := range []struct {
		boards []string
		moves  game.Moves
		cause  Cause
		want   int
	}{
		{
			[]string{"256,128,64,32/16,8,2,8/8,2,0,4/0,0,0,0", "256,128,64,32/16,8,2,8/8,2,4,2/0,0,0,0"},
			game.Moves{game.Left, game.Down}, LeftNoChoice, 0,
		},
		{
			[]string{
				"256,256,0,0/0,0,0,2/0,0,0,0/0,0,0,0",
				"256,4,0,0/0,0,0,2/0,0,0,0/0,0,0,0",
				"256,4,0,0/0,0,0,2/0,0,0,0/0,0,0,0",
			},
			game.Moves{game.Down, game.Up, game.Up}, LeftCorner, 0,
		},
	} {
		drill := Drill{Goal: Make, Tile: 9, Keep: Corner, Board: boardOf(c.boards[0])}
		var states []game.State
		for _, board := range c.boards {
			states = append(states, game.State{Rules: game.Classic.Rules(), Board: boardOf(board)})
		}
		blame := drill.Blame(nil, states, c.moves)
		if blame.Index != c.want || blame.Cause != c.cause || blame.Better == blame.Played {
			t.Errorf("%v: %+v", c.boards, blame)
		}
	}
}

func TestNearnessCountsTheMergesMade(t *testing.T) {
	board := func(text string) game.Board { b, _ := game.ParseBoard(text); return b }
	drill := Drill{Goal: Make, Tile: 6, Board: board("32,16,8,0/4,4,0,0/0,0,0,0/0,0,0,0")}
	if got := drill.MergesLeft(board("32,16,8,0/0,0,0,0/0,0,0,0/0,0,0,0")); got != 6 { // four new 2s make the other 8
		t.Errorf("%d merges are left", got)
	}
	for text, want := range map[string]float64{
		"32,16,8,0/4,4,0,0/0,0,0,0/0,0,0,0": 0, "32,16,16,0/2,0,0,0/0,0,0,0/0,0,0,0": 0.5, "64,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0": 1,
	} {
		if got := drill.Nearness(board(text)); got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}

func TestRiskingTheTrapFailsOnlyIfAMoveWasSafe(t *testing.T) {
	// Left is one tile from three full rows, and the only other move, Down, gives up the corner.
	board := boardOf("256,128,64,32/2,4,8,16/0,32,2,4/0,0,0,0")
	drill := Drill{Goal: Make, Tile: 9, Keep: NoTrap, Board: board}
	_, _, outcome := drill.Play(drill.Start(1), game.Left)
	if !coach.RisksCorner(board.After(game.Left)) || outcome == RiskedTrap {
		t.Errorf("with no safe move, the outcome is %v", outcome)
	}
}

func TestA3x3HintIsThatOfPerfectPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	adviser := coach.New()
	for _, drill := range For(game.Refreshing.Rules()).Lessons[0].Drills {
		state := drill.Start(1)
		chances, _ := adviser.Chances(t.Context(), state.Rules, state.Board)
		for move, value := range drill.values(adviser, state) {
			if exact := 0.9 * float64(chances.Of(move).Chance); value < exact || value > exact+0.01 {
				t.Errorf("%v: %v is worth %v, with a chance of %v", state.Board, move, value, chances.Of(move).Chance)
			}
		}
	}
}

func TestTheMoveThatMeetsTheGoalRisksNoTrap(t *testing.T) {
	// After Left, a 4 beside the 256 would leave only moves that pull it out.
	board, _ := game.ParseBoard("128,128,0,0/8,0,0,2/2,4,0,0/0,0,0,0")
	drill := Drill{Goal: Make, Tile: 8, Keep: NoTrap, Board: board}
	if _, _, outcome := drill.Play(drill.Start(1), game.Left); outcome != Passed || !coach.RisksCorner(board.After(game.Left)) {
		t.Error(outcome)
	}
}
