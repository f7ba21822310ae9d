package screens

import (
	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/session"
	"game2048/internal/store"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// SecondTry is where Play from here starts.
type SecondTry struct {
	session.Start
	// Where says what position that is, in a few words.
	Where words.Text
	// Best is the best first move after a loss. It shows which corner the second try is headed for.
	Best game.Direction
}

// SecondTryOfLoss starts from the board that a lost game's verdict goes back to. It is nil if there is none.
func SecondTryOfLoss(played store.Played, verdict review.Verdict) *SecondTry {
	if verdict.TryAgainAt == 0 {
		return nil
	}
	start := session.Start{
		From:   played.Timeline.At(verdict.TryAgainAt - 1),
		Origin: played.OriginID(),
		Aim:    played.Top + 1,
	}
	// Translators: a practice game starts from that move of a lost game. Other tiles will appear than did then.
	where := words.Say("Back at move {number}, with new tiles").With("number", words.Number(verdict.TryAgainAt))
	return &SecondTry{Start: start, Where: where, Best: verdict.TryAgainWith}
}

// TurnedTo turns the board if the top tile then settles nearer to a player's own corner, so that their lessons' moves apply.
func (t SecondTry) TurnedTo(home coach.Home) SecondTry {
	settled := t.From.Board.After(t.Best)
	turn := func(board game.Board) game.Board { return home.Board(coach.BuiltOn(settled).Inverse().Board(board)) }
	corner := home.Corner(settled.Size())
	isTaught := home.IsOwn && home.IsKeptOn(settled)
	if isTaught && turn(settled).StepsFromTop(corner) < settled.StepsFromTop(corner) {
		t.From.Board = turn(t.From.Board)
		// Translators: the board has been rotated, so that the biggest tile is in the player's usual corner.
		where := words.Say("Back at move {number}, with the board turned to your corner")
		t.Where = where.With("number", words.Number(t.From.Played+1))
	}
	return t
}

// PlayFromMove is Play from here for a board that is not on screen, so it names the move. It returns the button too.
func PlayFromMove(secondTry SecondTry, do func()) (ui.Action, ui.Button) {
	number := words.Number(secondTry.From.Played + 1)
	// Translators: on the key line. It starts a practice game from that move of a lost game. At most 26 cells.
	action := PlayFromKey.Does(do).Saying(words.Say("play from move {number}").With("number", number))
	// Translators: a button, of at most 21 cells with a number of three digits.
	return action, action.Button(words.Say("Play from move {number}").With("number", number))
}

// PlayFrom opens a practice game above this screen. The game in progress stays as it is.
func (e Env) PlayFrom(secondTry SecondTry) OpenPlay {
	return OpenPlay{Session: e.Profile.Play(e.Profile.SecondTry(secondTry.Start)), Remark: secondTry.Where}
}

// PlayGuided goes to the game in progress, or to a new one, and turns the guide on.
func (e Env) PlayGuided(rules game.Rules) ui.Action {
	return GuideKey.Does(func() {
		e.Await(func() ui.Reply {
			found := e.Profile.FindAfterPractice(rules)
			return func() { e.Send(OpenPlay{Session: e.Profile.Play(found), Guided: true}) }
		})
	}).Saying(words.Say("play with the guide"))
}

// TooEarlyToTryAgain answers the key for a second try, where that would only be a new game.
func (e Env) TooEarlyToTryAgain() words.Text {
	remark := words.Say("This game has no good board to go back to. Press {key} for a game with the guide")
	return remark.With("key", e.Key(GuideKey))
}
