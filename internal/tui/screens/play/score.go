package play

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"game2048/internal/game"
	"game2048/internal/plaintext"
	"game2048/internal/report"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/numerals"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

const pointsTime = 600 * time.Millisecond

// scoreBlocks are the title, Best and the score, beside the board.
func (s *screen) scoreBlocks(f *ui.Frame, areas boardpage.Areas) []ui.Block {
	title := s.rules.Title()
	best := fmt.Sprint(s.session.Best())
	score := fmt.Sprint(s.session.State().Score)
	titleRows := 1
	if f.Width(title+"  Best "+best) > areas.Side.Dx() {
		titleRows = 2
	}
	blocks := []ui.Block{
		ui.Gap(ui.DropMidway),
		ui.Fixed(titleRows, func(area image.Rectangle) {
			f.Left(area, words.Verbatim(title), f.Palette.Accent)
			if titleRows == 1 {
				f.Right(f.Right(area, words.Verbatim(best), f.Palette.Bright), words.Say("Best "), f.Palette.Dim)
			} else {
				f.Left(f.Left(ui.Row(area, 1), words.Say("Best "), f.Palette.Dim), words.Verbatim(best), f.Palette.Bright)
			}
		}),
		ui.Gap(ui.DropFirst),
	}
	face, large := scoreFace(f, areas, score)
	if !large || s.name != nil { // name entry needs the room
		return append(blocks, ui.Fixed(1, func(row image.Rectangle) {
			s.drawPoints(f, f.Left(f.Left(row, words.Say("Score "), f.Palette.Dim), words.Verbatim(score), f.Palette.Bright))
		}))
	}
	return append(blocks, ui.Fixed(1+(face.Extent(score).Y+2)/2, func(area image.Rectangle) {
		s.drawPoints(f, f.Left(area, words.Say("Score"), f.Palette.Dim))
		face.Draw(&f.Canvas, area.Min.Mul(2).Add(image.Pt(0, 3)), score, f.Palette.Text.Fg)
	}))
}

// briefScoreBlocks leave most of the column to a hint.
func (s *screen) briefScoreBlocks(f *ui.Frame) []ui.Block {
	title := f.Words(words.Verbatim(s.rules.Title()), f.Palette.Accent)
	score := ui.Fixed(1, func(row image.Rectangle) {
		row = f.Left(f.Left(row, words.Say("Score "), f.Palette.Dim), words.Verbatim(fmt.Sprint(s.session.State().Score)), f.Palette.Bright)
		switch {
		case s.session.Practice():
			f.Right(row, words.Say(" Practice"), f.Palette.Good)
		case s.session.Assisted():
			f.Right(row, words.Say(" Assisted"), f.Palette.Good)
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
		f.Right(f.Left(row, words.Verbatim(s.moveCount()), f.Palette.Dim), words.Verbatim(s.clock()), f.Palette.Dim)
	})
	blocks := []ui.Block{ui.Gap(ui.DropEarly), length.Optional(ui.DropLate)}
	if standing := s.standing(f); standing != "" {
		blocks = append(blocks, f.Words(words.Verbatim(standing), f.Palette.Good).Optional(ui.DropLast))
	}
	switch {
	case s.coaching.isSlow(f):
		return append(blocks, boardpage.Thinking(f, s.Coach, s.rules))
	case s.coaching.autoplaying:
		return append(blocks, f.Words(words.Verbatim(s.coaching.speedText()), f.Palette.Accent))
	}
	return append(blocks, f.Words(words.Verbatim(s.aim()), f.Palette.Dim).Optional(ui.DropMidway))
}

func (s *screen) moveCount() string { return fmt.Sprintf("Move %d", s.session.State().Played) }

func (s *screen) clock() string {
	if timing := s.session.Timing(); timing.Timed {
		return report.Clock(timing.Total)
	}
	return ""
}

// standing says whether the game is won, practice or assisted. In a small window it has only
// part of a row above the board, so it is shorter there.
func (s *screen) standing(f *ui.Frame) string {
	between := " · "
	if sideBySide(f) {
		between = "\n"
	}
	var marks string
	switch {
	case s.session.Practice():
		marks = "Practice"
	case !s.session.Assisted():
	case !sideBySide(f):
		marks = fmt.Sprintf("Assisted from %d", s.session.CountedScore())
	case s.session.CountedScore() == 0:
		marks = "Assisted: no points count"
	default:
		marks = fmt.Sprintf("Assisted: only the first %d points count", s.session.CountedScore())
	}
	switch won := s.session.State().Won(); {
	case won && s.session.Practice():
		return "Won · Practice"
	case won && marks != "":
		return "Won" + between + marks
	case won:
		return fmt.Sprintf("Won: you made %v", s.rules.Goal)
	}
	return marks
}

// isFirstGame reports whether the player may not know yet how to move.
func (s *screen) isFirstGame() bool {
	const movesToLearn = 3
	return s.Profile.IsNew() && s.session.State().Played < movesToLearn
}

// aim is the next thing to play for.
func (s *screen) aim() string {
	state := s.session.State()
	isRanked := s.table != nil && len(s.table.Entries) > 0 && !s.session.Practice() && !s.session.Assisted()
	switch {
	case s.session.Aim() != game.Empty && s.session.Guided():
		return fmt.Sprintf("Make %v\nThe guide is on", s.session.Aim())
	case s.session.Aim() != game.Empty:
		return fmt.Sprintf("Make %v", s.session.Aim())
	case s.session.Guided():
		return "The guide is on"
	case s.isFirstGame():
		return fmt.Sprintf("Move with the arrows.\nJoin tiles to make %v", state.Rules.Goal)
	case isRanked && state.Played > 0:
		if needed, rank, ok := s.table.NextPlace(int64(state.Score)); ok {
			return fmt.Sprintf("%s to %s place", report.Points(game.Score(needed)-state.Score), plaintext.Ordinal(int64(rank)))
		}
		return "Top of the table"
	case state.Won():
		return ""
	}
	return fmt.Sprintf("Join tiles to make %v", state.Rules.Goal)
}

// drawHeader is the score in two rows over the board, for a small window.
func (s *screen) drawHeader(f *ui.Frame, area image.Rectangle) {
	p := f.Palette
	top, second := ui.Row(area, 0), ui.Row(area, 1)
	top = f.Right(top, words.Verbatim(fmt.Sprint(s.session.Best())), p.Bright)
	top = f.Right(top, words.Say(" Best "), p.Dim)
	f.Left(top, words.Verbatim(s.rules.Title()), p.Accent)
	rest := f.Left(second, words.Say("Score "), p.Dim)
	rest = f.Left(rest, words.Verbatim(fmt.Sprint(s.session.State().Score)), p.Bright)
	_, rest = ui.CutLeft(rest, 1)
	switch {
	case s.coaching.isSlow(f):
		boardpage.Thinking(f, s.Coach, s.rules).Draw(rest)
	case s.coaching.autoplaying:
		f.Right(rest, words.Verbatim(s.coaching.speedText()), p.Accent)
	case s.session.Aim() != game.Empty:
		f.Right(rest, words.Verbatim(fmt.Sprintf("Practice: make %v", s.session.Aim())), p.Dim)
	case s.isFirstGame() && s.standing(f) == "":
		f.Right(rest, words.Say("Move: arrows, or drag"), p.Dim)
	default:
		rest = f.Right(rest, words.Verbatim(" "+cmp.Or(s.standing(f), s.moveCount()+"  "+s.clock())), p.Dim)
		points, _ := ui.CutLeft(rest, len(fmt.Sprint("+", s.points)))
		s.drawPoints(f, points)
	}
}
