package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"game2048/internal/session"
	"game2048/internal/store"
)

// perform does the actions that are the same wherever they are offered, and
// leaves the rest to the top screen.
func (a *app) perform(asked action) {
	if !slices.Contains(a.top().actions(), asked) || a.frame.tooSmall && asked != quit && asked != back {
		return
	}
	a.notice.age(a.frame.now)
	switch asked {
	case quit:
		a.run(tea.Quit)
	case nextTheme:
		a.theme = a.theme.Next()
		a.frame.setPalette(a.theme.Palette(a.profile))
		a.player.RememberTheme(a.theme.Name)
		a.remark("Theme: " + a.theme.Name)
	case openHelp:
		a.push(newHelpScreen(a))
	case openScores:
		a.push(newProgressScreen(a))
	case openReview:
		a.reviewLastGame()
	case otherMode:
		mode := a.session.Rules().Mode.Next()
		rules, played := a.lastRules[mode]
		if !played {
			rules = mode.Rules()
		}
		a.show(a.player.Resume(rules))
	case newGame:
		a.askNewGame()
	default:
		a.top().act(asked)
	}
}

// show puts a game on screen, in place of everything that was there.
func (a *app) show(s *session.Session) {
	if a.session != nil && a.session.Rules() != s.Rules() {
		a.player.SetAside(a.session)
	}
	for len(a.screens) > 0 {
		a.pop()
	}
	a.session = s
	a.lastRules[s.Rules().Mode] = s.Rules()
	a.play = newPlayScreen(a)
	a.push(a.play)
	if s.Finished() {
		a.push(&endPanel{app: a})
	}
}

func (a *app) askNewGame() {
	if a.session.GiveUpTerms() == "" {
		a.show(a.player.NewGame(a.session))
		return
	}
	a.push(newStartOverQuestion(a))
}

// startOver lets a won game be signed before it gives way to the next.
func (a *app) startOver() {
	next := func() { a.show(a.player.NewGame(a.session)) }
	if a.session.GiveUp(true) {
		a.push(newNamePanel(a, next))
		return
	}
	next()
}

func (a *app) reviewLastGame() {
	if a.session.Finished() {
		a.push(newReviewScreen(a, a.session.Played()))
		return
	}
	a.openStored(&a.play.lookup, func() (store.ID, error) { return a.player.History().LastFinished() })
}

// openStored finds and loads a game in the background, and then reviews it.
func (a *app) openStored(j *job, find func() (store.ID, error)) {
	a.start(j, func(context.Context) reply {
		id, err := find()
		var played store.Played
		if err == nil {
			played, err = a.player.Load(id)
		}
		return func() {
			if err != nil {
				a.remark(err.Error())
				return
			}
			a.push(newReviewScreen(a, played))
		}
	})
}
