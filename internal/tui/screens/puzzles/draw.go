package puzzles

import (
	"image"
	"math"
	"slices"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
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
		Title:     words.Say("Puzzle"),
		Facts:     words.List(ui.Between, s.facts()...),
		LeadStyle: f.Palette.Bright,
		Keys:      []ui.Action{s.Help(), s.BackOrQuit()},
	}
	if s.reviewed != nil {
		page.Title = words.Say("Find a better move")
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
func (s *screen) facts() []words.Text {
	p := s.queue[0]
	number, total := words.Number(p.Number), words.Number(s.total)
	if s.reviewed != nil {
		return append([]words.Text{
			// Translators: a noun: the move with that number.
			words.Say("move {number}").With("number", number),
			words.Say("{number} of {total}").With("number", words.Number(s.total-len(s.queue)+1)).With("total", total),
		}, report.CornerFacts(p.Board, s.homes[p.Number], s.home)...)
	}
	// Translators: so many puzzles of this round remain, with the one on screen. Keep it short.
	facts := []words.Text{words.Say("{number} to go").With("number", words.Number(len(s.queue)))}
	if s.try != nil && s.try.tellsOfHabit() {
		facts = append(facts, report.HabitName(s.try.Habit()))
	}
	if s.missed[p.Board] && s.try != nil && !s.try.missed {
		facts = append(facts, words.SayAs("a missed puzzle has come back", "again"))
	}
	return append(facts, s.origin())
}

// tellsOfHabit reports whether the words on screen are about the puzzle's habit.
// Naming it before them would give the answer away.
func (t *try) tellsOfHabit() bool {
	return t.revealed && review.HabitAgainst(t.Board.Size(), t.lastWrong.Reason.Flaw.Kind()) == t.Habit()
}

// origin says where the puzzle is from, and how it has been turned.
func (s *screen) origin() words.Text {
	p := s.queue[0]
	number := words.Number(p.Number)
	switch {
	case p.IsStarter() && s.try != nil && s.try.IsMirrored:
		// Translators: a built-in puzzle has come back, and is shown as in a mirror.
		return words.Say("mirrored")
	case p.IsStarter():
		// Translators: the puzzle is built in, and not from the player's own games.
		return words.Say("not from your games")
	case s.try != nil && s.try.IsMirrored:
		// Translators: the puzzle is from that move of one of the player's games, and is shown as in a mirror.
		mirrored := words.Say("your move {number}, mirrored").With("number", number)
		return words.List(ui.Between, mirrored, s.cornerName())
	case s.try != nil && s.try.Board != p.Board:
		// Translators: the puzzle is from that move of one of the player's games, and its board has been rotated.
		return words.Say("your move {number}, turned to your corner").With("number", number)
	}
	// Translators: the puzzle is from that move of one of the player's games.
	return words.List(ui.Between, words.Say("your move {number}").With("number", number), s.cornerName())
}

// cornerName is empty unless the puzzle keeps to the player's corner. Its game, and so its review, may have had another.
func (s *screen) cornerName() words.Text {
	if s.try == nil || !s.try.Hint.Home.IsKeptOn(s.try.Board) || s.try.Hint.Home.Symmetry != s.home.Symmetry {
		return words.Text{}
	}
	return report.CornerName(s.try.Hint.Home)
}

// aboutMove completes a sentence about a move.
func aboutMove(sentence words.Text, move game.Direction) words.Text {
	return sentence.With("move", words.Direction(move))
}

func (s *screen) showQuestion(f *ui.Frame, page *boardpage.Page) {
	t := s.try
	page.Scene = boardview.Scene{Board: t.Board}
	page.TakesMoves = true
	page.Lead = words.Say("What is the best move?")
	page.Text = t.task()
	if s.reviewed != nil {
		page.Lead = aboutMove(words.Say("You played {move}. What is better?"), t.Wrong)
	}
	if t.played != nil {
		page.Lead = tryAgain(*t.played)
	}
	if t.played != nil && t.played.IsSlip() {
		page.LeadStyle = f.Palette.Bad.Bolder()
		page.Text = report.WhyNot(*t.played)
		page.Scene.Marked = t.played.Reason.Cells
	}
	page.AddPad(f, s.answer)
	page.Keys = append([]ui.Action{answerKey.Does(s.reveal)}, page.Keys...)
}

// tryAgain answers a move that doesn't solve the puzzle.
func tryAgain(move review.Move) words.Text {
	if move.IsSlip() && !move.Grade.IsFault() {
		return aboutMove(words.Say("Here {move} is a bad habit. Try again."), move.Played)
	}
	return aboutMove(words.Say("There is a better move than {move}. Try again."), move.Played)
}

// task says what makes a move the best.
func (t *try) task() words.Text {
	switch {
	case !t.Fault().Grade.IsFault():
		// Translators: "one" is a move, here and in the next three.
		return words.Say("Play one that is better for your big tiles and a corner.")
	case t.Hint.Measure == coach.Survival:
		return words.Say("Play the one that keeps your chance of surviving six tiles highest.")
	case t.Hint.Measure == coach.Win:
		return words.Say("Play the one that keeps your chance of winning highest.")
	}
	return words.Say("Play the one that keeps your chance of making {tile} highest.").With("tile", words.Of(t.Hint.Target))
}

func (s *screen) showAnswer(f *ui.Frame, page *boardpage.Page) {
	t := s.try
	page.Scene = boardview.Scene{Board: t.Board, Marked: t.lastWrong.Reason.Cells}
	page.Bars = &boardpage.Bars{Hint: t.Hint, Role: boardpage.Chosen}
	if t.played != nil && t.played.Played != t.Hint.Best { // a bar has room for one tag, and "best" says more
		page.Bars.Played = t.played
	}
	if !t.ChancesShowAnswer() {
		page.Bars = nil
	}
	page.Text = report.Why(t.lastWrong)
	page.FullerText = s.explainInFull()
	page.Lead = s.solution()
	if t.played != nil {
		page.LeadStyle = f.Palette.Good.Bolder()
	}
	if t.missed && s.reviewed == nil {
		page.Lead = words.Sentences(page.Lead, words.Say("A missed puzzle comes back."))
	}
	// Translators: a button: the next puzzle.
	next, label := nextKey.Does(s.next), words.Say("Next")
	if s.reviewed != nil && len(s.queue) == 1 {
		next, label = next.Saying(words.Say("done")), words.Say("Done")
	}
	page.Buttons = []ui.Button{next.Button(label).AsMain(), s.playFromHere().Button(words.Say("Play from here"))}
	page.Keys = append([]ui.Action{next, s.playFromHere()}, page.Keys...)
}

// explainInFull first says why it tells of a move that the player has not tried here.
func (s *screen) explainInFull() words.Text {
	t := s.try
	why := report.WhyInFull(t.lastWrong)
	if t.hasTriedWrong {
		return why
	}
	if why.IsEmpty() {
		why = report.Why(t.lastWrong)
	}
	var which words.Text
	switch p := s.queue[0]; {
	case p.IsStarter() && s.reviewed == nil:
		// Translators: after a puzzle. The next sentence says what is wrong with that move.
		which = words.Say("Compare that with {move}.")
	case t.Board != p.Board:
		// Translators: after a puzzle from one of the player's games, whose board has been rotated or mirrored.
		which = words.Say("Your move in the game is {move} on this board.")
	default:
		// Translators: after a puzzle from one of the player's games. The next sentence says what is wrong with that move.
		which = words.Say("In your game you played {move}.")
	}
	return words.Sentences(aboutMove(which, t.Wrong), why)
}

// solution names the answer. It owns up to one that the corner lesson warns of.
func (s *screen) solution() words.Text {
	t := s.try
	isLesser := func(move game.Direction) bool { return !report.ShowsBestChance(t.Hint, move) }
	solutions := slices.DeleteFunc(t.UsualSolutions(), isLesser)
	switch {
	case t.played != nil && isLesser(t.played.Played):
		// Translators: {move} and {better} are moves, such as Left. The first is the player's answer to a puzzle.
		nearly := words.Say("Yes, {move} will do, though {better} is a little better.")
		return aboutMove(nearly, t.played.Played).With("better", words.Direction(t.Hint.Best))
	case t.played != nil && t.IsException(t.played.Played):
		return aboutMove(words.Say("Yes, {move} solves it, despite the corner rule."), t.played.Played)
	case t.played != nil:
		// Translators: "it" is the puzzle.
		return aboutMove(words.Say("Yes, {move} solves it."), t.played.Played)
	case len(solutions) == 0:
		return aboutMove(words.Say("The answer is {move}, despite the corner rule."), t.Hint.Best)
	}
	return report.Answer(solutions)
}

func (s *screen) drawNone(f *ui.Frame) {
	keys := []ui.Action{s.lessons(), s.Help(), s.BackOrQuit()}
	if s.hasMore() {
		keys = append([]ui.Action{s.more()}, keys...)
	}
	heading, body := ui.CutTop(f.Page(image.Pt(76, 22), keys...), 1)
	f.Heading(heading, words.Say("Puzzles"), report.Title(s.rules))
	switch {
	case s.reading.Running():
		done := max(s.gamesRead.Get(), s.Coach.Progress(s.rules)/2)
		f.Progress(ui.Centred(body, image.Pt(40, 1)), words.Say("Reading your games"), done)
	case s.total > 0:
		// Translators: "each" is each puzzle.
		text := words.Say("That is enough for today. Each comes back tomorrow or later.")
		if s.hasMore() {
			text = words.Sentences(text, words.Say("If you want more all the same, press {key}.").With("key", s.Key(nextKey)))
		}
		// Translators: so many puzzles were solved at the first try.
		title := words.Say("{solved} of {total} at the first try")
		f.Empty(body, title.With("solved", words.Number(s.atOnce)).With("total", words.Number(s.total)), text)
	case s.failure != nil:
		// Translators: this puts a full stop after a whole sentence that has none.
		why := words.Say("{sentence}.").With("sentence", report.Error(s.failure))
		f.Empty(body, words.Say("No puzzles for these rules"), why)
	case len(s.early) == 0:
		advice := words.Say("Each game that you finish can add puzzles, from the moves that cost you most.")
		f.Empty(body, words.Say("No puzzles yet"), advice)
	default:
		practise := words.Say("To practise them now, press {key}.").With("key", s.Key(nextKey))
		f.Empty(body, words.Say("All done for now"), words.Sentences(comesBack(s.early[0].Due.Sub(f.Now)), practise))
	}
}

func comesBack(wait time.Duration) words.Text {
	days := int(math.Ceil(wait.Hours() / 24))
	if days <= 1 {
		// Translators: "the next one" is a puzzle.
		return words.Say("The next one comes back within a day.")
	}
	return words.Count(days, "The next one comes back within {count} day.", "The next one comes back within {count} days.")
}
