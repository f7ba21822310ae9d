package reviewing

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"game2048/internal/coach"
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
	g.moments = slices.SortedStableFunc(slices.Values(g.verdict.Moments), byNumber)
	for _, move := range r.Moves {
		if move.IsSlip() && !move.Grade.IsFault() {
			g.lapses = append(g.lapses, move)
		}
	}
	g.accuracy, g.result = report.Accuracy(r), report.Result(r)
	if played.ID != "" && !played.Finished && !r.Final.Won() && !r.Final.Over() {
		g.result = words.SayAs("status of a game", "in progress")
	}
	return g
}

// lapseCount stands beside the accuracy, which doesn't count lapses. Beside a story of how long the top tile
// was in no corner, so small a count would only mislead.
func (g *graded) lapseCount() words.Text {
	if len(g.lapses) == 0 || g.verdict.NoCorner != nil {
		return words.Text{}
	}
	// Translators: in a review's heading: so many moves are marked as a bad habit. It counts moves, and not habits.
	return words.Count(len(g.lapses), "{count} bad-habit move", "{count} bad-habit moves")
}

var gradeMarks = map[review.Grade]string{review.Inaccuracy: "?!", review.Mistake: "?", review.Blunder: "??"}

var gradeNames = map[review.Grade]words.Text{
	// Translators: a small mistake, as in chess. At most 12 cells.
	review.Inaccuracy: words.Say("inaccuracy"),
	review.Mistake:    words.Say("mistake"),
	// Translators: a big mistake, as in chess. At most 12 cells.
	review.Blunder: words.Say("blunder"),
}

var badHabit = words.List(" ", words.Verbatim("·"), words.Say("bad habit"))

// markedGrade is a fault's mark and its name.
func markedGrade(grade review.Grade) words.Text {
	return words.List(" ", words.Verbatim(gradeMarks[grade]), gradeNames[grade])
}

// markLegend names the marks under the chart.
func markLegend() words.Text {
	return words.List("   ", markedGrade(review.Inaccuracy), markedGrade(review.Mistake), markedGrade(review.Blunder), badHabit)
}

func (s *screen) Draw(f *ui.Frame) {
	move := s.move(s.shown)
	end := s.game.Timeline.Now()
	page := boardpage.Page{
		Title: words.SayAs("title", "Review"),
		Facts: words.List(ui.Between,
			report.Points(end.Score),
			words.Count(end.Played, "{count} move", "{count} moves"),
		),
		Scene:     boardview.Scene{Board: s.state().Board, Marked: move.Reason.Cells},
		Motion:    s.motion,
		LeadStyle: f.Palette.Bright,
	}
	if s.graded != nil {
		g := s.graded
		page.Facts = words.List(ui.Between, g.accuracy, s.cornerFacts(move), g.lapseCount(), g.result, page.Facts)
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
	if s.graded != nil && s.isCoached() && boardpage.IsWide(f) && f.Roomy() {
		f.Left(f.Status, markLegend(), f.Palette.Dim)
	}
	f.OnWheel = func(step int) { s.goTo(s.shown + step) }
}

// cornerFacts name the corner that a move's exceptions are from, as it may change during a game. The story has no exception.
func (s *screen) cornerFacts(move review.Move) words.Text {
	if s.onStory {
		return words.Text{}
	}
	return words.List(ui.Between, report.CornerFacts(s.state().Board, move.Home, s.graded.Past.Home)...)
}

func (s *screen) explainMove(f *ui.Frame, page *boardpage.Page, move review.Move) {
	page.Caption = func(row image.Rectangle) { s.drawCaption(f, row, move) }
	page.Text = s.comment(move)
	page.Buttons = s.buttons()
	playFrom, _ := s.playFrom()
	page.Keys = []ui.Action{s.stepKeys(), momentsKeys.Does(func() { s.goToMoment(1) }), playFrom}
	if move.Measure != coach.NoMeasure {
		page.Bars = &boardpage.Bars{Hint: move.Hint(), Played: &move}
	}
	if move.IsSlip() {
		page.FullerText = report.WhyInFull(move)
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
		return movesKeys.Does(func() { s.goTo(s.shown) })
	}
	return movesKeys.Does(func() { s.goTo(s.shown + 1) })
}

// drawCaption has arrows to click at its right end.
func (s *screen) drawCaption(f *ui.Frame, row image.Rectangle, move review.Move) {
	row, arrows := ui.CutLeft(row, row.Dx()-7)
	back, on := ui.CutLeft(arrows, 3)
	on.Min.X++
	f.Button(back, ui.Button{Label: words.Verbatim("←"), Do: func() { s.goTo(s.shown - 1) }})
	f.Button(on, ui.Button{Label: words.Verbatim("→"), Do: func() { s.goTo(s.shown + 1) }})
	if s.shown == s.length() {
		f.Left(row, words.Say("The last board"), f.Palette.Bright)
		return
	}
	// Translators: a noun: the move with that number in the game.
	number := words.Say("Move {number}").With("number", words.Number(move.Number))
	row = f.Left(row, ui.Padded(0, number, 2), f.Palette.Bright)
	switch {
	case move.Grade.IsFault():
		style := f.Palette.Inked(boardpage.GradeStyle(f, move.Grade).Fg)
		f.Left(row, ui.Padded(1, markedGrade(move.Grade), 1), style)
	case move.IsSlip():
		f.Left(row, badHabit, f.Palette.Warning)
	case move.Measure == coach.NoMeasure:
		f.Left(row, words.Direction(move.Played), f.Palette.Dim)
	}
}

func (s *screen) comment(move review.Move) words.Text {
	switch {
	case move.IsSlip():
		return report.Why(move)
	case move.Measure == coach.NoMeasure:
		return words.Text{}
	}
	return report.Comment(s.state().Board, move)
}

func (s *screen) momentBlocks(f *ui.Frame) []ui.Block {
	if len(s.graded.moments) == 0 || !f.Holds(0, 28) { // a smaller window has room only for the move on screen
		return nil
	}
	list := ui.Fixed(1+len(s.graded.moments), func(area image.Rectangle) { s.drawMoments(f, area) })
	return []ui.Block{ui.Gap(ui.DropMidway), list.Shrinking(1)}
}

// drawMoments lists as many as there is room for, the one on screen among them.
func (s *screen) drawMoments(f *ui.Frame, area image.Rectangle) {
	if area.Dy() < 2 {
		return
	}
	moments := s.graded.moments
	p := f.Palette
	f.Left(area, words.Say("Key moments"), p.Dim)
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
		mark := words.Verbatim(fmt.Sprintf("%-3s", gradeMarks[move.Grade]))
		number := words.Verbatim(fmt.Sprintf("%*d", len(fmt.Sprint(s.length())), move.Number))
		row = f.Left(row, mark, boardpage.GradeStyle(f, move.Grade).Bolder().On(bg))
		row = f.Right(row, words.Verbatim(" "+report.Cost(move)), text.On(bg))
		f.Left(row, words.List("  ", number, report.FaultLabel(move)), text.On(bg))
	}
}
