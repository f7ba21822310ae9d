package ui

import (
	"image"
	"strings"

	"game2048/internal/words"
)

// Page draws the key line of a screen of text, and returns the area for its
// heading and body. The page is centred, and no larger than a size.
func (f *Frame) Page(largest image.Point, keys ...Action) image.Rectangle {
	within := f.Bounds()
	if f.Holds(60, 16) {
		within.Min.X, within.Max.X = 2, within.Max.X-2
	}
	if f.Roomy() {
		within.Min.Y = 1
	}
	page := Centred(within, largest)
	f.KeyLine(Row(page, -1), keys...)
	page.Max.Y--
	f.Status = Row(page, page.Dy())
	if f.Holds(0, 16) {
		f.Status = Row(page, -1)
		page.Max.Y--
	}
	return page
}

// Between is the sign between facts that share a row.
const Between = " · "

// Heading writes a screen's name, and as many of a few facts as fit whole after it. The facts are a words.List
// with the sign Between.
func (f *Frame) Heading(row image.Rectangle, title, facts words.Text) {
	row = f.Left(row, title, f.Palette.Accent)
	for shown := strings.Split(f.Say(facts), Between); len(shown) > 0; shown = shown[:len(shown)-1] {
		if line := "  " + strings.Join(shown, Between); f.Width(line) <= row.Dx() {
			f.left(row, line, f.Palette.Dim)
			return
		}
	}
}

const tabGap = 3

// TabsWidth is the cells that a heading of tabs takes.
func (f *Frame) TabsWidth(titles []words.Text) int {
	width := tabGap * (len(titles) - 1)
	for _, title := range titles {
		width += f.WidthOf(title)
	}
	return width
}

// Tabs draws a heading of tabs, and returns the area under it.
func (f *Frame) Tabs(page image.Rectangle, titles []words.Text, chosen int, choose func(int)) image.Rectangle {
	row := Row(page, 0)
	ruled := f.Holds(0, 16)
	if ruled {
		f.left(Row(page, 1), strings.Repeat("─", page.Dx()), f.Palette.Track)
	}
	for i, title := range titles {
		tab, rest := CutLeft(row, f.WidthOf(title))
		style := f.Palette.Dim
		if i == chosen {
			style = f.Palette.Accent
			if ruled {
				f.left(Row(tab, 1), strings.Repeat("━", f.WidthOf(title)), style)
			}
		}
		f.Left(tab, title, style)
		f.Clickable(tab, func() { choose(i) })
		_, row = CutLeft(rest, tabGap)
	}
	page.Min.Y++
	if ruled {
		page.Min.Y++
	}
	return page
}

// Empty says, in the middle of an area, that there is nothing yet and what to do.
func (f *Frame) Empty(area image.Rectangle, title, advice words.Text) {
	const widest = 52
	whole, width := f.Say(advice), min(area.Dx(), widest)
	area = Centred(area, image.Pt(area.Dx(), 2+len(Wrap(whole, width))))
	f.Centre(area, title, f.Palette.Bright)
	for i, line := range f.wrapInto(whole, image.Pt(width, area.Dy()-2)) {
		f.centre(Row(area, 2+i), line, f.Palette.Dim)
	}
}
