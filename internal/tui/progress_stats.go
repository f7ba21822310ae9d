package tui

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"game2048/internal/session"
)

// statsTab sums up the games of the rules being played.
type statsTab struct{ screen *progressScreen }

func (s statsTab) name() string { return "Statistics" }

func (s statsTab) act(action) {}

func (s statsTab) draw(f *frame, area image.Rectangle) (string, []button) {
	stats := s.screen.stats
	area = f.footnote(area, session.LeftOut, f.palette.Dim)
	if len(stats.Scores) == 0 {
		f.paragraph(area, "No games yet. Finish one, and your wins, top tiles and recent scores will appear here.", f.palette.Text)
		return "", nil
	}
	figures := fmt.Sprintf("Games %d  Wins %d  Best %d  Mean %.0f", len(stats.Scores), stats.Wins, stats.Best, stats.Mean)
	f.paragraph(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+2), figures, f.palette.Text.Bolder())

	const tallestChart = 13
	charts := image.Rect(area.Min.X, area.Min.Y+2, area.Max.X, min(area.Max.Y-area.Dy()/12, area.Min.Y+2+tallestChart))
	tiles, scores := charts, charts
	tiles.Max.X = charts.Min.X + charts.Dx()*9/20
	scores.Min.X = tiles.Max.X + 2
	drawTopTiles(f, tiles, stats)
	drawRecentScores(f, scores, stats)
	return "", nil
}

func drawTopTiles(f *frame, area image.Rectangle, stats session.Stats) {
	f.left(area, "Top tiles", f.palette.Dim)
	tiles := slices.Sorted(maps.Keys(stats.TopTiles))
	slices.Reverse(tiles)
	most := slices.Max(slices.Collect(maps.Values(stats.TopTiles)))
	labelWidth := len(tiles[0].String())
	room := area.Dx() - labelWidth - len(fmt.Sprint(most)) - 2
	for i, tile := range tiles[:min(len(tiles), area.Dy()-1)] {
		count := stats.TopTiles[tile]
		length := max(room*count/most, 1)
		line := row(area, i+1)
		f.left(line, fmt.Sprintf("%*v %*s %d", labelWidth, tile, length, "", count), f.palette.Text)
		f.Text(line.Min.Add(image.Pt(labelWidth+1, 0)), strings.Repeat("▆", length), f.palette.Good)
	}
}

func drawRecentScores(f *frame, area image.Rectangle, stats session.Stats) {
	recent := stats.Scores[max(len(stats.Scores)-area.Dx(), 0):]
	highest := max(slices.Max(recent), 1)
	f.left(area, "Recent scores", f.palette.Dim)
	if scale := fmt.Sprint("up to ", highest); area.Dx() > len("Recent scores ")+len(scale) {
		f.right(row(area, 0), scale, f.palette.Dim)
	}
	area.Min.Y++
	pitch := min(area.Dx()/len(recent), 3)
	for i, score := range recent {
		for x := range max(pitch-1, 1) {
			f.column(area, i*pitch+x, float64(score)/float64(highest), f.palette.Accent)
		}
	}
}
