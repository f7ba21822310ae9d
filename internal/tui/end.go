package tui

import "fmt"

// winPanel announces a win that the player may play on from.
type winPanel struct{ app *app }

func (w *winPanel) actions() []action {
	return []action{keepGoing, back, newGame, otherMode, openScores, nextTheme, openHelp, quit}
}

func (w *winPanel) act(action) { w.app.pop() }

func (w *winPanel) draw(f *frame) {
	w.app.drawPanel(f, panel{
		title:   "You win!",
		lines:   []string{fmt.Sprintf("Score %d", w.app.session.State().Score)},
		buttons: []button{keepGoing.button().marked(true), newGame.button()},
		help:    reminders(keepGoing, newGame, openHelp, quit),
	})
}

// endPanel stays for as long as a finished game does. It takes no move keys, so
// that a player who is still typing loses nothing.
type endPanel struct {
	app     *app
	justWon bool
}

func (e *endPanel) actions() []action {
	return []action{enterName, newGame, openReview, undo, otherMode, openScores, nextTheme, openHelp, quit}
}

func (e *endPanel) act(asked action) {
	a := e.app
	switch {
	case asked == enterName && a.session.Owes():
		a.push(newNamePanel(a, nil))
	case asked == enterName:
		a.perform(openScores)
	case asked == undo && a.session.CanUndo():
		a.push(newUndoEndQuestion(a))
	}
}

func (e *endPanel) draw(f *frame) {
	s := e.app.session
	p := panel{
		title:   e.title(),
		lines:   []string{fmt.Sprintf("Score %d", s.State().Score)},
		buttons: []button{enterName.button().marked(true), openReview.button(), newGame.button(), undo.button()},
		help:    reminders(enterName, openReview, newGame, undo, otherMode, openHelp, quit),
	}
	if s.Counted() != s.State().Score {
		p.lines = append(p.lines, fmt.Sprintf("Counted %d", s.Counted()))
	}
	if place, known := s.Place(); known && s.Practice() {
		p.lines = append(p.lines, fmt.Sprintf("Would place %v", place))
	} else if known {
		p.lines = append(p.lines, fmt.Sprintf("Place %v", place))
	}
	if !s.Owes() {
		p.buttons[0].label, p.help[0].Desc = bindings[openScores].label, "for scores"
	}
	e.app.drawPanel(f, p)
}

func (e *endPanel) title() string {
	switch state := e.app.session.State(); {
	case state.Won() && !state.OutOfMoves():
		return "You win!"
	case e.justWon:
		return "You win! Game over!"
	}
	return "Game over!"
}
