package puzzles

import (
	"image"
	"math"
	"strconv"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/boardview"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

func (s *screen) Draw(f *ui.Frame) {
	if len(s.queue) == 0 {
		s.drawNone(f)
		return
	}
	page := boardpage.Page{
		Title:     words.Verbatim("Puzzle"),
		Facts:     words.Verbatim(strings.Join(s.facts(), " · ")),
		LeadStyle: f.Palette.Bright,
		Keys:      []ui.Action{s.Help(), s.BackOrQuit()},
	}
	if s.reviewed != nil {
		page.Title = words.Verbatim("Find a better move")
	} else {
		page.Keys = append([]ui.Action{s.lessons()}, page.Keys...)
	}
	switch {
	case s.try == nil: // the way that the board will face depends on the answer, which is not known yet
		page.Scene = boardview.Scene{Board: game.NewBoard(s.rules.Size)}
		page.Instead = []ui.Block{boardpage.Thinking(f, s.Coach, s.rules)}
	case s.try.revealed:
		s.showAnswer(f, &page)
	default:
		s.showQuestion(f, &page)
	}
	page.Draw(f)
}

// facts are the heading's short notes on the round and the puzzle.
func (s *screen) facts() []string {
	p := s.queue[0]
	places := plaintext.Places{
		"number": strconv.Itoa(p.Number), "place": strconv.Itoa(s.total - len(s.queue) + 1),
		"solved": strconv.Itoa(s.solved), "total": strconv.Itoa(s.total),
	}
	if s.reviewed != nil {
		return []string{plaintext.Fill("move {number}", places), plaintext.Fill("{place} of {total}", places)}
	}
	facts := []string{plaintext.Fill("{solved} of {total} solved", places)}
	if s.try != nil && s.try.revealed { // naming the habit any sooner would give the answer away
		facts = append(facts, report.HabitName(s.try.Habit()))
	}
	if s.missed[p.Board] && s.try != nil && !s.try.missed {
		facts = append(facts, "again")
	}
	switch {
	case p.IsStarter():
		return append(facts, "starter set")
	case s.try != nil && s.try.Board != p.Board:
		return append(facts, plaintext.Fill("your move {number}, turned", places))
	}
	return append(facts, plaintext.Fill("your move {number}", places))
}

// aboutMove completes a sentence about a move.
func aboutMove(sentence string, move game.Direction) string {
	return plaintext.Fill(sentence, plaintext.Places{"move": move.Title()})
}

func (s *screen) showQuestion(f *ui.Frame, page *boardpage.Page) {
	t := s.try
	page.Scene = boardview.Scene{Board: t.Board}
	page.TakesMoves = true
	page.Lead = words.Verbatim("What is the best move?")
	page.Text = words.Verbatim(t.task())
	if s.reviewed != nil {
		page.Lead = words.Verbatim(aboutMove("You played {move}. What is better?", t.Wrong))
	}
	if t.played != nil {
		page.Lead = words.Verbatim(aboutMove("There is a better move than {move}. Try again.", t.played.Played))
		page.LeadStyle = f.Palette.Bad.Bolder()
		if !t.played.Grade.IsFault() {
			page.Lead = words.Verbatim(aboutMove("Here {move} is a bad habit. Try again.", t.played.Played))
		}
		page.Text = words.Verbatim(report.WhyNot(*t.played))
		page.Scene.Marked = t.played.Reason.Cells
	}
	page.AddPad(f, s.answer)
	page.Keys = append([]ui.Action{answerKey.Does(s.reveal)}, page.Keys...)
}

// task says what makes a move the best.
func (t *try) task() string {
	switch {
	case !t.Fault().Grade.IsFault():
		return "Play one that is better for your corner and its chain."
	case t.Hint.Measure == coach.Survival:
		return "Play the one that keeps your chance of surviving six tiles highest."
	case t.Hint.Measure == coach.Win:
		return "Play the one that keeps your chance of winning highest."
	}
	places := plaintext.Places{"tile": t.Hint.Target.String()}
	return plaintext.Fill("Play the one that keeps your chance of making {tile} highest.", places)
}

func (s *screen) showAnswer(f *ui.Frame, page *boardpage.Page) {
	t := s.try
	page.Scene = boardview.Scene{Board: t.Board, Marked: t.lastWrong.Reason.Cells}
	page.Bars = &boardpage.Bars{Hint: t.Hint, Played: t.played}
	page.Text = words.Verbatim(report.Why(t.lastWrong))
	page.Lead = words.Verbatim(s.solution())
	if t.played != nil {
		page.LeadStyle = f.Palette.Good.Bolder()
	}
	if t.missed && s.reviewed == nil {
		page.Lead = words.Sentences(page.Lead, words.Verbatim("This one will come back."))
	}
	next, label := nextKey.Does(s.next), "Next"
	if s.reviewed != nil && len(s.queue) == 1 {
		next, label = next.Saying(words.Verbatim("done")), "Done"
	}
	page.Buttons = []ui.Button{next.Button(words.Verbatim(label)).AsMain(), s.playFromHere().Button(words.Verbatim("Play from here"))}
	page.Keys = append([]ui.Action{next, s.playFromHere()}, page.Keys...)
}

// solution names the answer. A puzzle faces the lessons' corner, so it owns up to an answer that they warn of.
func (s *screen) solution() string {
	t := s.try
	solutions := t.Solutions()
	if s.reviewed == nil {
		solutions = t.UsualSolutions()
	}
	switch {
	case t.played != nil && s.reviewed == nil && t.IsException(t.played.Played):
		return aboutMove("Yes, {move} solves it, despite the corner rule.", t.played.Played)
	case t.played != nil:
		return aboutMove("Yes, {move} solves it.", t.played.Played)
	case len(solutions) == 0:
		return aboutMove("The answer is {move}, despite the corner rule.", t.Hint.Best)
	}
	return plaintext.Fill("The answer is {moves}.", plaintext.Places{"moves": report.Either(solutions)})
}

func (s *screen) drawNone(f *ui.Frame) {
	keys := []ui.Action{s.lessons(), s.Help(), s.BackOrQuit()}
	if s.hasMore() {
		keys = append([]ui.Action{s.more()}, keys...)
	}
	heading, body := ui.CutTop(f.Page(image.Pt(76, 22), keys...), 1)
	f.Heading(heading, words.Verbatim("Puzzles"), words.Verbatim(s.rules.Title()))
	switch {
	case s.reading.Running():
		done := max(s.gamesRead.Get(), s.Coach.Progress(s.rules)/2)
		f.Progress(ui.Centred(body, image.Pt(40, 1)), words.Verbatim("Reading your games"), done)
	case s.total > 0:
		text := "That is enough for today. Each comes back tomorrow or later."
		if s.hasMore() {
			text += " If you want more all the same, press Enter."
		}
		places := plaintext.Places{"solved": strconv.Itoa(s.atOnce), "total": strconv.Itoa(s.total)}
		f.Empty(body, words.Verbatim(plaintext.Fill("{solved} of {total} at the first try", places)), words.Verbatim(text))
	case s.failure != nil:
		f.Empty(body, words.Verbatim("No puzzles for these rules"), words.Verbatim(plaintext.Sentence(s.failure.Error())+"."))
	case len(s.early) == 0:
		f.Empty(body, words.Verbatim("No puzzles yet"), words.Verbatim("Each game that you finish can add puzzles, from the moves that cost you most."))
	default:
		text := "The next one comes back within a day."
		if days := int(math.Ceil(s.early[0].Due.Sub(f.Now).Hours() / 24)); days > 1 {
			text = plaintext.Fill("The next one comes back within {days} days.", plaintext.Places{"days": strconv.Itoa(days)})
		}
		f.Empty(body, words.Verbatim("All done for now"), words.Verbatim(text+" To practise them now, press Enter."))
	}
}
