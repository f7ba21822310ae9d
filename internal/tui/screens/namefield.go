package screens

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/highscores"
	"game2048/internal/plaintext"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// Naming is a screen that may have a name field open. The field then takes every key
// but Enter, Esc and those of the terminal.
type Naming interface {
	// Field is nil unless one is open.
	Field() *NameField
}

// NameField takes the name for a score.
type NameField struct {
	// OnChange, unless nil, is given the name to keep if the player leaves now. It is empty for the default.
	OnChange func(name string)

	env    Env
	input  textinput.Model
	others *NamePicker
	// selected is set while the field has a name that it offered, which typing replaces.
	selected bool
}

// NewNameField returns a field that offers a name.
func NewNameField(env Env, name string) *NameField {
	n := &NameField{env: env, input: textinput.New(), others: NewNamePicker(env)}
	n.input.KeyMap.Paste.SetEnabled(false) // the terminal pastes; no clipboard program is run
	n.input.SetVirtualCursor(false)
	n.input.Focus()
	n.offer(name)
	return n
}

func (n *NameField) offer(name string) {
	n.input.SetValue(name)
	n.input.CursorEnd()
	n.selected = true
}

// Name is what the field holds, cleaned.
func (n *NameField) Name() string { return plaintext.Clean(n.input.Value()) }

// Type takes a key or a paste.
func (n *NameField) Type(msg tea.Msg) {
	keys := n.input.KeyMap
	typed, _ := msg.(tea.KeyPressMsg)
	paste, isPaste := msg.(tea.PasteMsg)
	if isPaste {
		msg = tea.PasteMsg{Content: highscores.ClipName(paste.Content)}
	}
	deletes := key.Matches(typed,
		keys.DeleteCharacterBackward, keys.DeleteCharacterForward, keys.DeleteWordBackward, keys.DeleteBeforeCursor)
	// An arrow is more likely meant for the board than for a name that nobody has touched.
	switch {
	case !n.selected, key.Matches(typed, keys.LineStart, keys.LineEnd):
	case isPaste, typed.Text != "", deletes:
		n.input.Reset()
	default:
		return
	}
	n.selected = false
	value, cursor := n.input.Value(), n.input.Position()
	for range n.runesTaken(typed) {
		n.input, _ = n.input.Update(msg) // without blinking or a clipboard it has no commands
	}
	_, err := highscores.Name(n.input.Value())
	isTooLong := err != nil || ansi.StringWidth(n.input.Value()) > highscores.MaxNameWidth
	if isTooLong && len(n.input.Value()) > len(value) { // a longer name from a file may be kept, or shortened
		n.input.SetValue(value)
		n.input.SetCursor(cursor)
		// Translators: a column is the width of a letter on the screen. A Chinese character takes two.
		n.env.Remark(words.Count(highscores.MaxNameWidth,
			"A name is limited to {count} column", "A name is limited to {count} columns"))
	}
	n.changed()
}

func (n *NameField) changed() {
	name := n.Name()
	if !n.selected && n.isCommand(name) {
		name = ""
	}
	if n.OnChange != nil {
		n.OnChange(name)
	}
}

// isCommand reports a text that was typed to quit or to go on playing: Q, or one of the game's keys
// in lower case, however often repeated.
func (n *NameField) isCommand(text string) bool {
	typed := slices.Compact([]rune(strings.ReplaceAll(text, "Q", "q")))
	return len(typed) == 1 && n.env.IsGameKey(typed[0])
}

// runesTaken is how often to give the text input a key. It steps by runes, and what a
// player sees as one character, such as a flag, may be several.
func (n *NameField) runesTaken(typed tea.KeyPressMsg) int {
	keys := n.input.KeyMap
	var at int
	switch {
	case key.Matches(typed, keys.DeleteCharacterBackward, keys.CharacterBackward):
		at = n.input.Position() - 1
	case key.Matches(typed, keys.DeleteCharacterForward, keys.CharacterForward):
		at = n.input.Position()
	default:
		return 1
	}
	for rest := n.input.Value(); rest != ""; {
		character, _ := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
		runes := utf8.RuneCountInString(character)
		at -= runes
		if at < 0 {
			return runes
		}
		rest = rest[len(character):]
	}
	return 1
}

// Draw draws the field in a row.
func (n *NameField) Draw(f *ui.Frame, row image.Rectangle) {
	style := f.Palette.Button
	text := n.input.Value()
	f.Cover(row, style.Bg)
	if n.selected {
		style = f.Palette.Inked(f.Palette.Dim.Fg)
	}
	// The caret stays in view in a name that is wider than the field.
	caret := f.Width(string([]rune(text)[:n.input.Position()]))
	for caret >= max(row.Dx(), 1) {
		first, width := ansi.FirstGraphemeCluster(text, f.Widths)
		text = text[len(first):]
		caret -= width
	}
	f.Left(row, words.Verbatim(text), style)
	f.Caret = new(row.Min.Add(image.Pt(caret, 0)))
}

// Choices is a block of the other names that are known.
func (n *NameField) Choices(f *ui.Frame) ui.Block {
	return n.others.Block(f, n.Name(), func(name string) {
		n.offer(name)
		n.changed()
	})
}
