package records

import (
	"fmt"
	"image"
	"slices"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/stats"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/numerals"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

type figure struct {
	label words.Text
	value string
}

func (t *statisticsTab) figures() []figure {
	s := t.stats
	figures := []figure{
		// Translators: labels of how many games were played without help, and how many won. At most 17 cells.
		{words.Say("Games alone"), fmt.Sprint(len(s.Games))}, {words.Say("Wins"), fmt.Sprint(s.Wins)},
		{words.SayAs("highest score", "Best"), fmt.Sprint(s.Best)},
	}
	if s.AssistedWins > 0 {
		// Translators: the label of a number. At most 17 cells.
		return slices.Insert(figures, 2, figure{words.Say("Wins with help"), fmt.Sprint(s.AssistedWins)})
	}
	mean := stats.MeanScore(stats.Last(s.Games, stats.Recent))
	// Translators: the label of the average score of the last ten games. At most 17 cells.
	return append(figures, figure{words.Say("Mean of last 10"), fmt.Sprintf("%.0f", mean)})
}

// draw draws one of two pages, under their names.
func (t *statisticsTab) draw(f *ui.Frame, area image.Rectangle) {
	if t.stats == nil {
		return
	}
	names, body := ui.CutTop(area, 1)
	if f.Roomy() {
		body.Min.Y++
	}
	shown := t.pages.Page(f, 2)
	// Translators: the two pages of the statistics. Progress is how the player's habits have improved.
	for i, page := range []words.Text{words.Say("Results"), words.Say("Progress")} {
		title := ui.Padded(1, page, 1)
		style := f.Palette.Dim
		if i == shown {
			style = f.Palette.Bright.On(f.Palette.Card)
		}
		var name image.Rectangle
		name, names = ui.CutLeft(names, f.WidthOf(title))
		f.Left(name, title, style)
		f.Clickable(name, func() { t.pages.Choose(i) })
	}
	if shown == 0 {
		t.drawResults(f, body)
	} else {
		t.drawProgress(f, body)
	}
}

func (t *statisticsTab) drawResults(f *ui.Frame, area image.Rectangle) {
	if len(t.stats.Games)+t.stats.AssistedWins == 0 {
		// Translators: {title} is the name of the game, such as 2048.
		advice := words.Say("Finish a game of {title} to see your results.").With("title", report.Title(t.rules))
		f.Empty(area, words.Say("No games yet"), words.Sentences(advice, report.LeftOut))
		return
	}
	blocks := []ui.Block{ui.Fixed(cardRows(f), func(area image.Rectangle) { t.drawCards(f, area) }), ui.Gap(ui.DropLate)}
	if !boardpage.IsWide(f) {
		blocks = nil
		for pair := range slices.Chunk(t.figures(), 2) {
			blocks = append(blocks, ui.Fixed(1, func(row image.Rectangle) {
				for _, fig := range pair {
					row = f.Left(row, ui.Padded(0, fig.label, 1), f.Palette.Dim)
					_, row = ui.CutLeft(f.Left(row, words.Verbatim(fig.value), f.Palette.Bright), 3)
				}
			}))
		}
	}
	f.Stack(area, slices.Concat(blocks, t.reachedBlocks(f), t.accuracyBlocks(f))...)
}

// accuracyBlocks are not on the progress page, where a percentage would seem to be on the habits' scale.
func (t *statisticsTab) accuracyBlocks(f *ui.Frame) []ui.Block {
	accuracy := t.decisions.Accuracy()
	if accuracy == nil {
		return nil
	}
	// Translators: how often the player chose well: at {good} of the {total} moves where they could have gone wrong.
	text := words.Say("Accuracy without help: {percent} (good choices: {good} of {total})").
		With("percent", words.Verbatim(report.Percent(*accuracy/100))).
		With("good", words.Number(t.decisions.Made-t.decisions.Faults)).
		With("total", words.Number(t.decisions.Made))
	return []ui.Block{ui.Gap(ui.DropFirst), f.Words(text, f.Palette.Dim).Optional(ui.DropLate)}
}

func cardRows(f *ui.Frame) int {
	if f.Numerals() {
		return 5
	}
	return 2
}

// cardWidth is the first figure's even share of a width, or as near to that as leaves room for each label.
func cardWidth(f *ui.Frame, figures []figure, width int) int {
	const margin, gap = 1, 1
	most := width
	for _, later := range figures[1:] {
		most -= gap + margin + f.WidthOf(later.label)
	}
	share := (width+gap)/len(figures) - gap
	return min(max(share, margin+f.WidthOf(figures[0].label)), most)
}

func (t *statisticsTab) drawCards(f *ui.Frame, area image.Rectangle) {
	figures := t.figures()
	for i, fig := range figures {
		var card image.Rectangle
		card, area = ui.CutLeft(area, cardWidth(f, figures[i:], area.Dx()))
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
			f.Left(ui.Row(card, card.Dy()/2), words.Verbatim(fig.value), f.Palette.Bright.On(f.Palette.Card))
		}
	}
}

func (t *statisticsTab) reachedBlocks(f *ui.Frame) []ui.Block {
	const shownTiles = 5
	blocks := []ui.Block{ui.Fixed(1, func(row image.Rectangle) {
		// Translators: two headings, which share 38 cells: over tiles with how often each was made, and over the best times.
		f.Right(f.Left(row, words.Say("Without help, you reach"), f.Palette.Dim), words.Say("fastest"), f.Palette.Dim)
	})}
	// Include the next tile that the player has yet to make.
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
	style := f.Palette.Tile(tile)
	fastest := ""
	if split, known := t.stats.Fastest[tile]; known {
		fastest = report.Clock(split)
	}
	row = f.Left(f.Left(row, words.Verbatim(fmt.Sprintf(" %-5v", tile)), style), words.Verbatim(" "), f.Palette.Text)
	row = f.Right(row, words.Verbatim(fmt.Sprintf("%8s", fastest)), f.Palette.Dim)
	row = f.Right(row, words.Verbatim(fmt.Sprintf("%5s", report.Percent(t.stats.Reached(tile)))), f.Palette.Bright)
	f.Bar(row, t.stats.Reached(tile), style.Bg)
}
