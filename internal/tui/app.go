package tui

import (
	"context"
	"image"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"game2048/internal/tui/screens"
	"game2048/internal/tui/terminal"
	"game2048/internal/tui/theme"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// app is the root model: the stack of screens, the window and the theme.
type app struct {
	// updating is locked during Update, so that Run can stop a model whose terminal has stalled.
	updating sync.Mutex
	ctx      context.Context
	clock    func() time.Time
	loop     ui.Loop
	// env has the root model's ui.Host. Each screen gets the same, with a Host of its own.
	env      screens.Env
	stack    []openScreen
	terminal *terminal.Terminal

	theme *theme.Theme
	// themeChosen is set once the player has chosen a theme. Until then it follows the terminal's background.
	themeChosen bool
	// language is the chosen one, which the frame has only if the terminal can draw it.
	language  words.Language
	window    image.Point
	frame     ui.Frame
	view      string
	redraw    ui.Job
	redrawDue time.Time

	input    inputs
	sequence sequence
	stale    staleInput
	// remarked has the English of the remarks that are made only once.
	remarked []string
	notice   notice
	result   Result
}

func newApp(ctx context.Context, options Options, t *terminal.Terminal, clock func() time.Time) *app {
	a := &app{ctx: ctx, clock: clock, terminal: t, loop: ui.Loop{Now: clock(), Animate: options.Animate}}
	a.env = screens.Env{
		Host: ui.NewHost(ctx, &a.loop), Profile: options.Profile, Library: options.Library, Coach: options.Coach,
		Guided: options.Guided, IsGameKey: isGameKey,
	}
	a.frame.ASCII = t.ASCII
	a.frame.NoErase = t.NoErase
	a.setLanguage(options.Language)
	a.frame.Azerty = options.Profile.Settings().Keys == Azerty
	a.loop.Keyboard = a.frame.Keyboard
	if chosen := theme.Named(options.Profile.Settings().Theme); chosen != nil {
		a.themeChosen = true
		a.setTheme(chosen)
	} else {
		a.setTheme(theme.Default(false))
		a.env.Run(tea.RequestBackgroundColor)
	}
	a.open(options.First)
	a.awaitNotices()
	if options.Profile.Current() != nil {
		a.env.Go(func(context.Context) ui.Reply {
			options.Profile.FindBest()
			return func() {}
		})
	}
	return a
}

// Init starts what the first screen has asked for.
func (a *app) Init() tea.Cmd { return a.takeCommands() }

// Update takes a message, and draws the frame that follows from it. Drawing
// here lets the frame ask for the next one, so a still screen has no timer.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a.updating.Lock()
	defer a.updating.Unlock()
	a.loop.Now = a.clock()
	changed := true
	switch msg := a.terminal.AsAnswer(msg).(type) {
	case tea.WindowSizeMsg:
		a.window = image.Pt(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		a.followBackground(msg.IsDark())
	case tea.ModeReportMsg: // measure text as Bubble Tea does, which goes by this same report
		if msg.Mode == ansi.ModeUnicodeCore && (msg.Value.IsSet() || msg.Value == ansi.ModeReset) {
			a.frame.Widths = ansi.GraphemeWidth
		}
	case tea.CursorPositionMsg:
		if isAmiss := msg.X != 1; a.terminal.Probe != "" && isAmiss != a.frame.ASCII {
			a.frame.ASCII = isAmiss
			a.setLanguage(a.language)
			a.env.Run(tea.ClearScreen)
		}
		a.terminal.Probe = ""
	case ui.Reply:
		msg()
	case tea.RawMsg:
		a.loop.Awaited--
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseMsg, uv.UnknownEvent, uv.UnknownCsiEvent:
		a.receive(msg)
		changed = false
	}
	if changed {
		a.refresh()
	}
	// Redraw after each input, as the next one is checked against the frame.
	for a.takeInput() {
		a.refresh()
	}
	return a, a.takeCommands()
}

// View is the frame that Update drew.
func (a *app) View() tea.View {
	view := tea.View{Content: a.view, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	view.KeyboardEnhancements.ReportAlternateKeys = true
	if caret := a.frame.Caret; caret != nil { // an input method draws at the terminal's cursor
		view.Cursor = tea.NewCursor(caret.X, caret.Y)
		view.Cursor.Shape = tea.CursorBar // Bubble Tea restores the player's own shape after any but a block
	}
	return view
}

// refresh takes the screens' messages, and draws.
func (a *app) refresh() {
	for len(a.loop.Messages) > 0 {
		msg := a.loop.Messages[0]
		a.loop.Messages = a.loop.Messages[1:]
		a.handle(msg)
	}
	a.takeNotices()
	a.draw()
}

func (a *app) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case screens.Open:
		a.open(msg)
	case screens.Instead:
		a.pop()
		a.open(msg.Open)
	case ui.Back:
		a.back()
	case ui.Quit:
		a.quit()
	case ui.NextTheme:
		a.chooseTheme(a.theme.Next())
		// Translators: a theme is a set of colours.
		a.remark(words.Say("Theme: {theme}").With("theme", a.theme.Label))
	case ui.SetTheme:
		a.chooseTheme(theme.Named(string(msg)))
	case ui.SetLanguage:
		a.setLanguage(words.Code(msg).Load())
		a.env.Profile.RememberLanguage(string(msg))
	case ui.Remark:
		a.remark(words.Text(msg))
	case ui.RemarkOnce:
		a.remarkOnce(words.Text(msg))
	case ui.Press:
		a.pressNext(ui.KeyName(msg), a.loop.Now)
	case ui.Scroll:
		a.frame.Scroll(msg)
	case ui.PrintOnLeaving:
		a.result.Printed = words.Text(msg)
	}
}

func (a *app) quit() {
	a.input.ended = true
	a.env.Run(tea.Quit)
}

func (a *app) followBackground(isDark bool) {
	if !a.themeChosen {
		a.setTheme(theme.Default(!isDark))
		a.draw()
	}
}

func (a *app) chooseTheme(t *theme.Theme) {
	a.themeChosen = true
	a.setTheme(t)
	a.env.Profile.RememberTheme(t.Name)
}

func (a *app) setTheme(t *theme.Theme) {
	a.theme = t
	a.frame.Palette = t.Palette(a.terminal.Depth)
}

func (a *app) draw() {
	if a.window == (image.Point{}) {
		return
	}
	f := &a.frame
	f.Typing = a.field() != nil
	f.Begin(a.window, a.loop.Now)
	if f.Require(ui.SmallestWindow) {
		a.top().Draw(f)
	}
	if !f.TooSmall {
		a.drawNotice(f)
	} else if s, ok := a.top().Screen.(ui.Pausing); ok {
		s.Pause()
	}
	a.view = f.String()
	// Keep a timer that is due sooner, so that a stream of keys neither piles
	// timers up nor delays the next frame.
	if !f.Next.IsZero() && (!a.redraw.Running() || f.Next.Before(a.redrawDue)) {
		a.redrawDue = f.Next
		a.env.After(&a.redraw, f.Next.Sub(a.clock()), func() {})
	}
}

func (a *app) takeCommands() tea.Cmd {
	commands := a.loop.Commands
	a.loop.Commands = nil
	return tea.Batch(commands...)
}
