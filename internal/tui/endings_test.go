package tui

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
)

var (
	// A win ends a game of the first of these rules, and may be played on from in the second.
	refreshingTo16 = must(game.Refreshing.Rules().WithGoal(16))
	classicTo16    = must(classic.WithGoal(16))

	// earlyLoss goes wrong too early for a second try.
	earlyLoss = circling(classic, 10, 1000)
)

const (
	tryAlone  = "Next, try it alone!"
	deadBoard = "2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2"
)

// lacks fails if any of some texts is on screen now.
func (r *rig) lacks(texts ...string) *rig {
	r.Helper()
	for _, text := range texts {
		if strings.Contains(r.text(), text) {
			r.Errorf("%q is on screen:\n%s", text, r.text())
		}
	}
	return r
}

// highlights fails unless the wanted button, and no other of those named, looks like a main button.
func (r *rig) highlights(want string, others ...string) *rig {
	r.Helper()
	mainLook := naming(r.T).lookOf("Save")
	for _, label := range append(others, want) {
		if (r.lookOf(label) == mainLook) != (label == want) {
			r.Errorf("%q should be the main button, and %q is %s:\n%s", want, label, r.lookOf(label), r.text())
		}
	}
	return r
}

func (r *rig) lookOf(label string) string {
	r.Helper()
	at := r.find(label)
	return describe(uv.NewStyledString(r.app.view).Lines(ansi.WcWidth)[at.Y][at.X])
}

// playsLastMove resumes a game before its last move, and makes that move in a way that the guide can't hold back.
func (r *rig) playsLastMove(record game.Record, fields map[string]any) *rig {
	last := len(record.Moves) - 1
	key := record.Moves[last:].String()
	record.Moves = record.Moves[:last]
	r.stored("g", record, fields).resuming(record.Rules).slowly(key)
	if len(r.moves()) == last {
		r.pass(time.Second).slowly(key)
	}
	return r.pass(time.Second)
}

// untilTheWin is a game that stops at the move that wins it.
func untilTheWin(rules game.Rules) game.Record {
	record := circling(rules, 1, 100)
	timeline := must(record.Replay())
	played := 0
	for !timeline.At(played).Won() {
		played++
	}
	record.Moves = record.Moves[:played]
	return record
}

func guidedFromTheStart() map[string]any {
	return map[string]any{"assisted": true, "guided": true, "counted_score": 0}
}

// practisesFrom opens a practice game that is no second try.
func (r *rig) practisesFrom(rules game.Rules, board string) *rig {
	return r.start(trueColor, func(p *session.Profile) *session.Session {
		return p.Practice(game.Record{Rules: rules, Seed: 1, From: must(game.ParseBoard(board))})
	})
}

func (r *rig) triesAgainFrom(rules game.Rules, board string, aim game.Tile) *rig {
	from := game.State{Rules: rules, Board: must(game.ParseBoard(board))}
	return r.opens(r.app.env.PlayFrom(screens.SecondTry{Start: session.Start{From: from, Aim: aim}}))
}

// waitsForGrading takes replies until the end panel knows its lesson.
func (r *rig) waitsForGrading() *rig {
	r.Helper()
	return r.resize(120, 40).sees("z lesson").resize(80, 24)
}

// losesOn5x5 ends a game that the coach can't judge, and closes name entry.
func (r *rig) losesOn5x5() *rig {
	return r.playsLastMove(circling(must(game.NewRules(game.Classic, 5)), 1, 5000), nil).slowly("⎋")
}

func TestTheHeadingOfAnEndSaysWhetherItWasWonOrLostOrBoth(t *testing.T) {
	newRig(t).playsLastMove(untilTheWin(refreshingTo16), nil).sees("You win!").lacks("Game over!")
	newRig(t).playsLastMove(circling(classicTo16, 10, 1000), map[string]any{"celebrated": true}).
		sees("Game over!").lacks("You win!")
	rules := must(must(game.NewRules(game.Classic, 3)).WithGoal(256))
	newRig(t).practisesFrom(rules, "128,128,16/8,32,64/16,8,32").slowly("a").sees("You win! Game over!")
}

