package reviewing

import (
	"slices"

	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// tellStory fills the first page: the verdict, and the board of its move. It names no better
// move, as the player may want to find that.
func (s *screen) tellStory(f *ui.Frame, page *boardpage.Page, move review.Move) {
	page.Keys = []ui.Action{s.stepKeys(), s.share(), s.Help(), s.BackOrQuit()}
	caption := words.Say("The last board")
	if s.shown < s.length() {
		caption = words.Say("Move {number}: you played {move}").
			With("number", words.Number(move.Number)).With("move", words.Direction(move.Played))
	}
	page.Instead = []ui.Block{f.Words(caption, f.Palette.Dim)}
	if s.graded == nil {
		page.Text = words.Say("Grading the game: {percent}").With("percent", words.Verbatim(report.Percent(s.grader.Progress())))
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

// sentence is one of the story's, with how it is laid out.
type sentence struct {
	text words.Text
	// drop says when a small window does without it.
	drop ui.DropOrder
	// followsOn is set for the reason, which stays with its move.
	followsOn bool
}

// sentences are those that the story has. A small window does without the lesson, which has its button, and then the reason.
func (s *screen) sentences() []sentence {
	story := s.graded.story
	told := slices.DeleteFunc([]sentence{
		{text: story.Praise, drop: ui.DropLast},
		{text: story.NoCorner, drop: ui.DropLast},
		{text: story.Move, drop: ui.DropLast},
		{text: story.Reason, drop: ui.DropLast, followsOn: true},
		{text: story.Lesson, drop: ui.DropLate},
		{text: story.GoBack, drop: ui.DropLate},
	}, func(each sentence) bool { return each.text.IsEmpty() })
	told[0].drop = 0 // the first always stays
	return told
}

func (s *screen) storyBeside(f *ui.Frame) (blocks []ui.Block) {
	for i, sentence := range s.sentences() {
		style := f.Palette.Text
		if i == 0 {
			style = f.Palette.Bright
		}
		if !sentence.followsOn {
			blocks = append(blocks, ui.Gap(ui.DropMidway))
		}
		blocks = append(blocks, f.Words(sentence.text, style).Optional(sentence.drop))
	}
	return blocks
}

// storyAround puts the first sentence over the board if it fits there, and the rest and the buttons under it.
func (s *screen) storyAround(f *ui.Frame, page *boardpage.Page) {
	const widest, leadRows = 60, 2
	sentences := s.sentences()
	if len(ui.Wrap(f.Say(sentences[0].text), min(f.Size().X, widest))) <= leadRows {
		page.Lead, sentences = sentences[0].text, sentences[1:]
	}
	for _, sentence := range sentences {
		page.Under = append(page.Under, f.Words(sentence.text, f.Palette.Text).Optional(sentence.drop))
	}
	page.KeepsButtons = true
}

// step is something to do after reading the story.
type step struct {
	action ui.Action
	button ui.Button
}

func stepOf(action ui.Action, label words.Text) step { return step{action, action.Button(label)} }

// nextSteps are at most two: a lesson that is yet to be done, and then the way to play on. The first is the main one.
func (s *screen) nextSteps() (steps []step) {
	if verdict := s.graded.verdict; verdict.Lesson != review.NoLesson && !verdict.IsLessonDone {
		steps = append(steps, stepOf(s.learn(), words.Say("Lesson")))
	}
	switch {
	case s.graded.secondTry != nil:
		action, button := s.playFrom()
		steps = append(steps, step{action, button})
	case s.wentWrongEarly():
		guided := s.PlayGuided(s.game.Record.Rules).Saying(words.Say("guided game"))
		steps = append(steps, stepOf(guided, words.Say("Guided game")))
	case len(s.unanswered()) > 0:
		steps = append(steps, stepOf(s.findBetter(), words.Say("Find a better move")))
	default:
		steps = append(steps, stepOf(s.switchPage().Saying(words.Say("moves")), words.Say("The moves")))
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
