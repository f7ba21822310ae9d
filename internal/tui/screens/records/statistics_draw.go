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

type figure struct{ label, value string }

func (t *statisticsTab) figures() []figure {
	s := t.stats
	figures := []figure{{"Games", fmt.Sprint(len(s.Games))}, {"Wins", fmt.Sprint(s.Wins)}, {"Best", fmt.Sprint(s.Best)}}
	if s.AssistedWins > 0 {
		return slices.Insert(figures, 2, figure{"Wins with help", fmt.Sprint(s.AssistedWins)})
	}
	return append(figures, figure{"Mean of last 10", fmt.Sprintf("%.0f", stats.MeanScore(stats.Last(s.Games, stats.Recent)))})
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
	for i, title := range []string{" Results ", " Progress "} {
		style := f.Palette.Dim
		if i == shown {
			style = f.Palette.Bright.On(f.Palette.Card)
		}
		var name image.Rectangle
		name, names = ui.CutLeft(names, f.Width(title))
		f.Left(name, words.Verbatim(title), style)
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
		f.Empty(area, words.Say("No games yet"), words.Verbatim(fmt.Sprintf("Finish a game of %s to see your results. %s", t.rules.Title(), report.LeftOut)))
		return
	}
	blocks := []ui.Block{ui.Fixed(cardRows(f), func(area image.Rectangle) { t.drawCards(f, area) }), ui.Gap(ui.DropLate)}
	if !boardpage.IsWide(f) {
		blocks = nil
		for pair := range slices.Chunk(t.figures(), 2) {
			blocks = append(blocks, ui.Fixed(1, func(row image.Rectangle) {
				for _, fig := range pair {
					row = f.Left(f.Left(row, words.Verbatim(fig.label+" "), f.Palette.Dim), words.Verbatim(fig.value+"   "), f.Palette.Bright)
				}
			}))
		}
	}
	ui.Stack(area, append(blocks, t.reachedBlocks(f)...)...)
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
		f.Left(card, words.Verbatim(fig.label), f.Palette.Dim.On(f.Palette.Card))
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
