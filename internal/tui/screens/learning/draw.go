package learning

import (
	"image"

	"game2048/internal/course"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

func (s *lessonScreen) Draw(f *ui.Frame) {
	switch {
	case s.progress == nil && s.ID == review.NoLesson:
		body := f.Page(image.Pt(76, 18), s.keys()...)
		f.Empty(body, words.Say("Your next lesson"), words.Say("The coach is looking at your last games."))
	case s.progress == nil:
	case s.idea != nil:
		s.drawIdea(f)
	case s.isAtEnd():
		s.drawEnd(f)
	default:
		s.drawDrill(f)
	}
}

// outOf fills the places {number} and {total}.
func outOf(text words.Text, number, total int) words.Text {
	return text.With("number", words.Number(number)).With("total", words.Number(total))
}

func (s *lessonScreen) keys() []ui.Action { return append(s.keyLine(), s.Help(), s.BackOrQuit()) }

func (s *lessonScreen) mainButton() ui.Button {
	goOn := s.goOn()
	return goOn.Button(goOn.label).AsMain()
}

// page draws the heading and the main button, and returns what is between them.
func (s *lessonScreen) page(f *ui.Frame, size image.Point) image.Rectangle {
	heading, body := ui.CutTop(f.Page(size, s.keys()...), 1)
	facts := outOf(words.Say("lesson {number} of {total}"), s.index+1, len(s.course.Lessons))
	if _, teachesCorner := s.course.Lesson(review.CornerHabit.Lesson()); teachesCorner {
		facts = words.List(" · ", facts, report.CornerName(s.home))
	}
	f.Heading(heading, s.lesson.Title, facts)
	if !f.Roomy() {
		return body
	}
	body, button := ui.CutTop(body, body.Dy()-f.ButtonRows())
	const narrowest, padding = 24, 4
	main := s.mainButton()
	width := max(narrowest, f.WidthOf(main.Label)+padding)
	f.Button(ui.Centred(button, image.Pt(width, button.Dy())), main)
	return body
}

func (s *lessonScreen) drawIdea(f *ui.Frame) {
	body := s.page(f, image.Pt(92, 34))
	page := s.lesson.Pages[s.idea.page]
	text, boards := ui.CutTop(body, len(ui.Wrap(f.Say(page), body.Dx())))
	f.Paragraph(text, page, f.Palette.Text)
	if picture := s.lesson.Picture; picture.Size() > 0 && s.idea.page == len(s.lesson.Pages)-1 {
		grid, _ := boardview.Fit(picture.Size(), boards.Size(), boardpage.MediumOf(f))
		grid.Origin = ui.Centred(boards, grid.Extent()).Min
		grid.Draw(&f.Canvas, f.Palette, boardview.Scene{Board: picture})
		return
	}
	if boardpage.IsWide(f) {
		s.drawBothWays(f, boards)
	} else {
		s.drawWaysInTurn(f, boards)
	}
}

// drawWaysInTurn has room for one board, which shows the wrong way and then the right. If there is no room beside it
// for both captions, the way's name makes room for how it has ended.
func (s *lessonScreen) drawWaysInTurn(f *ui.Frame, area image.Rectangle) {
	const narrowestSide = 14
	shots, way := s.idea.film.At(f)
	shot := shots[way]
	grid, _ := boardview.Fit(shot.Board.Size(), area.Size().Sub(image.Pt(narrowestSide, 0)), boardpage.MediumOf(f))
	board, side := ui.CutLeft(ui.Centred(area, image.Pt(area.Dx(), grid.Extent().Y)), grid.Extent().X+1)
	grid.Origin = board.Min
	shot.Motion.Draw(f, grid, boardview.Scene{Board: shot.Board})
	side.Max.Y = area.Max.Y
	name, result := s.nameOfWay(f, way), s.resultOfWay(f, way, shot)
	if shot.IsEnded {
		f.Stack(side, name.Optional(ui.DropLast), result)
	} else {
		f.Stack(side, name, result.Optional(ui.DropLast))
	}
}

// drawBothWays has the boards side by side. Their captions get the rows that the longest needs, so no board moves.
func (s *lessonScreen) drawBothWays(f *ui.Frame, area image.Rectangle) {
	shots, _ := s.idea.film.At(f)
	area.Min.Y++
	halfWidth := area.Dx() / 2
	var grid boardview.Grid
	var width int
	above, below := 1, 1
	for fitted := 0; fitted < above+below; { // a smaller board has narrower captions, which may need more rows
		fitted = above + below
		grid, _ = boardview.Fit(shots[0].Board.Size(), image.Pt(halfWidth-2, area.Dy()-fitted), boardpage.MediumOf(f))
		width = grid.Extent().X + (halfWidth-grid.Extent().X)/2
		for way, end := range s.idea.film.Ends() {
			above = max(above, s.nameOfWay(f, way).Rows(width))
			below = max(below, s.resultOfWay(f, way, end).Rows(width))
		}
	}
	for way, shot := range shots {
		var half image.Rectangle
		half, area = ui.CutLeft(area, halfWidth)
		column := ui.Centred(half, grid.Extent().Add(image.Pt(0, above+below)))
		column.Max.X = column.Min.X + width
		name, rest := ui.CutTop(column, above)
		board, result := ui.CutTop(rest, grid.Extent().Y)
		grid.Origin = board.Min
		shot.Motion.Draw(f, grid, boardview.Scene{Board: shot.Board})
		f.Stack(name, ui.Spring(), s.nameOfWay(f, way))
		f.Stack(result, s.resultOfWay(f, way, shot))
	}
}

func (s *lessonScreen) nameOfWay(f *ui.Frame, way int) ui.Block {
	if s.idea.outcomes[way] == course.Passed {
		return f.Words(s.lesson.RightIdea, f.Palette.Good.Bolder())
	}
	return f.Words(s.lesson.WrongIdea, f.Palette.Bad.Bolder())
}

// resultOfWay gives a way's moves so far, or how it has ended.
func (s *lessonScreen) resultOfWay(f *ui.Frame, way int, shot boardpage.Shot) ui.Block {
	if !shot.IsEnded {
		return f.Words(words.Verbatim(boardpage.Arrows(shot.Moves)), f.Palette.Bright)
	}
	lastMove := words.Verbatim(boardpage.Arrows(shot.Moves[len(shot.Moves)-1:]))
	outcome := report.Outcome(s.lesson.Demo.Drill, s.idea.outcomes[way], shot.Board)
	return f.Words(words.List("", lastMove, outcome), f.Palette.Bright)
}

func (s *lessonScreen) drawDrill(f *ui.Frame) {
	t := s.try
	page := boardpage.Page{
		Title: s.lesson.Title, Facts: outOf(words.Say("drill {number} of {total}"), s.drill+1, len(s.lesson.Drills)),
		Lead: report.Task(t.Drill), LeadStyle: f.Palette.Bright, Keys: s.keys(),
		Scene: boardview.Scene{Board: t.state().Board}, Motion: t.motion, Text: t.text, FullerText: t.fullerText,
	}
	if t.outcome == course.Open {
		page.TakesMoves = true
		page.Caption = func(row image.Rectangle) { s.drawNearness(f, row) }
		page.AddPad(f, s.move, t.advised...)
	} else {
		s.showOutcome(f, &page)
	}
	if t.isWatched && t.outcome == course.Open {
		// Translators: a heading, while the coach plays the drill for the player to see.
		page.Title = words.Say("Watch first")
		page.Buttons = []ui.Button{s.mainButton()}
	}
	page.Draw(f)
}

func (s *lessonScreen) showOutcome(f *ui.Frame, page *boardpage.Page) {
	t := s.try
	outcome := report.Outcome(t.Drill, t.outcome, t.state().Board)
	style := f.Palette.Bad.Bolder()
	if t.outcome == course.Passed {
		style = f.Palette.Good.Bolder()
	}
	page.Instead = []ui.Block{f.Words(outcome, style)}
	page.Buttons = []ui.Button{s.mainButton()}
	switch {
	case t.isWatched:
		page.Text = words.Say("Now it is your turn. The same moves will bring the same new tiles.")
	case t.outcome == course.Passed && t.wasHelped:
		// Translators: the drill has been passed.
		page.Instead = append(page.Instead, f.Words(words.Say("Passed!"), style))
		page.Text = words.Say("That was with help, and it counts. To try it alone, press {key}.").With("key", s.Key(againKey))
	case t.outcome == course.Passed:
		page.Instead = append(page.Instead, f.Words(words.Say("Well done!"), style))
	case t.blame != nil: // the words are about the board on which that move was played
		page.Scene.Board = t.blame.Board
		page.Motion = boardpage.Motion{}
		// Translators: the board on screen is again as it was at that move.
		backAt := words.Say("Back at move {number}:").With("number", words.Number(t.blame.Index+1))
		page.Instead = append(page.Instead, f.Words(backAt, f.Palette.Dim))
		page.Buttons = append(page.Buttons, undoKey.Does(s.undo).Button(words.Say("Undo")))
	}
}

func (s *lessonScreen) drawNearness(f *ui.Frame, row image.Rectangle) {
	t := s.try
	text := words.Count(t.state().Played, "{count} move", "{count} moves")
	switch {
	case t.Within > 0:
		// Translators: so many moves remain. It is not the direction. At most 18 cells.
		text = words.Count(t.Within-t.state().Played, "{count} move left", "{count} moves left")
	case t.Goal == course.Free:
		// Translators: so many cells of the board are empty. At most 18 cells.
		text = words.Count(t.state().Board.CountEmpty(), "{count} free", "{count} free")
	}
	f.Bar(f.Right(row, ui.Padded(1, text, 0), f.Palette.Bright), t.Nearness(t.state().Board), f.Palette.Good.Fg)
}

func (s *lessonScreen) drawEnd(f *ui.Frame) {
	title := words.Say("Lesson done")
	if !s.isDone() {
		title = words.Count(len(s.lesson.Drills), "{passed} of {count} drill passed", "{passed} of {count} drills passed").
			With("passed", words.Number(s.course.Passed(s.lesson, s.progress)))
	}
	text := s.lesson.Plan
	if s.SecondTry != nil {
		tryNow := words.Say("Try it now, from move {number} of your lost game.")
		text = words.Sentences(text, tryNow.With("number", words.Number(s.SecondTry.From.Played+1)))
	}
	f.Empty(s.page(f, image.Pt(76, 18)), title, text)
}
