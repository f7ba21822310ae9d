package play

import (
	"fmt"
	"slices"
	"strings"

	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// endPanel is shown for as long as a finished game is on screen.
type endPanel struct {
	*screen
	justWon bool

	firstSentence string
	// lesson is the one that the verdict names, and isGrading is set until that is known.
	lesson review.LessonID
	// fromSound is where Play from here starts. It is nil unless the game was lost, and has been graded.
	fromSound *screens.Retry
	isGrading bool
}

func newEndPanel(s *screen, justWon bool) *endPanel {
	e := &endPanel{screen: s, justWon: justWon}
	s.withPlace(func(askName bool) {
		if askName {
			s.openName()
		}
	})
	s.findAchievements()
	if s.isCoached() && s.session.CanUndo() {
		e.isGrading = true
		s.Grade(s.session.Played(), nil, func(graded review.Review) {
			e.graded, e.firstSentence = &graded, report.Verdict(graded)[0]
			e.fromSound = screens.RetryOfLoss(s.session.Played(), graded)
			e.lesson, e.isGrading = graded.Verdict().Lesson, false
		})
	}
	return e
}

// leadsToNewGame reports whether the panel's advice, and so its main button, is a new game.
func (e *endPanel) leadsToNewGame() bool {
	return e.justWon && e.isReadyToPlayAlone() && !e.session.NeedsName()
}

func (e *endPanel) save() ui.Action {
	return enterKey.Does(func() {
		e.saveName()
		e.scores().Do()
	}).Saying("save")
}

func (e *endPanel) skip() ui.Action { return e.keepDefaultName(e.skipName) }

func (e *endPanel) enterName() ui.Action { return enterKey.Does(e.openName).Saying("name") }

func (e *endPanel) learn() ui.Action {
	learn := screens.LearnKey.Does(e.Sends(screens.OpenLesson{Rules: e.rules, ID: e.lesson, Retry: e.fromSound})).WhenReady(!e.isGrading)
	if e.lesson != review.NoLesson {
		return learn.Saying("lesson")
	}
	return learn
}

// isLost reports a lost game that has Play from here, or will have it once it is graded.
func (e *endPanel) isLost() bool {
	return e.fromSound != nil || e.isGrading && e.session.State().OutOfMoves()
}

func (e *endPanel) playFromHere() ui.Action {
	return screens.PlayFromKey.Does(func() {
		if e.fromSound == nil {
			return
		}
		e.enterScore()
		e.goOnWith(e.PlayFrom(*e.fromSound))
	}).WhenReady(!e.isGrading)
}

// goOnWith opens the game that follows this one. A finished second try is not worth coming back to, so it is replaced.
func (e *endPanel) goOnWith(open screens.OpenPlay) {
	if e.session.IsSecondTry() {
		e.Send(screens.Instead{Open: open})
		return
	}
	e.Send(open)
}

func (e *endPanel) undoLastMove() {
	e.goOnWith(screens.OpenPlay{Session: e.Profile.Play(e.session.Undo())})
}

func (e *endPanel) undo() ui.Action {
	return undoKey.Does(func() {
		text := "You go on in a practice game, from before the last move."
		if e.session.NeedsName() {
			text = "Your score is entered, and you go on in a practice game."
		}
		if e.session.CanUndo() {
			e.showPanel(newQuestion(e.screen, "Undo?", text, "Yes", e.undoLastMove))
		}
	})
}

func (e *endPanel) actions() []ui.Action {
	if e.name != nil {
		return []ui.Action{e.save(), e.skip()}
	}
	enter := enterKey.Does(e.review().Do)
	if e.session.NeedsName() {
		enter = e.enterName()
	} else if e.leadsToNewGame() {
		enter = enterKey.Does(e.startOver)
	}
	return e.withCommon(enter, e.learn(), e.review(), e.playFromHere(), e.undo(), e.share())
}

func (e *endPanel) content(f *ui.Frame) panelContent {
	c := panelContent{mood: boardview.Over, title: "Game over!", result: e.result(f), body: e.achievementBlocks(f)}
	if state := e.session.State(); e.justWon && state.OutOfMoves() {
		c.mood, c.title = boardview.Won, "You win! Game over!"
	} else if state.Won() && !state.OutOfMoves() {
		c.mood, c.title = boardview.Won, "You win!"
	}
	review, newGame := e.review().Button("Review"), e.newGame().Button("New Game")
	if e.name != nil {
		c.body = slices.Concat(c.body, e.nameBlocks(f))
		c.buttons = []ui.Button{e.save().Button("Save").AsMain(), review, newGame}
		c.keys = []ui.Action{e.save(), e.skip()}
		return c
	}
	review.Main = !e.session.NeedsName() // else Enter opens name entry
	if e.leadsToNewGame() {
		review.Main = false
		newGame.Main = true
		c.body = append(c.body, f.Words(tryAlone, f.Palette.Good))
	}
	c.buttons = []ui.Button{review, newGame}
	c.keys = []ui.Action{e.review(), e.newGame(), e.scores(), e.learn(), e.share(), e.undo(), e.otherMode(), e.wayOut()}
	retry := screens.PlayFromKey.Does(e.Sends(ui.Press("e"))) // a click presses the key, so it too waits for the grading
	if e.isLost() {
		c.keys = slices.Insert(c.keys, 1, retry)
	}
	if name := e.session.Name(); name != "" {
		c.body = append(c.body, f.Words("Score goes under "+name, f.Palette.Dim))
	}
	if e.session.NeedsName() && !e.isNameSkipped { // advice waits until the name is settled
		c.buttons = slices.Insert(c.buttons, 0, e.enterName().Button("Enter name").AsMain())
		return c
	}
	if e.isLost() {
		c.buttons = slices.Insert(c.buttons, 0, retry.Button("Play from here"))
	}
	if e.session.NeedsName() {
		c.keys = slices.Insert(c.keys, 3, e.enterName())
	}
	c.body = append(c.body, gapBeside(f), f.Words(e.firstSentence, f.Palette.Text).Optional(ui.DropLate))
	return c
}

// result is the place, and what the blocks above the panel don't show of the score.
func (e *endPanel) result(f *ui.Frame) string {
	var parts []string
	score, counted := e.session.State().Score, e.session.CountedScore()
	if !sideBySide(f) {
		parts = append(parts, fmt.Sprintf("Score %d", score))
	}
	if e.session.HasUncountedPoints() {
		parts = append(parts, fmt.Sprintf("Counted %d", counted))
	}
	if place, known := e.place(); known && e.session.Practice() {
		parts = append(parts, fmt.Sprintf("Would place %v", place))
	} else if known {
		parts = append(parts, fmt.Sprintf("Place %v", place))
	}
	if sideBySide(f) {
		return strings.Join(parts, "\n")
	}
	return strings.Join(parts, " · ")
}
