package play

import (
	"image"
	"slices"

	"game2048/internal/game"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// sideBySide reports whether the score and the buttons go beside the board.
func sideBySide(f *ui.Frame) bool { return f.Holds(64, 16) }

func (s *screen) Draw(f *ui.Frame) {
	scene := boardview.Scene{Board: s.session.State().Board}
	var content panelContent
	if s.panel != nil {
		content = s.panel.content(f)
		scene.Mood = content.mood
	} else if s.coaching.hint != nil {
		scene.Marked = s.coaching.hint.marked
	}
	areas, ok := s.layout(f).Arrange(f, s.rules.Size)
	if !ok {
		return
	}
	motion := s.motion
	if s.panel != nil && f.LastInput.After(motion.Since) { // input at a panel ends the last move's animation
		motion = boardpage.Motion{}
	}
	motion.Draw(f, areas.Grid, scene)
	switch {
	case s.panel != nil:
		s.drawPanel(f, areas, content)
		return
	case sideBySide(f):
		s.drawSide(f, areas)
	default:
		s.drawAround(f, areas)
	}
	f.SwipeArea = areas.Grid.Bounds()
	f.KeyLine(areas.Keys, s.keyLine(f)...)
}

// hasPadBelow reports whether a narrow window has room for buttons under the board.
func hasPadBelow(f *ui.Frame) bool { return f.Holds(0, 22) }

func (s *screen) layout(f *ui.Frame) boardpage.Layout {
	size := f.Size()
	hinting := s.coaching.hint != nil || s.coaching.hintsStayOn
	switch {
	case sideBySide(f):
		return boardpage.Layout{Side: max(23, size.X/5), Widest: max(26, size.X/4)}
	case s.panel != nil:
		return boardpage.Layout{Above: 2, Below: max(min(size.Y-3-s.rules.Size, 5), 0), Fills: true, Anchored: hasPadBelow(f)}
	case hasPadBelow(f) && hinting:
		return boardpage.Layout{Above: 2, Below: 6, Side: 15, Widest: 30, Anchored: true}
	case hasPadBelow(f):
		return boardpage.Layout{Above: 2, Below: 6, Anchored: true}
	case hinting:
		return boardpage.Layout{Above: 2, Below: 4, Side: 15, Widest: 30, Fills: true}
	}
	return boardpage.Layout{Above: 2}
}

// WindowFor returns the smallest window that holds a game of these rules, and whether the present one does.
func WindowFor(f *ui.Frame, rules game.Rules) (needed image.Point, fits bool) {
	needed = (&screen{rules: rules}).layout(f).Needs(f, rules.Size)
	return needed, f.Holds(needed.X, needed.Y)
}

// drawSide gives the buttons the foot of the column, so that a hint doesn't move them.
// Only a hint that has no other room takes rows from them.
func (s *screen) drawSide(f *ui.Frame, areas boardpage.Areas) {
	buttons := s.buttonBlocks(f)
	rowsAbove := areas.Side.Dy() - ui.Height(areas.Side.Dx(), buttons...)
	above, below := ui.CutTop(areas.Side, max(rowsAbove, s.hintRows(f, areas.Side.Dx())))
	f.Stack(below, buttons...)
	if s.coaching.hint == nil {
		f.Stack(above, slices.Concat(s.scoreBlocks(f, areas), s.progressBlocks(f))...)
		return
	}
	blocks := slices.Concat(s.scoreBlocks(f, areas), s.progressBlocks(f), []ui.Block{ui.Gap(ui.DropMidway)}, s.hintBlocks(f))
	if ui.Height(above.Dx(), blocks...) > above.Dy() {
		blocks = slices.Concat(s.briefScoreBlocks(f), []ui.Block{ui.Gap(ui.DropMidway)}, s.hintBlocks(f))
	}
	f.Stack(above, blocks...)
}

// drawAround is for a window with no room for a column beside the board.
func (s *screen) drawAround(f *ui.Frame, areas boardpage.Areas) {
	s.drawHeader(f, areas.Above)
	hasPad := hasPadBelow(f) && s.hintRows(f, areas.Side.Dx()) <= areas.Side.Dy()
	if hasPad {
		f.Stack(areas.Below, append([]ui.Block{ui.Gap(ui.DropLast)}, s.buttonBlocks(f)...)...)
	}
	switch {
	case s.coaching.hint == nil:
	case hasPad:
		f.Stack(areas.Side, s.hintBlocks(f)...)
	default:
		bars := s.hintBars()
		f.Stack(areas.Side, bars.Label(f).Optional(ui.DropLast), bars.Block(f))
		f.Stack(areas.Below, f.Words(s.coaching.hint.why, f.Palette.Text))
	}
}

func (s *screen) keyLine(f *ui.Frame) []ui.Action {
	if s.coaching.autoplaying {
		return []ui.Action{autoplayKey.Does(s.toggleAutoplay), s.faster(), s.slower(), s.Quit()}
	}
	undo := []ui.Action{undoKey.Does(s.undo)}
	var hint, guide []ui.Action
	if s.canCoachJudge() {
		hint = []ui.Action{s.hintAction()}
		guide = []ui.Action{screens.GuideKey.Does(s.toggleGuide)}
	}
	switch {
	case s.session.IsSecondTry():
		return slices.Concat(undo, hint, guide, []ui.Action{s.options(f), s.openHelp(), s.Quit(), s.back()})
	case !f.Holds(78, 0): // the keys that don't fit are in the help, where they can be clicked
		rest := []ui.Action{s.options(f), s.scores(), s.learn(), s.otherMode(), s.Quit(), s.openHelp()}
		newGame := s.newGame().Saying(words.SayAs("new game, in a narrow window", "new"))
		return slices.Concat([]ui.Action{newGame}, undo, hint, rest)
	}
	otherMode := s.otherMode().Yielding() // the options lead there too
	rest := []ui.Action{otherMode, s.scores(), s.learn(), s.options(f), s.openHelp().Staying(), s.Quit()}
	return slices.Concat(undo, hint, rest)
}

// options is always on the key line. In any language but English it adds "EN", for someone who can't read that language.
func (s *screen) options(f *ui.Frame) ui.Action {
	options := s.openOptions().Staying()
	if f.Language.Code() != words.EnglishCode {
		return options.Saying(words.List("/", options.Brief, words.Verbatim("EN")))
	}
	return options
}

func (s *screen) hintAction() ui.Action {
	hint := hintKey.Does(s.toggleHint)
	if s.coaching.showsHints() {
		// Translators: on the key line; the key turns hints off.
		return hint.Saying(words.Say("no hint"))
	}
	return hint
}

func (s *screen) hintBars() boardpage.Bars {
	bars := boardpage.Bars{Hint: s.coaching.hint.Hint, Role: boardpage.Held, Click: s.move}
	if s.coaching.held != nil {
		bars.Played = &s.coaching.held.Move
	}
	return bars
}

func (s *screen) hintBlocks(f *ui.Frame) []ui.Block {
	bars := s.hintBars()
	return []ui.Block{bars.Label(f), bars.Block(f), ui.Gap(ui.DropEarly), f.Words(s.coaching.hint.why, f.Palette.Text)}
}

// hintRows is the least that the hint needs in a column, or 0 if there is no hint.
func (s *screen) hintRows(f *ui.Frame, width int) int {
	if s.coaching.hint == nil {
		return 0
	}
	return ui.LeastHeight(width, s.hintBlocks(f)...)
}

// buttonBlocks have a space under the pad, which keeps a stray click off New Game.
func (s *screen) buttonBlocks(f *ui.Frame) []ui.Block {
	var advised game.Moves
	if hint := s.coaching.hint; hint != nil {
		advised = game.Moves{hint.Best}
	}
	pad := boardpage.DirectionPad(f, s.move, advised...)
	return []ui.Block{pad, ui.Gap(ui.DropLate), f.ButtonRow(s.newGame().Button(words.Say("New Game"))).Optional(ui.DropLast)}
}
