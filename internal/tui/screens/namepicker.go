package screens

import (
	"image"
	"slices"

	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// NamePicker offers the names used before, so that people who share a machine can pick
// theirs with a click.
type NamePicker struct{ names []string }

// NewNamePicker offers the names that are known now.
func NewNamePicker(env Env) *NamePicker { return &NamePicker{names: env.Profile.KnownNames()} }

// After is the name that follows another, going round, or that one if there are no others.
func (p *NamePicker) After(current string) string {
	if len(p.names) == 0 {
		return current
	}
	return p.names[(slices.Index(p.names, current)+1)%len(p.names)]
}

// Block is a row of all names but the current one. If they don't fit, a last button
// brings the rest to the front.
func (p *NamePicker) Block(f *ui.Frame, current string, pick func(name string)) ui.Block {
	const padding, moreWidth = 2, len(" > ")
	others := slices.DeleteFunc(slices.Clone(p.names), func(name string) bool { return name == current })
	return ui.Fixed(min(len(others), 1), func(row image.Rectangle) {
		// Translators: stands before buttons with other names that the player may pick.
		row = f.Left(row, ui.Padded(0, words.SayAs("before other names", "or"), 1), f.Palette.Dim)
		_, more := ui.CutLeft(row, row.Dx()-moreWidth)
		for i, name := range others {
			room := row.Dx()
			if i < len(others)-1 {
				room -= 1 + moreWidth
			}
			width := f.Width(name) + padding
			if width > room && i > 0 {
				first := slices.Index(p.names, name)
				turn := func() { p.names = slices.Concat(p.names[first:], p.names[:first]) }
				f.Button(more, ui.Button{Label: words.Verbatim("►"), Do: turn})
				return
			}
			var button image.Rectangle
			button, row = ui.CutLeft(row, min(width, room))
			f.Button(button, ui.Button{Label: words.Verbatim(name), Do: func() { pick(name) }})
			_, row = ui.CutLeft(row, 1)
		}
	})
}
