package tui

import (
	"context"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/tui/theme"
)

// screen is one thing that the player can be looking at. Only the top screen of
// the stack draws and takes input.
type screen interface {
	// actions are those that keys and the mouse may ask for now.
	actions() []action
	// act takes the actions that aren't the same on every screen.
	act(action)
	draw(*frame)
}

// closer is a screen with something to do when it is taken off the stack.
type closer interface{ close() }

// app is the root model, and what all screens share.
type app struct {
	ctx     context.Context
	player  *session.Player
	session *session.Session
	// lastRules remembers each mode's size and goal while another is played.
	lastRules map[game.Mode]game.Rules
	coach     coach.Coach
	screens   []screen
	play      *playScreen

	profile colorprofile.Profile
	theme   *theme.Theme
	animate bool
	window  image.Point
	clock   func() time.Time
	frame   frame
	view    string
	redraw  job

	input    input
	notice   notice
	warnings []string
	shared   string
	commands []tea.Cmd
}

func newApp(ctx context.Context, options Options, profile colorprofile.Profile) *app {
	a := &app{
		ctx: ctx, player: options.Player, lastRules: map[game.Mode]game.Rules{},
		profile: profile, theme: theme.Named(options.Player.Theme()), animate: options.Animate, clock: time.Now,
	}
	a.frame.setPalette(a.theme.Palette(profile))
	if options.Review != nil {
		a.push(newReviewScreen(a, *options.Review))
	} else {
		a.show(options.Session)
	}
	a.awaitNotices()
	return a
}

// Init starts what the first screen has asked for.
func (a *app) Init() tea.Cmd { return a.takeCommands() }

// Update takes a message, and draws the frame that follows from it. Drawing
// here lets the frame ask for the next one, so a still screen has no timer.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a.frame.now = a.clock()
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.window = image.Pt(msg.Width, msg.Height)
	case reply:
		msg()
	default:
		a.takeInput(msg)
	}
	a.takeNotices()
	a.draw()
	return a, a.takeCommands()
}

// View is the frame that Update drew.
func (a *app) View() tea.View {
	return tea.View{Content: a.view, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}

func (a *app) draw() {
	if a.window == (image.Point{}) {
		return
	}
	f := &a.frame
	f.begin(a.window)
	if f.require(smallestWindow) {
		a.top().draw(f)
	}
	if !f.tooSmall {
		a.drawNotice(f)
	}
	a.view = f.String()
	a.scheduleRedraw(f.next)
}

// scheduleRedraw keeps a timer that is due sooner, so that a stream of keys
// neither piles timers up nor puts the next frame off.
func (a *app) scheduleRedraw(at time.Time) {
	if !at.IsZero() && (!a.redraw.running() || at.Before(a.frame.due)) {
		a.frame.due = at
		a.after(&a.redraw, at.Sub(a.clock()), func() {})
	}
}

func (a *app) top() screen { return a.screens[len(a.screens)-1] }

func (a *app) push(s screen) {
	if a.play != nil {
		a.play.pause()
	}
	if len(a.screens) > 0 && !a.notice.warning {
		a.notice = notice{}
	}
	a.screens = append(a.screens, s)
}

func (a *app) pop() {
	top := a.top()
	a.screens = a.screens[:len(a.screens)-1]
	if c, ok := top.(closer); ok {
		c.close()
	}
}

func (a *app) run(cmd tea.Cmd) { a.commands = append(a.commands, cmd) }

func (a *app) takeCommands() tea.Cmd {
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}
