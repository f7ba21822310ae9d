package reviewing

import (
	"fmt"
	"strings"

	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/ui"
)

// tellStory fills the first page: the verdict, and the board where the game turned. It names
// no better move, as the player may want to find that.
func (s *screen) tellStory(f *ui.Frame, page *boardpage.Lesson, move review.Move) {
	page.Keys = []ui.Action{s.stepKeys(), s.share(), s.Help(), s.BackOrQuit()}
	var sentences []string
	if s.graded == nil {
		sentences = []string{fmt.Sprintf("Grading the game: %.0f%%", 100*s.grader.Progress())}
		f.RedrawIn(ui.ProgressInterval)
	} else {
		sentences = s.graded.words.Sentences()
		s.offerNextSteps(page)
	}
	played := "The last board"
	if s.shown < s.length() {
		played = fmt.Sprintf("Move %d: you played %s", move.Number, move.Played.Title())
	}
	page.Instead = []ui.Block{f.Words(played, f.Palette.Dim)}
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

func (s *screen) offerNextSteps(page *boardpage.Lesson) {
	var first []ui.Action
	if len(s.graded.moments) > 0 {
		first, page.Buttons = append(first, s.try()), append(page.Buttons, s.try().Button("Find a better move").AsMain())
	}
	if s.graded.verdict.Lesson != review.NoLesson {
		first, page.Buttons = append(first, s.learn()), append(page.Buttons, s.learn().Button("Lesson"))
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
