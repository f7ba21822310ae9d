package tui

import (
	"fmt"
	"image"
	"strings"
	"time"

	"charm.land/bubbles/v2/progress"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/tui/canvas"
	"game2048/internal/tui/theme"
)

// frame is what a screen draws on. It notes where things were drawn, so that a
// click is tested against the very rectangles that the player saw.
type frame struct {
	canvas.Canvas
	palette *theme.Palette
	now     time.Time

	hotspots  []hotspot
	swipeArea image.Rectangle
	// status is the row where a notice may go.
	status   image.Rectangle
	tooSmall bool
	// next is when the frame wants to be drawn again, and due when it will be.
	next, due time.Time

	pressed   pressed
	helpViews map[string]helpView
}

type hotspot struct {
	area image.Rectangle
	// click gets the place within the area.
	click func(a *app, at image.Point)
}

func (f *frame) setPalette(palette *theme.Palette) {
	f.palette, f.helpViews = palette, map[string]helpView{}
}

func (f *frame) begin(window image.Point) {
	f.Reset(window, f.palette.Text)
	f.hotspots, f.swipeArea, f.status = f.hotspots[:0], image.Rectangle{}, image.Rectangle{}
	f.tooSmall, f.next = false, time.Time{}
}

func (f *frame) onClick(area image.Rectangle, click func(a *app, at image.Point)) {
	f.hotspots = append(f.hotspots, hotspot{area: area, click: click})
}

func (f *frame) redrawIn(wait time.Duration) {
	if at := f.now.Add(wait); f.next.IsZero() || at.Before(f.next) {
		f.next = at
	}
}

// require reports whether the window is large enough, and else says what is needed.
func (f *frame) require(size image.Point) bool {
	window := f.Bounds()
	if f.tooSmall = window.Dx() < size.X || window.Dy() < size.Y; f.tooSmall {
		text := fmt.Sprintf("Window too small: it needs %dx%d, and is %dx%d.", size.X, size.Y, window.Dx(), window.Dy())
		lines := wrap(text, window.Dx(), window.Dy())
		for i, line := range lines {
			f.centred(row(window, (window.Dy()-len(lines))/2+i), line, f.palette.Text)
		}
	}
	return !f.tooSmall
}

// row is one row of an area, counted from the bottom if index is negative.
func row(area image.Rectangle, index int) image.Rectangle {
	if index < 0 {
		index += area.Dy()
	}
	return image.Rect(area.Min.X, area.Min.Y+index, area.Max.X, area.Min.Y+index+1)
}

func (f *frame) left(area image.Rectangle, text string, style canvas.Style) {
	f.Text(area.Min, ansi.Truncate(text, area.Dx(), "…"), style)
}

func (f *frame) right(area image.Rectangle, text string, style canvas.Style) {
	area.Min.X += max(area.Dx()-ansi.StringWidth(text), 0)
	f.left(area, text, style)
}

func (f *frame) centred(area image.Rectangle, text string, style canvas.Style) {
	area.Min.X += max(area.Dx()-ansi.StringWidth(text), 0) / 2
	f.left(area, text, style)
}

// paragraph wraps text into an area.
func (f *frame) paragraph(area image.Rectangle, text string, style canvas.Style) {
	for i, line := range wrap(text, area.Dx(), area.Dy()) {
		f.left(row(area, i), line, style)
	}
}

const footnoteLines = 2

// footnote draws text at the foot of an area, and returns what is left above it.
func (f *frame) footnote(area image.Rectangle, text string, style canvas.Style) image.Rectangle {
	note := area
	area.Max.Y -= len(wrap(text, area.Dx(), footnoteLines))
	note.Min.Y = area.Max.Y
	f.paragraph(note, text, style)
	return area
}

// wrap breaks text into at most the given number of lines.
func wrap(text string, width, most int) []string {
	lines := strings.Split(lipgloss.Wrap(text, width, "/"), "\n")
	if len(lines) > most && most > 0 {
		lines[most-1] = ansi.Truncate(lines[most-1]+" "+lines[most], width-1, "") + "…"
	}
	return lines[:min(len(lines), max(most, 0))]
}

// column draws one bar of a chart, to a height from 0 to 1.
func (f *frame) column(area image.Rectangle, x int, height float64, style canvas.Style) {
	const steps = 8
	eighths := max(int(height*float64(steps*area.Dy())+0.5), 1)
	for y := area.Max.Y - 1; eighths > 0; y, eighths = y-1, eighths-steps {
		f.Text(image.Pt(area.Min.X+x, y), string('▁'+rune(min(eighths, steps)-1)), style)
	}
}

// progressBar shows long work, and asks for the frames that follow it.
func (f *frame) progressBar(area image.Rectangle, label string, done float64) {
	const widest, refresh = 40, 100 * time.Millisecond
	f.left(area, label, f.palette.Text)
	bar := progress.New(progress.WithWidth(min(area.Dx()-len(label)-1, widest)), progress.WithFillCharacters('█', '░'))
	bar.FullColor, bar.EmptyColor = f.palette.Accent.Fg.Std(), f.palette.Dim.Fg.Std()
	f.Styled(area.Min.Add(image.Pt(len(label)+1, 0)), bar.ViewAs(done))
	f.redrawIn(refresh)
}
