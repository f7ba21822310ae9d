package reviewing

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/ui"
)

func summarise(r review.Review) *graded {
	g := &graded{Review: r, verdict: r.Verdict(), faults: r.Faults(), words: report.VerdictOf(r)}
	g.moments = slices.SortedFunc(slices.Values(g.verdict.Moments), func(a, b review.Move) int { return cmp.Compare(a.Number, b.Number) })
	g.facts = report.Result(r) + " · "
	if accuracy := report.Accuracy(r); accuracy != "" {
		g.facts = accuracy + " · " + g.facts
	}
	return g
}

// lead is as many of the verdict's sentences as fit in two rows.
func (g *graded) lead(width int) (lead, rest string) {
	sentences := g.words.Sentences()
	count := len(sentences)
	for count > 1 && len(ui.Wrap(strings.Join(sentences[:count], " "), width)) > 2 {
		count--
	}
	return strings.Join(sentences[:count], " "), strings.Join(sentences[count:], " ")
}

var gradeMarks = map[review.Grade]string{review.Inaccuracy: "?!", review.Mistake: "?", review.Blunder: "??"}

func (s *screen) Draw(f *ui.Frame) {
	move, end := s.move(s.shown), s.game.Timeline.Now()
	lesson := boardpage.Lesson{
		Title: "Review", Facts: fmt.Sprintf("%d points · %s", end.Score, plaintext.Count(end.Played, "move", "moves")),
		Scene: boardview.Scene{Board: s.state().Board, Marked: move.Reason.Cells}, Motion: s.motion,
		Caption: func(row image.Rectangle) { s.drawCaption(f, row, move) }, Text: s.comment(move),
		Buttons: []ui.Button{s.explore().Button("Explore"), s.share().Button("Share")}, Keys: s.keyLine(f, move),
		LeadStyle: f.Palette.Bright,
	}
	if s.isCoached() {
		lesson.Chart = func(area image.Rectangle) { s.drawChart(f, area) }
	}
	if s.graded == nil {
		lesson.Lead, lesson.LeadStyle = fmt.Sprintf("Grading the game: %.0f%%", 100*s.grader.Progress()), f.Palette.Dim
		f.RedrawIn(ui.ProgressInterval)
	} else {
		var rest string
		lesson.Lead, rest = s.graded.lead(lesson.LeadWidth(f))
		lesson.Facts, lesson.More = s.graded.facts+lesson.Facts, s.momentBlocks(f)
		// The rest of the verdict goes with the move that the review opens on, and with the last board.
		if s.shown == s.length() || move.Number == s.graded.verdict.Move.Number && boardpage.IsWide(f) {
			lesson.Text = strings.TrimSpace(lesson.Text + "\n" + rest)
		}
	}
	if move.Measure != coach.NoMeasure {
		lesson.Bars = &boardpage.Bars{Advice: coach.Advice{Chances: move.Chances, Best: move.Best}, Played: &move}
	}
	if move.Grade.IsFault() {
		lesson.Buttons = slices.Insert(lesson.Buttons, 0, s.try().Button("Find a better move").AsMain())
	}
	lesson.Draw(f)
	f.OnWheel = func(step int) { s.goTo(s.shown + step) }
}

func (s *screen) keyLine(f *ui.Frame, move review.Move) []ui.Action {
	moments := ui.Bind("", "↑↓", "key moments", "").Does(func() { s.goToMoment(1) })
	first := s.explore()
	if move.Grade.IsFault() {
		first = s.try()
	}
	if !boardpage.IsWide(f) {
		return []ui.Action{first, {Binding: moments.Saying("next"), Do: moments.Do}, s.Help(), s.BackOrQuit()}
	}
	keys := []ui.Action{ui.Bind("", "←→", "moves", "").Does(func() { s.goTo(s.shown + 1) }), moments, first}
	if move.Grade.IsFault() {
		keys = append(keys, s.explore())
	}
	return append(keys, s.share(), s.Help(), s.BackOrQuit())
}

// drawCaption has arrows to click at its right end.
func (s *screen) drawCaption(f *ui.Frame, row image.Rectangle, move review.Move) {
	row, arrows := ui.CutLeft(row, row.Dx()-7)
	back, on := ui.CutLeft(arrows, 3)
	on.Min.X++
	f.Button(back, ui.Button{Label: "←", Do: func() { s.goTo(s.shown - 1) }})
	f.Button(on, ui.Button{Label: "→", Do: func() { s.goTo(s.shown + 1) }})
	if s.shown == s.length() {
		f.Left(row, "The last board", f.Palette.Bright)
		return
	}
	row = f.Left(row, fmt.Sprintf("Move %d  ", move.Number), f.Palette.Bright)
	if move.Grade.IsFault() {
		f.Left(row, fmt.Sprintf(" %s %s ", gradeMarks[move.Grade], move.Grade), f.Palette.Inked(boardpage.GradeStyle(f, move.Grade).Fg))
	} else if move.Measure == coach.NoMeasure {
		f.Left(row, move.Played.Title(), f.Palette.Dim)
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
	if len(s.graded.moments) == 0 {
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
	moments, p := s.graded.moments, f.Palette
	f.Left(area, "Key moments", p.Dim)
	current := slices.IndexFunc(moments, func(m review.Move) bool { return m.Number == s.shown+1 })
	first := max(min(current-(area.Dy()-1)/2, len(moments)-(area.Dy()-1)), 0)
	for i, move := range moments[first:min(first+area.Dy()-1, len(moments))] {
		row, bg := ui.Row(area, 1+i), p.Text.Bg
		f.Clickable(row, func() { s.goTo(move.Number - 1) })
		text := p.Text
		if first+i == current {
			bg, text = p.Card, p.Bright
			f.Fill(row, bg)
		}
		row = f.Left(row, fmt.Sprintf("%-3s", gradeMarks[move.Grade]), boardpage.GradeStyle(f, move.Grade).Bolder().On(bg))
		row = f.Right(row, " "+report.Cost(move), text.On(bg))
		f.Left(row, fmt.Sprintf("%*d  %s", len(fmt.Sprint(s.length())), move.Number, report.FaultLabel(move)), text.On(bg))
	}
}
