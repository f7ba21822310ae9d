package tui

import (
	"context"
	"fmt"
	"image"
	"strings"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
)

// autoplayPauses are the waits between moves, from the slowest speed up.
var autoplayPauses = [...]time.Duration{
	time.Second, 500 * time.Millisecond, 250 * time.Millisecond, 120 * time.Millisecond,
	50 * time.Millisecond, 15 * time.Millisecond, 0,
}

const (
	defaultSpeed = 2
	// Work shorter than this is over before a progress bar could be read.
	progressDelay = 150 * time.Millisecond
)

// helper is the coach's part in the game on screen.
type helper struct {
	advice      *coach.Advice
	thinking    job
	thinkingAt  time.Time
	autoplaying bool
	resting     job
	speed       int
}

func (h *helper) stop() {
	h.autoplaying = false
	h.thinking.stop()
	h.resting.stop()
}

// withHelp asks before a game's first help.
func (p *playScreen) withHelp(help func()) {
	if p.app.session.Assisted() {
		help()
		return
	}
	p.app.push(newAssistQuestion(p.app, func() {
		p.app.session.Assist()
		help()
	}))
}

// askCoach spares the player the question where the coach could not help anyway.
func (p *playScreen) askCoach(help func()) {
	if err := coach.Covers(p.app.session.Rules(), p.app.session.State().Board); err != nil {
		p.app.remark(err.Error())
		return
	}
	p.withHelp(help)
}

func (p *playScreen) think(use func(coach.Advice)) {
	rules, board := p.app.session.Rules(), p.app.session.State().Board
	p.helper.thinkingAt = p.app.frame.now
	p.app.start(&p.helper.thinking, func(ctx context.Context) reply {
		advice, err := p.app.coach.Advise(ctx, rules, board)
		return func() {
			if err != nil {
				p.helper.stop()
				p.app.remark(err.Error())
				return
			}
			use(advice)
		}
	})
}

func (p *playScreen) hint() {
	p.helper.stop()
	p.think(func(advice coach.Advice) { p.helper.advice = &advice })
}

func (p *playScreen) toggleAutoplay() {
	if p.helper.autoplaying {
		p.helper.stop()
		return
	}
	p.askCoach(func() {
		p.helper.autoplaying = true
		p.autoplayMove()
	})
}

func (p *playScreen) autoplayMove() {
	p.think(func(advice coach.Advice) {
		if p.app.frame.tooSmall {
			p.helper.stop()
			return
		}
		p.showMove(advice.Best, p.app.session.Autoplay(advice.Best))
		if p.helper.autoplaying { // a panel stops it
			p.app.after(&p.helper.resting, autoplayPauses[p.helper.speed], p.autoplayMove)
		}
	})
}

func (p *playScreen) changeSpeed(step int) {
	p.helper.speed = min(max(p.helper.speed+step, 0), len(autoplayPauses)-1)
	if !p.helper.autoplaying {
		p.app.remark(p.helper.speedText())
	}
}

func (h *helper) speedText() string {
	return fmt.Sprintf("Autoplay speed %d/%d", h.speed+1, len(autoplayPauses))
}

func (h *helper) advises(direction game.Direction) bool {
	return h.advice != nil && h.advice.Best == direction
}

// drawCoach fills the status row, and reports whether it had anything to say.
func (p *playScreen) drawCoach(f *frame, area image.Rectangle) bool {
	h := &p.helper
	waited := f.now.Sub(h.thinkingAt)
	if h.thinking.running() && waited < progressDelay {
		f.redrawIn(progressDelay - waited)
	}
	switch {
	case h.thinking.running() && waited >= progressDelay:
		f.progressBar(area, "Thinking", p.app.coach.Progress(p.app.session.Rules()))
	case h.autoplaying:
		f.centred(area, h.speedText()+" · + - · p stops", f.palette.Accent)
	case h.advice != nil:
		f.centred(area, hintText(*h.advice, area.Dx()), f.palette.Accent)
	default:
		return false
	}
	return true
}

func hintText(advice coach.Advice, width int) string {
	lead := "Hint: " + advice.Best.Title()
	if len(advice.Options) == 0 {
		return lead
	}
	var long, short strings.Builder
	for _, option := range advice.Options {
		fmt.Fprintf(&long, "  %s %v", option.Move.Title(), option.Chance)
		fmt.Fprintf(&short, " %c%v", []rune("↑↓←→")[option.Move], option.Chance)
	}
	if text := lead + ". To win:" + long.String()[1:]; len(text) <= width {
		return text
	}
	return lead + short.String()
}
