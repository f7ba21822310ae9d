package learning

import (
	"image"

	"game2048/internal/course"
	"game2048/internal/game"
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

// cornerName says which corner the lesson is turned to.
func (s *lessonScreen) cornerName() words.Text {
	corner := s.home.Cell(game.Cell{}, s.course.Mode.Rules().Size)
	switch {
	case corner.Row == 0 && corner.Col == 0:
		// Translators: in a lesson's heading. At most 30 cells.
		return words.Say("your corner: top left")
	case corner.Row == 0:
		return words.Say("your corner: top right")
	case corner.Col == 0:
		return words.Say("your corner: bottom left")
	}
	return words.Say("your corner: bottom right")
}

// page draws the heading and the main button, and returns what is between them.
func (s *lessonScreen) page(f *ui.Frame, size image.Point) image.Rectangle {
	heading, body := ui.CutTop(f.Page(size, s.keys()...), 1)
	number := outOf(words.Say("lesson {number} of {total}"), s.index+1, len(s.course.Lessons))
	f.Heading(heading, s.lesson.Title, words.List(" · ", number, s.cornerName()))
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
	label, style := s.lesson.WrongIdea, f.Palette.Bad
	if s.idea.outcomes[way] == course.Passed {
		label, style = s.lesson.RightIdea, f.Palette.Good
	}
	text := words.Verbatim(boardpage.Arrows(shot.Moves))
	if shot.IsEnded {
		lastMove := shot.Moves[len(shot.Moves)-1:]
		outcome := report.Outcome(s.lesson.Demo.Drill, s.idea.outcomes[way], shot.Board)
		text = words.List("", words.Verbatim(boardpage.Arrows(lastMove)), outcome)
	}
	return f.Words(label, style.Bolder()), f.Words(text, f.Palette.Bright)
}

func (s *lessonScreen) drawDrill(f *ui.Frame) {
	t := s.try
	page := boardpage.Page{
		Title: s.lesson.Title, Facts: outOf(words.Say("drill {number} of {total}"), s.drill+1, len(s.lesson.Drills)),
		Lead: report.Task(t.Drill), LeadStyle: f.Palette.Bright, Keys: s.keys(),
		Scene: boardview.Scene{Board: t.state().Board}, Motion: t.motion, Text: t.text,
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
	case t.isWatched && t.outcome == course.Passed:
		page.Text = words.Say("Now it is your turn. The same moves will bring the same new tiles.")
	case t.isWatched:
		// Translators: "others" is other new tiles.
		page.Text = words.Say("The new tiles were unkind. Now it is your turn, with others.")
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
	// Translators: a noun: the move with that number.
	text := words.Say("move {number}").With("number", words.Number(t.state().Played))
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
