package ui

import (
	"image"
	"time"

	"game2048/internal/tui/canvas"
	"game2048/internal/words"
)

const pressedTime = 120 * time.Millisecond

// Button is a label that takes a click.
type Button struct {
	Label words.Text
	Do    func()
	// Key is the key that does the same, if any does.
	Key Binding
	// Main buttons have the accent colour. A screen has one at most.
	Main bool
}

// AsMain is the button in the accent colour.
func (b Button) AsMain() Button {
	b.Main = true
	return b
}

// ButtonRows is the height of a button: in a roomy window, half a row above and
// below its label belong to it.
func (f *Frame) ButtonRows() int {
	if f.Roomy() {
		return 3
	}
	return 1
}

// HasBareButtons reports whether buttons have no colour, and so need brackets.
func (f *Frame) HasBareButtons() bool { return f.Palette.Button.Bg == canvas.Paper }

// Button draws a button that fills an area.
func (f *Frame) Button(area image.Rectangle, b Button) {
	style := f.Palette.Button
	label := Row(area, area.Dy()/2)
	lit := b.Main
	if left := pressedTime - f.Now.Sub(f.pressedAt); area == f.pressed && left > 0 {
		lit = !lit
		f.RedrawIn(left)
	}
	if lit {
		style = f.Palette.Primary
	}
	if area.Dy() > 1 && !f.ASCII && !f.HasBareButtons() {
		f.Paint(image.Rect(area.Min.X, 2*area.Min.Y+1, area.Max.X, 2*area.Max.Y-1), style.Bg)
	}
	f.Fill(label, style.Bg)
	if f.HasBareButtons() {
		label = f.right(f.left(label, "[", style), "]", style)
	}
	f.Centre(label, b.Label, style)
	f.Labelled(area, b.Label, b.Do)
}

// ButtonRow is a block of buttons side by side, which share its width. Those at the
// end are left out if there is no room for them.
func (f *Frame) ButtonRow(buttons ...Button) Block {
	const padding, gap = 2, 1
	row := Fixed(min(len(buttons), 1)*f.ButtonRows(), func(area image.Rectangle) {
		spare := area.Dx() + gap
		shown := 0
		for _, b := range buttons {
			needed := f.WidthOf(b.Label) + padding + gap
			if needed > spare {
				break
			}
			spare -= needed
			shown++
		}
		f.Trace.leaveOut(buttons[shown:], false)
		for i, b := range buttons[:shown] {
			extra := spare / (shown - i)
			var part image.Rectangle
			part, area = CutLeft(area, f.WidthOf(b.Label)+padding+extra)
			f.Button(part, b)
			_, area = CutLeft(area, gap)
			spare -= extra
		}
	})
	row.leftOut = func(isOptional bool) { f.Trace.leaveOut(buttons, isOptional) }
	return row
}
