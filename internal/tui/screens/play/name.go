package play

import (
	"image"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/report"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// Field is the name field, while name entry is open.
func (s *screen) Field() *screens.NameField { return s.nameField }

// openName opens name entry. Every edit is passed to the session, so the name is kept however the player leaves.
func (s *screen) openName() {
	s.nameField = screens.NewNameField(s.Env, s.session.Name())
	s.nameField.OnChange = s.session.SetName
}

// skipName closes name entry, and goes back to the default name.
func (s *screen) skipName() {
	s.session.SetName("")
	s.nameField = nil
	s.isNameSkipped = true
}

// keepDefaultName is Esc at name entry. Its label shows the default name, so that nobody takes it for "don't save".
func (s *screen) keepDefaultName(do func()) ui.Action {
	// Translators: on the key line; the score stays under the name that it has.
	return screens.BackKey.Does(do).Saying(words.Say("keep {name}").With("name", s.shortOwner()))
}

func (s *screen) shortOwner() words.Text {
	const widest = 9
	return report.Inert(ansi.Truncate(s.session.Owner(), widest, "…"))
}

// saveName enters the score under the name in the field, even one such as "q" that the field takes for a stray key.
func (s *screen) saveName() {
	s.session.SetName(s.nameField.Name())
	s.enterScore()
}

// enterScore closes name entry, if it is open, and sends the score to the table.
func (s *screen) enterScore() {
	s.session.Enter()
	s.nameField = nil
}

func (s *screen) nameBlocks(f *ui.Frame) []ui.Block {
	rows := 1
	if sideBySide(f) {
		rows = 2
	}
	field := ui.Fixed(rows, func(area image.Rectangle) {
		row := f.Left(area, ui.Padded(0, words.Say("Your name"), 1), f.Palette.Dim)
		if rows > 1 {
			row = ui.Row(area, 1)
		}
		s.nameField.Draw(f, row)
	})
	return []ui.Block{gapBeside(f), field, s.nameField.Choices(f).Optional(ui.DropLast)}
}

// givenUpWinPanel takes the name for a won game that is given up for a new one.
type givenUpWinPanel struct{ *screen }

func (p givenUpWinPanel) startNewGame() { p.Play(p.Profile.Deal(p.rules)) }

func (p givenUpWinPanel) save() ui.Action {
	return enterKey.Does(func() {
		p.saveName()
		p.startNewGame()
		p.leaveFor(screens.OpenRecords{Rules: p.rules}) // above the new game, so that Esc leads there
	}).Saying(words.Say("save"))
}

func (p givenUpWinPanel) skip() ui.Action {
	return p.keepDefaultName(func() {
		p.skipName()
		p.startNewGame()
	})
}

func (p givenUpWinPanel) actions() []ui.Action { return []ui.Action{p.save(), p.skip()} }

func (p givenUpWinPanel) content(f *ui.Frame) panelContent {
	// Translators: a button; the score stays under the name that it has. Keep it short.
	keep := words.Say("Keep {name}").With("name", p.shortOwner())
	return panelContent{
		mood: boardview.Won, title: words.Say("A won game"), result: p.placeText(), body: p.nameBlocks(f), keys: p.actions(),
		buttons: []ui.Button{p.save().Button(words.Say("Save")).AsMain(), p.skip().Button(keep)},
	}
}
