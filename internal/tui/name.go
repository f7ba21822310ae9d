package tui

import (
	"fmt"
	"image"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/highscores"
	"game2048/internal/plaintext"
)

// namePanel takes the name for a score.
type namePanel struct {
	app   *app
	field textinput.Model
	// selected is set while the field has the default name, which typing replaces.
	selected bool
	// done, unless nil, leads on when the player has seen the table or skips the
	// name. Without it the end panel is there to go back to.
	done func()
}

func newNamePanel(a *app, done func()) *namePanel {
	n := &namePanel{app: a, field: textinput.New(), selected: true, done: done}
	n.field.Prompt = ""
	n.field.KeyMap.Paste.SetEnabled(false) // the terminal pastes; no clipboard program is run
	styles := n.field.Styles()
	styles.Cursor.Blink, styles.Cursor.Color = false, a.frame.palette.Text.Fg.Std()
	n.field.SetStyles(styles)
	n.field.SetValue(a.player.DefaultName())
	n.field.Focus()
	return n
}

func (n *namePanel) actions() []action { return []action{saveName, back} }

func (n *namePanel) act(asked action) {
	n.app.pop()
	if asked == back {
		if n.done != nil {
			n.done()
		}
		return
	}
	name, _ := highscores.Name(n.field.Value()) // typed lets no longer name in
	n.app.session.Enter(name)
	table := newProgressScreen(n.app)
	table.done = n.done
	n.app.push(table)
}

func (n *namePanel) typed(msg tea.Msg) {
	var replaces bool
	switch typed := msg.(type) {
	case tea.KeyPressMsg:
		replaces = typed.Text != "" || typed.Code == tea.KeyBackspace || typed.Code == tea.KeyDelete
	case tea.PasteMsg:
		replaces, msg = true, tea.PasteMsg{Content: highscores.ClipName(typed.Content)}
	default:
		return
	}
	if n.selected && replaces {
		n.field.Reset()
	}
	n.selected = false
	value, cursor := n.field.Value(), n.field.Position()
	n.field, _ = n.field.Update(msg) // without blinking or a clipboard it has no commands
	if _, err := highscores.Name(n.field.Value()); err != nil || ansi.StringWidth(n.field.Value()) > highscores.MaxNameWidth {
		n.field.SetValue(value)
		n.field.SetCursor(cursor)
		n.app.remark(fmt.Sprintf("A name is limited to %d columns", highscores.MaxNameWidth))
	}
}

func (n *namePanel) draw(f *frame) {
	s := n.app.session
	p := panel{
		title:   "Your name",
		lines:   []string{fmt.Sprintf("Score %d", s.Counted())},
		buttons: []button{saveName.button().marked(true), back.button()},
		help:    reminders(saveName, back),
		field:   func(area image.Rectangle) { n.drawField(f, area) },
	}
	if place, known := s.Place(); known {
		p.lines = append(p.lines, fmt.Sprintf("Place %v", place))
	}
	if n.done != nil {
		p.buttons[1].label, p.help[1].Desc = "Skip", "keep the default name"
	}
	n.app.drawPanel(f, p)
}

func (n *namePanel) drawField(f *frame, area image.Rectangle) {
	// Room for the longest name and the cursor, even if that overhangs a little.
	area.Min.X -= max(highscores.MaxNameWidth+1-area.Dx(), 0) / 2
	f.left(area, plaintext.Fit("", area.Dx()), f.palette.Text)
	styles := n.field.Styles()
	styles.Focused.Text = f.palette.Text.Lipgloss()
	if n.selected {
		styles.Focused.Text = f.palette.Primary.Lipgloss()
	}
	n.field.SetStyles(styles)
	f.Styled(area.Min, n.field.View())
}
