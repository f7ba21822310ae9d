package reviewing

import (
	"fmt"
	"slices"
	"strings"

	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/ui"
)

// tellStory fills the first page: the verdict, and the board that shows it. It names no better
// move, as the player may want to find that.
func (s *screen) tellStory(f *ui.Frame, page *boardpage.Page, move review.Move) {
	page.Keys = []ui.Action{s.stepKeys(), s.PlayGuided(s.game.Record.Rules).Saying("guided game"), s.share(), s.Help(), s.BackOrQuit()}
	var sentences []string
	if s.graded == nil {
		sentences = []string{"Grading the game: " + report.Percent(s.grader.Progress())}
		f.RedrawIn(ui.ProgressInterval)
	} else {
		sentences = s.graded.sentences
		s.offerNextSteps(page)
	}
	caption := "The last board"
	switch {
	case s.shown == s.length() && s.graded != nil && slices.Contains([]review.Habit{review.CornerHabit, review.RecoverHabit}, s.graded.verdict.Habit):
		page.Scene.Marked = page.Scene.Board.CellsOf(page.Scene.Board.Top())
	case s.shown == s.length():
	case move.Reason.Flaw.Kind() == review.Corner: // the sentence is about where the tile went
		page.Scene.Board = s.state().Board.After(move.Played)
		page.Scene.Marked, caption = page.Scene.Board.CellsOf(page.Scene.Board.Top()), fmt.Sprintf("After move %d, %s", move.Number, move.Played.Title())
	default:
		caption = fmt.Sprintf("Move %d: you played %s", move.Number, move.Played.Title())
	}
	page.Instead = []ui.Block{f.Words(caption, f.Palette.Dim)}
	if !boardpage.IsWide(f) {
		page.Lead, page.Text = splitLead(sentences, min(f.Size().X, 60))
		return
	}
	for i, sentence := range sentences {
		style := f.Palette.Text
		if i == 0 {
			style = f.Palette.Bright
		}
		page.Instead = append(page.Instead, ui.Gap(ui.DropMidway), f.Words(sentence, style))
	}
}

// nextStep is the story's one main action: a lesson that is yet to be done, else a second try, else
// a look at the moves.
func (s *screen) nextStep() (ui.Action, string) {
	switch lesson := s.graded.verdict.Lesson; {
	case lesson != review.NoLesson && !s.done[lesson]:
		return tryKey.Does(s.learn().Do).Saying("lesson"), "Lesson"
	case s.graded.retry != nil:
		return tryKey.Does(s.playFromHere().Do).Saying("play from here"), "Play from here"
	case len(s.graded.moments) > 0:
		return s.findBetter(), "Find a better move"
	}
	return tryKey.Does(s.switchPage().Do).Saying("moves"), "The moves"
}

func (s *screen) offerNextSteps(page *boardpage.Page) {
	step, label := s.nextStep()
	first := []ui.Action{step}
	page.Buttons = []ui.Button{step.Button(label).AsMain()}
	if label == "Lesson" && s.graded.retry != nil {
		first, page.Buttons = append(first, s.playFromHere()), append(page.Buttons, s.playFromHere().Button("Play from here"))
	}
	page.Keys = append(first, page.Keys...)
}

// splitLead gives the two rows over the board as many whole sentences as they hold.
func splitLead(sentences []string, width int) (lead, rest string) {
	count := len(sentences)
	for count > 0 && len(ui.Wrap(strings.Join(sentences[:count], " "), width)) > 2 {
		count--
	}
	return strings.Join(sentences[:count], " "), strings.Join(sentences[count:], " ")
}
