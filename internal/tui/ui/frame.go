package ui

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"game2048/internal/tui/canvas"
	"game2048/internal/tui/theme"
	"game2048/internal/words"
)

// SmallestWindow is the least that every screen works in.
var SmallestWindow = image.Pt(40, 12)

// Frame is one picture of the window, with a note of where it takes the mouse and
// of when it will be out of date.
type Frame struct {
	canvas.Canvas
	Palette *theme.Palette
	Now     time.Time
	// Language is what texts are drawn in.
	Language words.Language
	Keyboard
	// Typing is set while letters go into a text field.
	Typing bool
	// LastInput is when the player last did anything.
	LastInput time.Time

	// Status is the row where a notice goes.
	Status image.Rectangle
	// TooSmall is set if the window had no room for the screen.
	TooSmall bool
	// Next is when to draw again, or zero if nothing moves.
	Next time.Time
	// A drag that starts in SwipeArea presses an arrow key. It is empty unless a board takes moves.
	SwipeArea image.Rectangle
	// MoveAreas are where a click is a move.
	MoveAreas []image.Rectangle
	// Caret is where typed text goes, or nil.
	Caret *image.Point
	// Trace, unless nil, takes note of what is written.
	Trace *Trace
	// OnWheel, unless nil, takes -1 for a notch up and 1 for one down.
	OnWheel func(step int)

	onScroll  func(Scroll)
	hotspots  []hotspot
	pressed   image.Rectangle
	pressedAt time.Time
}

// Control identifies something that takes clicks: by its label, or else by its area.
type Control string

type hotspot struct {
	area image.Rectangle
	// label is empty for an area that has none.
	label words.Text
	click func(at image.Point)
}

// Begin starts a blank frame.
func (f *Frame) Begin(size image.Point, now time.Time) {
	f.Reset(size, f.Palette.Text.Bg)
	f.Now = now
	f.Next = time.Time{}
	f.TooSmall = false
	f.Status = Row(f.Bounds(), -1)
	f.SwipeArea = image.Rectangle{}
	f.MoveAreas = f.MoveAreas[:0]
	f.Trace.reset()
	f.hotspots = f.hotspots[:0]
	f.Caret = nil
	f.OnWheel = nil
	f.onScroll = nil
}

// TakesMoves reports whether the frame has a board that moves are played on.
func (f *Frame) TakesMoves() bool { return !f.SwipeArea.Empty() }

// Size is that of the window.
func (f *Frame) Size() image.Point { return f.Bounds().Size() }

// Holds reports whether the window has at least so many columns and rows.
func (f *Frame) Holds(columns, rows int) bool { return f.Size().X >= columns && f.Size().Y >= rows }

// Roomy reports whether the window is of the usual size, or larger.
func (f *Frame) Roomy() bool { return f.Holds(80, 24) }

// Numerals reports whether numbers may be drawn in blocks.
func (f *Frame) Numerals() bool { return f.Roomy() && !f.ASCII }

// NoColor reports whether there are no colours.
func (f *Frame) NoColor() bool { return f.Palette.Depth == theme.NoColor }

// Require reports whether the window is large enough. If it isn't, the frame shows only a message that says so.
func (f *Frame) Require(size image.Point) bool {
	if f.Holds(size.X, size.Y) {
		return true
	}
	f.Begin(f.Size(), f.Now)
	f.TooSmall = true
	key := f.Keys("q")
	if f.Typing {
		key = "Ctrl+C"
	}
	columns, rows := max(size.X, SmallestWindow.X), max(size.Y, SmallestWindow.Y)
	// Translators: {size} is columns and rows, as in 40x12. Pressing {key} leaves the program.
	message := words.Say("The window is too small: this needs {size}. {key} leaves.").
		With("size", words.Verbatim(fmt.Sprintf("%dx%d", columns, rows))).With("key", words.Verbatim(key))
	lines := Wrap(f.Say(message), f.Size().X)
	for i, line := range lines {
		f.centre(Row(f.Bounds(), max(f.Size().Y-len(lines), 0)/2+i), line, f.Palette.Text)
	}
	return false
}

// Cover blanks an area, for something that is meant to hide what is there.
func (f *Frame) Cover(area image.Rectangle, bg canvas.Color) {
	f.Fill(area, bg)
	f.Trace.cover(area)
}

// RedrawIn asks for another frame, no later than after a wait.
func (f *Frame) RedrawIn(wait time.Duration) {
	if at := f.Now.Add(wait); f.Next.IsZero() || at.Before(f.Next) {
		f.Next = at
	}
}

// OnClick makes an area take clicks. click is given the point, counted from the area's upper left corner.
func (f *Frame) OnClick(area image.Rectangle, click func(at image.Point)) {
	f.hotspots = append(f.hotspots, hotspot{area: area, click: click})
}

// Clickable is OnClick for an area in which it doesn't matter where the click lands.
func (f *Frame) Clickable(area image.Rectangle, do func()) { f.Labelled(area, words.Text{}, do) }

// Labelled is Clickable for a control with a label, by which ControlAt knows it even after it has moved.
func (f *Frame) Labelled(area image.Rectangle, label words.Text, do func()) {
	f.hotspots = append(f.hotspots, hotspot{area: area, label: label, click: func(image.Point) { do() }})
}

func (f *Frame) hotspotAt(at image.Point) hotspot {
	for _, spot := range slices.Backward(f.hotspots) {
		if at.In(spot.area) {
			return spot
		}
	}
	return hotspot{}
}

// ControlAt is what was last drawn at a point.
func (f *Frame) ControlAt(at image.Point) Control {
	spot := f.hotspotAt(at)
	return Control(cmp.Or(spot.label.String(), spot.area.String()))
}

// Click passes a click to what was last drawn there.
func (f *Frame) Click(at image.Point, now time.Time) {
	if spot := f.hotspotAt(at); spot.click != nil {
		f.pressed, f.pressedAt = spot.area, now
		spot.click(at.Sub(spot.area.Min))
	}
}

// Scroll passes a request to the list that was last drawn.
func (f *Frame) Scroll(by Scroll) {
	if f.onScroll != nil {
		f.onScroll(by)
	}
}

// Row is one row of an area, counted from 0, or from -1 for the last.
func Row(area image.Rectangle, index int) image.Rectangle {
	if index < 0 {
		index += area.Dy()
	}
	return image.Rect(area.Min.X, area.Min.Y+index, area.Max.X, area.Min.Y+index+1)
}

// CutTop splits an area under its first rows.
func CutTop(area image.Rectangle, rows int) (top, rest image.Rectangle) {
	top, rest = area, area
	top.Max.Y = min(area.Min.Y+max(rows, 0), area.Max.Y)
	rest.Min.Y = top.Max.Y
	return top, rest
}

// CutLeft splits an area after its first columns.
func CutLeft(area image.Rectangle, columns int) (left, rest image.Rectangle) {
	left, rest = area, area
	left.Max.X = min(area.Min.X+max(columns, 0), area.Max.X)
	rest.Min.X = left.Max.X
	return left, rest
}

// Centred is an area of a size in the middle of another.
func Centred(within image.Rectangle, size image.Point) image.Rectangle {
	size = image.Pt(min(size.X, within.Dx()), min(size.Y, within.Dy()))
	return image.Rectangle{Max: size}.Add(within.Min.Add(within.Size().Sub(size).Div(2)))
}
