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
func (s *screen) Field() *screens.NameField { return s.name }

// openName opens name entry. Every edit is passed to the session, so the name is kept however the player leaves.
func (s *screen) openName() {
	s.name = screens.NewNameField(s.Env, s.session.Name())
	s.name.OnChange = s.session.SetName
}

// skipName closes name entry, and goes back to the default name.
func (s *screen) skipName() {
	s.session.SetName("")
	s.name = nil
	s.isNameSkipped = true
}

// keepDefaultName is Esc at name entry. It names the name, so that nobody takes it for "don't save".
func (s *screen) keepDefaultName(do func()) ui.Action {
	// Translators: on the key line; the score stays under the name that it has.
	return screens.BackKey.Does(do).Saying(words.Say("keep {name}").With("name", s.shortOwner()))
}

func (s *screen) shortOwner() words.Text {
	const widest = 9
	return report.Inert(ansi.Truncate(s.session.Owner(), widest, "…"))
}

// saveName enters the score under just what the field holds.
func (s *screen) saveName() {
	s.session.SetName(s.name.Name())
	s.enterScore()
}

// enterScore closes name entry, if it is open, and sends the score to the table.
func (s *screen) enterScore() {
	s.session.Enter()
	s.name = nil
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
		s.name.Draw(f, row)
	})
	return []ui.Block{gapBeside(f), field, s.name.Choices(f).Optional(ui.DropLast)}
}

// wonGamePanel takes the name for a won game that is given up for a new one.
type wonGamePanel struct{ *screen }

func (p wonGamePanel) next() { p.Play(p.Profile.Deal(p.rules)) }

func (p wonGamePanel) actions() []ui.Action {
	save := func() {
		p.saveName()
		p.next()
		p.leaveFor(screens.OpenRecords{Rules: p.rules})
	}
	skip := func() {
		p.skipName()
		p.next()
	}
	return []ui.Action{enterKey.Does(save).Saying(words.Say("save")), p.keepDefaultName(skip)}
}

func (p wonGamePanel) content(f *ui.Frame) panelContent {
	actions := p.actions()
	// Translators: a button; the score stays under the name that it has. Keep it short.
	keep := words.Say("Keep {name}").With("name", p.shortOwner())
	return panelContent{
		mood: boardview.Won, title: words.Say("A won game"), result: p.placeText(), body: p.nameBlocks(f), keys: actions,
		buttons: []ui.Button{actions[0].Button(words.Say("Save")).AsMain(), actions[1].Button(keep)},
	}
}
