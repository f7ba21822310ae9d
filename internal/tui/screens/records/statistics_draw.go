package records

import (
	"fmt"
	"image"
	"math"
	"slices"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/puzzle"
	"game2048/internal/report"
	"game2048/internal/stats"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/numerals"
	"game2048/internal/tui/ui"
)

type figure struct{ label, value string }

func (t *statisticsTab) figures() []figure {
	s := t.stats
	return []figure{
		{"Games", fmt.Sprint(len(s.Games))}, {"Wins", fmt.Sprint(s.Wins)}, {"Best", fmt.Sprint(s.Best)},
		{"Mean of last 10", fmt.Sprintf("%.0f", stats.MeanScore(stats.Last(s.Games, stats.Recent)))},
	}
}

func (t *statisticsTab) draw(f *ui.Frame, area image.Rectangle) {
	switch {
	case t.stats == nil:
	case len(t.stats.Games) == 0:
		f.Empty(area, "No games yet", fmt.Sprintf("Finish a game of %s, and you will see here how you improve. %s", t.rules.Title(), report.LeftOut))
	case !boardpage.IsWide(f):
		t.drawNarrow(f, area)
	default:
		t.drawPage(f, area)
	}
}

// drawPage draws one of three pages, under their names.
func (t *statisticsTab) drawPage(f *ui.Frame, area image.Rectangle) {
	pages := []struct {
		name string
		draw func(*ui.Frame, image.Rectangle)
	}{{"Results", t.drawResults}, {"Habits", t.drawHabits}, {"Accuracy", t.drawFaults}}
	names, body := ui.CutTop(area, 2)
	shown := t.pages.Page(f, len(pages))
	for i, page := range pages {
		style := f.Palette.Dim
		if i == shown {
			style = f.Palette.Bright.On(f.Palette.Card)
		}
		var name image.Rectangle
		name, names = ui.CutLeft(names, len(page.name)+2)
		f.Left(name, " "+page.name+" ", style)
		f.Clickable(name, func() { t.pages.Choose(i) })
	}
	pages[shown].draw(f, body)
}

func halves(area image.Rectangle) (left, right image.Rectangle) {
	left, right = ui.CutLeft(area, area.Dx()/2)
	left.Max.X, right.Min.X = left.Max.X-2, right.Min.X+2
	return left, right
}

func (t *statisticsTab) drawResults(f *ui.Frame, area image.Rectangle) {
	cards, body := ui.CutTop(area, cardRows(f))
	t.drawCards(f, cards)
	body.Min.Y++
	ui.Stack(body, t.reachedBlocks(f)...)
}

func (t *statisticsTab) drawFaults(f *ui.Frame, area image.Rectangle) {
	chart, below := ui.CutTop(area, area.Dy()-6)
	t.drawAccuracy(f, chart)
	below.Min.Y++
	left, right := halves(below)
	ui.Stack(left, t.faultBlocks(f)...)
	ui.Stack(right, ui.Spring(), f.ButtonRow(t.practiseButton()))
}

// drawNarrow puts everything in one column, which scrolls.
func (t *statisticsTab) drawNarrow(f *ui.Frame, area image.Rectangle) {
	figures := t.figures()
	if accuracy := stats.MeanAccuracy(stats.Last(t.gradings, stats.Recent)); accuracy != nil {
		figures = append(figures, figure{"Accuracy", fmt.Sprintf("%.0f%%", *accuracy)})
	}
	var rows []ui.Block
	for line := range slices.Chunk(figures, 3) {
		rows = append(rows, ui.Fixed(1, func(row image.Rectangle) {
			for _, fig := range line {
				row = f.Left(f.Left(row, fig.label+" ", f.Palette.Dim), fig.value+"  ", f.Palette.Bright)
			}
		}))
	}
	rows = slices.Concat(rows, t.faultBlocks(f), t.reachedBlocks(f))
	if accuracies := stats.Accuracies(t.gradings); len(accuracies) > 1 {
		rows = append(rows, ui.Fixed(1, func(row image.Rectangle) {
			f.LineChart(f.Left(row, "Accuracy by game ", f.Palette.Dim), f.Palette.Accent, along(accuracies))
		}))
	}
	for _, habit := range t.habits() {
		rows = append(rows, ui.Fixed(1, func(row image.Rectangle) {
			f.LineChart(f.Left(row, fmt.Sprintf("%-17s", habit.name), f.Palette.Dim), f.Palette.Good, along(habit.percents))
		}))
	}
	rows = append(rows, f.Words(t.lessonsDone(), f.Palette.Dim))
	rows = slices.DeleteFunc(rows, func(b ui.Block) bool { return b.IsGap() })
	from, to := t.list.Window(f, area, len(rows))
	area.Max.X -= 2
	for i, row := range rows[from:to] {
		row.Draw(ui.Row(area, i))
	}
}

func cardRows(f *ui.Frame) int {
	if f.Numerals() {
		return 5
	}
	return 2
}

