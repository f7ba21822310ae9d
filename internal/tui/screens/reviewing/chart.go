package reviewing

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sort"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// drawChart draws the best chance at each move, with the big tiles and the faults
// marked under it. A click goes to that move.
func (s *screen) drawChart(f *ui.Frame, area image.Rectangle) {
	// Translators: the name of the chart's axis, which runs from 0% to 100%. One short word.
	name := words.SayAs("axis", "Chance")
	top := words.Verbatim("100%")
	axis, area := ui.CutLeft(area, f.WidthOf(name, top)+1)
	plot, marks := ui.CutTop(area, area.Dy()-1)
	axis.Max.X--
	f.Right(axis, top, f.Palette.Dim)
	f.Right(ui.Row(axis, plot.Dy()-1), words.Verbatim("0%"), f.Palette.Dim)
	f.Right(ui.Row(axis, -1), name, f.Palette.Dim)
	if s.length() == 0 {
		return
	}
	cursor := image.Rect(0, plot.Min.Y, 1, plot.Max.Y).Add(image.Pt(s.column(plot, s.shown), 0))
	f.Fill(cursor, f.Palette.Track.Fg)
	if !f.Palette.HasTrackColor() {
		f.Fill(cursor, f.Palette.Text.Bg)
		f.Left(ui.Row(cursor, -1), words.Verbatim("│"), f.Palette.Dim)
	}
	f.LineChart(plot, f.Palette.Good, func(x float64) (float64, bool) {
		index := int(math.Round(x * float64(s.length())))
		if index == s.length() && s.game.Timeline.Now().OutOfMoves() {
			return 0, true
		}
		move := s.move(min(index, s.length()-1))
		return float64(move.Highest()), move.Measure != coach.NoMeasure
	})
	f.OnClick(area, func(at image.Point) { s.goTo(s.moveNear(plot, plot.Min.X+at.X)) })
	s.drawMarks(f, marks)
}

func (s *screen) column(plot image.Rectangle, index int) int {
	return plot.Min.X + int(math.Round(float64(index)/float64(s.length())*float64(plot.Dx()-1)))
}

// moveNear is the costliest fault at a column, or else the move there.
func (s *screen) moveNear(plot image.Rectangle, x int) int {
	var worst review.Move
	if s.graded != nil {
		for _, fault := range s.graded.faults {
			if distance := s.column(plot, fault.Number-1) - x; distance >= -1 && distance <= 0 && fault.Cost > worst.Cost {
				worst = fault
			}
		}
	}
	if worst.Number > 0 {
		return worst.Number - 1
	}
	return int(math.Round(float64(x-plot.Min.X) / float64(max(plot.Dx()-1, 1)) * float64(s.length())))
}

// drawMarks draws the marks under the chart. Where they would overlap, the move of the second try comes first,
// then key moments, then the tiles from the largest down, then other mistakes, and last lapses.
func (s *screen) drawMarks(f *ui.Frame, row image.Rectangle) {
	marks := markRow{screen: s, frame: f, row: row}
	if s.graded == nil {
		marks.addTiles()
		return
	}
	marks.addSecondTry()
	marks.addFaults(s.graded.moments, review.Inaccuracy)
	marks.addTiles()
	marks.addFaults(s.graded.faults, review.Mistake)
	for _, lapse := range s.graded.lapses {
		marks.add(lapse.Number-1, "·", f.Palette.Warning)
	}
}

// markRow is the row under the chart, while it is being drawn.
type markRow struct {
	*screen
	frame *ui.Frame
	row   image.Rectangle
	taken []image.Rectangle
}

// add draws a mark at a move, unless it would touch an earlier one.
func (m *markRow) add(index int, label string, style canvas.Style) {
	width := m.frame.Width(label)
	left := min(m.column(m.row, index), m.row.Max.X-width)
	area := image.Rect(left, m.row.Min.Y, left+width, m.row.Max.Y)
	if slices.ContainsFunc(m.taken, area.Inset(-1).Overlaps) {
		return
	}
	m.taken = append(m.taken, area)
	m.frame.Left(area, words.Verbatim(label), style)
}

// addSecondTry marks the move that a second try starts at, unless that is the story's.
func (m *markRow) addSecondTry() {
	verdict := m.graded.verdict
	if m.graded.secondTry == nil || verdict.TryAgainAt == verdict.Example.Number {
		return
	}
	index, label := m.graded.secondTry.From.Played, fmt.Sprintf("►%d", verdict.TryAgainAt)
	if m.column(m.row, verdict.Example.Number-1)-m.column(m.row, index) <= m.frame.Width(label) && verdict.Example.IsSlip() {
		// The number would cover the mark of the story's move, and the button has it too.
		label = "►"
	}
	m.add(index, label, m.frame.Palette.Accent)
}

// addTiles marks the moves that made the largest tiles.
func (m *markRow) addTiles() {
	const milestones = 3
	timeline := m.game.Timeline
	top, start := m.game.Top, timeline.At(0).Board.Top()
	for tile := top; tile > max(start, game.Four) && top-tile < milestones; tile-- {
		made := sort.Search(m.length(), func(played int) bool { return timeline.At(played).Board.Top() >= tile })
		m.add(made, " "+tile.String()+" ", m.frame.Palette.Tile(tile))
	}
}

// addFaults marks the faults of a grade or worse, the worst first.
func (m *markRow) addFaults(faults []review.Move, least review.Grade) {
	for grade := review.Blunder; grade >= least; grade-- {
		for _, fault := range faults {
			if fault.Grade == grade {
				m.add(fault.Number-1, gradeMarks[grade], boardpage.GradeStyle(m.frame, grade).Bolder())
			}
		}
	}
}
