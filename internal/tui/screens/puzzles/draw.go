package puzzles

import (
	"fmt"
	"image"
	"math"

	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/ui"
)

func (s *screen) Draw(f *ui.Frame) {
	if len(s.queue) == 0 {
		s.drawNone(f)
		return
	}
	page := boardpage.Page{Title: "Puzzle", Facts: s.facts(), LeadStyle: f.Palette.Bright, Keys: []ui.Action{s.Help(), s.BackOrQuit()}}
	if s.reviewed != nil {
		page.Title = "Find a better move"
	} else {
		page.Keys = append([]ui.Action{s.lessons()}, page.Keys...)
	}
	switch {
	case s.try == nil:
		page.Scene = boardview.Scene{Board: s.queue[0].Posed().Board}
		page.Instead = []ui.Block{boardpage.Thinking(f, s.Coach, s.rules)}
	case s.try.revealed:
		s.showAnswer(f, &page)
	default:
		s.showQuestion(f, &page)
	}
	page.Draw(f)
}

func (s *screen) facts() string {
	p, count := s.queue[0], fmt.Sprintf("%d of %d solved", s.solved, s.total)
	if s.try != nil && s.try.revealed && s.reviewed == nil { // naming the habit any sooner would give the answer away
		count += " · " + report.HabitName(s.try.Habit())
	}
	if s.missed[p.Board] && s.try != nil && !s.try.missed {
		count += " · again"
	}
	switch {
	case s.reviewed != nil:
		return fmt.Sprintf("move %d · %d of %d", p.Number, s.total-len(s.queue)+1, s.total)
	case p.IsStarter():
		return count + " · starter set"
	case s.try != nil && s.try.Board != p.Board:
		return fmt.Sprintf("%s · your move %d, turned", count, p.Number)
	}
	return fmt.Sprintf("%s · your move %d", count, p.Number)
}

func (s *screen) showQuestion(f *ui.Frame, page *boardpage.Page) {
	t := s.try
	page.Scene, page.TakesMoves = boardview.Scene{Board: t.Board}, true
	page.Lead, page.Text = "What is the best move?", "Play the one that keeps your "+report.Measure(t.Hint.Chances)+" highest."
	if s.reviewed != nil {
		page.Lead = fmt.Sprintf("You played %s. What is better?", t.Wrong.Title())
	}
	if !t.Fault().Grade.IsFault() {
		page.Text = "Play one that is better for your corner and its chain."
	}
	if t.played != nil {
		page.Lead, page.LeadStyle = fmt.Sprintf("There is a better move than %s. Try again.", t.played.Played.Title()), f.Palette.Bad.Bolder()
		if !t.played.Grade.IsFault() {
			page.Lead = fmt.Sprintf("Here %s is a bad habit. Try again.", t.played.Played.Title())
		}
		page.Text, page.Scene.Marked = report.WhyNot(*t.played), t.played.Reason.Cells
	}
	page.AddPad(f, s.answer)
	page.Keys = append([]ui.Action{answerKey.Does(s.reveal)}, page.Keys...)
}

func (s *screen) showAnswer(f *ui.Frame, page *boardpage.Page) {
	t := s.try
	page.Scene = boardview.Scene{Board: t.Board, Marked: t.lastWrong.Reason.Cells}
	page.Bars, page.Text = &boardpage.Bars{Hint: t.Hint, Played: t.played}, report.Why(t.lastWrong)
	page.Lead = fmt.Sprintf("The answer is %s.", report.Either(t.Solutions()))
	if t.played != nil {
		page.Lead, page.LeadStyle = fmt.Sprintf("Yes, %s solves it.", t.played.Played.Title()), f.Palette.Good.Bolder()
	}
	if t.missed && s.reviewed == nil {
		page.Lead += " This one will come back."
	}
	next := nextKey.Does(s.next)
	if s.reviewed != nil && len(s.queue) == 1 {
		next = next.Saying("done")
	}
	page.Buttons = []ui.Button{next.Button(plaintext.Sentence(next.Help().Desc)).AsMain(), s.playFromHere().Button("Play from here")}
	page.Keys = append([]ui.Action{next, s.playFromHere()}, page.Keys...)
}

func (s *screen) drawNone(f *ui.Frame) {
	keys := []ui.Action{s.lessons(), s.Help(), s.BackOrQuit()}
	if s.hasMore() {
		keys = append([]ui.Action{s.more()}, keys...)
	}
	heading, body := ui.CutTop(f.Page(image.Pt(76, 22), keys...), 1)
	f.Heading(heading, "Puzzles", s.rules.Title())
	switch {
	case s.reading.Running():
		f.Progress(ui.Centred(body, image.Pt(40, 1)), "Reading your games", max(s.gamesRead.Get(), s.Coach.Progress(s.rules)/2))
	case s.total > 0:
		text := "That is enough for today. Each comes back tomorrow or later."
		if s.hasMore() {
			text += " If you want more all the same, press Enter."
		}
		f.Empty(body, fmt.Sprintf("%d of %d at the first try", s.atOnce, s.total), text)
	case s.failure != nil:
		f.Empty(body, "No puzzles for these rules", plaintext.Sentence(s.failure.Error())+".")
	case len(s.early) == 0:
		f.Empty(body, "No puzzles yet", "Each game that you finish can add puzzles, from the moves that cost you most.")
	default:
		days := plaintext.Count(int(math.Ceil(s.early[0].Due.Sub(f.Now).Hours()/24)), "day", "days")
		f.Empty(body, "All done for now", fmt.Sprintf("The next one comes back within %s. To practise them now, press Enter.", days))
	}
}
