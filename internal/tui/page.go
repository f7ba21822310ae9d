package tui

import (
	"fmt"
	"image"
	"math"

	"game2048/internal/plaintext"
)

// pageScreen is text to read, which scrolls.
type pageScreen struct {
	app   *app
	title string
	text  func(width int) []string

	scroll scroller
	width  int
	lines  []string
}

func (p *pageScreen) actions() []action {
	return append([]action{back, nextTheme, quit}, scrollActions...)
}

func (p *pageScreen) act(asked action) {
	if asked == back {
		p.app.pop()
		return
	}
	p.scroll.act(asked)
}

func (p *pageScreen) draw(f *frame) {
	area := pageArea(f.Bounds())
	if p.width != area.Dx() {
		p.width, p.lines = area.Dx(), nil
		for _, paragraph := range p.text(p.width) {
			p.lines = append(p.lines, wrap(paragraph, p.width, math.MaxInt)...)
		}
	}
	body := image.Rect(area.Min.X, area.Min.Y+2, area.Max.X, area.Max.Y-1)
	first, end := p.scroll.fit(len(p.lines), body.Dy())
	for i, line := range p.lines[first:end] {
		f.left(row(body, i), line, f.palette.Text)
	}
	f.left(row(area, 0), p.title, f.palette.Accent)
	f.right(row(area, 0), p.scroll.position(), f.palette.Dim)
	f.buttonRow(row(area, -1), back.button().labelled("Back (Esc)"))
	f.status = row(area, 1)
}

func newHelpScreen(a *app) *pageScreen {
	rules := "Slide the tiles: equal ones merge and score their sum. Each move adds a 2 or a 4. "
	if a.session != nil {
		rules += fmt.Sprintf("Reach %v to win. ", a.session.Rules().Goal)
	}
	rules += "With no move left, the game is over."
	return &pageScreen{app: a, title: "How to play", text: func(width int) []string {
		return append(append([]string{rules, ""}, keyTable(width)...), "",
			"Click any button, or drag on the board to move. Undo, hints and autoplay make a game assisted: later points don't count.")
	}}
}

// keyTable lists every key that has a description, in as many columns as fit.
func keyTable(width int) []string {
	const keyWidth, columnWidth = 7, 36
	var entries []string
	for _, b := range bindings {
		if b.about != "" {
			entries = append(entries, plaintext.Fit(b.Help().Key, keyWidth)+b.about)
		}
	}
	entries = append(entries, plaintext.Fit("ctrl+z", keyWidth)+"Suspend")
	return plaintext.Columns(entries, max(width/columnWidth, 1), columnWidth)
}