func TestAnEndThatCannotBeGradedOffersNoVerdict(t *testing.T) {
	for name, r := range map[string]*rig{
		"no move was made":       newRig(t).practisesFrom(classic, deadBoard),
		"the board is too large": newRig(t).losesOn5x5(),
	} {
		t.Log(name)
		r.resize(120, 40).sees("Game over!", "z learn").lacks("Guided game")
		r.slowly("e").sees("z learn").lacks("went wrong early").slowly("z").sees("Keep one corner")
	}
}

func TestAnEndOffersNeitherAnUndoNorAGuideThatCannotBeHad(t *testing.T) {
	newRig(t).practisesFrom(classic, deadBoard).slowly("u").lacks("Undo?")
	newRig(t).losesOn5x5().slowly("g").sees("Game over!")
}

func TestTheEndOfPracticeOpensTheLessonOfItsOwnVerdict(t *testing.T) {
	r := newRig(t).start(trueColor, func(p *session.Profile) *session.Session {
		return p.Practice(game.Record{Rules: lostGame.Rules, Seed: lostGame.Seed})
	})
	r.slowly(lostGame.Moves.String()).waitsForGrading().slowly("z").sees("Make room: leave a pair")
}

func TestAGameOfOneMoveIsGraded(t *testing.T) {
	newRig(t).practisesFrom(refreshingTo16, "8,8,0/0,0,0/0,0,0").slowly("a").waitsForGrading().lacks("goes under")
}

func TestKeysThatNeedTheVerdictWaitForIt(t *testing.T) {
	newRig(t).aboutToLose().types("d⎋e").sees("Back at move 27")
}

func TestASecondTryEntersTheScoreAndLeadsBackToTheEnd(t *testing.T) {
	r := naming(t).slowly("⎋e").sees("Back at move 27")
	if r.table() != "pat, 124\n" {
		t.Errorf("the table is %q", r.table())
	}
	r.slowly("⎋").sees("Game over!")
}

func TestALossThatCameEarlyLeadsToAGuidedGame(t *testing.T) {
	lost := func() *rig {
		return newRig(t).playsLastMove(earlyLoss, nil).slowly("⎋").sees("Guided game", "g guided game")
	}
	lost().slowly("e").sees("no good board").slowly("g").sees("Move 0", "The guide is on")
	lost().clicks("Guided game").sees("Move 0", "The guide is on")
	lost().resize(60, 18).sees("r review   g guided game").lacks("Guided game")
}

func TestAWinOffersNoSecondTryAndIsNotUrgedToPlayAlone(t *testing.T) {
	r := newRig(t).playsLastMove(untilTheWin(refreshingTo16), nil).sees("Your first 16").slowly("\r⎋").waitsForGrading()
	r.lacks(tryAlone, "Guided game", "Play from").highlights("Review", "New Game").slowly("e").lacks("went wrong early")
}

func TestUndoAtTheEndSaysWhetherItEntersTheScore(t *testing.T) {
	naming(t).slowly("⎋u").sees("Undo?", "Your score is entered")
	naming(t).slowly("\r⎋u").sees("Undo?", "You go on in").lacks("Your score is entered")
}

func TestEnterAtTheEndPressesTheHighlightedButton(t *testing.T) {
	r := naming(t).highlights("Save", "Review", "New Game")
	r.slowly("⎋").sees("enter name").lacks("Enter name")
	if r.lookOf("Review") != r.lookOf("New Game") {
		t.Errorf("Enter opens name entry, and a button is highlighted:\n%s", r.text())
	}
	r.slowly("\r").sees("Your name").slowly("\r⎋").sees("Play from move 27").lacks("enter name", "Enter name")
	r.highlights("Review", "New Game").slowly("\r").sees("you played")
}

func TestAScoreOutsideTheTopTenWaitsForItsNameBeforeAnyAdvice(t *testing.T) {
	r := newRig(t).withTable(strings.Repeat("Ann, 900\n", 10)).playsLastMove(lostGame, nil).sees("Place 11 of 11")
	r.waitsForGrading().lacks("Your name", "Play from", "enter name").highlights("Enter name", "Review", "New Game")
	if r.find("Enter name").Y >= r.find("Review").Y {
		t.Errorf("the main button is not the first:\n%s", r.text())
	}
	r.clicks("Enter name").sees("Your name")
}

