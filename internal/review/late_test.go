package review

import (
	"strconv"
	"testing"
)

type lateFigures struct{ confirmed, flagged share }

// gradeLatePositions compares the grades with late.tsv, which has the share of 400 play-outs
// that made the target after each move. Its figures are for all boards, and for each style.
func gradeLatePositions(file string) map[string]*lateFigures {
	rows, best := rowsOf(file), map[string]float64{}
	chance := func(row []string) float64 { return must(strconv.ParseFloat(row[3], 64)) }
	for _, row := range rows {
		best[row[0]] = max(best[row[0]], chance(row))
	}
	figures := map[string]*lateFigures{"all": {}, "pupil": {}, "order": {}, "snake": {}, "learned": {}}
	for _, row := range rows {
		grade, cost := judged(row[0], row[2]).Grade, best[row[0]]-chance(row)
		for _, f := range []*lateFigures{figures["all"], figures[row[1]]} {
			if grade >= Mistake {
				f.confirmed.add(cost >= 0.05)
			}
			if cost >= best[row[0]]/3 && cost >= 0.10 {
				f.flagged.add(grade.IsFault())
			}
		}
	}
	return figures
}

func TestLateGradesAgreeWithPlayOuts(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	if f := gradeLatePositions("late.tsv")["all"]; f.confirmed.percent() < 90 || f.flagged.percent() < 80 {
		t.Errorf("%+v", f)
	}
}

func BenchmarkReferenceLate(b *testing.B) {
	var figures map[string]*lateFigures
	for b.Loop() {
		figures = gradeLatePositions("late.tsv")
	}
	for style, f := range figures {
		b.ReportMetric(f.confirmed.percent(), "%confirmed-"+style)
		b.ReportMetric(f.flagged.percent(), "%flagged-"+style)
	}
}
