package tui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/puzzle"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/store"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
)

func (r *rig) opens(msg screens.Open) *rig {
	r.app.env.Send(msg)
	return r.pass(0).ready()
}

// passDrill plays as the hints would, until a try passes.
func (r *rig) passDrill(drill course.Drill, seed *game.Seed) *rig {
	for {
		*seed++
		state, outcome := drill.Start(*seed), course.Open
		for outcome == course.Open {
			move, _ := drill.Hint(sharedCoach, state)
			state, _, outcome = drill.Play(state, move)
			r.types(string(move.Letter()))
		}
		if outcome == course.Passed {
			return r.sees("Well done")
		}
		r.sees("Back at move").types("n")
	}
}

func TestALessonIsPlayedAndRemembered(t *testing.T) {
	r, seed := newRig(t).resuming(classic), game.Seed(1)
	r.types("z").sees("Wrong: ").clicks("More").clicks("Try it").sees("Make 64. Keep your biggest tile in its corner.")
	r.types("↓↓→").sees("The corner was lost").types("n").sees("0 moves")
	seed++
	for _, drill := range course.For(classic).Lessons[0].Drills {
		r.passDrill(drill, &seed).types("\r")
	}
	r.sees("Lesson done", "In your next game", "Left and Up").types("⎋").sees("Move 0")
	r.player.Close()
	if len(r.player.Store().All()) != 0 {
		t.Error("a lesson stored a game")
	}
	r.resuming(classic).types("z").sees("Build a chain").types("\t").sees("done", "0 of 3", "► 2 ")
}

func TestANextLessonThatIsDoneOpensOnWhatToDo(t *testing.T) {
	r := newRig(t).stored("g", circling(classic, 3, 1000), map[string]any{"finished": true}).resuming(classic)
	for drill := range 3 {
		r.app.env.Library.PassDrill(fmt.Sprint("classic/corner/", drill+1))
	}
	r.types("t←↓").sees("Keep using it", "Guided game").types("\r").sees("The guide is on")
	r.types("z").sees("Lesson done", "In your next game")
	r.types("p").sees("Wrong:").types("\r").sees("trap").misses("Wrong:").types("\r").sees("drill 1")
}

func TestLookingAtTheIdeaAgainKeepsTheDrill(t *testing.T) {
	r := newRig(t).resuming(classic).types("z\r\r").sees("0 moves").types("←").sees("1 move")
	r.types("p").sees("Wrong:").types("\r\r").sees("1 move").types("p").sees("Wrong:").types("⎋").sees("1 move")
}

func TestBoardsAreTurnedToThePlayersCorner(t *testing.T) {
	timeline := game.Begin(classic, 3, game.Board{})
	for range 100 {
		for _, move := range []game.Direction{game.Down, game.Right, game.Left, game.Up} {
			if _, moved := timeline.Play(move); moved {
				break
			}
		}
	}
	r := newRig(t).stored("g", timeline.Record(), nil).resuming(classic).resize(79, 24)
	if home := r.app.env.Library.Home(4); home.Corner(4) != (game.Cell{Row: 3, Col: 3}) {
		t.Fatalf("home is %v", home)
	}
	if corner := r.types("z\r\r").sees("drill 1").find("32"); corner.X < 25 || corner.Y < 14 {
		t.Errorf("32 is at %v", corner)
	}
}

func TestAFailedDrillShowsItsBoardAndAfterTwoTheWay(t *testing.T) {
	r := newRig(t).resuming(classic).types("z\r\r").sees("drill 1 of 3").types("i").sees("to line up two")
	r.types("↓↓→").sees("The corner was lost", "Back at move", "pulls the biggest").types("u").misses("Out of the corner")
	r.types("n↓↓→").sees("Back at move", "Show me")
}

func TestTheGuideDropsOnlyWhatWasTypedBeforeItsWarningCouldBeSeen(t *testing.T) {
	r := newRig(t).practising(trueColor, midGame).types("g↑↑←→").sees("Held", "held", "corner").ready()
	r.pass(200 * time.Millisecond).types("←").ready()
	if r.moves() != "" {
		t.Fatalf("it played %q", r.moves())
	}
	r.pass(200 * time.Millisecond).types("←").ready()
	if r.moves() != "a" {
		t.Errorf("pressing on, it played %q", r.moves())
	}
}

