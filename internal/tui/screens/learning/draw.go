package learning

import (
	"image"
	"strconv"

	"game2048/internal/course"
	"game2048/internal/plaintext"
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
		f.Empty(f.Page(image.Pt(76, 18), s.keys()...), words.Verbatim("Your next lesson"), words.Verbatim("The coach is looking at your last games."))
	case s.progress == nil:
	case s.idea != nil:
		s.drawIdea(f)
	case s.isAtEnd():
		s.drawEnd(f)
	default:
		s.drawDrill(f)
	}
}

// counted completes a text with a place for a number, and outOf one with a place for a total too.
func counted(text string, number int) string {
	return plaintext.Fill(text, plaintext.Places{"number": strconv.Itoa(number)})
}

func outOf(text string, number, total int) string {
	return plaintext.Fill(text, plaintext.Places{"number": strconv.Itoa(number), "total": strconv.Itoa(total)})
}

func (s *lessonScreen) keys() []ui.Action { return append(s.keyLine(), s.Help(), s.BackOrQuit()) }

func (s *lessonScreen) mainButton() ui.Button {
	goOn := s.goOn()
	return goOn.Button(words.Verbatim(goOn.label)).AsMain()
}

// page draws the heading and the main button, and returns what is between them.
func (s *lessonScreen) page(f *ui.Frame, size image.Point) image.Rectangle {
	heading, body := ui.CutTop(f.Page(size, s.keys()...), 1)
	f.Heading(heading, words.Verbatim(s.lesson.Title), words.Verbatim(outOf("lesson {number} of {total}", s.index+1, len(s.course.Lessons))))
	if !f.Roomy() {
		return body
	}
	body, button := ui.CutTop(body, body.Dy()-f.ButtonRows())
	f.Button(ui.Centred(button, image.Pt(24, button.Dy())), s.mainButton())
	return body
}

func (s *lessonScreen) drawIdea(f *ui.Frame) {
	body := s.page(f, image.Pt(92, 34))
	idea := s.lesson.Pages[s.idea.page]
	text, boards := ui.CutTop(body, len(ui.Wrap(idea, body.Dx())))
	f.Paragraph(text, words.Verbatim(idea), f.Palette.Text)
	if picture := s.lesson.Picture; picture.Size() > 0 && s.idea.page == len(s.lesson.Pages)-1 {
		grid, _ := boardview.Fit(picture.Size(), boards.Size(), boardpage.MediumOf(f))
		grid.Origin = ui.Centred(boards, grid.Extent()).Min
		grid.Draw(&f.Canvas, f.Palette, boardview.Scene{Board: picture})
		return
	}
	shots, playing := s.idea.film.At(f)
	size := shots[0].Board.Size()
	if !boardpage.IsWide(f) { // there is room for one board, which shows the wrong way and then the right
		grid, _ := boardview.Fit(size, boards.Size().Sub(image.Pt(14, 0)), boardpage.MediumOf(f))
		middle := ui.Centred(boards, image.Pt(boards.Dx(), grid.Extent().Y))
		board, side := ui.CutLeft(middle, grid.Extent().X+1)
		grid.Origin = board.Min
		shots[playing].Motion.Draw(f, grid, boardview.Scene{Board: shots[playing].Board})
		idea, result := s.captions(f, playing, shots[playing])
		ui.Stack(side, idea, result)
		return
	}
	const captionRows = 2
	boards.Min.Y++
	grid, _ := boardview.Fit(size, image.Pt(boards.Dx()/2-2, boards.Dy()-captionRows), boardpage.MediumOf(f))
	for way, shot := range shots {
		var half image.Rectangle
		half, boards = ui.CutLeft(boards, body.Dx()/2)
		idea, result := s.captions(f, way, shot)
		board := ui.Fixed(grid.Extent().Y, func(area image.Rectangle) {
			grid.Origin = area.Min
			shot.Motion.Draw(f, grid, boardview.Scene{Board: shot.Board})
		})
		ui.Stack(ui.Centred(half, grid.Extent().Add(image.Pt(0, captionRows))), idea, board, result)
	}
}

