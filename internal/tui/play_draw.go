package tui

import (
	"fmt"
	"image"
	"time"

	"game2048/internal/game"
)

const pointsTime = 600 * time.Millisecond

func (p *playScreen) draw(f *frame) {
	l, ok := p.drawBoard(f)
	if !ok {
		return
	}
	f.swipeArea = l.grid.Bounds()
	p.drawHeader(f, l.header)
	if advice := p.helper.advice; advice != nil {
		l.grid.DrawArrows(&f.Canvas, advice.Best, f.palette.Primary)
	}
	if l.side.Empty() {
		p.drawButtonsBelow(f, l.below)
	} else {
		p.drawButtonsBeside(f, l.side)
	}
	busy := p.drawCoach(f, l.status)
	if busy {
		f.status = l.footer // a notice had better hide the help than the hint
	}
	if !busy || l.status != l.footer {
		f.helpLine(l.footer, p.reminders(l))
	}
}

func (p *playScreen) reminders(l layout) []reminder {
	if l.side.Empty() && l.below.Empty() { // with no buttons, these are all that the mouse has
		return reminders(newGame, openScores, undo, openHelp, quit)
	}
	return []reminder{
		keysReminder("arrows/wasd", "move"), newGame.reminder(), undo.reminder(),
		otherMode.reminder().saying(string(p.app.session.Rules().Mode.Next())),
		openScores.reminder(), openHelp.reminder(), quit.reminder(),
	}
}

// drawBoard draws what stays in view under a panel, if the window has room.
func (p *playScreen) drawBoard(f *frame) (layout, bool) {
	l, needed := arrange(f.Bounds().Size(), p.app.session.Rules().Size, playPlans, barePlayPlans)
	if !f.require(needed) {
		return l, false
	}
	f.status = l.status
	p.motion.draw(f, l.grid, p.app.session.State().Board)
	return l, true
}

func (p *playScreen) drawHeader(f *frame, area image.Rectangle) {
	s := p.app.session
	area.Max.X = f.scoreBox(area, "Best", s.Best()) - 1
	area.Max.X = f.scoreBox(area, "Score", s.State().Score) - 1
	f.left(row(area, 0), s.Rules().Title(), f.palette.Accent)

	long := fmt.Sprintf("Join the tiles to reach %v", s.Rules().Goal)
	short := fmt.Sprintf("Reach %v", s.Rules().Goal)
	switch {
	case s.Practice():
		long, short = "Practice: this score is not kept", "Practice"
	case s.Assisted():
		long, short = fmt.Sprintf("Assisted: counted score %d", s.Counted()), fmt.Sprintf("Counted: %d", s.Counted())
	case s.State().Won() && !s.Finished():
		long, short = fmt.Sprintf("You reached %v. How far can you go?", s.Rules().Goal), "Goal reached"
	}
	if len(long) > area.Dx()-len(" +1024") {
		long = short
	}
	f.left(row(area, 1), long, f.palette.Dim)

	if left := pointsTime - f.now.Sub(p.motion.since); p.motion.turn.Points > 0 && left > 0 {
		f.right(row(area, 1), fmt.Sprintf(" +%d", p.motion.turn.Points), f.palette.Accent)
		f.redrawIn(left)
	}
}

// scoreBox draws at the right end of an area, and returns its left edge.
func (f *frame) scoreBox(area image.Rectangle, label string, score game.Score) int {
	digits := fmt.Sprint(score)
	narrowest := 7
	if area.Dx() > smallestWindow.X {
		narrowest = 9
	}
	area.Min.X = area.Max.X - max(len(digits)+2, narrowest)
	f.Fill(area, f.palette.Panel.Bg)
	f.centred(row(area, 0), label, f.palette.Panel)
	f.centred(row(area, 1), digits, f.palette.Panel.Bolder())
	return area.Min.X
}

func (p *playScreen) moveButton(a action) button {
	direction, _ := a.direction()
	return a.button().marked(p.helper.advises(direction))
}

func (p *playScreen) autoButton() button { return autoplay.button().marked(p.helper.autoplaying) }

func (p *playScreen) modeButton() button {
	return otherMode.button().labelled(bindings[otherMode].label + " " + string(p.app.session.Rules().Mode.Next()))
}

func (p *playScreen) drawButtonsBeside(f *frame, area image.Rectangle) {
	const padWidth = 9
	pad := func(line, x int, a action) {
		f.button(image.Rect(x, area.Min.Y+line, x+padWidth, area.Min.Y+line+1), p.moveButton(a))
	}
	middle := area.Min.X + (area.Dx()-padWidth)/2
	spare := min(area.Dy()-15, 2) / 2
	f.buttonBar(row(area, 0), newGame.button())
	pad(2+spare, middle, goUp)
	pad(4+spare, area.Min.X, goLeft)
	pad(4+spare, area.Max.X-padWidth, goRight)
	pad(6+spare, middle, goDown)
	f.buttonBar(row(area, 8+2*spare), undo.button(), hint.button(), p.autoButton())
	f.buttonBar(row(area, 10+2*spare), openScores.button(), p.modeButton())
	f.centred(row(area, 13+2*spare), p.nextPlace(), f.palette.Dim)
}

func (p *playScreen) drawButtonsBelow(f *frame, area image.Rectangle) {
	moves := []button{newGame.button(), p.moveButton(goLeft), p.moveButton(goUp), p.moveButton(goDown), p.moveButton(goRight)}
	switch area.Dy() {
	case 0:
	case 1:
		f.buttonRow(area, moves...)
	default:
		f.buttonRow(row(area, 1), moves...)
		f.buttonRow(row(area, 3), undo.button(), hint.button(), openScores.button(), p.modeButton(), p.autoButton())
	}
}

// nextPlace names the score that would take the game one place up the table.
func (p *playScreen) nextPlace() string {
	if p.app.session.Assisted() || len(p.table.Entries) == 0 {
		return ""
	}
	rank := p.table.Place(int64(p.app.session.Counted())).Rank
	if rank == 1 {
		return "Top of the table"
	}
	next := p.table.Entries[rank-2].Score
	return fmt.Sprintf("Beat %d for place %d", next, p.table.Place(next+1).Rank)
}
