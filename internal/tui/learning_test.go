package tui

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/disk"
	"game2048/internal/game"
	"game2048/internal/library"
	"game2048/internal/store"
)

func TestEveryLetterAtTheEndIsPartOfTheName(t *testing.T) {
	for keys, want := range map[string]string{
		"": "pat", "\b": "pat", "Nina": "Nina", "Max": "Max", "Robin": "Robin", "Wasd qn": "Wasd qn",
		strings.Repeat("八", 13): strings.Repeat("八", 12),
	} {
		r := newRig(t).aboutToLose().types("d")
		for range 10 { // far longer than the pause, but never pausing
			r.pass(900 * time.Millisecond).types("a↓")
		}
		r.pass(time.Second).types(keys + "\r").sees("►")
		if r.player.Current().Name() != want {
			t.Errorf("%q was entered as %q", keys, r.player.Current().Name())
		}
	}
}

func TestGoingToTheReviewKeepsTheNameTyped(t *testing.T) {
	r := newRig(t).aboutToLose().types("d").pass(time.Second).types("Bo").clicks("Review").sees("you played")
	if name := r.player.Current().Name(); name != "Bo" {
		t.Errorf("entered as %q", name)
	}
}

func TestALockedTableHoldsNothingUp(t *testing.T) {
	r := newRig(t).aboutToLose()
	lock := must(disk.WaitLock(r.player.TablePath(lostGame.Rules)))
	first := r.player.Current()
	r.types("d").sees("Place 1 of 1").types("\r").sees("waiting for the table")
	r.types("n").sees("Move 0").types("wasd").misses("Move 0")
	if _, entered := first.Submission().Place(); entered {
		t.Error("entered in spite of the lock")
	}
	lock.Release()
	<-r.player.WhenScoresEntered()
	r.types("t").sees("pat", "124")
}

func TestFromALossToItsLessons(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {40, 12}} {
		for _, mouse := range []bool{false, true} {
			t.Run(fmt.Sprint(size, mouse), func(t *testing.T) {
				t.Parallel()
				r := newRig(t).aboutToLose().resize(size.X, size.Y)
				do := func(keys, label string) *rig {
					if mouse {
						return r.clicks(label)
					}
					return r.sees(label).types(keys)
				}
				r.types("d").sees("Your name").pass(time.Second)
				do("⎋r", "Review").sees("you played").misses("best")
				r.types("f").sees("What is better?")
				do("d", "Right").sees("move than Right")
				do("w", "Up").sees("Yes, Up solves it")
				do("e", "play from here").sees("Practice").types("w").sees("+8")
				do("u", "undo").misses("+8")
				for range 3 {
					do("⎋", "esc back")
				}
				r.sees("Game over!").types("z").sees("lesson").types("\t").sees("Drills")
				do("⇲\r", "Puzzles").sees("your move 27")
				do("i", "answer").sees("The answer is")
				do("⎋", "esc back").types("t")
				do("←", "Statistics").sees("Wins").types("⇲").sees("Next lesson")
				games := r.app.env.Library.Games(library.AnyRules)
				if len(slices.DeleteFunc(games, func(g store.Game) bool { return g.Practice })) != 1 {
					t.Errorf("looking around stored %d games", len(games))
				}
			})
		}
	}
}

func TestAMissedPuzzleReturnsTurnedAndASolvedOneWaits(t *testing.T) {
	r := newRig(t).stored("lost", lostGame, map[string]any{"finished": true})
	r.resuming(lostGame.Rules).resize(80, 20).types("z\t⇲\r")
	first := r.sees("best move?", "your move 27").text()
	r.types("s").sees("move than Down").types("d").sees("puzzle comes back").types("\r")
	for others := 0; !strings.Contains(r.sees("best move?").text(), "your move 27"); others++ {
		if others > 5 {
			t.Fatalf("it did not come back:\n%s", r.text())
		}
		r.types("i\r")
	}
	if r.sees("mirrored").text() == first {
		t.Fatalf("it came back as it was:\n%s", first)
	}
	// Its second try is mirrored about the corner, which makes Right into Down.
	r.types("s").sees("Yes, Down solves it").misses("comes back")
	records := r.player.Store().Puzzles(lostGame.Rules)
	got := records[slices.IndexFunc(records, func(p store.PuzzleRecord) bool { return p.Number == 27 })]
	if got.Game != "lost" || got.Tries != 2 || !got.Due.Equal(r.now.Add(16*time.Hour)) {
		t.Errorf("stored %+v", got)
	}
}