func TestAKeyThatIsHeldDownNeverConfirmsItsBlunder(t *testing.T) {
	r := newRig(t).practising(trueColor, midGame).types("g↑").sees("Held").ready().pass(660 * time.Millisecond)
	for range 60 {
		r.types("↑").ready().pass(40 * time.Millisecond)
	}
	if r.sees("Wait a second").moves() != "" {
		t.Fatalf("it played %q", r.moves())
	}
	r.pass(time.Second).types("↑").ready()
	if r.moves() != "w" {
		t.Errorf("pressed again, it played %q", r.moves())
	}
}

func TestAWarningThatHasGoneIsGivenAgain(t *testing.T) {
	for _, keys := range []string{"⎋", "?⎋", "t⎋"} {
		r := newRig(t).practising(trueColor, midGame).types("g↑").sees("held").ready().pass(time.Second)
		r.types(keys).ready().misses("held").pass(2 * time.Second).types("↑").sees("held")
		if r.moves() != "" {
			t.Errorf("after %s it played %q", keys, r.moves())
		}
	}
}

func TestABadHabitIsHeldWithoutFiguresThatCallItFine(t *testing.T) {
	r := newRig(t).practising(trueColor, "128,8,2,2/2,2,4,0/16,8,8,0/2,0,2,0").types("g→").sees("Held back", "pulls the 128")
	if strings.Contains(r.text(), "%") {
		t.Error(r.text())
	}
}

func TestTheGuideIsHelpAndEndsWithItsGame(t *testing.T) {
	r := newRig(t).stored("real", circling(classic, 3, 30), nil).resuming(classic)
	r.types("g").sees("Play assisted?").types("y").sees("guide is on")
	if !r.player.Current().Assisted() {
		t.Error("a guided game is not assisted")
	}
	if s := r.types("ny").sees("guide is off").ready().player.Current(); s.Guided() || s.Assisted() {
		t.Error("the next game is guided")
	}
}

func TestPlayingFromAGameInProgressIsHelpAndHasOtherTiles(t *testing.T) {
	record := circling(classic, 3, 30)
	r := newRig(t).stored("real", record, nil).practising(trueColor, midGame).resize(79, 24)
	r.opens(screens.OpenReview{Game: store.Unstored(must(record.Replay()), nil)})
	r.types("⇲e").sees("in progress").types("⎋").misses("in progress")
	if _, isAlone := r.player.Unassisted(record); !isAlone {
		t.Fatal("saying no made the game assisted")
	}
	boards := map[string]bool{}
	r.types("ey")
	for range 6 {
		r.sees("Practice").types("↓").sees("1 move ")
		boards[r.pass(time.Second).text()] = true
		r.types("⎋").misses("Practice").types("e")
	}
	if _, isAlone := r.player.Unassisted(record); isAlone || len(boards) == 1 {
		t.Errorf("alone is %v, and it dealt %d different tiles", isAlone, len(boards))
	}
}

func TestPuzzlesComeFiveAtATime(t *testing.T) {
	r := newRig(t).resuming(classic).opens(screens.OpenPuzzles{Rules: classic})
	for i, p := range puzzle.Starters(classic, game.Empty)[:5] {
		solution := must(puzzle.Pose(t.Context(), sharedCoach, classic, p, 0)).Solutions()[0]
		r.sees(fmt.Sprint(5-i, " to go"), "best move?").types(string(solution.Letter())).sees("Yes, ").types("\r")
	}
	r.sees("5 of 5 at the first try", "enough for today").types("\r").sees("5 to go")
}

func TestAMoveShownAsEqualIsAnAnswer(t *testing.T) {
	board := must(game.ParseBoard("4,8,0,2/16,64,4,8/8,16,128,16/4,32,4,2"))
	record := game.Record{Rules: classic, Seed: 1, From: board, Moves: game.Moves{game.Right}}
	reviewing := func() *rig {
		r := newRig(t).resuming(classic)
		r.opens(screens.OpenReview{Game: store.Unstored(must(record.Replay()), nil)})
		return r.sees("you played Right").misses("best")
	}
	bars := reviewing().types("\t").sees("best").text()
	for _, move := range []game.Direction{game.Up, game.Left} {
		answer := "There is a better"
		if regexp.MustCompile(boardpage.Arrow(move) + `.*% +(best|equal)`).MatchString(bars) {
			answer = "solves it"
		}
		reviewing().types("f").sees("What is better?").types(string(move.Letter())).sees(answer)
	}
}