func TestAnEndSaysHowMuchOfAnAssistedScoreCounts(t *testing.T) {
	r := newRig(t).playsLastMove(lostGame, map[string]any{"assisted": true, "counted_score": 40})
	r.sees("Counted 40", "Place 1 of 1").lacks("Counted 40 ·").resize(60, 18).sees("Score 124 · Counted 40 · Place 1 of 1")
}

func TestAGuidedWinThatEndsTheGameLeadsToAGameAlone(t *testing.T) {
	for _, press := range []func(*rig) *rig{
		func(r *rig) *rig { return r.slowly("\r") },
		func(r *rig) *rig { return r.slowly("n") },
		func(r *rig) *rig { return r.clicks("New Game") },
	} {
		r := newRig(t).playsLastMove(untilTheWin(refreshingTo16), guidedFromTheStart()).sees(tryAlone)
		press(r.highlights("New Game", "Review")).sees("Move 0", "The guide is off again")

		r = newRig(t).stored("helped", circling(refreshingTo16, 3, 2), guidedFromTheStart()).resuming(refreshingTo16)
		press(r.triesAgainFrom(refreshingTo16, "8,8,0/0,0,0/0,0,0", game.Empty).slowly("a").sees(tryAlone)).sees("Move 0")
	}
}

func TestAGuidedWinWithAScoreToNameIsUrgedOnOnlyOnceItIsEntered(t *testing.T) {
	fields := guidedFromTheStart()
	fields["counted_score"] = 4
	r := newRig(t).playsLastMove(untilTheWin(refreshingTo16), fields)
	r.sees("Your name").slowly("⎋").lacks(tryAlone).slowly("\r\r⎋").sees(tryAlone)
}

func TestALossAfterAGuidedWinIsNotUrgedToPlayAlone(t *testing.T) {
	fields := guidedFromTheStart()
	fields["celebrated"] = true
	newRig(t).playsLastMove(circling(classicTo16, 10, 1000), fields).sees("Game over!").lacks(tryAlone)
}

func TestOnlyAWinThatWasLedToIsUrgedToPlayAlone(t *testing.T) {
	const nearGoal = "8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
	won := untilTheWin(classicTo16)
	newRig(t).playsLastMove(won, guidedFromTheStart()).sees("You win!", tryAlone)
	newRig(t).playsLastMove(won, map[string]any{"assisted": true}).sees("You win!").lacks(tryAlone)
	newRig(t).practisesFrom(classicTo16, nearGoal).slowly("ga").sees("You win!").lacks(tryAlone)

	r := newRig(t).resuming(classicTo16)
	r.app.env.Guided = true
	r.triesAgainFrom(classicTo16, nearGoal, game.Empty).slowly("a").sees("You win!").lacks(tryAlone)
}

func TestTheKeysOfAWinThatLeadsToANewGame(t *testing.T) {
	won := func() *rig { return newRig(t).playsLastMove(untilTheWin(classicTo16), guidedFromTheStart()) }
	won().sees("enter new game", "esc keep going").highlights("New Game", "Keep going", "Review").
		slowly("⎋").misses("You win!").sees("Won")
	won().slowly("\r").sees("Move 0", "The guide is off again")
	won().slowly("n").sees("Move 0")
}

func TestEscClosesAWinButLeavesASecondTry(t *testing.T) {
	r := newRig(t).playsLastMove(untilTheWin(classicTo16), nil).sees("You win!").highlights("Keep going", "Review", "New Game")
	r.slowly("⎋").sees("Won: you made 16")

	r = newRig(t).resuming(classic).triesAgainFrom(classic, "256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,0", 9)
	if r.slowly("a").sees("You made 512!").lacks(tryAlone).slowly("⎋").player.Current().IsSecondTry() {
		t.Error(r.text())
	}
}

func TestAWinShowsItsScoreOnceInAnyWindow(t *testing.T) {
	r := newRig(t).practising(trueColor, nearWin).slowly("a").sees("You win!").lacks("Score 2052")
	r.resize(40, 12).sees("Score 2052")
}

func TestHintsThatStayOnComeBackAfterAWin(t *testing.T) {
	newRig(t).practising(trueColor, nearWin).slowly("ia").sees("You win!").lacks("best").slowly("\r").sees("best")
}

