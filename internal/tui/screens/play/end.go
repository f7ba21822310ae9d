package play

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/coach"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// A player who is still typing moves hasn't seen the end. This pause says they have.
const typingPause = 500 * time.Millisecond

// endPanel stays for as long as a finished game does.
type endPanel struct {
	*screen
	justWon bool
	// lastMoveKey is when the player last typed a move, or zero once they have stopped.
	lastMoveKey time.Time
	// name is nil unless name entry is open. untouched is set until a key reaches the panel.
	name      *nameField
	untouched bool

	achievements achievements
	graded       *review.Review
	grading      ui.Job
}

func newEndPanel(s *screen, justWon bool) *endPanel {
	e := &endPanel{screen: s, justWon: justWon, lastMoveKey: s.Now(), untouched: true}
	e.offerName()
	s.readTable(e.offerName) // it may have been edited during the game
	e.achievements.find(s)
	if measure, _ := coach.MeasureOf(s.session.Rules(), s.session.State().Board); measure != coach.NoMeasure && s.session.CanUndo() {
		grader := s.Library.Grader(s.session.Played())
		s.Start(&e.grading, func(ctx context.Context) ui.Reply {
			graded, err := grader.Run(ctx)
			return func() {
				if err == nil {
					e.graded = &graded
				}
			}
		})
	}
	return e
}

// offerName opens name entry for the top ten. It also does while the place is
// unknown, as there no letter can do any harm.
func (e *endPanel) offerName() {
	if place, known := e.place(); e.untouched {
		if e.name = nil; e.session.NeedsName() && (!known || place.InTopTen()) {
			e.openName()
		}
	}
}

func (e *endPanel) openName() { e.name = newNameField(e.Env, e.session.Name()) }

func (e *endPanel) takes(msg tea.Msg, name ui.KeyName) bool {
	isMove := slices.ContainsFunc(boardpage.MoveKeys[:], func(b ui.Binding) bool { return b.Matches(name) })
	e.motion = boardpage.Motion{} // any key cuts a flourish short
	if isMove && e.Now().Sub(e.lastMoveKey) < typingPause {
		e.lastMoveKey = e.Now()
		return true
	}
	e.lastMoveKey, e.untouched = time.Time{}, false
	return e.name != nil && e.name.takes(msg, name)
}

func (e *endPanel) save() ui.Action {
	return enterKey.Saying("save").Does(func() {
		e.session.Enter(e.name.value())
		e.name, e.untouched = nil, false
		e.openScores()
	})
}

func (e *endPanel) openScores() { e.leaveFor("records", screens.Request{Session: e.session}) }

func (e *endPanel) skipName() ui.Action {
	return screens.BackKey.Saying("skip").Does(func() { e.name, e.untouched = nil, false })
}

func (e *endPanel) enterName() ui.Action {
	return enterKey.Saying("name").Does(func() {
		if e.untouched = false; e.session.NeedsName() {
			e.openName()
		} else {
			e.openScores()
		}
	})
}

func (e *endPanel) opens(key ui.Binding, name screens.Name) ui.Action {
	return key.Does(func() { e.leaveFor(name, screens.Request{Game: new(e.session.Played()), Review: e.graded}) })
}

func (e *endPanel) review() ui.Action {
	open := e.opens(reviewKey, "review")
	return reviewKey.Does(func() {
		var typed string
		if e.name != nil {
			typed = e.name.value()
		}
		e.session.Enter(typed)
		e.name, e.untouched = nil, false
		open.Do()
	})
}

func (e *endPanel) undo() ui.Action {
	return undoKey.Does(func() {
		text := "You go on in a practice game, from before the last move."
		if e.session.NeedsName() {
			text = "Your score is entered, and you go on in a practice game."
		}
		if e.session.CanUndo() {
			e.showPanel(newQuestion(e.screen, "Undo?", text, "Yes", func() { e.Play(e.session.Undo()) }))
		}
	})
}

func (e *endPanel) actions() []ui.Action {
	if e.name != nil {
		return []ui.Action{e.save(), e.skipName()}
	}
	return e.withCommon(e.enterName(), e.review(), e.undo(), e.opens(screens.ShareKey, "share"))
}

func (e *endPanel) content(f *ui.Frame) panelContent {
	c := panelContent{mood: boardview.Over, title: "Game over!", result: e.result(f), body: e.achievements.blocks(f)}
	if state := e.session.State(); e.justWon && state.OutOfMoves() {
		c.mood, c.title = boardview.Won, "You win! Game over!"
	} else if state.Won() && !state.OutOfMoves() {
		c.mood, c.title = boardview.Won, "You win!"
	}
	review, newGame := e.review().Button("Review"), e.newGame().Button("New Game")
	if e.name != nil {
		c.body = append(c.body, gapBeside(f), e.name.block(f), gapBeside(f), e.verdict(f).Optional(2))
		c.buttons = []ui.Button{e.save().Button("Save").AsMain(), review, newGame}
		c.keys = []ui.Action{e.save(), e.skipName()}
		return c
	}
	c.buttons = []ui.Button{review.AsMain(), newGame}
	c.keys = []ui.Action{e.review(), e.newGame(), e.opens(screens.ShareKey, "share"), e.undo(), e.otherMode(), e.Quit()}
	if name := e.session.Name(); name != "" {
		c.body = append(c.body, f.Words("Score goes under "+name, f.Palette.Dim))
	}
	if e.session.NeedsName() {
		c.buttons = append(c.buttons, e.enterName().Button("Enter name"))
		c.keys = slices.Insert(c.keys, 2, e.enterName())
	} else {
		c.keys = slices.Insert(c.keys, 3, e.shortcuts()...)
	}
	c.body = append(c.body, gapBeside(f), e.verdict(f).Optional(2))
	return c
}

// result is the place, and what the blocks above the panel don't show of the score.
func (e *endPanel) result(f *ui.Frame) string {
	var parts []string
	score, counted := e.session.State().Score, e.session.Counted()
	if !sideBySide(f) {
		parts = append(parts, fmt.Sprintf("Score %d", score))
	}
	if counted != score {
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

func (e *endPanel) verdict(f *ui.Frame) ui.Block {
	if e.graded == nil {
		return f.Words("", f.Palette.Text)
	}
	return f.Words(report.VerdictOf(*e.graded).Brief(), f.Palette.Text)
}