func TestLapsesAreSteppedThroughAndAskedAbout(t *testing.T) {
	played := store.Unstored(must(circling(classic, 3, 1000).Replay()), nil)
	graded := must(review.NewGrader(sharedCoach, played.Timeline, nil).Run(t.Context()))
	lapses := slices.DeleteFunc(slices.Clone(graded.Moves), func(m review.Move) bool { return !m.IsSlip() || m.Grade.IsFault() })
	if len(lapses) < 3 {
		t.Fatalf("only %d", len(lapses))
	}
	r := newRig(t).resuming(classic).opens(screens.OpenReview{Game: played})
	r.sees("accuracy", "in no corner").lacks("bad-habit").types("⇱")
	for _, step := range []struct {
		key   string
		lapse int
	}{{"]", 0}, {"]", 1}, {"]", 2}, {"[", 1}, {"[", 0}, {"[", len(lapses) - 1}} {
		r.types(step.key).sees(fmt.Sprintf("Move %d ", lapses[step.lapse].Number), "· bad habit  ")
	}
	lapse := lapses[0]
	r.opens(screens.OpenSlips{Game: played, Slips: []review.Move{lapse}}).sees("Play one that")
	r.types(string(lapse.Played.Letter())).sees("is a bad habit").types(string(lapse.Instead.Letter())).sees("solves it")
	r.lacks("%")
}

func TestAPuzzleExplainsTheMoveThatWasTried(t *testing.T) {
	r := newRig(t).resuming(classic).resize(110, 32).opens(screens.OpenPuzzles{Rules: classic})
	for _, p := range puzzle.Starters(classic, game.Empty)[:5] {
		q := must(puzzle.Pose(t.Context(), sharedCoach, classic, p, 0))
		r.sees("best move?")
		if i := slices.IndexFunc(q.Moves, func(m review.Move) bool { return m.IsSlip() && m.Played != q.Wrong }); i >= 0 {
			r.types(string(q.Moves[i].Played.Letter()))
			r.types("i").sees("The answer is", strings.Join(strings.Fields(report.Why(q.Moves[i]).String())[:2], " "))
			return
		}
		r.types(string(q.Solutions()[0].Letter()) + "\r")
	}
	t.Fatal("no starter has two wrong moves")
}

func TestAPuzzleThatCannotBeJudgedIsAnErrorAndNotSolved(t *testing.T) {
	r := newRig(t).resuming(classic)
	r.player.Store().SavePuzzle(store.PuzzleRecord{
		Rules: classic.Key(), Board: "65536,2,0,0/4,0,0,0/0,0,0,0/0,0,0,0", Wrong: "d", Game: "g", Number: 3, Tries: 1,
	})
	r.opens(screens.OpenPuzzles{Rules: classic}).sees("no method", "4 to go")
	if tried := r.player.Store().Puzzles(classic); len(tried) != 1 || tried[0].Tries != 1 || tried[0].Streak != 0 {
		t.Errorf("%+v", tried)
	}
}

func TestPlayingFromTheReviewOfTheOpenGameStopsItsPointsCounting(t *testing.T) {
	record := circling(classic, 3, 30)
	r := newRig(t).stored("real", record, nil).resuming(classic)
	open := r.types("wa").ready().player.Current()
	counted := open.CountedScore()
	r.opens(screens.OpenReview{Game: open.Played()}).types("⇲ey").sees("Practice")
	r.types("⎋").misses("Practice").types("⎋").sees("New Game")
	r.pass(pause).types("wasdwasd").ready().player.Close()
	if stored := r.player.Store().Active()[0]; !stored.Assisted || stored.CountedScore != counted || stored.Score <= counted {
		t.Errorf("helped at %d points, it is stored with %d of %d, and assisted is %v",
			counted, stored.CountedScore, stored.Score, stored.Assisted)
	}
}
