package tui

import (
	"context"
	"image"

	"game2048/internal/session"
)

// tab is a page of the progress screen.
type tab interface {
	name() string
	act(action)
	// draw returns what the tab adds to the screen's last row.
	draw(f *frame, area image.Rectangle) (position string, buttons []button)
}

// progressScreen has the table, past games and statistics.
type progressScreen struct {
	app     *app
	tabs    []tab
	current int
	// done runs if the player goes back, and may be nil.
	done func()

	history       session.History
	stats         session.Stats
	historyLoaded bool
	loading       job
	opening       job
}

func newProgressScreen(a *app) *progressScreen {
	p := &progressScreen{app: a}
	p.tabs = []tab{newTableTab(a), &gamesTab{screen: p, scroll: scroller{hasCursor: true}}, statsTab{screen: p}}
	return p
}

func (p *progressScreen) actions() []action {
	return append([]action{nextTab, previousTab, openRow, back, newGame, otherMode, nextTheme, openHelp, quit}, scrollActions...)
}

func (p *progressScreen) act(asked action) {
	switch asked {
	case back:
		p.app.pop()
		if p.done != nil {
			p.done()
		}
	case nextTab:
		p.choose((p.current + 1) % len(p.tabs))
	case previousTab:
		p.choose((p.current + len(p.tabs) - 1) % len(p.tabs))
	default:
		p.tabs[p.current].act(asked)
	}
}

// choose reads the history only when a tab first needs it.
func (p *progressScreen) choose(index int) {
	p.current = index
	if index == 0 || p.historyLoaded || p.loading.running() {
		return
	}
	rules := p.app.session.Rules()
	p.app.start(&p.loading, func(context.Context) reply {
		history := p.app.player.History()
		stats := history.Stats(rules)
		return func() { p.history, p.stats, p.historyLoaded = history, stats, true }
	})
}

func (p *progressScreen) close() {
	p.loading.stop()
	p.opening.stop()
}

func (p *progressScreen) draw(f *frame) {
	area := pageArea(f.Bounds())
	body := image.Rect(area.Min.X, area.Min.Y+1, area.Max.X, area.Max.Y-1)
	f.status = row(area, -2)
	if area.Dy() > 16 {
		f.helpLine(row(area, -1), reminders(nextTab, back, quit))
		area.Max.Y -= 2
		body.Min.Y, body.Max.Y = body.Min.Y+1, area.Max.Y-2
	}
	p.drawTabs(f, row(area, 0))
	var position string
	var buttons []button
	if p.current == 0 || p.historyLoaded {
		position, buttons = p.tabs[p.current].draw(f, body)
	} else {
		f.left(body, "Reading your games…", f.palette.Dim)
	}
	foot := row(area, -1)
	buttons = append(buttons, back.button())
	f.right(foot, position, f.palette.Dim)
	foot.Max.X = foot.Min.X + rowWidth(buttons)
	f.buttonRow(foot, buttons...)
}

func (p *progressScreen) drawTabs(f *frame, area image.Rectangle) {
	for i, t := range p.tabs {
		style := f.palette.Panel
		if i == p.current {
			style = f.palette.Primary
		}
		label := " " + t.name() + " "
		f.left(area, label, style)
		f.onClick(image.Rect(area.Min.X, area.Min.Y, area.Min.X+len(label), area.Max.Y), func(*app, image.Point) { p.choose(i) })
		area.Min.X += len(label) + 1
	}
	if rules := p.app.session.Rules().String(); len(rules) <= area.Dx() {
		f.right(area, rules, f.palette.Dim)
	}
}
