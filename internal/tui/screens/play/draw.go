package play

import (
	"slices"

	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/ui"
)

// sideBySide reports whether the score and the buttons go beside the board.
func sideBySide(f *ui.Frame) bool { return f.Holds(64, 16) }

func (s *screen) Draw(f *ui.Frame) {
	scene := boardview.Scene{Board: s.session.State().Board}
	var content panelContent
	if s.panel != nil {
		content = s.panel.content(f)
		scene.Mood = content.mood
	} else if s.coaching.advice != nil {
		scene.Marked = s.coaching.advice.marked
	}
	areas, ok := s.layout(f).Arrange(f, s.session.Rules().Size)
	if !ok {
		return
	}
	s.motion.Draw(f, areas.Grid, scene)
	switch {
	case s.panel != nil:
		s.drawPanel(f, areas, content)
		return
	case sideBySide(f):
		ui.Stack(areas.Side, slices.Concat(s.scoreBlocks(f, areas), s.progressBlocks(f), s.controlBlocks(f))...)
	case s.coaching.advice != nil:
		s.drawHeader(f, areas.Above)
		bars := s.hintBars()
		ui.Stack(areas.Side, bars.Label(f).Optional(1), bars.Block(f))
		ui.Stack(areas.Below, f.Words(s.coaching.advice.why, f.Palette.Text))
	default:
		s.drawHeader(f, areas.Above)
		ui.Stack(areas.Below, ui.Gap(1), boardpage.DirectionPad(f, s.move).Optional(2), ui.Gap(3), f.ButtonRow(s.newGame().Button("New Game")).Optional(1))
	}
	f.SwipeArea = areas.Grid.Bounds()
	f.KeyLine(areas.Keys, s.keyLine(f)...)
}

func (s *screen) layout(f *ui.Frame) boardpage.Layout {
	size := f.Size()
	switch {
	case sideBySide(f):
		return boardpage.Layout{Side: max(23, size.X/5), Widest: max(26, size.X/4)}
	case s.panel != nil:
		return boardpage.Layout{Above: 2, Below: max(min(size.Y-3-s.session.Rules().Size, 4), 0), Fills: true}
	case s.coaching.advice != nil:
		return boardpage.Layout{Above: 2, Below: 4, Side: 15, Widest: 30, Fills: true}
	case size.Y >= 22:
		return boardpage.Layout{Above: 2, Below: 6}
	}
	return boardpage.Layout{Above: 2}
}

func (s *screen) keyLine(f *ui.Frame) []ui.Action {
	if s.coaching.autoplaying {
		return []ui.Action{
			autoplayKey.Does(s.toggleAutoplay), fasterKey.Does(func() { s.changeSpeed(+1) }), slowerKey.Does(func() { s.changeSpeed(-1) }), s.Quit(),
		}
	}
	undo, hint := undoKey.Does(s.undo), hintKey.Does(s.hint)
	if !f.Holds(78, 0) { // help has the rest, and takes clicks
		newGame := s.newGame()
		newGame.Binding = newGame.Saying("new")
		return slices.Concat([]ui.Action{newGame, undo, hint}, s.shortcuts(), []ui.Action{s.otherMode(), s.Quit(), s.openHelp()})
	}
	return slices.Concat([]ui.Action{undo, hint, s.otherMode()}, s.shortcuts(), []ui.Action{s.openHelp(), s.Quit()})
}

func (s *screen) hintBars() boardpage.Bars {
	return boardpage.Bars{Advice: s.coaching.advice.Advice, Click: s.move}
}

// controlBlocks are the buttons, or the hint that takes their place.
func (s *screen) controlBlocks(f *ui.Frame) []ui.Block {
	newGame := f.ButtonRow(s.newGame().Button("New Game"))
	if s.coaching.advice != nil {
		bars := s.hintBars()
		return []ui.Block{
			ui.Gap(4), bars.Label(f), bars.Block(f), ui.Gap(5), f.Words(s.coaching.advice.why, f.Palette.Text), ui.Spring(), newGame.Optional(8),
		}
	}
	// The space under the pad keeps a stray click off New Game.
	return []ui.Block{ui.Spring(), boardpage.DirectionPad(f, s.move), ui.Gap(2), newGame}
}
