package screens

import (
	"fmt"

	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/ui"
)

// Retry is where Play from here starts.
type Retry struct {
	session.Start
	// Where says what position that is, in a few words.
	Where string
}

// RetryOfLoss starts from the last board of a lost game that was worth playing on. It is nil for any other game.
func RetryOfLoss(played store.Played, r review.Review) *Retry {
	if !r.Final.OutOfMoves() || len(r.Moves) == 0 {
		return nil
	}
	sound := r.LastSound()
	start := session.Start{From: played.Timeline.At(sound), Origin: played.OriginID(), Aim: r.Final.Board.Top() + 1}
	return &Retry{Start: start, Where: fmt.Sprintf("Back at move %d, before it went wrong", sound+1)}
}

// PlayFrom opens a practice game above this screen. The game in progress stays as it is.
func (e Env) PlayFrom(retry Retry) OpenPlay {
	return OpenPlay{Session: e.Profile.Play(e.Profile.SecondTry(retry.Start)), Remark: retry.Where}
}

// PlayGuided goes to the game in progress, or to a new one, and turns the guide on.
func (e Env) PlayGuided(rules game.Rules) ui.Action {
	return GuideKey.Does(func() {
		e.Await(func() ui.Reply {
			found := e.Profile.FindAfterPractice(rules)
			return func() { e.Send(OpenPlay{Session: e.Profile.Play(found), Guided: true}) }
		})
	}).Saying("play with the guide")
}