func TestALossIsTakenUpAgainAndAWinThereCountsApart(t *testing.T) {
	r := ended(newRig(t)).types("Bo")
	if strings.Contains(r.ready().text(), "Play from") {
		t.Errorf("advice before the name is saved:\n%s", r.text())
	}
	r.types("\r").sees("►").types("⎋").clicks("Play from move 27").sees("Back at move 27", "guide is on", "Practice")
	advised := regexp.MustCompile(`(Up|Down|Left|Right) .* best|You made|You win`)
	for r.types("i"); ; {
		r.ready().pass(time.Second).until(func() bool { return advised.MatchString(r.text()) })
		hint := advised.FindStringSubmatch(r.text())
		if hint[0] == "You win" {
			break
		}
		r.types(map[string]string{"Up": "w", "Down": "s", "Left": "a", "Right": "d", "": "\r"}[hint[1]])
	}
	r.sees("Your first 64, with help", "try it alone").pass(time.Second).types("t←").sees("Wins with help")
	if table := string(must(os.ReadFile(r.player.TablePath(lostGame.Rules)))); strings.Count(table, "Bo") != 1 {
		t.Error(table)
	}
}

func TestPlayingFromAReviewLeavesTheRealGameAlone(t *testing.T) {
	r := newRig(t).stored("past", lostGame, map[string]any{"finished": true})
	r.stored("real", circling(classic, 3, 30), nil).resuming(classic)
	r.types("r").sees("you played").types("⇱e").sees("Practice").types("wasd⎋").sees("Move 1 ").types("⎋").sees("Move 30")
	if r.player.Current().ID() != "real" || r.player.Current().State().Played != 30 {
		t.Errorf("%+v", r.player.Current().State())
	}
}

func TestEveryButtonAndKeyOfTheGameTakesAClick(t *testing.T) {
	for label, want := range map[string]string{
		"Up": "Move 31", "Down": "Move 31", "Left": "Can't move left", "Right": "Move 31",
		"New Game": "Start over?", "undo": "Play assisted?", "hint": "Play assisted?",
		"m 256": "Refreshing", "scores": "genius gena", "learn": "Keep one corner", "help": "Equal tiles merge",
	} {
		newRig(t).stored("real", circling(classic, 3, 30), nil).resuming(classic).clicks(label).sees(want)
	}
	r := newRig(t).resuming(classic).resize(40, 12).clicks("help").clicks("more")
	r.clicks("Autoplay on and off").sees("Play assisted?")
	r.clicks("Yes").sees("Autoplay speed").clicks("quit")
	if !r.app.input.ended {
		t.Error("quit took no click")
	}
}

func TestPracticeIsNeitherAskedNorUrged(t *testing.T) {
	r := newRig(t).practising(trueColor, nearWin).types("wui").sees("best").types("a\r").sees("Won · Practice")
	if text := r.text(); strings.Contains(text, "place") || strings.Contains(text, "table") {
		t.Error(text)
	}
}

func TestAWinSaysWhatIsNew(t *testing.T) {
	rules := must(classic.WithGoal(32))
	record := circling(rules, 1, 100)
	timeline := must(record.Replay())
	won := 0
	for !timeline.At(won).Won() {
		won++
	}
	before := game.Record{Rules: rules, Seed: 1, Moves: record.Moves[:won-1]}
	r := newRig(t).stored("past", circling(rules, 2, 5), map[string]any{"finished": true})
	r.stored("now", before, nil).resuming(rules)
	r.types(record.Moves[won-1:won].String()).sees("You win!", "Your first 32", "A new Best")
	r.clicks("Keep going").sees("Won: you made 32")
}

func TestKeyMomentsAreSteppedThroughInTheOrderOfPlay(t *testing.T) {
	r := newRig(t).stored("g", circling(classic, 3, 1000), map[string]any{"finished": true})
	r.resuming(classic).types("r").sees("accuracy")
	after := func(keys string) int {
		return must(strconv.Atoi(regexp.MustCompile(`Move (\d+)  `).FindStringSubmatch(r.types(keys).text())[1]))
	}
	r.send(tea.KeyPressMsg{Code: tea.KeyHome})
	first, second, back, last := after("↓"), after("↓"), after("↑"), after("↑")
	if first >= second || back != first || last < second {
		t.Errorf("down, down, up and up led to moves %d, %d, %d and %d", first, second, back, last)
	}
}
