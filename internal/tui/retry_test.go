package tui

import (
	"regexp"
	"strings"
	"testing"

	"game2048/internal/game"
	"game2048/internal/review"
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

// winsARetryAndUndoesItsEnd makes the missed tile, plays on to a loss, and goes on from before the last move.
func (r *rig) winsARetryAndUndoesItsEnd(rules game.Rules, board, banner string) *rig {
	from := game.State{Rules: rules, Board: must(game.ParseBoard(board))}
	r.opens(r.app.env.PlayFrom(screens.Retry{From: from, Missed: from.Board.Top() + 1})).slowly("ga").sees(banner).slowly("\r")
	for turn := 0; !strings.Contains(r.text(), "Game over!"); turn++ {
		r.slowly(string("wasd"[turn%4]))
	}
	return r.slowly("uy").misses("Game over!")
}

func TestAWinAtASecondTryCountsOnceThoughItsEndIsUndone(t *testing.T) {
	rules := must(classic.WithGoal(64))
	r := newRig(t).resuming(rules).winsARetryAndUndoesItsEnd(rules, "32,32,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "You win!")
	r.player.Flush()
	if games := r.player.Store().All(); len(games) != 2 || stats.Of(games, rules).AssistedWins != 1 {
		t.Errorf("%d wins in %d games", stats.Of(games, rules).AssistedWins, len(games))
	}
}

func TestTheMissedTileIsCelebratedOnce(t *testing.T) {
	r := newRig(t).resuming(classic).winsARetryAndUndoesItsEnd(classic, "512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "You made 1024!")
	if r.slowly("uuuuuwa"); strings.Contains(r.text(), "You made") {
		t.Error(r.text())
	}
}

func TestAKeyMomentOfAGameInProgressIsNotPlayedOnUnasked(t *testing.T) {
	played := store.Unstored(must(lostGame.Replay()), nil)
	faults := must(review.NewGrader(sharedCoach, played.Timeline, nil).Run(t.Context())).Faults()
	newRig(t).aboutToLose().opens(screens.OpenSlips{Game: played, Slips: faults[:1]}).slowly("ie").sees("This game is in progress")
}

func TestPastGamesHaveASecondTryAtOnce(t *testing.T) {
	r := newRig(t).stored("lost", lostGame, map[string]any{"finished": true, "entered": true}).resuming(lostGame.Rules)
	r.slowly("t→\r").sees("Review").slowly("e").sees("Practice").slowly("gwasd⎋⎋").sees("Past games", "in progress", "enter review")
}

func TestTheTableOffersTheKeysOfAnEndOnlyAboveOne(t *testing.T) {
	r := newRig(t).aboutToLose().types("d").sees("Your name").slowly("⎋t").sees("n new game").slowly("⎋e").sees("Practice")
	if r.slowly("t").sees("Past games"); strings.Contains(r.text(), "new game") {
		t.Error(r.text())
	}
}

func TestAWinMadeAloneStaysOneAfterLaterHelp(t *testing.T) {
	rules := must(classic.WithGoal(16))
	r := newRig(t).stored("won", circling(rules, 3, 30), map[string]any{"celebrated": true}).resuming(rules)
	alone := r.player.Current().State()
	r.slowly("iy" + strings.Repeat("wasd", 15) + "ny").player.Close()
	s := stats.Of(r.player.Store().All(), rules)
	if s.Wins != 1 || s.AssistedWins != 0 || s.Best != alone.Score || s.Top() != alone.Board.Top() || r.player.Store().All()[0].Score <= alone.Score {
		t.Errorf("alone it had %d points: %+v", alone.Score, s)
	}
}

func TestAMoveThatTheGuideHoldsIsNotCalledEqual(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	equals := 0
	timeline := must(circling(classic, 5, 400).Replay())
	for played := range timeline.Now().Played {
		state := timeline.At(played)
		for _, move := range state.LegalMoves() {
			held, isHeld := review.Hold(t.Context(), sharedCoach, state, move)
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
