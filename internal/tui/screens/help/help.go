// Package help is the screen of the rules and of every key.
package help

import (
	"image"
	"runtime"
	"slices"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// Translators: the keys are those listed on the screen. Keep --keys azerty as it is.
var mouseAndKeyboard = words.Say("Buttons and keys take a click, and a drag on the board is a move. " +
	"On an AZERTY keyboard, start with --keys azerty.")

type screen struct {
	screens.Env
	rules    game.Rules
	sections []section
	list     ui.List
}

type section struct {
	screens.HelpSection
	// live keys can be clicked, as they work on the screen underneath.
	live bool
}

// New puts first the section of the screen underneath.
func New(env screens.Env, rules game.Rules, sections []screens.HelpSection, underneath screens.HelpSection) ui.Screen {
	// Translators: the heading of the keys that work on every screen.
	common := section{HelpSection: screens.HelpSection{Title: words.Say("Everywhere"), Keys: everywhere()}, live: true}
	s := &screen{Env: env, rules: rules, sections: []section{common}}
	for _, part := range sections {
		if part.Title.String() == underneath.Title.String() {
			s.sections = slices.Insert(s.sections, 0, section{HelpSection: part, live: true})
		} else {
			s.sections = append(s.sections, section{HelpSection: part})
		}
	}
	return s
}

func everywhere() []ui.Binding {
	quit := ui.Bind("q", "q ctrl+c", words.Text{}, screens.QuitKey.About)
	// Translators: in the help; the key draws the screen again.
	redraw := ui.Bind("ctrl+l", "ctrl+l", words.Text{}, words.Say("Redraw"))
	keys := []ui.Binding{screens.HelpKey, screens.OptionsKey, screens.ThemeKey}
	if runtime.GOOS != "windows" {
		// Translators: in the help; the key stops the program and goes back to the shell.
		keys = append(keys, ui.Bind("ctrl+z", "ctrl+z", words.Text{}, words.Say("Suspend")))
	}
	return append(keys, screens.BackKey, quit, redraw)
}

func (s *screen) Actions() []ui.Action {
	return s.Common(append(s.ListActions(), screens.HelpKey.Does(s.Sends(ui.Back{})))...)
}

func (s *screen) Draw(f *ui.Frame) {
	// Translators: on the key line; the arrows scroll to more of the help.
	more := ui.Bind("", "↑↓", words.SayAs("scroll on", "more"), words.Text{}).Does(s.Sends(ui.Press("pgdown")))
	page := f.Page(image.Pt(116, 44), more, s.Quit(), s.Back())
	heading, body := ui.CutTop(page, 1)
	// Translators: the title of the screen of rules and keys.
	f.Heading(heading, words.Say("Help"), report.Title(s.rules))
	rows := s.ruleRows(f, body.Dx()-2)
	for _, part := range s.sections {
		rows = append(rows, nil)
		rows = append(rows, s.keyRows(f, part, body.Dx()-2)...)
	}
	rows = append(rows, nil)
	rows = append(rows, textRows(f, mouseAndKeyboard, body.Dx()-2)...)
	from, to := s.list.Visible(f, body, len(rows))
	body.Max.X -= 2
	for i, draw := range rows[from:to] {
		if draw != nil {
			draw(ui.Row(body, i))
		}
	}
}

// row draws one row of the page, which is blank if it is nil.
type row func(image.Rectangle)

func textRows(f *ui.Frame, text words.Text, width int) (rows []row) {
	for _, line := range ui.Wrap(f.Say(text), width) {
		rows = append(rows, func(area image.Rectangle) { f.Left(area, words.Verbatim(line), f.Palette.Text) })
	}
	return rows
}

func (s *screen) ruleRows(f *ui.Frame, width int) []row {
	rules := words.Say("A move slides every tile. Equal tiles merge and score their sum, and then a new 2 or 4 appears. "+
		"Make {goal} before you run out of moves.").With("goal", words.Of(s.rules.Goal))
	picture := func(area image.Rectangle) { drawMove(f, area) }
	return slices.Concat([]row{nil, picture, nil}, textRows(f, rules, width))
}

// drawMove draws a row before and after a move. It leaves out the empty cells if it has no room for them.
func drawMove(f *ui.Frame, area image.Rectangle) {
	// Translators: the move Left, between pictures of a row before and after it. At most 7 cells.
	area = f.Left(drawTiles(f, area, 1, 1, 2, 2), words.SayAs("move, in a picture", "left"), f.Palette.Dim)
	area = drawTiles(f, f.Left(area, words.Verbatim(" → "), f.Palette.Accent), 2, 3)
	if area.Dx() >= len("[.] [.]") {
		drawTiles(f, area, game.Empty, game.Empty)
	}
}

func drawTiles(f *ui.Frame, area image.Rectangle, tiles ...game.Tile) image.Rectangle {
	for _, tile := range tiles {
		switch {
		case tile == game.Empty:
			area = f.Left(area, words.Verbatim(" · "), f.Palette.Dot)
		case f.NoColor():
			area = f.Left(area, words.Verbatim("["+tile.String()+"]"), f.Palette.Bright)
		default:
			area = f.Left(area, words.Verbatim(" "+tile.String()+" "), f.Palette.Tile(tile))
		}
		_, area = ui.CutLeft(area, 1)
	}
	return area
}

func (s *screen) keyRows(f *ui.Frame, part section, width int) []row {
	const keyWidth, narrowest = 11, 36
	columnWidth := narrowest
	for _, key := range part.Keys {
		columnWidth = max(columnWidth, keyWidth+f.WidthOf(key.About)+1)
	}
	columns := max(width/columnWidth, 1)
	height := (len(part.Keys) + columns - 1) / columns
	rows := []row{func(area image.Rectangle) { f.Left(area, part.Title, f.Palette.Bright) }}
	rows = append(rows, textRows(f, part.Note, width)...)
	for line := range height {
		rows = append(rows, func(area image.Rectangle) {
			for i := line; i < len(part.Keys); i += height {
				var item image.Rectangle
				item, area = ui.CutLeft(area, width/columns)
				keys, about := ui.CutLeft(item, keyWidth)
				f.Left(keys, words.Verbatim(f.Keys(part.Keys[i].Shown)), f.Palette.Accent)
				f.Left(about, part.Keys[i].About, f.Palette.Dim)
				if part.live {
					f.Clickable(item, func() {
						s.Send(ui.Back{})
						s.Send(ui.Press(part.Keys[i].Keys()[0]))
					})
				}
			}
		})
	}
	return rows
}
