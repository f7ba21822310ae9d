package reviewing

import (
	"fmt"
	"slices"

	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// tellStory fills the first page: the verdict, and the board of its move. It names no better
// move, as the player may want to find that.
func (s *screen) tellStory(f *ui.Frame, page *boardpage.Page, move review.Move) {
	page.Keys = []ui.Action{s.stepKeys(), s.share(), s.Help(), s.BackOrQuit()}
	caption := "The last board"
	if s.shown < s.length() {
		caption = fmt.Sprintf("Move %d: you played %s", move.Number, move.Played.Title())
	}
	page.Instead = []ui.Block{f.Words(words.Verbatim(caption), f.Palette.Dim)}
	if s.graded == nil {
		page.Text = words.Verbatim("Grading the game: " + report.Percent(s.grader.Progress()))
		f.RedrawIn(ui.ProgressInterval)
		return
	}
	if s.graded.verdict.Event == review.WasOutOfCorner {
		page.Scene.Marked = page.Scene.Board.CellsOf(page.Scene.Board.Top())
	}
	page.Keys = slices.Concat(s.storyKeys(), page.Keys)
	page.Buttons = s.buttons()
	if boardpage.IsWide(f) {
		page.Instead = append(page.Instead, s.storyBeside(f)...)
	} else {
		s.storyAround(f, page)
	}
}

func (s *screen) storyBeside(f *ui.Frame) (blocks []ui.Block) {
	story := s.graded.story
	for i, sentence := range story.Sentences() {
		style := f.Palette.Text
		if i == 0 {
			style = f.Palette.Bright
		}
		if sentence != story.Reason { // the reason stays with its move
			blocks = append(blocks, ui.Gap(ui.DropMidway))
		}
		blocks = append(blocks, s.sentenceBlock(f, sentence, style))
	}
	return blocks
}

// storyAround puts the first sentence over the board if it fits there, and the rest and the buttons under it.
func (s *screen) storyAround(f *ui.Frame, page *boardpage.Page) {
	const widest, leadRows = 60, 2
	sentences := s.graded.story.Sentences()
	if len(ui.Wrap(sentences[0], min(f.Size().X, widest))) <= leadRows {
		page.Lead, sentences = words.Verbatim(sentences[0]), sentences[1:]
	}
	for _, sentence := range sentences {
		page.Under = append(page.Under, s.sentenceBlock(f, sentence, f.Palette.Text))
	}
	page.Under = append(page.Under, ui.Spring(), f.ButtonRow(page.Buttons...))
}

// sentenceBlock says which sentences a small window does without: the lesson, which has its button, and then the reason.
func (s *screen) sentenceBlock(f *ui.Frame, sentence string, style canvas.Style) ui.Block {
	block := f.Words(words.Verbatim(sentence), style)
	switch story := s.graded.story; {
	case sentence == story.Lesson:
		return block.Optional(ui.DropLate)
	case sentence != story.Sentences()[0]:
		return block.Optional(ui.DropLast)
	}
	return block
}

// step is something to do after reading the story.
type step struct {
	action ui.Action
	button ui.Button
}

func stepOf(action ui.Action, label string) step {
	return step{action, action.Button(words.Verbatim(label))}
}

// nextSteps are at most two: a lesson that is yet to be done, and then the way to play on. The first is the main one.
func (s *screen) nextSteps() (steps []step) {
	if verdict := s.graded.verdict; verdict.Lesson != review.NoLesson && !verdict.IsLessonDone {
		steps = append(steps, stepOf(s.learn(), "Lesson"))
	}
	switch {
	case s.graded.secondTry != nil:
		action, button := s.playFrom()
		steps = append(steps, step{action, button})
	case s.wentWrongEarly():
		steps = append(steps, stepOf(s.PlayGuided(s.game.Record.Rules).Saying(words.Verbatim("guided game")), "Guided game"))
	case len(s.unanswered()) > 0:
		steps = append(steps, stepOf(s.findBetter(), "Find a better move"))
	default:
		steps = append(steps, stepOf(s.switchPage().Saying(words.Verbatim("moves")), "The moves"))
	}
	steps[0].button.Main = true
	return steps
}

func (s *screen) storyKeys() []ui.Action {
	steps := s.nextSteps()
	keys := []ui.Action{enterKey.Does(steps[0].action.Do).Saying(steps[0].action.Brief)}
	for _, step := range steps[1:] {
		keys = append(keys, step.action)
	}
	if s.graded.Final.OutOfMoves() && len(s.unanswered()) > 0 {
		keys = append(keys, s.findBetter())
	}
	return keys
}
