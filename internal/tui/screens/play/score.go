package play

import (
	"fmt"
	"image"
	"time"

	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/numerals"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

const pointsTime = 600 * time.Millisecond

var (
	// Translators: the label of the points of a game, before the number or over it. Keep it short.
	scoreLabel = words.Say("Score")
	// Translators: the label of the highest score so far, before the number. Keep it short.
	bestLabel = words.SayAs("highest score", "Best")
	// Translators: marks a game that doesn't count for the high scores. Keep it short.
	practiceLabel = words.Say("Practice")
)

// scoreBlocks are the title, Best and the score, beside the board.
func (s *screen) scoreBlocks(f *ui.Frame, areas boardpage.Areas) []ui.Block {
	title := report.Title(s.rules)
	best := words.Number(s.session.Best())
	score := fmt.Sprint(s.session.State().Score)
	titleRows := 1
	if f.WidthOf(title)+f.WidthOf(ui.Padded(2, bestLabel, 1))+f.WidthOf(best) > areas.Side.Dx() {
		titleRows = 2
	}
	blocks := []ui.Block{
		ui.Gap(ui.DropMidway),
		ui.Fixed(titleRows, func(area image.Rectangle) {
			f.Left(area, title, f.Palette.Accent)
			if titleRows == 1 {
				f.Right(f.Right(area, best, f.Palette.Bright), ui.Padded(0, bestLabel, 1), f.Palette.Dim)
			} else {
				f.Left(f.Left(ui.Row(area, 1), ui.Padded(0, bestLabel, 1), f.Palette.Dim), best, f.Palette.Bright)
			}
		}),
		ui.Gap(ui.DropFirst),
	}
	inDigits := func(area image.Rectangle) { s.drawPoints(f, s.drawScore(f, area)) }
	face, large := scoreFace(f, areas, score)
	if !large || s.nameField != nil { // name entry needs the room
		return append(blocks, ui.Fixed(1, inDigits))
	}
	// Numerals are measured in half cells. They start half a row under the row of the label.
	rows := 1 + (face.Extent(score).Y+2)/2
	return append(blocks, ui.Fixed(rows, func(area image.Rectangle) {
		if area.Dy() < rows {
			inDigits(area)
			return
		}
		s.drawPoints(f, f.Left(area, scoreLabel, f.Palette.Dim))
		face.Draw(&f.Canvas, area.Min.Mul(2).Add(image.Pt(0, 3)), score, f.Palette.Text.Fg)
	}).Shrinking(1))
}

// drawScore writes the score after its label, and returns the rest of the row.
func (s *screen) drawScore(f *ui.Frame, row image.Rectangle) image.Rectangle {
	row = f.Left(row, ui.Padded(0, scoreLabel, 1), f.Palette.Dim)
	return f.Left(row, words.Number(s.session.State().Score), f.Palette.Bright)
}

// briefScoreBlocks leave most of the column to a hint.
func (s *screen) briefScoreBlocks(f *ui.Frame) []ui.Block {
	title := f.Words(report.Title(s.rules), f.Palette.Accent)
	score := ui.Fixed(1, func(row image.Rectangle) {
		row = s.drawScore(f, row)
		switch {
		case s.session.Practice():
			f.Right(row, ui.Padded(1, practiceLabel, 0), f.Palette.Good)
		case s.session.Assisted():
			// Translators: marks a game in which the player has had hints, undo or the guide. Keep it short.
			f.Right(row, ui.Padded(1, words.Say("Assisted"), 0), f.Palette.Good)
		}
	})
	return []ui.Block{ui.Gap(ui.DropLate), title.Optional(ui.DropLate), score.Optional(ui.DropLast)}
}

// scoreFace is the largest that fits and is no taller than the tiles' numerals.
func scoreFace(f *ui.Frame, areas boardpage.Areas, score string) (numerals.Face, bool) {
	tallest := 5
	if f.Holds(0, 30) {
		tallest = max(areas.Grid.Face().Extent("0").Y, tallest)
	}
	// Room for five digits, so that the score doesn't shrink as it grows.
	room := fmt.Sprintf("%5s", score)
	faces := []numerals.Face{
		numerals.Twelve, numerals.Ten, numerals.Seven.Loose(), numerals.Five.Loose(), numerals.Five, numerals.Five.Narrow(),
	}
	for _, face := range faces {
		if extent := face.Extent(room); f.Numerals() && extent.X <= 2*areas.Side.Dx() && extent.Y <= tallest {
			return face, true
		}
	}
	return numerals.Face{}, false
}

// drawPoints writes the last move's points at the right of an area, for a moment.
func (s *screen) drawPoints(f *ui.Frame, area image.Rectangle) {
	if left := pointsTime - f.Now.Sub(s.scoredAt); s.points > 0 && left > 0 {
		f.Right(area, words.Verbatim(fmt.Sprintf("+%d", s.points)), f.Palette.Accent)
		f.RedrawIn(left)
	}
}

// progressBlocks say how far the game has come.
func (s *screen) progressBlocks(f *ui.Frame) []ui.Block {
	length := ui.Fixed(1, func(row image.Rectangle) {
		f.Right(f.Left(row, s.moveCount(), f.Palette.Dim), s.clock(), f.Palette.Dim)
	})
	blocks := []ui.Block{ui.Gap(ui.DropEarly), length.Optional(ui.DropLate)}
	if standing := s.standing(f); !standing.IsEmpty() {
		blocks = append(blocks, f.Words(standing, f.Palette.Good).Optional(ui.DropLast))
	}
	switch {
	case s.coaching.isSlow(f):
		return append(blocks, boardpage.Thinking(f, s.Coach, s.rules))
	case s.coaching.autoplaying:
		return append(blocks, f.Words(s.coaching.speedText(), f.Palette.Accent))
	}
	return append(blocks, f.Words(s.aimText(), f.Palette.Dim).Optional(ui.DropLate))
}

func (s *screen) moveCount() words.Text {
	if s.session.IsSecondTry() { // "Move 0" would be at odds with the number of the move that it starts from
		return words.Count(s.session.State().Played, "{count} move", "{count} moves")
	}
	// Translators: how many moves have been made. Keep it short.
	return words.Say("Move {number}").With("number", words.Number(s.session.State().Played))
}

func (s *screen) clock() words.Text {
	if timing := s.session.Timing(); timing.Timed {
		return words.Verbatim(report.Clock(timing.Total))
	}
	return words.Text{}
}

// standing says whether the game is won, practice or assisted. In a small window it has only
// part of a row above the board, so it is shorter there.
func (s *screen) standing(f *ui.Frame) words.Text {
	label := s.helpLabel(f)
	switch {
	case !s.session.State().Won():
		return label
	case label.IsEmpty():
		// Translators: {goal} is the tile that wins, such as 2048. At most 26 cells.
		return words.Say("Won: you made {goal}").With("goal", words.Of(s.rules.Goal))
	}
	between := ui.Between
	if sideBySide(f) && !s.session.Practice() {
		between = "\n"
	}
	// Translators: marks a game that has been won, and goes on. Keep it short.
	return words.List(between, words.Say("Won"), label)
}

// helpLabel says that the game is practice or assisted. It is empty for a game that counts in full.
func (s *screen) helpLabel(f *ui.Frame) words.Text {
	counted := s.session.CountedScore()
	switch {
	case s.session.Practice():
		return practiceLabel
	case !s.session.Assisted():
		return words.Text{}
	case !sideBySide(f) && counted == 0:
		return words.Say("Assisted")
	case !sideBySide(f):
		// Translators: the player has had help since the score was {score}. At most 20 cells.
		return words.Say("Assisted from {score}").With("score", words.Number(counted))
	case counted == 0:
		// Translators: the player has had help from the start, so the score counts for neither Best nor the table.
		return words.Say("Assisted: no high score")
	}
	return words.Count(int(counted),
		"Assisted: only the first {count} point counts", "Assisted: only the first {count} points count")
}

// isNewToMoving reports whether the player may not know yet how to move.
func (s *screen) isNewToMoving() bool {
	const movesToLearn = 3
	return s.Profile.IsNew() && s.session.State().Played < movesToLearn
}

// aimText is the next thing to play for.
func (s *screen) aimText() words.Text {
	state := s.session.State()
	goal := words.Of(state.Rules.Goal)
	var guide words.Text
	if s.session.Guided() {
		guide = words.List("\n", words.Say("The guide is on"), s.guardedCorner())
	}
	join := words.Say("Join tiles to make {goal}").With("goal", goal)
	aim := s.session.Aim()
	if aim == game.Empty && s.session.IsSecondTry() && s.session.Guided() && !state.Won() {
		aim = state.Rules.Goal
	}
	switch {
	case aim != game.Empty && aim < state.Rules.Goal: // the hints' chances are those of the goal
		// Translators: {tile} is the tile to aim for, such as 512, and {goal} the one that wins. Best within 23 cells.
		return words.List("\n", words.Say("Make {tile}, then {goal}").With("tile", words.Of(aim)).With("goal", goal), guide)
	case aim != game.Empty:
		// Translators: {tile} is the tile to aim for, such as 512.
		return words.List("\n", words.Say("Make {tile}").With("tile", words.Of(aim)), guide)
	case s.session.Guided():
		return guide
	case s.isNewToMoving():
		// Translators: the arrow keys.
		return words.List("\n", words.Say("Move with the arrows."), join)
	case s.isRanked() && state.Played > 0:
		return s.nextPlace()
	case state.Won():
		return words.Text{}
	}
	return join
}

// isRanked reports whether the game is competing with scores in the table.
func (s *screen) isRanked() bool {
	return s.table != nil && len(s.table.Entries) > 0 && !s.session.Practice() && !s.session.Assisted()
}

func (s *screen) nextPlace() words.Text {
	score := int64(s.session.State().Score)
	needed, rank, ok := s.table.NextPlace(score)
	if !ok {
		// Translators: this game's score is the highest in the table of high scores.
		return words.Say("Top of the table")
	}
	// Translators: so many more points would reach place number {rank} in the high scores.
	return words.Count(int(needed-score), "{count} point to place {rank}", "{count} points to place {rank}").
		With("rank", words.Number(rank))
}

// drawHeader is the score in two rows over the board, for a small window.
func (s *screen) drawHeader(f *ui.Frame, area image.Rectangle) {
	p := f.Palette
	top, second := ui.Row(area, 0), ui.Row(area, 1)
	top = f.Right(top, words.Number(s.session.Best()), p.Bright)
	top = f.Right(top, ui.Padded(1, bestLabel, 1), p.Dim)
	f.Left(top, report.Title(s.rules), p.Accent)
	_, rest := ui.CutLeft(s.drawScore(f, second), 1)
	switch {
	case s.coaching.isSlow(f):
		boardpage.Thinking(f, s.Coach, s.rules).Draw(rest)
	case s.coaching.autoplaying:
		f.Right(rest, s.coaching.speedText(), p.Accent)
	case s.session.Aim() != game.Empty:
		// Translators: {tile} is the tile to aim for, such as 512. At most 26 cells.
		f.Right(rest, words.Say("Practice: make {tile}").With("tile", words.Of(s.session.Aim())), p.Dim)
	case s.isNewToMoving() && s.standing(f).IsEmpty():
		// Translators: how to move the tiles: by the arrow keys, or by dragging with the mouse. At most 30 cells.
		f.Right(rest, words.Say("Move: arrows, or drag"), p.Dim)
	default:
		standing := s.standing(f)
		if standing.IsEmpty() {
			standing = words.List("", ui.Padded(0, s.moveCount(), 2), s.clock())
		}
		rest = f.Right(rest, ui.Padded(1, standing, 0), p.Dim)
		points, _ := ui.CutLeft(rest, len(fmt.Sprint("+", s.points)))
		s.drawPoints(f, points)
	}
}
