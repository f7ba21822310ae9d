package records

import (
	"context"
	"errors"
	"slices"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

type scoresTab struct {
	screens.Env
	rules     game.Rules
	otherMode ui.Action
	// sheet is nil until the table has been read.
	sheet *sheet
	// bestOnly hides all but each name's best. shown has the indexes of those.
	bestOnly bool
	shown    []int
	list     ui.List
	// name is nil unless the marked row is being named.
	name *screens.NameField
	// entering waits for the scores that are on their way into the table.
	entering ui.Job
}

// sheet is a table as it is shown.
type sheet struct {
	highscores.Table
	err error
	// last is the row that was last entered, if hasLast is set.
	last    highscores.Row
	hasLast bool
	// marked is the index of the score that waits for its name, else of the last row, else -1.
	marked int
}

func newScoresTab(env screens.Env, rules game.Rules, justSaved bool) *scoresTab {
	t := &scoresTab{Env: env, rules: rules}
	t.load(justSaved || t.finishedGame() != nil)
	return t
}

// load reads the table, and again once the scores that are on their way have come.
func (t *scoresTab) load(reveals bool) {
	entered := t.Player.Entered()
	var isComplete bool
	select {
	case <-entered:
		isComplete = true
	default:
	}
	t.Await(func() ui.Reply {
		read := t.read(reveals)
		return func() {
			read()
			if !isComplete {
				t.Start(&t.entering, func(ctx context.Context) ui.Reply {
					select {
					case <-ctx.Done():
					case <-entered:
					}
					return t.read(reveals)
				})
			}
		}
	})
}

// finishedGame is the game under this screen, if it has ended and is of these rules.
func (t *scoresTab) finishedGame() *session.Session {
	if s := t.Player.Current(); s != nil && s.Finished() && s.Rules() == t.rules {
		return s
	}
	return nil
}

// unnamed is that game if its score is waiting for a name, and else nil.
func (t *scoresTab) unnamed() *session.Session {
	if s := t.finishedGame(); s != nil && s.NeedsName() {
		return s
	}
	return nil
}

// read reads the disk.
func (t *scoresTab) read(reveals bool) ui.Reply {
	read := sheet{marked: -1}
	read.Table, read.err = t.Player.Table(t.rules)
	read.last, read.hasLast = t.Player.LastRow(t.rules)
	if read.hasLast {
		read.marked = read.last.IndexIn(read.Entries)
	}
	return func() {
		if s := t.unnamed(); s != nil {
			read.marked = read.Place(int64(s.CountedScore())).Rank - 1
			read.Entries = slices.Insert(read.Entries, read.marked, highscores.Entry{Name: s.Name(), Score: int64(s.CountedScore())})
		}
		t.sheet = &read
		t.view(t.bestOnly)
		if reveals && !t.bestOnly {
			t.list.Reveal(read.marked)
		}
	}
}

func (t *scoresTab) view(bestOnly bool) {
	t.bestOnly, t.shown, t.list = bestOnly, nil, (ui.List{})
	if bestOnly {
		t.shown = t.sheet.BestOfEach()
	}
}

// isSettled reports whether the table has every score that it can take for now.
func (t *scoresTab) isSettled() bool { return !t.entering.Running() || t.Player.Failure() != nil }

func (t *scoresTab) toggleView() ui.Action {
	key := bestOfEachKey
	if t.bestOnly {
		key = key.Saying("all scores")
	}
	return key.Does(func() { t.view(!t.bestOnly) })
}

// rename names the marked row.
func (t *scoresTab) rename() ui.Action {
	return renameKey.Does(func() {
		switch {
		case t.sheet.err != nil:
			t.Remark("The table can't be read")
		case t.unnamed() != nil:
			t.openName(t.unnamed().SetName, nil)
		case t.entering.Running():
			t.Remark("Your score is still waiting for the table")
		case !t.sheet.hasLast:
			t.Remark("No score of yours is here to rename")
		case t.sheet.marked < 0:
			t.Remark(rowWasEdited)
		default:
			t.openName(nil, func() { _ = t.renameTo(t.name.Name()) }) // nobody is left to tell
		}
	}).Once(t.isSettled())
}

const rowWasEdited = "That row has been edited; no change made"

func (t *scoresTab) openName(onChange func(string), onLeaving func()) {
	t.view(false)
	t.list.Reveal(t.sheet.marked)
	t.name = screens.NewNameField(t.Env, t.sheet.Entries[t.sheet.marked].Name)
	t.name.OnChange, t.name.OnLeaving = onChange, onLeaving
}

// renameTo reads the disk.
func (t *scoresTab) renameTo(name string) error {
	if name == "" || name == t.sheet.last.Name {
		return nil
	}
	return t.Player.Rename(t.rules, t.sheet.last, name)
}

func (t *scoresTab) saveName() {
	name, unnamed := t.name.Name(), t.unnamed()
	t.name = nil
	if unnamed != nil {
		unnamed.Enter()
		t.load(true)
		return
	}
	t.Await(func() ui.Reply {
		err := t.renameTo(name)
		read := t.read(true)
		return func() {
			read()
			if errors.Is(err, highscores.ErrEdited) {
				t.Remark(rowWasEdited)
			} else if err != nil {
				t.Remark("Not renamed: " + err.Error())
			}
		}
	})
}

func (t *scoresTab) namingActions() []ui.Action {
	return []ui.Action{openKey.Saying("save").Does(t.saveName), screens.BackKey.Saying("cancel").Does(func() {
		t.name = nil
		if t.unnamed() != nil {
			t.unnamed().SetName("")
		}
	})}
}

// afterTheEnd are keys of the end panel underneath, so that the table is no dead end.
func (t *scoresTab) afterTheEnd() []ui.Action {
	if t.finishedGame() == nil {
		return nil
	}
	onPanel := func(key ui.Binding) ui.Action {
		return key.Does(func() {
			t.Send(ui.Back{})
			t.Send(ui.Press(key.Keys()[0]))
		})
	}
	return []ui.Action{onPanel(newGameKey), onPanel(reviewKey)}
}

func (t *scoresTab) keys() []ui.Action { return t.afterTheEnd() }

func (t *scoresTab) actions() []ui.Action {
	actions := append(t.afterTheEnd(), t.rename(), t.toggleView())
	for _, scroll := range t.ListActions() {
		actions = append(actions, scroll.Once(t.isSettled()))
	}
	if t.unnamed() != nil {
		actions = append(actions, openKey.Does(t.rename().Do))
	}
	return actions
}