// captions name one of the two ways, and give its moves so far or how it has ended.
func (s *lessonScreen) captions(f *ui.Frame, way int, shot boardpage.Shot) (idea, result ui.Block) {
	label, style := s.lesson.Demo.Wrong.Idea, f.Palette.Bad
	if s.idea.outcomes[way] == course.Passed {
		label, style = s.lesson.Demo.Right.Idea, f.Palette.Good
	}
	text := boardpage.Arrows(shot.Moves)
	if shot.IsEnded {
		lastMove := shot.Moves[len(shot.Moves)-1:]
		text = boardpage.Arrows(lastMove) + report.Outcome(s.lesson.Demo.Drill, s.idea.outcomes[way], shot.Board)
	}
	return f.Words(words.Verbatim(label), style.Bolder()), f.Words(words.Verbatim(text), f.Palette.Bright)
}

func (s *lessonScreen) drawDrill(f *ui.Frame) {
	t := s.try
	page := boardpage.Page{
		Title: words.Verbatim(s.lesson.Title), Facts: words.Verbatim(outOf("drill {number} of {total}", s.drill+1, len(s.lesson.Drills))),
		Lead: words.Verbatim(report.Task(t.Drill)), LeadStyle: f.Palette.Bright, Keys: s.keys(),
		Scene: boardview.Scene{Board: t.state().Board}, Motion: t.motion, Text: words.Verbatim(t.text),
	}
	if t.outcome == course.Open {
		page.TakesMoves = true
		page.Caption = func(row image.Rectangle) { s.drawNearness(f, row) }
		page.AddPad(f, s.move, t.advised...)
	} else {
		s.showOutcome(f, &page)
	}
	if t.isWatched && t.outcome == course.Open {
		page.Title = words.Verbatim("Watch first")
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
	page.Instead = []ui.Block{f.Words(words.Verbatim(outcome), style)}
	page.Buttons = []ui.Button{s.mainButton()}
	switch {
	case t.isWatched && t.outcome == course.Passed:
		page.Text = words.Verbatim("Now it is your turn. The same moves will bring the same new tiles.")
	case t.isWatched:
		page.Text = words.Verbatim("The new tiles were unkind. Now it is your turn, with others.")
	case t.outcome == course.Passed && t.wasHelped:
		page.Instead = append(page.Instead, f.Words(words.Verbatim("Passed!"), style))
		page.Text = words.Verbatim("That was with help, and it counts. To try it alone, press n.")
	case t.outcome == course.Passed:
		page.Instead = append(page.Instead, f.Words(words.Verbatim("Well done!"), style))
	case t.blame != nil: // the words are about the board on which that move was played
		page.Scene.Board = t.blame.Board
		page.Motion = boardpage.Motion{}
		page.Instead = append(page.Instead, f.Words(words.Verbatim(counted("Back at move {number}:", t.blame.Index+1)), f.Palette.Dim))
		page.Buttons = append(page.Buttons, undoKey.Does(s.undo).Button(words.Verbatim("Undo")))
	}
}

func (s *lessonScreen) drawNearness(f *ui.Frame, row image.Rectangle) {
	t := s.try
	text := counted("move {number}", t.state().Played)
	switch left := t.Within - t.state().Played; {
	case left == 1:
		text = "1 move left"
	case t.Within > 0:
		text = counted("{number} moves left", left)
	case t.Goal == course.Free:
		text = counted("{number} free", t.state().Board.CountEmpty())
	}
	f.Bar(f.Right(row, words.Verbatim(" "+text), f.Palette.Bright), t.Nearness(t.state().Board), f.Palette.Good.Fg)
}

func (s *lessonScreen) drawEnd(f *ui.Frame) {
	title := "Lesson done"
	if !s.isDone() {
		title = outOf("{number} of {total} drills passed", s.course.Passed(s.lesson, s.progress), len(s.lesson.Drills))
	}
	text := s.lesson.Plan
	if s.SecondTry != nil {
		text += " Try it now, from before your last game went wrong."
	}
	f.Empty(s.page(f, image.Pt(76, 18)), words.Verbatim(title), words.Verbatim(text))
}
