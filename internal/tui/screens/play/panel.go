package play

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// panel is a message that leaves the board in view, and takes the keys.
type panel interface {
	// takes is offered each key before the actions are, as ui.TextInput describes.
	takes(tea.Msg, ui.KeyName) bool
	actions() []ui.Action
	content(*ui.Frame) panelContent
}

type panelContent struct {
	mood  boardview.Mood
	title string
	// result goes beside the title in a small window, and else under it.
	result  string
	body    []ui.Block
	buttons []ui.Button
	keys    []ui.Action
}

func (s *screen) drawPanel(f *ui.Frame, areas boardpage.Areas, c panelContent) {
	f.KeyLine(areas.Keys, c.keys...)
	if !sideBySide(f) {
		f.Heading(areas.Above, c.title, "")
		f.Left(ui.Row(areas.Above, 1), c.result, f.Palette.Text)
		ui.Stack(areas.Below, append(c.body, ui.Spring(), f.ButtonRow(c.buttons...).Optional(1))...)
		return
	}
	blocks := slices.Concat(s.scoreBlocks(f, areas), []ui.Block{ui.Gap(4), f.Words(c.title, f.Palette.Accent)})
	if c.result != "" {
		blocks = append(blocks, f.Words(c.result, f.Palette.Text))
	}
	blocks = append(append(blocks, c.body...), ui.Spring(), f.ButtonRow(c.buttons[0]))
	if f.ButtonRows() == 1 {
		blocks = append(blocks, ui.Gap(9))
	}
	blocks = append(blocks, f.ButtonRow(c.buttons[1:]...).Optional(1))
	ui.Stack(areas.Side, blocks...)
}

// gapBeside is an empty row that a small window does without.
func gapBeside(f *ui.Frame) ui.Block {
	if sideBySide(f) {
		return ui.Gap(5)
	}
	return ui.Fixed(0, func(image.Rectangle) {})
}

// question asks before something that can't be taken back. A move key answers
// no, and is played, so that a stray key costs a fast typist nothing.
type question struct {
	*screen
	title, text, yesLabel string
	agreed                func()
	// before is the panel to go back to, if any.
	before panel
}

func newQuestion(s *screen, title, text, yesLabel string, agreed func()) *question {
	return &question{screen: s, title: title, text: text, yesLabel: yesLabel, agreed: agreed, before: s.panel}
}

func newStartOverQuestion(s *screen) *question {
	return newQuestion(s, "Start over?", report.GiveUpTerms(s.session), "Start over", s.startOver)
}

func (q *question) takes(tea.Msg, ui.KeyName) bool { return false }

func (q *question) yes() ui.Action {
	return yesKey.Does(func() {
		q.panel = q.before
		q.agreed()
	})
}

func (q *question) no() ui.Action {
	return screens.BackKey.Saying("go back").Does(func() { q.panel = q.before })
}

func (q *question) actions() []ui.Action {
	return q.Common(append(boardpage.MoveActions(func(direction game.Direction) {
		if q.panel = q.before; q.panel == nil {
			q.move(direction)
		}
	}), q.yes(), q.no())...)
}

func (q *question) content(f *ui.Frame) panelContent {
	return panelContent{
		title: q.title, body: []ui.Block{gapBeside(f), f.Words(q.text, f.Palette.Text)},
		buttons: []ui.Button{q.yes().Button(q.yesLabel).AsMain(), q.no().Button("Go back")},
		keys:    []ui.Action{q.yes(), q.no(), q.Quit()},
	}
}
