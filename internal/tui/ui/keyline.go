package ui

import (
	"image"
	"slices"
	"strings"
)

// AzertySwap gives the letter that an AZERTY keyboard has in the place of another,
// and the other way round. Any other key stays.
func AzertySwap(name string) string {
	if i := strings.Index("wzaq", name); len(name) == 1 && i >= 0 {
		return "zwqa"[i : i+1]
	}
	return name
}

// Keys rewrites the single letters of a text for the player's keyboard.
func (f *Frame) Keys(text string) string {
	if !f.Azerty {
		return text
	}
	words := strings.Split(text, " ")
	for i, word := range words {
		words[i] = AzertySwap(word)
	}
	return strings.Join(words, " ")
}

// KeyLine draws a row of keys, each of which takes a click. If they don't all fit,
// it keeps the first ones, and the last.
func (f *Frame) KeyLine(area image.Rectangle, actions ...Action) {
	width := func(a Action) int { return f.Width(a.Help().Key + " " + a.Help().Desc) }
	total := func(gap int) (sum int) {
		for _, a := range actions {
			sum += width(a) + gap
		}
		return sum - gap
	}
	actions = slices.Clone(actions)
	for len(actions) > 1 && total(2) > area.Dx() {
		actions = slices.Delete(actions, len(actions)-2, len(actions)-1)
	}
	gap := 3
	if total(gap) > area.Dx() {
		gap = 2
	}
	for _, a := range actions {
		item, rest := CutLeft(area, width(a))
		f.Left(f.Left(item, f.Keys(a.Help().Key), f.Palette.Accent), " "+a.Help().Desc, f.Palette.Dim)
		f.Labelled(item, a.Help().Desc, a.Do)
		_, area = CutLeft(rest, gap)
	}
}
