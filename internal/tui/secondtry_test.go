package tui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/stats"
	"game2048/internal/store"
	"game2048/internal/tui/screens"
)

// slowly types each key after a pause, once the one before has been taken.
func (r *rig) slowly(keys string) *rig {
	for _, key := range keys {
		r.pass(pause).types(string(key)).ready()
	}
	return r
}

// winsASecondTryAndUndoesItsEnd makes the missed tile, plays on to a loss, and goes on from before the last move.
func (r *rig) winsASecondTryAndUndoesItsEnd(rules game.Rules, board, banner string) *rig {
	from := game.State{Rules: rules, Board: must(game.ParseBoard(board))}
	r.opens(r.app.env.PlayFrom(screens.SecondTry{Start: session.Start{From: from, Aim: from.Board.Top() + 1}}))
	r.slowly("ga").sees(banner).clicks("Keep going")
	for turn := 0; !strings.Contains(r.text(), "Game over!"); turn++ {
		r.slowly(string("wasd"[turn%4]))
	}
	return r.slowly("uy").misses("Game over!")
}

// restarted leaves the program, and starts it again on the same files.
func (r *rig) restarted(rules game.Rules) *rig {
	r.ready().player.Close()
	next := newRig(r.T)
	next.dir, next.name, next.now = r.dir, r.name, r.now.Add(time.Hour)
	return next.resuming(rules)
}

// atASecondTry has a real game of 30 moves under a review, and a second try of 512 on top.
func (r *rig) atASecondTry() *rig {
	from := game.State{Rules: classic, Board: must(game.ParseBoard("256,128,4,0/0,0,0,0/0,0,0,0/0,0,0,0"))}
	r.stored("real", circling(classic, 3, 30), nil).resuming(classic)
	r.opens(screens.OpenReview{Game: store.Unstored(must(lostGame.Replay()), nil)})
	start := session.Start{From: from, Aim: from.Board.Top() + 1}
	return r.opens(r.app.env.PlayFrom(screens.SecondTry{Start: start})).sees("Make 512")
}

func TestASecondTryResumesAsItWasAndLeadsToTheRealGame(t *testing.T) {
	for _, moves := range []string{"", "gdag"} {
		for _, wayOut := range []string{"⎋", "ny"} {
			r := newRig(t).atASecondTry().slowly(moves)
			left := r.player.Current().State()
			r = r.restarted(classic).sees("Make 512", "The guide is on", "your second try", "esc your game")
			if r.player.Current().State() != left {
				t.Errorf("left %+v, and came back to %+v", left, r.player.Current().State())
			}
			r.slowly(wayOut).sees("Move 30").restarted(classic).sees("Move 30")
		}
	}
}

func TestASecondTryThatWasLeftIsNotResumedAndKeepsItsAim(t *testing.T) {
	r := newRig(t).atASecondTry().slowly("gdag⎋").sees("Review").restarted(classic).sees("Move 30")
	r.slowly("t→").sees("second try").slowly("\r").sees("Make 512", "The guide is on")
	r.slowly("t→\r").sees("Make 512").slowly("⎋").sees("Past games")
}

func TestASecondTryWithNoMoveIsNoPastGame(t *testing.T) {
	r := newRig(t).atASecondTry().slowly("⎋⎋t→").sees("in progress")
	if strings.Contains(r.text(), "second try") {
		t.Error(r.text())
	}
}

func TestEscPutsAWarningOrAHintAwayBeforeItLeavesASecondTry(t *testing.T) {
	r := newRig(t).atASecondTry().slowly("d").sees("Held back").slowly("⎋").misses("pulls")
	if !r.player.Current().IsSecondTry() {
		t.Fatal(r.text())
	}
	r.slowly("p").sees("Autoplay speed").slowly("⎋").misses("Autoplay speed").sees("Practice").slowly("⎋").sees("Review")
}

func TestTheGuideStaysOnAcrossARestart(t *testing.T) {
	for _, moves := range []string{"", "wa"} {
		r := newRig(t).resuming(classic).slowly(moves + "gy").restarted(classic).sees("The guide is on")
		r = r.slowly("g").restarted(classic)
		if r.player.Current().Guided() {
			t.Error("it was turned off, and is on")
		}
	}
}

// loses goes round the four directions until the game is over.
func (r *rig) loses() *rig {
	for turn := 0; !r.player.Current().Finished(); turn++ {
		r.slowly(string("wasd"[turn%4]))
	}
	return r.sees("Game over!").ready()
}

