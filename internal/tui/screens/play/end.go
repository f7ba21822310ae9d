package play

import (
	"slices"

	"game2048/internal/course"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// endPanel is shown for as long as a finished game is on screen.
type endPanel struct {
	*screen
	justWon bool

	// isGrading is set while the game is being graded, which is what gives summary and secondTry.
	isGrading bool
	summary   words.Text
	// secondTry is nil unless the verdict has a board to try again from.
	secondTry *screens.SecondTry
}

func newEndPanel(s *screen, justWon bool) *endPanel {
	e := &endPanel{screen: s, justWon: justWon}
	s.decideOnNameEntry(func(askName bool) {
		if askName {
			s.openName()
		}
	})
	env := s.Env
	env.Library = s.Library.Snapshot() // so that the achievements and the verdict share one listing
	s.findAchievements(env.Library)
	hasMoves := s.session.State().Played > 0
	if s.canCoachJudge() && hasMoves {
		e.isGrading = true
		env.Grade(s.session.Played(), nil, e.takeReview)
	}
	return e
}

func (e *endPanel) takeReview(graded review.Review) {
	verdict := graded.Verdict()
	e.graded = &graded
	story := report.StoryOf(graded, verdict)
	e.summary = story.Sentences()[0]
	if story.NoCorner.IsEmpty() { // the summary then names a move, which the button must not seem to contradict
		e.summary = words.Sentences(e.summary, story.GoBack)
	}
	e.secondTry = screens.SecondTryOfLoss(e.session.Played(), verdict)
	e.isGrading = false
}

// leadsToNewGame reports whether the panel's advice, and so its main button, is a new game.
func (e *endPanel) leadsToNewGame() bool {
	return e.justWon && e.isReadyToPlayAlone() && !e.session.NeedsName()
}

// nextGame is the new-game key, which follows the panel's advice to play alone.
func (e *endPanel) nextGame() ui.Action {
	if e.leadsToNewGame() {
		return newGameKey.Does(e.startAlone)
	}
	return e.newGame()
}

func (e *endPanel) save() ui.Action {
	return enterKey.Does(func() {
		e.saveName()
		e.scores().Do()
	}).Saying(words.Say("save"))
}

func (e *endPanel) skip() ui.Action { return e.keepDefaultName(e.skipName) }

func (e *endPanel) openNameEntry() ui.Action {
	return enterKey.Does(e.openName).Saying(words.SayAs("key line", "name"))
}

func (e *endPanel) learn() ui.Action {
	learn := screens.LearnKey.Does(e.openLesson).WhenReady(!e.isGrading)
	if e.graded != nil {
		return learn.Saying(words.Say("lesson"))
	}
	return learn
}

// openLesson opens the verdict's lesson. It makes the verdict again, as the player may have done lessons since the grading.
func (e *endPanel) openLesson() {
	open := screens.OpenLesson{Rules: e.rules, SecondTry: e.secondTry}
	if e.graded == nil {
		e.Send(open)
		return
	}
	graded := *e.graded
	e.Await(func() ui.Reply {
		graded.Past.Done = course.For(e.rules).Done(e.Library.Progress())
		open.ID = graded.Verdict().Lesson
		return e.Sends(open)
	})
}

// tryAgain is the key for a second try. After a loss that came too early for one, it says so.
func (e *endPanel) tryAgain() ui.Action {
	return screens.PlayFromKey.Does(func() {
		switch {
		case e.secondTry != nil:
			e.enterScore()
			e.Await(func() ui.Reply {
				home := e.Library.Home(e.rules.Size) // a lesson since the grading may have settled it
				return func() { e.goOnWith(e.PlayFrom(e.secondTry.TurnedTo(home))) }
			})
		case e.wentWrongEarly():
			e.Remark(e.TooEarlyToTryAgain())
		}
	}).WhenReady(!e.isGrading)
}

// wentWrongEarly reports a lost game that has been graded, and has no board to try again from.
func (e *endPanel) wentWrongEarly() bool {
	return e.graded != nil && e.secondTry == nil && e.session.State().OutOfMoves()
}

func (e *endPanel) guidedGame() ui.Action {
	return e.PlayGuided(e.rules).Saying(words.Say("guided game"))
}

// goOnWith opens the game that follows this one. A finished second try is not worth coming back to, so it is replaced.
func (e *endPanel) goOnWith(open screens.OpenPlay) {
	if e.session.IsSecondTry() {
		e.Send(screens.Instead{Open: open})
		return
	}
	e.Send(open)
}

// undoLastMove leaves the finished game as it is, and opens a practice game from before its last move.
func (e *endPanel) undoLastMove() {
	practice := e.session.Undo()
	e.goOnWith(screens.OpenPlay{Session: e.Profile.Play(practice)})
}

func (e *endPanel) undo() ui.Action {
	return undoKey.Does(func() {
		if !e.session.CanUndo() {
			return
		}
		text := words.Say("You go on in a practice game, from before the last move.")
		if e.session.NeedsName() {
			// Translators: entered in the table of high scores.
			text = words.Say("Your score is entered, and you go on in a practice game.")
		}
		e.showPanel(newQuestion(e.screen, words.Say("Undo?"), text, words.Say("Yes"), e.undoLastMove))
	})
}

func (e *endPanel) actions() []ui.Action {
	if e.nameField != nil {
		return []ui.Action{e.save(), e.skip()}
	}
	actions := []ui.Action{e.pressMainButton(), e.learn(), e.review(), e.tryAgain(), e.undo(), e.share(), e.nextGame()}
	if e.canCoachJudge() {
		actions = append(actions, e.guidedGame())
	}
	return e.withCommon(actions...)
}

// pressMainButton is what Enter does while name entry is closed.
func (e *endPanel) pressMainButton() ui.Action {
	switch {
	case e.session.NeedsName():
		return e.openNameEntry()
	case e.leadsToNewGame():
		return enterKey.Does(e.startAlone)
	}
	return enterKey.Does(e.review().Do)
}

func (e *endPanel) heading() (boardview.Mood, words.Text) {
	state := e.session.State()
	switch {
	case e.justWon && state.OutOfMoves():
		return boardview.Won, words.Sentences(words.Say("You win!"), words.Say("Game over!"))
	case state.Won() && !state.OutOfMoves():
		return boardview.Won, words.Say("You win!")
	}
	return boardview.Over, words.Say("Game over!")
}

func (e *endPanel) content(f *ui.Frame) panelContent {
	c := panelContent{result: e.result(f), body: e.achievementBlocks(f)}
	c.mood, c.title = e.heading()
	// Translators: a button that opens the review of the game. It shares 19 cells with "New Game".
	review := e.review().Button(words.SayAs("verb", "Review"))
	newGame := e.nextGame().Button(words.Say("New Game"))
	if e.nameField != nil {
		c.body = slices.Concat(c.body, e.nameBlocks(f))
		// Translators: a button that saves the name of a high score.
		c.buttons = []ui.Button{e.save().Button(words.Say("Save")).AsMain(), review, newGame}
		c.keys = []ui.Action{e.save(), e.skip()}
		return c
	}
	switch {
	case e.session.NeedsName(): // Enter opens name entry, so neither of these is the main button
	case e.leadsToNewGame():
		newGame.Main = true
	default:
		review.Main = true
	}
	c.buttons = []ui.Button{review, newGame}
	c.keys = []ui.Action{e.review(), e.nextGame(), e.scores(), e.learn(), e.share(), e.undo(), e.otherMode(), e.wayOut()}
	if name := e.session.Name(); name != "" {
		// Translators: the score is entered in the high scores under the player's {name}.
		owner := words.Say("Score goes under {name}").With("name", report.Inert(name))
		c.body = append(c.body, f.Words(owner, f.Palette.Dim))
	}
	if e.session.NeedsName() && !e.isNameSkipped { // advice waits until the name is settled
		// Translators: a button, for typing the name that a high score goes under.
		c.buttons = slices.Insert(c.buttons, 0, e.openNameEntry().Button(words.Say("Enter name")).AsMain())
		return c
	}
	if e.session.NeedsName() {
		c.keys = slices.Insert(c.keys, 2, e.openNameEntry())
	}
	e.addAdvice(f, &c)
	return c
}

// addAdvice adds the story's first sentence, and the way to try again.
func (e *endPanel) addAdvice(f *ui.Frame, c *panelContent) {
	if e.leadsToNewGame() {
		c.body = append(c.body, f.Words(tryAlone, f.Palette.Good))
		return
	}
	c.body = append(c.body, gapBeside(f), f.Words(e.summary, f.Palette.Text).Optional(ui.DropLate))
	var action ui.Action
	var button ui.Button
	switch {
	case e.secondTry != nil:
		action, button = screens.PlayFromMove(*e.secondTry, e.tryAgain().Do)
	case e.wentWrongEarly():
		action = e.guidedGame()
		// Translators: a button that starts a game with the guide on.
		button = action.Button(words.Say("Guided game"))
	default:
		return
	}
	c.keys = slices.Insert(c.keys, 1, action)
	if sideBySide(f) { // a small window has room for two buttons, and the key line has this one
		c.buttons = slices.Insert(c.buttons, 0, button)
	}
}

// result is the score, in a window that has no column for it, then the counted score if that differs, and the place.
func (e *endPanel) result(f *ui.Frame) words.Text {
	var parts []words.Text
	if !sideBySide(f) {
		parts = append(parts, e.scoreText())
	}
	if e.session.HasUncountedPoints() {
		// Translators: the part of the score that counts for the high scores, as it was made before any help. Keep it short.
		counted := words.Say("Counted {score}")
		if sideBySide(f) {
			// Translators: a longer form of "Counted {score}". Best within 26 cells.
			counted = words.Say("Counted {score}, before help")
		}
		parts = append(parts, counted.With("score", words.Number(e.session.CountedScore())))
	}
	parts = append(parts, e.placeText())
	if sideBySide(f) {
		return words.List("\n", parts...)
	}
	return words.List(ui.Between, parts...)
}

func (s *screen) scoreText() words.Text {
	return words.Say("Score {score}").With("score", words.Number(s.session.State().Score))
}

// placeText is empty unless the place is known.
func (s *screen) placeText() words.Text {
	place, known := s.place()
	switch {
	case !known:
		return words.Text{}
	case !s.session.Practice() && s.session.CountedScore() == 0:
		// Translators: where a counted score of 0 would stand in the high scores, which it does not enter. Keep it short.
		return report.AtPlace(words.Say("0 would place {rank} of {total}"), place)
	case s.session.Practice():
		// Translators: where a practice game would stand in the high scores, if it counted. Keep it short.
		return report.AtPlace(words.Say("Would place {rank} of {total}"), place)
	}
	// Translators: where the game stands in the high scores. Keep it short.
	return report.AtPlace(words.Say("Place {rank} of {total}"), place)
}
