package tui

import (
	"image"

	"game2048/internal/coach"
	"game2048/internal/plaintext"
	"game2048/internal/review"
)

// chartColumn is the moves that share a column of the chart.
type chartColumn struct {
	lowest coach.Chance
	// target is the index of the column's costliest fault, or of its first move.
	target int
	faulty bool
}

func chartColumns(moves []review.Move, width int) []chartColumn {
	columns := make([]chartColumn, width)
	for x := range columns {
		first := x * len(moves) / width
		column := chartColumn{lowest: 1, target: first}
		var highestCost coach.Chance
		for _, move := range moves[first:max((x+1)*len(moves)/width, first+1)] {
			if move.Known {
				column.lowest = min(column.lowest, move.ChancePlayed)
			}
			if move.Grade.Faulty() && move.Cost() > highestCost {
				column.target, column.faulty, highestCost = move.Number-1, true, move.Cost()
			}
		}
		columns[x] = column
	}
	return columns
}

// drawChart draws a label, the bars, and a row of marks: under the bars if
// there is room, else over their feet.
func (r *reviewScreen) drawChart(f *frame, area image.Rectangle, roomy bool) {
	g := r.graded
	if len(g.chart) != area.Dx() {
		g.chart = chartColumns(g.Moves, area.Dx())
	}
	label := plaintext.Sentence(g.Measure())
	if len(label) > area.Dx() {
		label = "6-tile survival"
	}
	f.left(area, label, f.palette.Dim)
	area.Min.Y++
	bars, marks := area, row(area, -1)
	if roomy {
		bars.Max.Y--
	}
	// The last column whose first move is not after the one on screen.
	here := min(((r.state.Played+1)*area.Dx()-1)/r.length(), area.Dx()-1)
	for x, column := range g.chart {
		style := f.palette.Good
		if column.faulty {
			style = f.palette.Bad
		}
		f.column(bars, x, float64(column.lowest), style)
		switch at := marks.Min.Add(image.Pt(x, 0)); {
		case x == here && column.faulty:
			f.Text(at, "▲", f.palette.Bad.Bolder())
		case x == here:
			f.Text(at, "▲", f.palette.Text.Bolder())
		case column.faulty:
			f.Text(at, "!", f.palette.Bad.Bolder())
		}
	}
	f.onClick(area, func(_ *app, at image.Point) { r.goTo(g.chart[at.X].target) })
}
