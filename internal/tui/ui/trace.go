package ui

import (
	"image"
	"slices"

	"game2048/internal/words"
)

// Trace is what a frame wrote, and what it had no room for. With one, a test can check a layout in any language.
// A nil Trace notes nothing, so a player's frames don't pay for it.
type Trace struct {
	// Said are the texts that were translated, to be drawn or only measured.
	Said []words.Text
	// Written are the lines of text that are meant to show.
	Written []Written
	// Cut are the texts that were shortened.
	Cut []string
	// MissingRows is how many more rows the stacks needed, for the blocks that must stay.
	MissingRows int
	// Dropped are the texts of the blocks that got no row.
	Dropped []words.Text
	// Keys are those that a key line shows.
	Keys []Action
	// LeftOut are the buttons that had no room.
	LeftOut []LeftOut
}

// Written is a line of text at its place.
type Written struct {
	Area image.Rectangle
	Text string
}

// LeftOut is a button that is not shown.
type LeftOut struct {
	Button
	// WithItsRow is set if its row is optional, and gave way as a whole.
	WithItsRow bool
}

func (t *Trace) reset() {
	if t != nil {
		*t = Trace{}
	}
}

func (t *Trace) say(text words.Text) {
	if t != nil {
		t.Said = append(t.Said, text)
	}
}

func (t *Trace) write(at image.Point, width int, text string) {
	if t != nil && width > 0 {
		t.Written = append(t.Written, Written{Area: image.Rect(at.X, at.Y, at.X+width, at.Y+1), Text: text})
	}
}

func (t *Trace) cover(area image.Rectangle) {
	if t != nil {
		t.Written = slices.DeleteFunc(t.Written, func(w Written) bool { return w.Area.Overlaps(area) })
	}
}

func (t *Trace) cut(text string) {
	if t != nil {
		t.Cut = append(t.Cut, text)
	}
}

// place notes how a block has fared in a stack, which meant it to have so many rows, and had so many left.
func (t *Trace) place(block Block, meant, given int) {
	if t == nil {
		return
	}
	t.MissingRows += meant - given
	if given > 0 {
		return
	}
	t.leaveOut(block.buttons, meant == 0)
	if !block.text.IsEmpty() {
		t.Dropped = append(t.Dropped, block.text)
	}
}

func (t *Trace) showKey(key Action) {
	if t != nil {
		t.Keys = append(t.Keys, key)
	}
}

func (t *Trace) leaveOut(buttons []Button, withItsRow bool) {
	if t == nil {
		return
	}
	for _, button := range buttons {
		t.LeftOut = append(t.LeftOut, LeftOut{Button: button, WithItsRow: withItsRow})
	}
}
