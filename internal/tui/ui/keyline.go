package ui

import (
	"image"
	"slices"
	"strings"

	"game2048/internal/plaintext"
	"game2048/internal/words"
)

// AzertySwap gives the letter that an AZERTY keyboard has in the place of another,
// and the other way round. Any other key stays.
func AzertySwap(name string) string {
	if i := strings.Index("wzaq", name); len(name) == 1 && i >= 0 {
		return "zwqa"[i : i+1]
	}
	return name
}

// Keyboard names keys as the player's keyboard has them.
type Keyboard struct{ Azerty bool }

// Key is a binding's first key, for a place in a sentence. A key with a name gets a capital, as in "Enter".
func (k Keyboard) Key(b Binding) words.Text {
	first, _, _ := strings.Cut(k.Keys(b.Shown), " ")
	if len(first) > 1 {
		first = plaintext.Sentence(first)
	}
	return words.Verbatim(first)
}

// Keys rewrites keys that are separated by spaces.
func (k Keyboard) Keys(text string) string {
	if !k.Azerty {
		return text
	}
	names := strings.Split(text, " ")
	for i, name := range names {
		names[i] = AzertySwap(name)
	}
	return strings.Join(names, " ")
}

// KeyLine draws a row of keys, each of which takes a click. If they don't all fit,
// it keeps the first ones, those that stay, and the last. It returns those that it shows.
func (f *Frame) KeyLine(area image.Rectangle, actions ...Action) []Action {
	width := func(a Action) int { return f.Width(a.Shown) + 1 + f.WidthOf(a.Brief) }
	total := func(gap int) (sum int) {
		for _, a := range actions {
			sum += width(a) + gap
		}
		return sum - gap
	}
	actions = slices.Clone(actions)
	for len(actions) > 1 && total(2) > area.Dx() {
		dropped := leastNeeded(actions)
		actions = slices.Delete(actions, dropped, dropped+1)
	}
	gap := 3
	if total(gap) > area.Dx() {
		gap = 2
	}
	for _, a := range actions {
		item, rest := CutLeft(area, width(a))
		f.left(f.left(item, f.Keys(a.Shown), f.Palette.Accent), " "+f.Say(a.Brief), f.Palette.Dim)
		f.Labelled(item, a.Brief, a.Do)
		f.Trace.showKey(a)
		_, area = CutLeft(rest, gap)
	}
	return actions
}

func leastNeeded(actions []Action) int {
	if i := slices.IndexFunc(actions, func(a Action) bool { return a.Yields }); i >= 0 {
		return i
	}
	beforeLast := len(actions) - 2
	for i := beforeLast; i >= 0; i-- {
		if !actions[i].Stays {
			return i
		}
	}
	return beforeLast
}
