package boardpage

import (
	"image"
	"slices"

	"game2048/internal/game"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// Page is a page on which the coach talks about a board: a review, a drill, or a puzzle.
type Page struct {
	Title, Facts words.Text
	// Lead is the sentence under the heading.
	Lead      words.Text
	LeadStyle canvas.Style

	Scene  boardview.Scene
	Motion Motion
	// TakesMoves lets the board be swiped.
	TakesMoves bool

	// Caption, if set, is the row over the bars.
	Caption func(row image.Rectangle)
	// Bars may be nil, and Instead then takes their place.
	Bars    *Bars
	Instead []ui.Block
	Text    words.Text
	// FullerText, if set, takes the place of Text where there is room beside the board.
	FullerText words.Text
	// More shows only beside the board.
	More    []ui.Block
	Buttons []ui.Button
	// KeepsButtons shows them in a narrow window even if the key line has their keys.
	KeepsButtons bool
	// Under shows only in a narrow window, under the text.
	Under []ui.Block
	// Chart, if set, goes under the board.
	Chart func(area image.Rectangle)
	Keys  []ui.Action
}

// Draw lays the page out for the window.
func (p Page) Draw(f *ui.Frame) {
	areas, ok := p.arrange(f)
	if !ok {
		return
	}
	heading, lead := ui.CutTop(areas.Above, 1)
	f.Heading(heading, p.Title, p.Facts)
	f.Paragraph(lead, p.Lead, p.LeadStyle)
	p.Motion.Draw(f, areas.Grid, p.Scene)
	if p.TakesMoves {
		f.SwipeArea = areas.Grid.Bounds()
	}
	keys := f.KeyLine(areas.Keys, p.Keys...)
	if IsWide(f) {
		p.drawBeside(f, areas)
	} else {
		p.drawAround(f, areas, keys)
	}
}

// drawBeside has all but the chart in a column beside the board.
func (p Page) drawBeside(f *ui.Frame, areas Areas) {
	side := []ui.Block{ui.Gap(ui.DropFirst)}
	if p.Caption != nil {
		side = append(side, ui.Fixed(1, p.Caption), ui.Gap(ui.DropFirst))
	}
	bars := p.Instead
	if p.Bars != nil {
		bars = []ui.Block{p.Bars.Label(f), p.Bars.Block(f)}
	}
	sentences := []ui.Block{ui.Gap(ui.DropLate), f.WordsOrMore(p.Text, p.FullerText, f.Palette.Text)}
	buttons := []ui.Block{ui.Spring(), f.ButtonRow(p.Buttons...).Optional(ui.DropLate)}
	f.Stack(areas.Side, slices.Concat(side, bars, sentences, p.More, buttons)...)
	if p.Chart != nil {
		p.Chart(areas.Below)
	}
}

// drawAround has only the bars beside the board. The key line stands in for the buttons, unless it lacks one of their keys.
func (p Page) drawAround(f *ui.Frame, areas Areas, keys []ui.Action) {
	bars := p.Instead
	if p.Bars != nil {
		bars = []ui.Block{p.Bars.Label(f).Optional(ui.DropLast), p.Bars.Block(f)}
	}
	f.Stack(areas.Side, bars...)
	var below []ui.Block
	if p.Caption != nil {
		below = append(below, ui.Fixed(1, p.Caption).Optional(ui.DropLast))
	}
	below = append(below, f.Words(p.Text, f.Palette.Text))
	below = append(below, p.Under...)
	lacksKey := slices.ContainsFunc(p.Buttons, func(b ui.Button) bool { return !b.IsAmong(keys) })
	switch {
	case p.KeepsButtons:
		below = append(below, ui.Spring(), f.ButtonRow(p.Buttons...))
	case lacksKey:
		below = append(below, ui.Spring(), f.ButtonRow(p.Buttons...).Optional(ui.DropLate))
	}
	if p.Chart != nil {
		below = append(below, ui.Spring(), ui.Fixed(4, p.Chart).Optional(ui.DropMidway))
	}
	f.Stack(areas.Below, below...)
}

// AddPad gives the page the four direction buttons. Any that is advised has the accent colour.
func (p *Page) AddPad(f *ui.Frame, move func(game.Direction), advised ...game.Direction) {
	if IsWide(f) {
		p.More = []ui.Block{ui.Spring(), DirectionPad(f, move, advised...)}
	} else {
		p.Instead = []ui.Block{DirectionPad(f, move, advised...)}
	}
}

// arrange gives the lead more rows if it needs them. A narrow window takes them from under the board.
func (p Page) arrange(f *ui.Frame) (Areas, bool) {
	layout := p.layout(f)
	areas, ok := layout.Arrange(f, p.Scene.Board.Size())
	lacking := 1 + len(ui.Wrap(f.Say(p.Lead), areas.Above.Dx())) - layout.Above
	if !ok || lacking <= 0 {
		return areas, ok
	}
	layout.Above += lacking
	if !IsWide(f) {
		layout.Below = max(layout.Below-lacking, 0)
	}
	return layout.Arrange(f, p.Scene.Board.Size())
}

func (p Page) layout(f *ui.Frame) Layout {
	size := f.Size()
	lead := 2
	if p.Lead.IsEmpty() {
		lead = 0
	}
	switch {
	case !IsWide(f) && p.Chart != nil && size.Y >= 18:
		return Layout{Above: 1 + lead, Below: 10 - lead, Side: 15, Widest: 30, Fills: true}
	case !IsWide(f):
		return Layout{Above: 1 + lead, Below: 6 - lead, Side: 15, Widest: 30, Fills: true}
	case p.Chart == nil:
		return Layout{Above: 2, Side: max(27, size.X/4), Widest: 48}
	case size.X >= 110:
		return Layout{Above: 1, Below: min(size.Y/5, 10), Side: 44, Widest: 56}
	}
	return Layout{Above: 1, Below: size.Y / 6, Side: 35, Widest: 50}
}
