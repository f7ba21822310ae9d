package reviewing

import (
	"fmt"
	"image"
	"math"
	"sort"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/review"
	"game2048/internal/tui/boardpage"
	"game2048/internal/tui/ui"
)

// drawChart draws the best chance at each move, with the big tiles and the faults
// marked under it. A click goes to that move.
func (s *screen) drawChart(f *ui.Frame, area image.Rectangle) {
	axis, area := ui.CutLeft(area, len("Chance "))
	plot, marks := ui.CutTop(area, area.Dy()-1)
	axis.Max.X--
	f.Right(axis, "100%", f.Palette.Dim)
	f.Right(ui.Row(axis, plot.Dy()-1), "0%", f.Palette.Dim)
	f.Right(ui.Row(axis, -1), "Chance", f.Palette.Dim)
	if s.length() == 0 {
		return
	}
	cursor := image.Rect(0, plot.Min.Y, 1, plot.Max.Y).Add(image.Pt(s.column(plot, s.shown), 0))
	f.Fill(cursor, f.Palette.Track.Fg)
	if !f.Palette.HasTrackColor() {
		f.Fill(cursor, f.Palette.Text.Bg)
		f.Left(ui.Row(cursor, -1), "│", f.Palette.Dim)
	}
	f.LineChart(plot, f.Palette.Good, func(x float64) (float64, bool) {
		index := int(math.Round(x * float64(s.length())))
		if index == s.length() && s.game.Timeline.Now().OutOfMoves() {
			return 0, true
		}
		move := s.move(min(index, s.length()-1))
		return float64(move.Top()), move.Measure != coach.NoMeasure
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
	var taken []image.Rectangle
	place := func(index, width int) (image.Rectangle, bool) {
		left := min(s.column(row, index), row.Max.X-width)
		area := image.Rect(left, row.Min.Y, left+width, row.Max.Y)
		for _, other := range taken {
			if other.Overlaps(area.Inset(-1)) {
				return area, false
			}
		}
		taken = append(taken, area)
		return area, true
	}
	markFaults := func(faults []review.Move, least review.Grade) {
		for grade := review.Blunder; grade >= least; grade-- {
			for _, fault := range faults {
				if fault.Grade != grade {
					continue
				}
				if area, free := place(fault.Number-1, len(gradeMarks[grade])); free {
					f.Left(area, gradeMarks[grade], boardpage.GradeStyle(f, grade).Bolder())
				}
			}
		}
	}
	if s.graded != nil && s.graded.retry != nil && s.graded.verdict.TryAgainAt != s.graded.verdict.Example.Number {
		label := fmt.Sprintf("►%d", s.graded.verdict.TryAgainAt)
		area, _ := place(s.graded.retry.From.Played, f.Width(label))
		f.Left(area, label, f.Palette.Accent)
	}
	if s.graded != nil {
		markFaults(s.graded.moments, review.Inaccuracy)
	}
	const milestones = 3
	top, start := s.game.Top, s.game.Timeline.At(0).Board.Top()
	for tile := top; tile > max(start, game.Four) && top-tile < milestones; tile-- {
		made := sort.Search(s.length(), func(played int) bool { return s.game.Timeline.At(played).Board.Top() >= tile })
		if area, free := place(made, len(tile.String())+2); free {
			f.Left(area, " "+tile.String()+" ", f.Palette.Tile(tile))
		}
	}
	if s.graded != nil {
		markFaults(s.graded.faults, review.Mistake)
		for _, lapse := range s.graded.lapses {
			if area, free := place(lapse.Number-1, 1); free {
				f.Left(area, "·", f.Palette.Warning)
			}
		}
	}
}
