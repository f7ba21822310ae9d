package tui

import (
	"image"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const pressTime = 150 * time.Millisecond

type button struct {
	action action
	label  string
	// primary marks what Enter does, or what the coach advises.
	primary bool
}

// pressed is the button last clicked.
type pressed struct {
	action action
	until  time.Time
}

func (a action) button() button { return button{action: a, label: bindings[a].label} }

func (b button) labelled(label string) button {
	b.label = label
	return b
}

func (b button) marked(primary bool) button {
	b.primary = primary
	return b
}

func (b button) width() int { return ansi.StringWidth(b.label) + 2 }

// button fills a row of cells.
func (f *frame) button(area image.Rectangle, b button) {
	style := f.palette.Button
	down := f.pressed.action == b.action && f.now.Before(f.pressed.until)
	if down {
		f.redrawIn(f.pressed.until.Sub(f.now))
	}
	if b.primary != down {
		style = f.palette.Primary
	}
	edges := "  "
	if f.palette.Plain {
		edges = "[]"
	}
	spare := max(area.Dx()-b.width(), 0)
	f.Text(area.Min, edges[:1]+strings.Repeat(" ", spare/2)+b.label+strings.Repeat(" ", spare-spare/2)+edges[1:], style)
	f.onClick(area, func(a *app, _ image.Point) {
		f.pressed = pressed{action: b.action, until: f.now.Add(pressTime)}
		a.perform(b.action)
	})
}

// buttonRow centres buttons at their own widths, leaving out those that don't fit.
func (f *frame) buttonRow(area image.Rectangle, buttons ...button) {
	for len(buttons) > 0 && rowWidth(buttons) > area.Dx() {
		buttons = buttons[:len(buttons)-1]
	}
	x := area.Min.X + (area.Dx()-rowWidth(buttons))/2
	for _, b := range buttons {
		f.button(image.Rect(x, area.Min.Y, x+b.width(), area.Max.Y), b)
		x += b.width() + 1
	}
}

// buttonBar stretches buttons to fill a row.
func (f *frame) buttonBar(area image.Rectangle, buttons ...button) {
	const gap = 1
	left := area.Min.X
	for i, b := range buttons {
		rest := buttons[i:]
		right := left + b.width() + max(area.Max.X-left-rowWidth(rest), 0)/len(rest)
		f.button(image.Rect(left, area.Min.Y, right, area.Max.Y), b)
		left = right + gap
	}
}

func rowWidth(buttons []button) int {
	width := len(buttons) - 1
	for _, b := range buttons {
		width += b.width()
	}
	return width
}
