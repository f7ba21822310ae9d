package ui

import (
	"image"
	"slices"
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

// IsAmong reports whether one of some actions does what the button does: it has the same key, or the same words.
func (b Button) IsAmong(actions []Action) bool {
	return slices.ContainsFunc(actions, func(a Action) bool {
		hasSameKey := b.Key.boundKeys != nil && a.Shown == b.Key.Shown
		return hasSameKey || a.Brief.String() == b.Key.Brief.String()
	})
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

const buttonPadding, buttonGap = 2, 1

// ButtonRow is a block of buttons side by side, which share its width. Those that it has no room for go underneath,
// and all are then one row high. In a stack that has no row for them, they are left out.
func (f *Frame) ButtonRow(buttons ...Button) Block {
	return Block{
		Rows: func(width int) int {
			if lines := len(f.wrapButtons(buttons, width)); lines != 1 {
				return max(2*lines-1, 0)
			}
			return f.ButtonRows()
		},
		Draw:    func(area image.Rectangle) { f.drawButtons(area, f.wrapButtons(buttons, area.Dx())) },
		buttons: buttons,
	}.Shrinking(f.ButtonRows())
}

// wrapButtons puts as many buttons on each line as it holds, and at least one.
func (f *Frame) wrapButtons(buttons []Button, width int) (lines [][]Button) {
	for len(buttons) > 0 {
		count := 1
		for count < len(buttons) && f.buttonsWidth(buttons[:count+1]) <= width {
			count++
		}
		lines = append(lines, buttons[:count])
		buttons = buttons[count:]
	}
	return lines
}

func (f *Frame) buttonsWidth(buttons []Button) int {
	width := buttonGap * (len(buttons) - 1)
	for _, b := range buttons {
		width += f.WidthOf(b.Label) + buttonPadding
	}
	return width
}

func (f *Frame) drawButtons(area image.Rectangle, lines [][]Button) {
	if len(lines) == 1 {
		f.drawSideBySide(area, lines[0])
		return
	}
	step := 1
	if area.Dy() >= 2*len(lines)-1 {
		step = 2
	}
	for i, line := range lines {
		if i < area.Dy() {
			f.drawSideBySide(Row(area, i*step), line)
		} else {
			f.Trace.leaveOut(line, false)
		}
	}
}

func (f *Frame) drawSideBySide(area image.Rectangle, buttons []Button) {
	spare := area.Dx() - f.buttonsWidth(buttons)
	for i, b := range buttons {
		extra := spare / (len(buttons) - i)
		var part image.Rectangle
		part, area = CutLeft(area, f.WidthOf(b.Label)+buttonPadding+extra)
		f.Button(part, b)
		_, area = CutLeft(area, buttonGap)
		spare -= extra
	}
}