func (t *statisticsTab) drawCards(f *ui.Frame, area image.Rectangle) {
	figures := t.figures()
	for i, fig := range figures {
		var card image.Rectangle
		card, area = ui.CutLeft(area, (area.Dx()+1)/(len(figures)-i)-1)
		_, area = ui.CutLeft(area, 1)
		f.Fill(card, f.Palette.Card)
		card.Min.X++
		f.Left(card, fig.label, f.Palette.Dim.On(f.Palette.Card))
		face := numerals.Five.Loose()
		if face.Extent(fig.value).X >= 2*card.Dx() {
			face = numerals.Five
		}
		if f.Numerals() && face.Extent(fig.value).X <= 2*card.Dx() {
			face.Draw(&f.Canvas, card.Min.Mul(2).Add(image.Pt(0, 4)), fig.value, f.Palette.Text.Fg)
		} else {
			f.Left(ui.Row(card, card.Dy()/2), fig.value, f.Palette.Bright.On(f.Palette.Card))
		}
	}
}

func (t *statisticsTab) reachedBlocks(f *ui.Frame) []ui.Block {
	const shownTiles = 5
	blocks := []ui.Block{ui.Fixed(1, func(row image.Rectangle) {
		f.Right(f.Left(row, "How often you reach", f.Palette.Dim), "fastest", f.Palette.Dim)
	})}
	// The next tile that the player has yet to make is one of them.
	last := max(t.stats.Top()+1, game.Two+shownTiles)
	if t.rules.StopsAtGoal() {
		last = min(last, max(t.rules.Goal, game.Two+shownTiles))
	}
	for tile := last - shownTiles + 1; tile <= last; tile++ {
		blocks = append(blocks, ui.Gap(ui.DropFirst), ui.Fixed(1, func(row image.Rectangle) { t.drawReached(f, row, tile) }))
	}
	return blocks
}

func (t *statisticsTab) drawReached(f *ui.Frame, row image.Rectangle, tile game.Tile) {
	style, fastest := f.Palette.Tile(tile), ""
	if split, known := t.stats.Fastest[tile]; known {
		fastest = report.Clock(split)
	}
	row = f.Left(f.Left(row, fmt.Sprintf(" %-5v", tile), style), " ", f.Palette.Text)
	row = f.Right(f.Right(row, fmt.Sprintf("%8s", fastest), f.Palette.Dim), percent(t.stats.Reached(tile)), f.Palette.Bright)
	f.Bar(row, t.stats.Reached(tile), style.Bg)
}

func percent(share float64) string {
	if share > 0 && share < 0.005 {
		return "  <1%"
	}
	return fmt.Sprintf("%4.0f%%", 100*share)
}

func (t *statisticsTab) faultBlocks(f *ui.Frame) []ui.Block {
	const shownKinds, nameWidth = 3, 20
	shares := stats.Habitual(stats.FaultShares(stats.Last(t.gradings, stats.Recent)))
	if len(shares) == 0 {
		return nil
	}
	blocks := []ui.Block{ui.Fixed(1, func(row image.Rectangle) { f.Left(row, "What costs you most, by move", f.Palette.Dim) }), ui.Gap(ui.DropFirst)}
	for _, share := range shares[:min(len(shares), shownKinds)] {
		blocks = append(blocks, ui.Fixed(1, func(row image.Rectangle) {
			row = f.Left(row, plaintext.Fit(report.KindName(share.Kind), nameWidth), f.Palette.Text)
			f.Bar(f.Right(row, percent(share.Share), f.Palette.Bright), share.Share, f.Palette.Warning.Fg)
		}))
	}
	return blocks
}

func (t *statisticsTab) drawAccuracy(f *ui.Frame, area image.Rectangle) {
	title, chart := ui.CutTop(area, 1)
	title = f.Left(title, "Accuracy, game by game", f.Palette.Dim)
	if mean := stats.MeanAccuracy(stats.Last(t.gradings, stats.Recent)); mean != nil {
		f.Right(f.Right(title, fmt.Sprintf("%.0f%%", *mean), f.Palette.Bright), "lately ", f.Palette.Dim)
	}
	accuracies := stats.Accuracies(t.gradings)
	switch {
	case len(accuracies) > 1:
		drawByGame(f, chart, f.Palette.Accent, accuracies)
	case !t.isCoached():
		f.Empty(chart, "", "The coach can't grade these rules.")
	case t.grading.Running():
		f.Empty(chart, "", "Grading your last games…")
	default:
		f.Empty(chart, "", "After two games, a line shows here whether you are improving.")
	}
}

// drawByGame charts some figures from 0 to 100.
func drawByGame(f *ui.Frame, area image.Rectangle, style canvas.Style, figures []float64) {
	axis, plot := ui.CutLeft(area, len("100 "))
	axis.Max.X--
	f.Right(axis, "100", f.Palette.Dim)
	if axis.Dy()%2 == 1 {
		f.Right(ui.Row(axis, axis.Dy()/2), "50", f.Palette.Dim)
	}
	f.Right(ui.Row(axis, -1), "0", f.Palette.Dim)
	f.LineChart(plot, style, along(figures))
}

// along joins accuracies with straight lines.
func along(accuracies []float64) func(x float64) (float64, bool) {
	return func(x float64) (float64, bool) {
		index, between := math.Modf(x * float64(len(accuracies)-1))
		from, to := accuracies[int(index)], accuracies[min(int(index)+1, len(accuracies)-1)]
		return (from + between*(to-from)) / 100, true
	}
}

func (t *statisticsTab) practiseButton() ui.Button {
	if t.puzzlesDue <= 0 {
		return t.practise().Button("Puzzles")
	}
	return t.practise().Button("Practise: " + plaintext.Count(min(t.puzzlesDue, puzzle.Round), "puzzle", "puzzles")).AsMain()
}
