package tui

// question asks before something that can't be taken back. A move key answers
// no, and is played, so that a stray key costs a fast typist nothing.
type question struct {
	app    *app
	panel  panel
	yes    action
	agreed func()
}

func newQuestion(a *app, p panel, yes action, agreed func()) *question {
	p.buttons = []button{yes.button().marked(true), back.button().labelled("Go back (Esc)")}
	p.help = reminders(yes, back, quit)
	return &question{app: a, panel: p, yes: yes, agreed: agreed}
}

func newStartOverQuestion(a *app) *question {
	return newQuestion(a, panel{title: "Start over?", lines: []string{a.session.GiveUpTerms()}}, startOver, a.startOver)
}

func newAssistQuestion(a *app, agreed func()) *question {
	return newQuestion(a, panel{title: "Play assisted?", lines: []string{a.session.AssistanceTerms()}}, agree, agreed)
}

func newUndoEndQuestion(a *app) *question {
	text := "You go on in a practice game, from before the last move."
	if a.session.Owes() {
		text = "Your score is entered, and you go on in a practice game."
	}
	return newQuestion(a, panel{title: "Undo?", lines: []string{text}}, agree, func() { a.show(a.session.Undo()) })
}

func (q *question) actions() []action {
	return []action{q.yes, back, goUp, goDown, goLeft, goRight, quit}
}

func (q *question) act(asked action) {
	q.app.pop()
	if asked == q.yes {
		q.agreed()
	} else if asked != back && q.app.top() == q.app.play {
		q.app.perform(asked)
	}
}

func (q *question) draw(f *frame) { q.app.drawPanel(f, q.panel) }
