package options

import (
	"image"
	"slices"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/theme"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// indent leaves room for the mark of the row that has the keys.
const indent = 2

func (s *screen) Draw(f *ui.Frame) {
	// Translators: on the key line of the options; the arrows choose among them.
	choose := ui.Bind("", "↑↓←→", words.Say("choose"), words.Text{}).Does(func() { s.step(s.focus, 1) })
	page := f.Page(image.Pt(62, 19), choose, doneKey.Does(s.done))
	title := f.Words(words.Say("Options"), f.Palette.Accent).Optional(ui.DropLast)
	f.Stack(page, slices.Concat([]ui.Block{title},
		s.rowBlocks(f, boardRow, words.SayAs("the options' row for its size", "Board"), s.boardChoices()),
		[]ui.Block{s.boardTable(f), s.note(f, boardRow, s.boardNote())},
		s.rowBlocks(f, languageRow, words.Say("Language"), s.languageChoices()),
		[]ui.Block{s.note(f, languageRow, s.languageNote())},
		s.rowBlocks(f, themeRow, words.Say("Colours"), themeChoices()),
	)...)
}

func (s *screen) boardChoices() (choices []words.Text) {
	for _, rules := range s.boards {
		choices = append(choices, report.Size(rules))
	}
	return choices
}

func (s *screen) languageChoices() (choices []words.Text) {
	for _, language := range s.languages {
		name := language.Name
		if !s.now.CanDraw(language.code) {
			name = string(language.code)
		}
		choices = append(choices, words.Verbatim(name))
	}
	return choices
}

func themeChoices() (choices []words.Text) {
	for _, name := range theme.Names() {
		choices = append(choices, theme.Named(name).Label)
	}
	return choices
}

func (s *screen) boardNote() words.Text {
	rules := s.board()
	if needed, fits := s.now.WindowFor(rules); !fits {
		// Translators: {width} is in columns, and {height} in rows.
		return words.Say("This board needs a window of {width}x{height}.").
			With("width", words.Number(needed.X)).With("height", words.Number(needed.Y))
	}
	var waiting words.Text
	if s.waiting[rules] {
		// Translators: a game on this board is in progress, and goes on if the board is chosen.
		waiting = words.List(" ", words.Verbatim("►"), words.Say("a game is waiting"))
	}
	// Translators: the player's highest score on this board.
	best := words.Say("Best {score}").With("score", words.Number(s.Profile.Best(rules)))
	return words.List(" · ", report.Rules(rules), best, waiting)
}

func (s *screen) languageNote() words.Text {
	switch language := s.languages[s.chosen[languageRow]]; {
	case !s.now.CanDraw(language.code):
		return words.Say("This terminal can't show that language.")
	case language.IsModelTranslated:
		// Translators: says that this very translation was made by an AI language model, and that no person has checked it.
		return words.Say("Model-translated: it may have errors.")
	}
	return words.Text{}
}

// note is a line under a row's choices. A small window shows at least that of the row which has the keys.
func (s *screen) note(f *ui.Frame, row rowName, text words.Text) ui.Block {
	block := indented(f.Words(text, f.Palette.Dim))
	if row == s.focus {
		return block
	}
	return block.Optional(ui.DropLate)
}

func indented(block ui.Block) ui.Block {
	return ui.Block{
		Rows: func(width int) int { return block.Rows(width - indent) },
		Draw: func(area image.Rectangle) {
			area.Min.X += indent
			block.Draw(area)
		},
	}
}

func (s *screen) rowBlocks(f *ui.Frame, row rowName, name words.Text, choices []words.Text) []ui.Block {
	heading := ui.Fixed(1, func(area image.Rectangle) {
		mark, rest := ui.CutLeft(area, indent)
		style := f.Palette.Text
		if row == s.focus {
			style = f.Palette.Bright
			f.Left(mark, words.Verbatim("►"), f.Palette.Accent)
		}
		f.Left(rest, name, style)
		f.Clickable(area, func() { s.focus = row })
	})
	return []ui.Block{ui.Gap(ui.DropEarly), heading, indented(s.choiceBlock(f, row, choices))}
}

// choiceBlock has a button for each choice, on as many lines as they need.
func (s *screen) choiceBlock(f *ui.Frame, row rowName, choices []words.Text) ui.Block {
	return ui.Block{
		Rows: func(width int) int {
			places := placeChoices(f, row, choices, width)
			return places[len(places)-1].Max.Y
		},
		Draw: func(area image.Rectangle) {
			for i, place := range placeChoices(f, row, choices, area.Dx()) {
				if onScreen := place.Add(area.Min); onScreen.In(area) {
					s.drawChoice(f, onScreen, choices[i], row, i)
				}
			}
		},
	}
}

// drawChoice marks the chosen one with brackets too, for a terminal without colours.
func (s *screen) drawChoice(f *ui.Frame, place image.Rectangle, label words.Text, row rowName, index int) {
	style := f.Palette.Button
	if index == s.chosen[row] {
		style = f.Palette.Primary
	}
	f.Fill(place, style.Bg)
	if index == s.chosen[row] {
		f.Right(f.Left(place, words.Verbatim("["), style), words.Verbatim("]"), style)
	}
	f.Centre(place, label, style)
	f.Clickable(place, func() { s.choose(row, index) })
}

// tableWidth is what the boards need to stand over columns of figures, and columnWidth what each has then.
const tableWidth, columnWidth = 56, 8

func placeChoices(f *ui.Frame, row rowName, choices []words.Text, width int) (places []image.Rectangle) {
	const brackets, gap = 2, 1
	var at image.Point
	for _, choice := range choices {
		size := image.Pt(f.WidthOf(choice)+brackets, 1)
		if row == boardRow && width >= tableWidth {
			size.X = columnWidth
		}
		if at.X > 0 && at.X+size.X > width {
			at = image.Pt(0, at.Y+1)
		}
		places = append(places, image.Rectangle{Min: at, Max: at.Add(size)})
		at.X += size.X + gap
	}
	return places
}

// boardTable has each board's Best under it, with a mark if a game is waiting. A narrow window has only the note.
func (s *screen) boardTable(f *ui.Frame) ui.Block {
	return indented(ui.Block{
		Rows: func(width int) int { return min(width/tableWidth, 1) },
		Draw: func(area image.Rectangle) {
			for i, place := range placeChoices(f, boardRow, s.boardChoices(), area.Dx()) {
				f.Centre(place.Add(area.Min), s.boardFigure(s.boards[i]), f.Palette.Dim)
			}
		},
	}).Optional(ui.DropMidway)
}

func (s *screen) boardFigure(rules game.Rules) words.Text {
	var mark words.Text
	if s.waiting[rules] {
		mark = words.Verbatim("►")
	}
	return words.List("", mark, words.Number(s.Profile.Best(rules)))
}
