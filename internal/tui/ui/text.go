package ui

import (
	"image"
	"strings"

	"game2048/internal/tui/canvas"
	"game2048/internal/words"
)

// Say gives a text in the frame's language. What it returns is for this frame only.
func (f *Frame) Say(text words.Text) string {
	f.Trace.say(text)
	return f.Language.Translate(text)
}

// Width is the cells that a string takes.
func (f *Frame) Width(text string) int { return f.Widths.StringWidth(text) }

// WidthOf is the cells that the widest of some texts takes, in the frame's language.
func (f *Frame) WidthOf(texts ...words.Text) (widest int) {
	for _, text := range texts {
		widest = max(widest, f.Width(f.Say(text)))
	}
	return widest
}

func (f *Frame) fit(text string, width int) (string, int) {
	if f.Width(text) > width {
		f.Trace.cut(text)
		text = f.Widths.Truncate(text, max(width, 0), "…")
	}
	return text, f.Width(text)
}

// Left writes a line at the left of an area, and returns the area to the right of it.
func (f *Frame) Left(area image.Rectangle, text words.Text, style canvas.Style) image.Rectangle {
	return f.left(area, f.Say(text), style)
}

func (f *Frame) left(area image.Rectangle, text string, style canvas.Style) image.Rectangle {
	text, width := f.fit(text, area.Dx())
	if !area.Empty() {
		f.Text(area.Min, text, style)
		f.Trace.write(area.Min, width, text)
	}
	_, rest := CutLeft(area, width)
	return rest
}

// Right writes a line at the right of an area, and returns the area to the left of it.
func (f *Frame) Right(area image.Rectangle, text words.Text, style canvas.Style) image.Rectangle {
	return f.right(area, f.Say(text), style)
}

func (f *Frame) right(area image.Rectangle, text string, style canvas.Style) image.Rectangle {
	text, width := f.fit(text, area.Dx())
	rest, right := CutLeft(area, area.Dx()-width)
	f.left(right, text, style)
	return rest
}

// Centre writes a line in the middle of an area's first row.
func (f *Frame) Centre(area image.Rectangle, text words.Text, style canvas.Style) {
	f.centre(area, f.Say(text), style)
}

func (f *Frame) centre(area image.Rectangle, text string, style canvas.Style) {
	text, width := f.fit(text, area.Dx())
	_, rest := CutLeft(area, (area.Dx()-width)/2)
	f.left(rest, text, style)
}

// Padded is a text with spaces before and after it, so that no catalogue has to keep them.
func Padded(before int, text words.Text, after int) words.Text {
	return words.Verbatim(strings.Repeat(" ", before)+"{text}"+strings.Repeat(" ", after)).With("text", text)
}

// Paragraph wraps text into an area, and shortens it if it has no room.
func (f *Frame) Paragraph(area image.Rectangle, text words.Text, style canvas.Style) {
	for i, line := range f.wrapInto(f.Say(text), area.Size()) {
		f.left(Row(area, i), line, style)
	}
}

// wrapInto wraps a text to a width. If it has too many lines for the height, the last one is shortened.
func (f *Frame) wrapInto(text string, room image.Point) []string {
	lines := Wrap(text, room.X)
	switch {
	case len(lines) <= max(room.Y, 0):
		return lines
	case room.Y <= 0:
		f.Trace.cut(text)
		return nil
	}
	last := room.Y - 1
	lines[last], _ = f.fit(restAfter(text, lines[:last]), room.X)
	return lines[:room.Y]
}
