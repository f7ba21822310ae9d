// Package learning is the screens of the course: the list of lessons, and a lesson.
package learning

import (
	"cmp"
	"image"
	"slices"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var (
	goOnKey  = ui.Bind("enter space", "enter", words.Say("go on"), words.Say("Open, go on, or try again"))
	againKey = ui.Bind("n", "n", words.SayAs("start again", "again"), words.Say("Start the drill again"))
	skipKey  = ui.Bind("]", "]", words.Say("skip"), words.Say("Skip the drill"))
	// Translators: on the key line: show the lesson's explanation again.
	ideaKey = ui.Bind("p", "p", words.Say("the idea"), words.Say("Show the idea again"))
	hintKey = ui.Bind("i", "i", words.Say("hint"), words.Say("A hint for the drill"))
	undoKey = ui.Bind("u", "u", words.Say("undo"), words.Say("Take a move back"))
)

// Help is the screens' part of the help.
var Help = screens.HelpSection{
	Title: words.Say("The course"),
	Keys: slices.Concat(boardpage.MoveKeys[:], []ui.Binding{
		goOnKey, hintKey, undoKey, againKey, skipKey, ideaKey, screens.LessonsKey, screens.GuideKey,
		ui.PageUp, ui.PageDown, ui.ToStart, ui.ToEnd,
	}),
}

// listScreen has a row for each lesson, and then one for the puzzles.
type listScreen struct {
	screens.Env
	rules    game.Rules
	course   course.Course
	progress course.Progress
	list     ui.List
}

// NewList opens the list.
func NewList(env screens.Env, open screens.OpenCourse) ui.Screen {
	s := &listScreen{Env: env, rules: open.Rules, course: course.For(open.Rules), list: ui.List{HasCursor: true}}
	s.Await(func() ui.Reply {
		progress := s.Library.Progress()
		return func() {
			s.progress = progress
			s.list.Chosen = s.course.Index(cmp.Or(open.At, s.course.Next(progress).ID))
		}
	})
	return s
}

func (s *listScreen) open(row int) {
	if row == len(s.course.Lessons) {
		s.Send(screens.Instead{Open: screens.OpenPuzzles{Rules: s.rules}})
		return
	}
	s.Send(screens.Instead{Open: screens.OpenLesson{Rules: s.rules, ID: s.course.Lessons[row].ID}})
}

func (s *listScreen) openChosen() ui.Action {
	// Translators: a verb, on the key line: open the chosen lesson.
	return goOnKey.Does(func() { s.open(s.list.Chosen) }).Saying(words.Say("open"))
}

func (s *listScreen) Actions() []ui.Action {
	return s.Common(append([]ui.Action{s.openChosen()}, s.ListActions()...)...)
}

func (s *listScreen) Draw(f *ui.Frame) {
	page := f.Page(image.Pt(56, len(s.course.Lessons)+7), s.openChosen(), s.Help(), s.BackOrQuit())
	heading, body := ui.CutTop(page, 1)
	f.Heading(heading, words.SayAs("title", "Learn"), report.Title(s.course.Mode.Rules()))
	if f.Roomy() {
		body.Min.Y++
	}
	ui.Table{
		Columns: []ui.Column{{Title: words.Say("Lesson")}, {Title: words.Say("Drills"), Width: s.passedWidth(f), Right: true}},
		Count:   len(s.course.Lessons) + 1, Marked: s.list.Chosen, Cells: s.cells, Click: s.open,
	}.Draw(f, body, &s.list)
}

func (s *listScreen) cells(row int) []words.Text {
	if row == len(s.course.Lessons) {
		return []words.Text{ui.Padded(2, words.Say("Puzzles"), 0), {}}
	}
	return []words.Text{words.List(" ", words.Number(row+1), s.course.Lessons[row].Title), s.passed(s.course.Lessons[row])}
}

func (s *listScreen) passed(lesson course.Lesson) words.Text {
	if s.course.Done(s.progress)[lesson.ID] {
		// Translators: beside a lesson whose drills have all been passed.
		return words.SayAs("lesson", "done")
	}
	return outOf(words.Say("{number} of {total}"), s.course.Passed(lesson, s.progress), len(lesson.Drills))
}

func (s *listScreen) passedWidth(f *ui.Frame) (widest int) {
	for _, lesson := range s.course.Lessons {
		widest = max(widest, f.WidthOf(s.passed(lesson)))
	}
	return widest
}
