package ui

import (
	"image"
	"math"
	"sync/atomic"
	"time"

	"charm.land/bubbles/v2/progress"

	"game2048/internal/tui/canvas"
	"game2048/internal/words"
)

// Bar draws a fraction, from 0 to 1, across a row.
func (f *Frame) Bar(row image.Rectangle, fraction float64, color canvas.Color) {
	if row.Empty() {
		return
	}
	track := '━'
	if !f.Palette.HasTrackColor() || f.ASCII {
		track = '╌'
	}
	bar := progress.New(progress.WithWidth(row.Dx()), progress.WithoutPercentage(), progress.WithFillCharacters('━', track))
	bar.FullColor, bar.EmptyColor = color.Std(), f.Palette.Track.Fg.Std()
	f.Styled(row.Min, bar.ViewAs(fraction), f.Palette.Text)
}

// ProgressInterval is the time between two frames that show progress.
const ProgressInterval = 100 * time.Millisecond

// Fraction is how far some background work has come, from 0 to 1.
type Fraction struct{ bits atomic.Uint64 }

// Set may be called on any goroutine.
func (s *Fraction) Set(done float64) { s.bits.Store(math.Float64bits(done)) }

// Get may be called on any goroutine.
func (s *Fraction) Get() float64 { return math.Float64frombits(s.bits.Load()) }

// Progress draws how far some work has come, and keeps that up to date.
func (f *Frame) Progress(row image.Rectangle, label words.Text, done float64) {
	const longest = 30
	bar, _ := CutLeft(f.left(row, f.Say(label)+" ", f.Palette.Dim), longest)
	f.Bar(bar, done, f.Palette.Accent.Fg)
	f.RedrawIn(ProgressInterval)
}

// brailleDots has the bit of each dot of a cell, by row and column.
var brailleDots = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// LineChart draws a line through an area. It asks for a height, from 0 to 1, at
// points that run from 0 to 1 across it, and leaves a gap where there is none.
func (f *Frame) LineChart(area image.Rectangle, style canvas.Style, heightAt func(x float64) (float64, bool)) {
	const noDots = 0x2800
	if area.Empty() {
		return
	}
	dots := make([]rune, area.Dx()*area.Dy())
	columns, rows := 2*area.Dx(), 4*area.Dy()
	last := -1
	for x := range columns {
		height, known := heightAt(float64(x) / float64(columns-1))
		if !known {
			last = -1
			continue
		}
		y := int(math.Round((1 - min(max(height, 0), 1)) * float64(rows-1)))
		if last < 0 {
			last = y
		}
		for dot := min(y, last+1); dot <= max(y, last-1); dot++ {
			dots[dot/4*area.Dx()+x/2] |= brailleDots[dot%4][x%2]
		}
		last = y
	}
	for i, cell := range dots {
		if cell != 0 {
			at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
			f.Text(at, string(noDots+cell), style.On(f.PaintAt(image.Pt(at.X, 2*at.Y))))
		}
	}
}
