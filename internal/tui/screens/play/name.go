package play

import (
	"fmt"
	"image"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/highscores"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// nameField takes the name for a score.
type nameField struct {
	env   screens.Env
	input textinput.Model
	// selected is set while the field has the default name, which typing replaces.
	selected bool
}

func newNameField(env screens.Env, name string) *nameField {
	n := &nameField{env: env, input: textinput.New(), selected: true}
	n.input.Prompt = ""
	n.input.KeyMap.Paste.SetEnabled(false) // the terminal pastes; no clipboard program is run
	styles := textinput.Styles{}
	styles.Cursor.Blink = false
	n.input.SetStyles(styles)
	n.input.SetValue(name)
	n.input.Focus()
	return n
}

func (n *nameField) value() string {
	name, _ := highscores.Name(n.input.Value()) // a name that is too long can't be typed
	return name
}

// takes leaves only the keys that close the field.
func (n *nameField) takes(msg tea.Msg, name ui.KeyName) bool {
	if enterKey.Matches(name) || screens.BackKey.Matches(name) {
		return false
	}
	var replaces bool
	switch typed := msg.(type) {
	case tea.KeyPressMsg:
		replaces = typed.Text != "" || typed.Code == tea.KeyBackspace || typed.Code == tea.KeyDelete
	case tea.PasteMsg:
		replaces, msg = true, tea.PasteMsg{Content: highscores.ClipName(typed.Content)}
	}
	if n.selected && replaces {
		n.input.Reset()
	}
	n.selected = false
	value, cursor := n.input.Value(), n.input.Position()
	n.input, _ = n.input.Update(msg) // without blinking or a clipboard it has no commands
	if _, err := highscores.Name(n.input.Value()); err != nil || ansi.StringWidth(n.input.Value()) > highscores.MaxNameWidth {
		n.input.SetValue(value)
		n.input.SetCursor(cursor)
		n.env.Remark(fmt.Sprintf("A name is limited to %d columns", highscores.MaxNameWidth))
	}
	return true
}

func (n *nameField) block(f *ui.Frame) ui.Block {
	rows := 1
	if sideBySide(f) {
		rows = 2
	}
	return ui.Fixed(rows, func(area image.Rectangle) {
		field := f.Left(area, "Your name ", f.Palette.Dim)
		if rows > 1 {
			field = ui.Row(area, 1)
		}
		style := f.Palette.Button
		f.Fill(field, style.Bg)
		if n.selected {
			f.Left(field, n.input.Value(), f.Palette.Inked(f.Palette.Dim.Fg))
			return
		}
		// The end of a name that is wider than the field stays in view.
		view := n.input.View()
		f.Styled(field.Min, ansi.TruncateLeft(view, max(ansi.StringWidth(view)-field.Dx(), 0), ""), style)
	})
}

// signingPanel takes the name for a won game that is given up for a new one.
type signingPanel struct {
	*screen
	*nameField
}

func newSigningPanel(s *screen) signingPanel {
	return signingPanel{screen: s, nameField: newNameField(s.Env, s.session.Name())}
}

func (p signingPanel) next() { p.Play(p.Player.Deal(p.session.Rules())) }

func (p signingPanel) actions() []ui.Action {
	save := func() {
		p.session.Enter(p.value())
		p.next()
		p.leaveFor("records", screens.Request{Session: p.session})
	}
	return []ui.Action{enterKey.Saying("save").Does(save), screens.BackKey.Saying("skip").Does(p.next)}
}

func (p signingPanel) content(f *ui.Frame) panelContent {
	actions := p.actions()
	c := panelContent{
		mood: boardview.Won, title: "A won game", body: []ui.Block{gapBeside(f), p.block(f)}, keys: actions,
		buttons: []ui.Button{actions[0].Button("Save").AsMain(), actions[1].Button("Skip")},
	}
	if place, known := p.place(); known {
		c.result = fmt.Sprintf("Place %v", place)
	}
	return c
}
