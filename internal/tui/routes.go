package tui

import (
	"context"
	"fmt"
	"image"

	"game2048/internal/game"
	"game2048/internal/session"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/screens/help"
	"game2048/internal/tui/screens/learning"
	"game2048/internal/tui/screens/options"
	"game2048/internal/tui/screens/play"
	"game2048/internal/tui/screens/puzzles"
	"game2048/internal/tui/screens/records"
	"game2048/internal/tui/screens/reviewing"
	"game2048/internal/tui/screens/share"
	"game2048/internal/tui/ui"
)

// helpSections are in the order of the help.
var helpSections = []screens.HelpSection{play.Help, records.Help, reviewing.Help, learning.Help, puzzles.Help}

// openScreen is a screen on the stack, with what the help says of it.
type openScreen struct {
	ui.Screen
	section screens.HelpSection
	rules   game.Rules
	close   context.CancelFunc
	opener  screens.Open
}

func (a *app) newScreen(env screens.Env, msg screens.Open) (ui.Screen, screens.HelpSection, game.Rules) {
	switch msg := msg.(type) {
	case screens.OpenPlay:
		return play.New(env, msg), play.Help, msg.Session.Rules()
	case screens.OpenRecords:
		return records.New(env, msg), records.Help, msg.Rules
	case screens.OpenReview:
		return reviewing.New(env, msg), reviewing.Help, msg.Game.Record.Rules
	case screens.OpenShare:
		return share.New(env, msg), screens.HelpSection{}, msg.Game.Record.Rules
	case screens.OpenPuzzles:
		return puzzles.New(env, msg), puzzles.Help, msg.Rules
	case screens.OpenCourse:
		return learning.NewList(env, msg), learning.Help, msg.Rules
	case screens.OpenLesson:
		return learning.NewLesson(env, msg), learning.Help, msg.Rules
	case screens.OpenSlips:
		return puzzles.NewForSlips(env, msg), puzzles.Help, msg.Game.Record.Rules
	case screens.OpenOptions:
		return options.New(env, a.optionsNow()), screens.HelpSection{}, a.top().rules
	case screens.OpenHelp:
		return help.New(env, a.top().rules, helpSections, a.top().section), screens.HelpSection{}, a.top().rules
	}
	panic(fmt.Sprintf("no screen for %T", msg)) // the linter checks that each has its case
}

func (a *app) optionsNow() options.Now {
	return options.Now{
		Rules: a.top().rules, Language: a.language.Code(), Theme: a.theme, CanDraw: a.canDraw,
		WindowFor: func(rules game.Rules) (image.Point, bool) { return play.WindowFor(&a.frame, rules) },
	}
}

func (a *app) top() openScreen { return a.stack[len(a.stack)-1] }

func (a *app) open(msg screens.Open) {
	play, isGame := msg.(screens.OpenPlay)
	switch {
	case isGame && !play.Session.IsSecondTry():
		a.popTo(0)
	case isGame && a.depthOf(play.Session) > 0: // Past games lists the second try that it was opened from
		a.popTo(a.depthOf(play.Session))
		return
	case a.notice.tone != session.Warning:
		a.notice = notice{}
	}
	ctx, cancel := context.WithCancel(a.ctx)
	env := a.env
	env.Host = ui.NewHost(ctx, &a.loop)
	env.IsFirst = len(a.stack) == 0
	screen, section, rules := a.newScreen(env, msg)
	a.stack = append(a.stack, openScreen{Screen: screen, section: section, rules: rules, close: cancel, opener: msg})
}

// back never closes the last screen: Esc doesn't leave the program.
func (a *app) back() {
	if len(a.stack) == 1 {
		return
	}
	a.pop()
	if s, ok := a.top().Screen.(ui.Revisited); ok {
		s.Revisit()
	}
}

// depthOf counts the screens up to the one that plays a game. It is 0 if none does.
func (a *app) depthOf(s *session.Session) int {
	for i, screen := range a.stack {
		if play, isGame := screen.opener.(screens.OpenPlay); isGame && play.Session == s {
			return i + 1
		}
	}
	return 0
}

func (a *app) popTo(depth int) {
	for len(a.stack) > depth {
		a.pop()
	}
}

func (a *app) pop() {
	if s, ok := a.top().Screen.(ui.Closing); ok {
		s.Close()
	}
	a.top().close()
	a.stack = a.stack[:len(a.stack)-1]
}
