package tui

import (
	"context"
	"time"

	"game2048/internal/game"
	"game2048/internal/highscores"
	"game2048/internal/session"
	"game2048/internal/tui/boardview"
)

// playScreen is the game. Panels are screens of their own, which draw it first.
type playScreen struct {
	app    *app
	motion motion
	helper helper

	table   highscores.Table
	reading job
	// lookup finds the last finished game, and is dropped if play goes on.
	lookup job
}

// motion is the last move, for as long as it is being animated.
type motion struct {
	turn  game.Turn
	since time.Time
}

func (a *app) animation(turn game.Turn) motion {
	if !a.animate {
		return motion{}
	}
	return motion{turn: turn, since: a.frame.now}
}

func (m motion) draw(f *frame, grid boardview.Grid, board game.Board) {
	scene := boardview.Scene{Board: board, Turn: m.turn, Elapsed: f.now.Sub(m.since)}
	grid.Draw(&f.Canvas, f.palette, scene)
	if scene.Moving() {
		f.redrawIn(boardview.FrameTime)
	}
}

func newPlayScreen(a *app) *playScreen {
	p := &playScreen{app: a, helper: helper{speed: defaultSpeed}}
	rules := p.app.session.Rules()
	a.start(&p.reading, func(context.Context) reply {
		table, _ := a.player.TableOrWarning(rules)
		return func() { p.table = table }
	})
	return p
}

var playActions = []action{
	goUp, goDown, goLeft, goRight, newGame, undo, hint, autoplay, faster, slower,
	openReview, openScores, otherMode, nextTheme, openHelp, quit,
}

func (p *playScreen) actions() []action { return playActions }

func (p *playScreen) act(asked action) {
	if direction, ok := asked.direction(); ok {
		p.pause()
		p.showMove(direction, p.app.session.Move(direction))
		return
	}
	switch asked {
	case undo:
		p.undo()
	case hint:
		p.askCoach(p.hint)
	case autoplay:
		p.toggleAutoplay()
	case faster:
		p.changeSpeed(+1)
	case slower:
		p.changeSpeed(-1)
	}
}

func (p *playScreen) showMove(direction game.Direction, outcome session.Outcome) {
	if !outcome.Moved {
		p.app.remark("Can't move " + direction.String())
		return
	}
	p.helper.advice = nil
	p.motion = p.app.animation(outcome.Turn)
	switch {
	case p.app.session.Finished():
		p.app.push(&endPanel{app: p.app, justWon: outcome.JustWon})
	case outcome.JustWon:
		p.app.push(&winPanel{app: p.app})
	}
}

func (p *playScreen) undo() {
	if !p.app.session.CanUndo() {
		p.app.remark("Nothing to undo")
		return
	}
	p.withHelp(func() {
		p.pause()
		p.app.session.Undo()
		p.motion, p.helper.advice = motion{}, nil
	})
}

// pause drops whatever was being worked out for the board as it was.
func (p *playScreen) pause() {
	p.helper.stop()
	p.lookup.stop()
}

func (p *playScreen) close() {
	p.pause()
	p.reading.stop()
}
