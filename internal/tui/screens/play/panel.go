package play

import (
	"image"
	"slices"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// panel is a message that leaves the board in view, and takes the keys.
type panel interface {
	actions() []ui.Action
	content(*ui.Frame) panelContent
}

type panelContent struct {
	mood  boardview.Mood
	title words.Text
	// result goes beside the title in a small window, and else under it.
	result  words.Text
	body    []ui.Block
	buttons []ui.Button
	keys    []ui.Action
}

func (s *screen) drawPanel(f *ui.Frame, areas boardpage.Areas, c panelContent) {
	f.KeyLine(areas.Keys, c.keys...)
	if !sideBySide(f) {
		f.Heading(areas.Above, c.title, words.Text{})
		f.Left(ui.Row(areas.Above, 1), c.result, f.Palette.Text)
		f.Stack(areas.Below, append(c.body, ui.Spring(), f.ButtonRow(c.buttons...).Optional(ui.DropLast))...)
		return
	}
	blocks := s.scoreBlocks(f, areas)
	if s.session.Practice() && s.session.State().Score > s.session.Best() { // or else Best would look wrong
		blocks = append(blocks, f.Words(practiceLabel, f.Palette.Good).Optional(ui.DropEarly))
	}
	blocks = append(blocks, ui.Gap(ui.DropMidway), f.Words(c.title, f.Palette.Accent))
	if !c.result.IsEmpty() {
		blocks = append(blocks, f.Words(c.result, f.Palette.Text))
	}
	blocks = append(blocks, c.body...)
	blocks = append(blocks, ui.Spring())
	// The first of three buttons gets a row of its own. The other two take the row that New Game has during play,
	// so that a late click on a direction button misses them.
	if len(c.buttons) > 2 {
		blocks = append(blocks, f.ButtonRow(c.buttons[0]))
		c.buttons = c.buttons[1:]
		if f.ButtonRows() == 1 {
			blocks = append(blocks, ui.Gap(ui.DropFirst))
		}
	}
	f.Stack(areas.Side, append(blocks, f.ButtonRow(c.buttons...))...)
}

// gapBeside is an empty row that a small window does without.
func gapBeside(f *ui.Frame) ui.Block {
	if sideBySide(f) {
		return ui.Gap(ui.DropEarly)
	}
	return ui.Fixed(0, func(image.Rectangle) {})
}

// question asks before something that can't be taken back. Enter answers yes. A move key answers no, so
// that a stray key doesn't stop a fast typist.
type question struct {
	*screen
	title, text, yesLabel words.Text
	agreed                func()
	// before is the panel to go back to, if any.
	before panel
	// owners, unless nil, offers other names for the game's score.
	owners *screens.NamePicker
}

func newQuestion(s *screen, title, text, yesLabel words.Text, agreed func()) *question {
	return &question{screen: s, title: title, text: text, yesLabel: yesLabel, agreed: agreed, before: s.panel}
}

func newStartOverQuestion(s *screen) *question {
	// Translators: a question and its button, for giving this game up and starting a new one. The button has 11 cells.
	q := newQuestion(s, words.Say("Start over?"), report.GiveUpTerms(s.session), words.Say("Start over"), s.startOver)
	if !s.session.Practice() && s.session.CountedScore() > 0 {
		q.owners = screens.NewNamePicker(s.Env)
	}
	return q
}

func (q *question) yes() ui.Action {
	return screens.YesKey.Does(func() {
		q.panel = q.before
		q.agreed()
	})
}

func (q *question) no() ui.Action {
	return screens.BackKey.Does(func() {
		q.panel = q.before
		q.hintIfOn()
	}).Saying(words.Say("go back"))
}

func (q *question) actions() []ui.Action {
	goBack := boardpage.MoveActions(func(game.Direction) { q.no().Do() })
	return q.Common(slices.Concat(goBack, []ui.Action{q.yes(), enterKey.Does(q.yes().Do), q.no()}, q.ownerActions())...)
}

func (q *question) setOwner(name string) {
	q.session.SetOwner(name)
	q.text = report.GiveUpTerms(q.session)
}

// ownerActions has the key that picks the next name, unless there is no other name for the game's score to go under.
func (q *question) ownerActions() []ui.Action {
	if q.owners == nil || q.owners.After(q.session.Owner()) == q.session.Owner() {
		return nil
	}
	return []ui.Action{ownerKey.Does(func() { q.setOwner(q.owners.After(q.session.Owner())) })}
}

func (q *question) content(f *ui.Frame) panelContent {
	body := []ui.Block{gapBeside(f), f.Words(q.text, f.Palette.Text)}
	if q.owners != nil {
		body = append(body, q.owners.Block(f, q.session.Owner(), q.setOwner).Optional(ui.DropLast))
	}
	return panelContent{
		title: q.title, body: body,
		buttons: []ui.Button{q.yes().Button(q.yesLabel).AsMain(), q.no().Button(words.Say("Go back"))},
		keys:    slices.Concat([]ui.Action{q.yes(), q.no()}, q.ownerActions(), []ui.Action{q.Quit()}),
	}
}
