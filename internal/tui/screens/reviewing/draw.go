package reviewing

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/store"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

func summarise(played store.Played, r review.Review) *graded {
	g := &graded{Review: r, verdict: r.Verdict(), faults: r.Faults()}
	g.story = report.StoryOf(r, g.verdict)
	g.secondTry = screens.SecondTryOfLoss(played, g.verdict)
	byNumber := func(a, b review.Move) int { return cmp.Compare(a.Number, b.Number) }
	g.moments = slices.SortedFunc(slices.Values(g.verdict.Moments), byNumber)
	for _, numbers := range r.Lapses() {
		for _, number := range numbers {
			g.lapses = append(g.lapses, r.Moves[number-1])
		}
	}
	slices.SortFunc(g.lapses, byNumber)
	g.facts = report.Result(r) + " · "
	if accuracy := report.Accuracy(r); accuracy != "" {
		g.facts = accuracy + " · " + g.facts
	}
	return g
}

var gradeMarks = map[review.Grade]string{review.Inaccuracy: "?!", review.Mistake: "?", review.Blunder: "??"}

func (s *screen) Draw(f *ui.Frame) {
	move := s.move(s.shown)
	end := s.game.Timeline.Now()
	page := boardpage.Page{
		Title: words.Verbatim("Review"), Facts: words.Verbatim(fmt.Sprintf("%d points · %s", end.Score, plaintext.Count(end.Played, "move", "moves"))),
		Scene: boardview.Scene{Board: s.state().Board, Marked: move.Reason.Cells}, Motion: s.motion, LeadStyle: f.Palette.Bright,
	}
	if s.graded != nil {
		page.Facts = words.Verbatim(s.graded.facts + page.Facts.String())
	}
	if s.isCoached() {
		page.Chart = func(area image.Rectangle) { s.drawChart(f, area) }
	}
	switch {
	case s.inProgress != nil:
		s.ask(f, &page)
	case s.onStory:
		s.tellStory(f, &page, move)
	default:
		s.explainMove(f, &page, move)
	}
	page.Draw(f)
	f.OnWheel = func(step int) { s.goTo(s.shown + step) }
}

func (s *screen) explainMove(f *ui.Frame, page *boardpage.Page, move review.Move) {
	page.Caption = func(row image.Rectangle) { s.drawCaption(f, row, move) }
	page.Text = words.Verbatim(s.comment(move))
	page.Buttons = s.buttons()
	playFrom, _ := s.playFrom()
	page.Keys = []ui.Action{s.stepKeys(), ui.Bind("", "↑↓", words.Verbatim("key moments"), words.Text{}).Does(func() { s.goToMoment(1) }), playFrom}
	if move.Measure != coach.NoMeasure {
		page.Bars = &boardpage.Bars{Hint: coach.Hint{Chances: move.Chances, Best: move.Best}, Played: &move}
	}
	if move.IsSlip() {
		page.Keys = slices.Insert(page.Keys, 2, s.showWhy())
	}
	if s.graded == nil {
		f.RedrawIn(ui.ProgressInterval)
	} else {
		page.More = s.momentBlocks(f)
		page.Keys = append(page.Keys, s.switchPage())
	}
	page.Keys = append(page.Keys, s.Help(), s.BackOrQuit())
	if s.film != nil {
		s.playFilm(f, page, move)
	}
}

func (s *screen) stepKeys() ui.Action {
	if s.onStory {
		return ui.Bind("", "←→", words.Verbatim("moves"), words.Text{}).Does(func() { s.goTo(s.shown) })
	}
	return ui.Bind("", "←→", words.Verbatim("moves"), words.Text{}).Does(func() { s.goTo(s.shown + 1) })
}

// drawCaption has arrows to click at its right end.
func (s *screen) drawCaption(f *ui.Frame, row image.Rectangle, move review.Move) {
	row, arrows := ui.CutLeft(row, row.Dx()-7)
	back, on := ui.CutLeft(arrows, 3)
	on.Min.X++
	f.Button(back, ui.Button{Label: words.Verbatim("←"), Do: func() { s.goTo(s.shown - 1) }})
	f.Button(on, ui.Button{Label: words.Verbatim("→"), Do: func() { s.goTo(s.shown + 1) }})
	if s.shown == s.length() {
		f.Left(row, words.Verbatim("The last board"), f.Palette.Bright)
		return
	}
	row = f.Left(row, words.Verbatim(fmt.Sprintf("Move %d  ", move.Number)), f.Palette.Bright)
	switch {
	case move.Grade.IsFault():
		style := f.Palette.Inked(boardpage.GradeStyle(f, move.Grade).Fg)
		f.Left(row, words.Verbatim(fmt.Sprintf(" %s %s ", gradeMarks[move.Grade], move.Grade)), style)
	case move.IsSlip():
		f.Left(row, words.Verbatim("· bad habit"), f.Palette.Warning)
	case move.Measure == coach.NoMeasure:
		f.Left(row, words.Verbatim(move.Played.Title()), f.Palette.Dim)
	}
}

func (s *screen) comment(move review.Move) string {
	switch {
	case move.IsSlip():
		return report.Why(move)
	case move.Measure == coach.NoMeasure:
		return ""
	}
	return report.Comment(move)
}

func (s *screen) momentBlocks(f *ui.Frame) []ui.Block {
	if len(s.graded.moments) == 0 || !f.Holds(0, 28) { // a smaller window has room only for the move on screen
		return nil
	}
	return []ui.Block{ui.Gap(ui.DropMidway), {
		Rows: func(int) int { return 1 + len(s.graded.moments) },
		Draw: func(area image.Rectangle) { s.drawMoments(f, area) },
	}}
}

// drawMoments lists as many as there is room for, the one on screen among them.
func (s *screen) drawMoments(f *ui.Frame, area image.Rectangle) {
	if area.Dy() < 2 {
		return
	}
	moments := s.graded.moments
	p := f.Palette
	f.Left(area, words.Verbatim("Key moments"), p.Dim)
	current := slices.IndexFunc(moments, func(m review.Move) bool { return m.Number == s.shown+1 })
	rows := area.Dy() - 1
	first := max(min(current-rows/2, len(moments)-rows), 0)
	for i, move := range moments[first:min(first+rows, len(moments))] {
		row := ui.Row(area, 1+i)
		bg := p.Text.Bg
		f.Clickable(row, func() { s.goTo(move.Number - 1) })
		text := p.Text
		if first+i == current {
			bg, text = p.Card, p.Bright
			f.Fill(row, bg)
		}
		row = f.Left(row, words.Verbatim(fmt.Sprintf("%-3s", gradeMarks[move.Grade])), boardpage.GradeStyle(f, move.Grade).Bolder().On(bg))
		row = f.Right(row, words.Verbatim(" "+report.Cost(move)), text.On(bg))
		f.Left(row, words.Verbatim(fmt.Sprintf("%*d  %s", len(fmt.Sprint(s.length())), move.Number, report.FaultLabel(move))), text.On(bg))
	}
}