func TestKeepingGoingEndsTheAnimationOfTheWin(t *testing.T) {
	r := newRig(t).practising(trueColor, nearWin).types("a").sees("You win!").pass(0).types("\r").misses("You win!")
	if atOnce := r.coloured(); !slices.Equal(boardRows(atOnce), boardRows(r.pass(5*time.Second).coloured())) {
		t.Errorf("the board went on moving:\n%s", atOnce)
	}
}

// boardRows leave out what is beside the board in a window of 80 columns.
func boardRows(picture string) (rows []string) {
	for row := range strings.Lines(picture) {
		rows = append(rows, strings.TrimSpace(ansi.Truncate(row, 50, "")))
	}
	return rows[:24]
}

// givesUpAWin starts over from a game that has been won and played on.
func (r *rig) givesUpAWin() *rig {
	r.stored("won", circling(classicTo16, 3, 30), map[string]any{"celebrated": true}).resuming(classicTo16)
	return r.slowly("ny")
}

func TestAWonGameThatIsGivenUpIsOfferedNameEntry(t *testing.T) {
	for keys, want := range map[string]string{"Bo\r": "Bo", "q\r": "q", "Bo⎋": "pat"} {
		r := newRig(t).givesUpAWin().sees("A won game", "Place 1 of 1", "Your name", "Keep pat")
		won := r.player.Current()
		r.highlights("Save", "Keep pat").pass(time.Second).slowly(keys)
		if strings.HasSuffix(keys, "\r") {
			r.sees("►").slowly("⎋")
		}
		r.sees("Move 0").player.Flush()
		if won.Name() != want {
			t.Errorf("%q entered the score as %q", keys, won.Name())
		}
	}
}

func TestAGameThatIsGivenUpAsksNoNameUnlessItIsAWinInTheTopTen(t *testing.T) {
	newRig(t).aboutToLose().slowly("ny").sees("Move 0").lacks("The guide is off")
	newRig(t).playsLastMove(untilTheWin(refreshingTo16), nil).slowly("⎋n").sees("Move 0")

	r := newRig(t).stored("won", circling(classicTo16, 3, 30), map[string]any{"celebrated": true}).resuming(classicTo16)
	check(os.WriteFile(r.player.TablePath(classicTo16), []byte(strings.Repeat("Ann, 9000\n", 10)), 0o644))
	r.slowly("ny").sees("Move 0")
}

func TestStartingOverSaysThatTheGuideIsOffOnlyIfItIs(t *testing.T) {
	r := newRig(t).resuming(classic).triesAgainFrom(classic, midGame, 11).sees("Make 2048")
	r.slowly("n").misses("Make 2048").lacks("The guide is off")

	r = newRig(t).resuming(classic)
	r.app.env.Guided = true
	r.slowly("n").sees("The guide is on")
	r.slowly("n").sees("The guide is on").lacks("The guide is off")
}

func TestALongDefaultNameIsCutShortOnTheKeyLine(t *testing.T) {
	r := newRig(t)
	r.name = "Bartholomew"
	r.playsLastMove(lostGame, nil).sees("esc keep Bartholo…")
}

func TestEscInAFirstScreenThatIsNoSecondTryStaysInTheGame(t *testing.T) {
	r := newRig(t).practising(trueColor, midGame).slowly("⎋")
	if !r.player.Current().Practice() {
		t.Error(r.text())
	}
}

func TestATileAboveTheGoalIsAnnouncedWithoutUrgingANewGame(t *testing.T) {
	r := newRig(t).resuming(classicTo16).triesAgainFrom(classicTo16, "8,8,8,8/0,0,0,0/0,0,0,0/0,0,0,0", 5)
	r.slowly("ga").sees("You win!").slowly("⎋a").sees("You made 32!").lacks(tryAlone)
}

func TestASecondTryThatIsLeftForAGameAloneIsFinished(t *testing.T) {
	r := newRig(t).resuming(classicTo16).triesAgainFrom(classicTo16, "8,8,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Empty)
	secondTry := r.player.Current()
	r.slowly("a").sees(tryAlone).slowly("\r").sees("Move 0")
	if !secondTry.Finished() {
		t.Error("the second try is still in progress")
	}
}
