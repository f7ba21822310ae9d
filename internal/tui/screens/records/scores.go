package records

import (
	"context"
	"errors"
	"slices"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/report"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

type scoresTab struct {
	screens.Env
	rules      game.Rules
	otherMode  ui.Action
	isAfterEnd bool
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
	// waiting is the index of the score that waits for its name, or -1.
	waiting int
}

func newScoresTab(env screens.Env, rules game.Rules) *scoresTab {
	t := &scoresTab{Env: env, rules: rules}
	t.load()
	return t
}

// load reads the table, and again once the scores that are on their way have come.
func (t *scoresTab) load() {
	entered := t.Profile.WhenScoresEntered()
	var isComplete bool
	select {
	case <-entered:
		isComplete = true
	default:
	}
	t.Await(func() ui.Reply {
		read := t.read()
		return func() {
			read()
			if !isComplete {
				t.Start(&t.entering, func(ctx context.Context) ui.Reply {
					select {
					case <-ctx.Done():
					case <-entered:
					}
					return t.read()
				})
			}
		}
	})
}

// unnamed is the game whose score is waiting for a name in this table, or nil.
func (t *scoresTab) unnamed() *session.Session { return t.Profile.Unnamed(t.rules) }

// read loads the table, and marks the score that waits for its name, else the row last entered, else the first.
// It reads the disk.
func (t *scoresTab) read() ui.Reply {
	read := sheet{waiting: -1}
	read.Table, read.err = t.Profile.Table(t.rules)
	marked := t.Profile.LastRow(t.rules, read.Table)
	return func() {
		if s := t.unnamed(); s != nil {
			entry := highscores.Entry{Name: s.Name(), Score: int64(s.CountedScore())}
			marked = read.Place(entry.Score).Rank - 1
			read.waiting = marked
			read.Entries = slices.Insert(read.Entries, marked, entry)
		}
		t.sheet = &read
		t.view(t.bestOnly, max(marked, 0))
	}
}

// marked is the index of the entry under the cursor.
func (t *scoresTab) marked() int { return t.indexOf(t.list.Chosen) }

func (t *scoresTab) indexOf(row int) int {
	if t.shown != nil {
		return t.shown[row]
	}
	return row
}

// view shows all entries or each name's best, with the cursor on an entry or the nearest above it.
func (t *scoresTab) view(bestOnly bool, marked int) {
	t.bestOnly = bestOnly
	t.shown = nil
	t.list = ui.List{HasCursor: true}
	if bestOnly {
		t.shown = t.sheet.BestOfEach()
		row, _ := slices.BinarySearch(t.shown, marked+1)
		marked = max(row-1, 0)
	}
	t.list.Reveal(marked)
}

// isSettled reports whether the table has every score that it can take for now.
func (t *scoresTab) isSettled() bool { return !t.entering.Running() || t.Profile.Failure() != nil }

func (t *scoresTab) toggleView() ui.Action {
	toggle := bestOfEachKey.Does(func() { t.view(!t.bestOnly, t.marked()) })
	if t.bestOnly {
		return toggle.Saying(words.Say("All scores"))
	}
	return toggle
}

// rename names the marked row.
func (t *scoresTab) rename() ui.Action {
	return renameKey.Does(func() {
		switch {
		case t.sheet.err != nil:
			t.Remark(words.Say("The table can't be read"))
		case len(t.sheet.Entries) == 0:
			t.Remark(words.Say("There is no score to rename"))
		case t.entering.Running():
			t.Remark(words.Say("Your score is still waiting for the table"))
		default:
			t.name = screens.NewNameField(t.Env, t.sheet.Entries[t.marked()].Name)
			t.Remark(words.Say("Type the name, then press {key}").With("key", t.Key(openKey)))
			if t.isWaitingMarked() {
				t.name.OnChange = t.unnamed().SetName
			}
		}
	}).WhenReady(t.isSettled())
}

func (t *scoresTab) isWaitingMarked() bool {
	return t.unnamed() != nil && t.marked() == t.sheet.waiting
}

func (t *scoresTab) saveName() {
	name := t.name.Name()
	marked := t.marked()
	t.name = nil
	if t.isWaitingMarked() {
		t.unnamed().SetName(name)
		t.unnamed().Enter()
		t.load()
		return
	}
	// The waiting score is listed below all equal scores, so it can't add to this row's Twins.
	row := t.sheet.Row(marked)
	if name == "" || name == row.Name {
		return
	}
	t.Await(func() ui.Reply {
		err := t.Profile.Rename(t.rules, row, name)
		read := t.read()
		return func() {
			read()
			t.view(t.bestOnly, max(min(marked, len(t.sheet.Entries)-1), 0))
			switch {
			case errors.Is(err, highscores.ErrEdited):
				t.Remark(words.Say("That row has been edited; no change made"))
			case errors.Is(err, highscores.ErrChangesAccess):
				t.Remark(words.Say("Not renamed, as that would change who owns the table or may use it. Edit the file instead."))
			case err != nil:
				t.Remark(words.Say("Not renamed: {cause}").With("cause", report.Cause(err)))
			}
		}
	})
}

func (t *scoresTab) namingActions() []ui.Action {
	cancel := func() {
		t.name = nil
		if t.isWaitingMarked() {
			t.unnamed().SetName("")
		}
	}
	save := openKey.Does(t.saveName).Saying(words.Say("save"))
	return []ui.Action{save, screens.BackKey.Does(cancel).Saying(words.Say("cancel"))}
}

// keys are those of the end panel underneath, if there is one, so that the table is no dead end.
func (t *scoresTab) keys() []ui.Action {
	if !t.isAfterEnd {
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

func (t *scoresTab) actions() []ui.Action {
	actions := append(t.keys(), t.rename(), t.toggleView())
	for _, scroll := range t.ListActions() {
		actions = append(actions, scroll.WhenReady(t.isSettled()))
	}
	if t.sheet != nil && t.isWaitingMarked() {
		actions = append(actions, openKey.Does(t.rename().Do))
	}
	return actions
}
