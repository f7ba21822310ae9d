package tui

import (
	"fmt"
	"image"
	"slices"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
)

const helpSeparator = " · "

// reminder is an item of the help line. A click on it does its action.
type reminder struct {
	key.Help
	action action
}

// noAction is for a reminder of several keys.
const noAction = actionCount

func (a action) reminder() reminder { return reminder{Help: bindings[a].Help(), action: a} }

func (r reminder) saying(text string) reminder {
	r.Desc = text
	return r
}

func keysReminder(keys, text string) reminder {
	return reminder{Help: key.Help{Key: keys, Desc: text}, action: noAction}
}

func reminders(actions ...action) []reminder {
	items := make([]reminder, len(actions))
	for i, a := range actions {
		items[i] = a.reminder()
	}
	return items
}

// helpView is a help line as drawn, kept because Bubbles takes longer over it
// than the rest of a frame does.
type helpView struct {
	text  string
	items []reminder
}

// helpLine centres reminders in a row. The last two stay when others must go.
func (f *frame) helpLine(area image.Rectangle, items []reminder) {
	area.Min.X, area.Max.X = 0, f.Bounds().Max.X
	cacheKey := fmt.Sprint(area.Dx(), items)
	view, ok := f.helpViews[cacheKey]
	if !ok {
		view = f.renderHelp(area.Dx(), items)
		f.helpViews[cacheKey] = view
	}
	at := area.Min.Add(image.Pt((area.Dx()-lipgloss.Width(view.text))/2, 0))
	f.Styled(at, view.text)
	for _, item := range view.items {
		width := lipgloss.Width(item.Key) + 1 + lipgloss.Width(item.Desc)
		f.onClick(image.Rect(0, 0, width, 1).Add(at), func(a *app, _ image.Point) { a.perform(item.action) })
		at.X += width + lipgloss.Width(helpSeparator)
	}
}

func (f *frame) renderHelp(width int, items []reminder) helpView {
	model := help.New()
	model.ShortSeparator = helpSeparator
	dim := f.palette.Dim.Lipgloss()
	model.Styles = help.Styles{ShortKey: f.palette.Text.Bolder().Lipgloss(), ShortDesc: dim, ShortSeparator: dim}
	for ; ; items = slices.Delete(items, len(items)-3, len(items)-2) {
		var keys []key.Binding
		for _, item := range items {
			keys = append(keys, key.NewBinding(key.WithKeys(item.Key), key.WithHelp(item.Key, item.Desc)))
		}
		if text := model.ShortHelpView(keys); len(items) <= 2 || lipgloss.Width(text) <= width {
			return helpView{text: text, items: items}
		}
	}
}
