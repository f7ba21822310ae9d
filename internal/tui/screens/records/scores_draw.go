package records

import (
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

func (t *scoresTab) draw(f *ui.Frame, area image.Rectangle) {
	if t.sheet == nil {
		return
	}
	footer := []ui.Block{t.controls(f), t.path(f)}
	area, below := ui.CutTop(area, area.Dy()-ui.Height(area.Dx(), footer...))
	f.Stack(below, footer...)
	switch {
	case t.sheet.err != nil:
		f.Empty(area, words.Say("The table can't be read"), report.Error(t.sheet.err))
	case len(t.sheet.Entries) == 0:
		// Translators: {title} is the name of the game, such as 2048.
		advice := words.Say("Finish a game of {title}, and its score will appear here.").With("title", report.Title(t.rules))
		f.Empty(area, words.Say("No scores yet"), advice)
	default:
		t.drawTable(f, area)
	}
}

// controls is one row of buttons, each with its key, or of names while one is typed.
func (t *scoresTab) controls(f *ui.Frame) ui.Block {
	return ui.Fixed(1, func(row image.Rectangle) {
		if t.name != nil {
			button := t.namingActions()[0].Button(words.Say("Save")).AsMain()
			save, names := ui.CutLeft(row, f.WidthOf(button.Label)+len("[  ]"))
			f.Button(save, button)
			names.Min.X += 2
			f.Stack(names, t.name.Choices(f))
			return
		}
		rename := renameKey.Does(t.Sends(ui.Press("e")))
		if t.isWaitingMarked() {
			rename = rename.Saying(words.Say("Enter name"))
		}
		f.KeyLine(row, rename, t.toggleView(), t.otherMode)
	})
}

func (t *scoresTab) path(f *ui.Frame) ui.Block {
	const mostRows = 3
	lines := func(width int) []string {
		path := plaintext.Clean(t.Profile.TablePath(t.rules))
		switch {
		case t.entering.Running():
			return ui.Wrap(f.Say(words.Say("Your score is waiting for the table.")), width)
		case !f.Holds(0, 16): // the end of a path says the most
			return []string{ansi.TruncateLeft(path, max(ansi.StringWidth(path)-width+1, 0), "…")}
		}
		return strings.Split(ansi.Wrap(path, width, `/\`), "\n")
	}
	return ui.Block{
		Rows: func(width int) int {
			if f.Roomy() { // so that the buttons above stay put, whatever the path
				return min(max(len(lines(width)), 2), mostRows)
			}
			return min(len(lines(width)), mostRows)
		},
		Draw: func(area image.Rectangle) {
			shown := lines(area.Dx())
			for i, line := range shown[:min(len(shown), area.Dy())] {
				f.Left(ui.Row(area, i), words.Verbatim(line), f.Palette.Dim)
			}
		},
	}
}

func (t *scoresTab) drawTable(f *ui.Frame, area image.Rectangle) {
	const widest = 60
	entries := t.sheet.Entries
	if f.Roomy() {
		area.Min.Y++
		area.Max.Y--
	}
	table, bars := ui.CutLeft(area, min(widest, max(area.Dx()*3/5, 44)))
	if bars.Dx() < 12 {
		table, bars = area, image.Rectangle{}
	}
	count := len(entries)
	marked := t.list.Chosen
	if t.bestOnly {
		count = len(t.shown)
	}
	ui.Table{
		Columns: []ui.Column{
			{Title: words.SayAs("rank", "Place"), Width: len(fmt.Sprint(len(entries))), Right: true},
			{Title: words.Say("Name")},
			{Title: words.Say("Score"), Width: len(fmt.Sprint(entries[0].Score)), Right: true},
		},
		Count: count, Marked: marked, Click: t.list.Choose, IsTight: table.Dx() < tightWidth,
		Cells: t.cells,
		Decorate: func(row int, cells []image.Rectangle) {
			color := f.Palette.Dim.Fg
			if row == marked {
				color = f.Palette.Accent.Fg
			}
			if row == marked && t.name != nil {
				t.name.Draw(f, cells[1])
			}
			_, bar := ui.CutLeft(ui.Row(bars, cells[0].Min.Y-bars.Min.Y), 1)
			f.Bar(bar, float64(entries[t.indexOf(row)].Score)/float64(max(entries[0].Score, 1)), color)
		},
	}.Draw(f, table, &t.list)
	if t.name != nil { // the cursor must stay on the row that is being named
		f.OnWheel = nil
		f.Clickable(table, func() {})
	}
}

func (t *scoresTab) cells(row int) []words.Text {
	index := t.indexOf(row)
	entry := t.sheet.Entries[index]
	name := words.Verbatim(entry.Name)
	if index == t.sheet.waiting && t.unnamed() != nil {
		// Translators: a row of the high scores that is not saved until its name has been confirmed.
		name = words.Say("{name} (waiting)").With("name", name)
	}
	return []words.Text{words.Number(index + 1), name, words.Number(entry.Score)}
}