func TestPracticeShowsNoCountedScoreAndASecondTryNoPlace(t *testing.T) {
	r := newRig(t).aboutToLose().types("d").sees("Your name").slowly("⎋uy").loses().sees("Would place")
	if strings.Contains(r.text(), "Counted") {
		t.Error(r.text())
	}
	r = newRig(t).atASecondTry().slowly("g").loses()
	if text := r.text(); strings.Contains(text, "Counted") || strings.Contains(text, "lace") {
		t.Error(text)
	}
}

func TestASecondTryFromASecondTryTakesItsPlace(t *testing.T) {
	r := newRig(t).atASecondTry().slowly("g").loses().slowly("e").misses("Game over!").sees("Practice")
	r.slowly("⎋").sees("Review", "points")
}

func TestTheMainButtonAfterAWinWithTheGuideIsANewGame(t *testing.T) {
	rules := must(classic.WithGoal(64))
	from := game.State{Rules: rules, Board: must(game.ParseBoard("32,32,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))}
	r := newRig(t).resuming(rules)
	r.opens(r.app.env.PlayFrom(screens.SecondTry{Start: session.Start{From: from}}))
	r.slowly("a").sees("Next, try it alone!").slowly("\r").sees("Move 0")
	if s := r.player.Current(); s.Practice() || s.Guided() {
		t.Error(r.text())
	}
}

func TestOnlyWhatWorksIsOnTheKeyLine(t *testing.T) {
	newRig(t).resuming(classic).sees("i hint")
	if r := newRig(t).resuming(must(game.NewRules(game.Classic, 5))).sees("u undo"); strings.Contains(r.text(), "hint") {
		t.Error(r.text())
	}
}

func TestOnlyAKeyOfTheGameIsNoName(t *testing.T) {
	for typed, want := range map[string]string{
		"JJ": "JJ", "李": "李", "N": "N", "v": "v", "Qq2": "Qq2",
		"Q": "pat", "qq": "pat", "jj": "pat", "n": "pat", "й": "pat", "?": "pat",
	} {
		r := newRig(t).aboutToLose().types("d").sees("Your name", "esc keep pat")
		lost := r.player.Current()
		r.slowly(typed).clicks("New Game").sees("Move 0").player.Flush()
		if lost.Name() != want {
			t.Errorf("%q went under %q", typed, lost.Name())
		}
	}
}

func TestANameNeverResumesTheGameOfTheSystemsUser(t *testing.T) {
	t.Setenv("USER", "pat")
	r := newRig(t)
	r.name = ""
	left := r.resuming(classic).slowly("wasd").player.Current().State()
	r.name = "Ann"
	r = r.restarted(classic).sees("Move 0", "The game that pat was playing waits in Past games")
	r.name = ""
	if r.restarted(classic).player.Current().State() != left {
		t.Error("the game did not wait")
	}
}

func TestTheMissedTileIsCelebratedOnce(t *testing.T) {
	r := newRig(t)
	r.resuming(classic).winsASecondTryAndUndoesItsEnd(classic, "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "You made 1024!")
	r.slowly("uuuuuwa")
	if strings.Contains(r.text(), "You made") {
		t.Error(r.text())
	}
}

func TestAKeyMomentOfAGameInProgressIsNotPlayedOnUnasked(t *testing.T) {
	played := store.Unstored(must(lostGame.Replay()), nil)
	faults := must(review.NewGrader(sharedCoach, played.Timeline, nil).Run(t.Context())).Faults()
	r := newRig(t).aboutToLose().opens(screens.OpenSlips{Game: played, Slips: faults[:1]})
	r.slowly("ie").sees("This game is in progress")
}

func TestPastGamesHaveASecondTryAtOnce(t *testing.T) {
	r := newRig(t).stored("lost", lostGame, map[string]any{"finished": true, "entered": true}).resuming(lostGame.Rules)
	r.slowly("t→\r").sees("Review").slowly("e").sees("Practice")
	r.slowly("gwasd⎋⎋").sees("Past games", "in progress", "enter review")
}

func TestTheTableOffersTheKeysOfAnEndOnlyAboveOne(t *testing.T) {
	r := newRig(t).aboutToLose().types("d").sees("Your name").slowly("⎋t").sees("n new game").slowly("⎋e").sees("Practice")
	r.slowly("t").sees("Past games")
	if strings.Contains(r.text(), "new game") {
		t.Error(r.text())
	}
}

func TestAWinMadeAloneStaysOneAfterLaterHelp(t *testing.T) {
	rules := must(classic.WithGoal(16))
	r := newRig(t).stored("won", circling(rules, 3, 30), map[string]any{"celebrated": true}).resuming(rules)
	alone := r.player.Current().State()
	r.slowly("iy" + strings.Repeat("wasd", 15) + "ny").player.Close()
	s := stats.Of(r.player.Store().All(), rules)
	countsPlayAlone := s.Wins == 1 && s.AssistedWins == 0 && s.Best == alone.Score && s.Top() == alone.Board.Top()
	if !countsPlayAlone || r.player.Store().All()[0].Score <= alone.Score {
		t.Errorf("alone it had %d points: %+v", alone.Score, s)
	}
}

func TestAMoveThatTheGuideHoldsIsNotCalledEqual(t *testing.T) {
	skipIfShort(t)
	equals := 0
	timeline := must(circling(classic, 5, 400).Replay())
	for played := range timeline.Now().Played {
		state := timeline.At(played)
		for _, move := range state.LegalMoves() {
			held, isHeld := review.Guide{Coach: sharedCoach}.Hold(t.Context(), state, move)
			if !isHeld || !review.IsEqualToBest(held.Chances, move) {
				continue
			}
			equals++
			text := newRig(t).practising(trueColor, state.Board.String()).types("i").sees("best").text()
			if regexp.MustCompile(move.Title() + ` .*% equal`).MatchString(text) {
				t.Fatalf("%v is held on:\n%s", move, text)
			}
		}
	}
	if equals == 0 {
		t.Error("no held move had the best one's figure")
	}
}

func TestTryingItAloneLeadsToNoGameThatHasHadHelp(t *testing.T) {
	rules := must(classic.WithGoal(64))
	from := game.State{Rules: rules, Board: must(game.ParseBoard("32,32,0,0/0,0,0,0/0,0,0,0/0,0,0,0"))}
	r := newRig(t).stored("guided", circling(rules, 3, 5), map[string]any{"assisted": true, "guided": true}).resuming(rules)
	r.opens(r.app.env.PlayFrom(screens.SecondTry{Start: session.Start{From: from}})).slowly("a").sees("try it alone")
	if r.slowly("\r").sees("Move 0").player.Current().Assisted() {
		t.Error(r.text())
	}
	r.slowly("t→").sees("in progress")
}

func TestTheEndPanelOpensTheLessonThatIsNextByNow(t *testing.T) {
	student := pupil.New(pupil.Habits{Corner: true}, nil)
	timeline := game.Begin(classic, 2, game.Board{})
	for !timeline.Now().Over() {
		timeline.Play(student.Move(bitboard.Pack(timeline.Now().Board)))
	}
	record, last := timeline.Record(), timeline.Now().Played-1
	lastKey := string(record.Moves[last].Letter())
	record.Moves = record.Moves[:last]
	r := newRig(t).stored("g", record, nil).resuming(classic).slowly(lastKey).sees("Your name").slowly("⎋z").sees("Build a chain")
	for drill := range 3 {
		r.app.env.Library.PassDrill(fmt.Sprint("classic/chain/", drill+1))
	}
	r.slowly("⎋z").sees("Look one move ahead")
}

func TestHintsThatStayOnComeBackAfterAnythingElse(t *testing.T) {
	for _, keys := range []string{"?⎋", "o⎋", "⎋", "g", "gg", "pp"} {
		r := newRig(t).practising(trueColor, "64,32,0,0/2,0,0,0/0,0,0,0/0,0,0,4").slowly("si").sees("best")
		r.slowly(keys).sees("best").sees("no hint")
	}
}

func TestTheGuideLetsThroughTheMoveThatMakesTheAim(t *testing.T) {
	const board = "128,64,32,16/4,8,2,0/2,128,128,4/4,2,0,0"
	newRig(t).resuming(classic).triesAgainFrom(classic, board, 8).slowly("a").sees("You made 256!")
	newRig(t).resuming(classic).triesAgainFrom(classic, board, 9).slowly("a").sees("Held back")
}

func TestAGameThatCountedNothingIsNotSaidToBeInTheTable(t *testing.T) {
	newRig(t).resuming(classic).slowly("gyg").loses().sees("Counted 0", "0 would place")
}
