package tui

import (
	"fmt"
	"image"

	"game2048/internal/coach"
	"game2048/internal/review"
	"game2048/internal/tui/canvas"
)

func (r *reviewScreen) draw(f *frame) {
	l, needed := arrange(f.Bounds().Size(), r.state.Rules.Size, reviewPlans, bareReviewPlans)
	if !f.require(needed) {
		return
	}
	roomy := !l.footer.Empty()
	r.drawVerdict(f, l.header, roomy)
	r.motion.draw(f, l.grid, r.state.Board)
	if move, ok := r.move(); ok {
		l.grid.DrawArrows(&f.Canvas, move.Played, f.palette.Button)
		if move.Grade.Faulty() {
			l.grid.DrawArrows(&f.Canvas, move.Best, f.palette.Primary)
		}
	}
	r.drawSide(f, l.side, roomy)
	f.status = row(l.header, -1)
	if roomy {
		f.status = l.status
		f.left(l.status, r.command[:min(len(r.command), l.status.Dx()+1)], f.palette.Dim)
		f.onClick(l.status, func(a *app, _ image.Point) { a.perform(share) })
		f.helpLine(l.footer, append([]reminder{keysReminder("←→", "moves"), keysReminder("↑↓", "mistakes")},
			reminders(retry, share, back, quit)...))
	}
}

func (r *reviewScreen) drawVerdict(f *frame, area image.Rectangle, roomy bool) {
	if roomy {
		f.left(area, "Review: "+r.state.Rules.Title(), f.palette.Accent)
		if r.graded != nil && r.graded.Method != coach.NoMethod {
			f.right(row(area, 0), r.graded.tally, f.palette.Dim)
		}
		area.Min.Y++
	}
	if r.graded == nil {
		f.progressBar(row(area, 0), "Grading", r.grader.Progress())
		return
	}
	f.paragraph(area, r.graded.verdict.Text, f.palette.Text.Bolder())
}

// move is the move that was played in the position on screen.
func (r *reviewScreen) move() (review.Move, bool) {
	switch index := r.state.Played; {
	case index == r.length():
		return review.Move{}, false
	case r.graded != nil:
		return r.graded.Moves[index], true
	default:
		return review.Move{Number: index + 1, Played: r.game.Timeline.Record().Moves[index], Grade: review.None}, true
	}
}

func (r *reviewScreen) drawSide(f *frame, area image.Rectangle, roomy bool) {
	const moveRows, tallest = 3, 23
	area.Max.Y = min(area.Max.Y, area.Min.Y+tallest)
	pitch := 1
	earlier, later := previousFault.button(), nextFault.button()
	if roomy {
		pitch = 2
		earlier.label, later.label = earlier.label+" Mistake", "Mistake "+later.label
	}
	r.drawMove(f, area, roomy)
	f.buttonBar(row(area, -1-2*pitch), earlier, previousMove.button(), nextMove.button(), later)
	f.buttonBar(row(area, -1-pitch), retry.button().marked(true))
	f.buttonBar(row(area, -1), share.button(), back.button())

	if r.graded == nil || r.graded.Method == coach.NoMethod || r.length() == 0 {
		return
	}
	chart := image.Rect(area.Min.X, area.Min.Y+moveRows+pitch-1, area.Max.X, area.Max.Y-3*pitch)
	if roomy && r.graded.Method == coach.Exact {
		ledger := r.graded.Ledger
		f.left(row(chart, -1), fmt.Sprintf("Given away %.1f%%, luck %+.1f%%", 100*ledger.GivenAway, 100*ledger.Luck), f.palette.Text)
		chart.Max.Y--
	}
	r.drawChart(f, chart, roomy)
}

func (r *reviewScreen) drawMove(f *frame, area image.Rectangle, roomy bool) {
	move, ok := r.move()
	if !ok {
		f.left(area, "Final position", f.palette.Text.Bolder())
		f.left(row(area, 1), fmt.Sprintf("Score %d", r.state.Score), f.palette.Text)
		return
	}
	heading, grade := fmt.Sprintf("Move %d of %d", move.Number, r.length()), ""
	if move.Grade.Faulty() {
		grade = string(move.Grade)
	}
	if !roomy && len(heading)+len(grade) >= area.Dx() {
		heading = fmt.Sprintf("Move %d", move.Number)
	}
	f.left(area, heading, f.palette.Text.Bolder())
	f.right(row(area, 0), grade, f.palette.Bad.Bolder())

	line := func(index int, lead, direction string, chance coach.Chance, style canvas.Style) {
		text := lead + " " + direction
		if move.Known {
			text = fmt.Sprintf("%s %-5s %v", lead, direction, chance)
		}
		f.left(row(area, index), text, style)
	}
	line(1, "Played", move.Played.Title(), move.ChancePlayed, f.palette.Text)
	switch {
	case move.Known && move.ChanceBest.String() != move.ChancePlayed.String():
		line(2, "Better", move.Best.Title(), move.ChanceBest, f.palette.Accent)
	case r.suggestion != nil:
		f.left(row(area, 2), "Suggested: "+r.suggestion.Title(), f.palette.Dim)
	case move.Known:
		f.left(row(area, 2), "As good as any", f.palette.Dim)
	}
}
