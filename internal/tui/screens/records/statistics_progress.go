package records

import (
	"fmt"
	"image"
	"math"

	"game2048/internal/course"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// drawProgress shows the habits of the last games, and the one lesson to take next.
func (t *statisticsTab) drawProgress(f *ui.Frame, area image.Rectangle) {
	if t.advice == nil {
		f.Progress(ui.Centred(area, image.Pt(40, 1)), "Reading your games", t.graded.Get())
		return
	}
	lesson, hasGames := course.For(t.rules).Lesson(t.advice.Lesson)
	if !hasGames {
		f.Empty(area, "No games yet", "Finish a game, and you will see here what to learn next.")
		return
	}
	blocks := []ui.Block{f.Words("Your games don't show your habits yet.", f.Palette.Dim)}
	if t.advice.Recent.IsKnown() {
		blocks = t.habitBlocks(f)
	}
	next := "Next lesson: " + lesson.Title
	if t.advice.IsDone {
		next = "Lesson done. Now use it in a game: " + lesson.Next + "."
	}
	ui.Stack(area, append(blocks, ui.Spring(),
		f.Words(report.Improvement(*t.advice), f.Palette.Good), ui.Gap(ui.DropEarly), f.Words(next, f.Palette.Bright),
		f.ButtonRow(t.learn().Button("Lesson").AsMain(), ui.Button{Label: "Puzzles", Do: t.Sends(screens.OpenPuzzles{Rules: t.rules})}).Optional(ui.DropLast),
	)...)
}

func (t *statisticsTab) habitBlocks(f *ui.Frame) []ui.Block {
	recent := t.advice.Recent
	blocks := []ui.Block{ui.Fixed(1, func(row image.Rectangle) {
		if t.accuracy != nil {
			row = f.Right(f.Right(row, report.Percent(*t.accuracy/100), f.Palette.Bright), " Accuracy ", f.Palette.Dim)
		}
		f.Left(row, "Habits in your last games", f.Palette.Dim)
	})}
	for _, habit := range recent.Measured() {
		style := f.Palette.Good
		if recent.Lacks(habit) {
			style = f.Palette.Warning
		}
		blocks = append(blocks, ui.Gap(ui.DropFirst), ui.Fixed(1, func(row image.Rectangle) {
			row = f.Left(row, fmt.Sprintf("%-17s", report.HabitName(habit)), f.Palette.Text)
			row = f.Left(row, fmt.Sprintf("%4s ", report.Percent(recent.Kept(habit))), f.Palette.Bright)
			if row.Dx() > 40 && len(t.advice.Games) > 1 {
				var trend image.Rectangle
				row, trend = ui.CutLeft(row, row.Dx()/2)
				f.LineChart(f.Left(trend, "  by game ", f.Palette.Dim), style, byGame(t.advice.Games, habit))
			}
			f.Bar(row, recent.Kept(habit), style.Fg)
		}))
	}
	if recent.LosesEarly() && (t.advice.Lesson == review.ChainHabit.Lesson() || t.advice.Lesson == review.AheadHabit.Lesson()) {
		blocks = append(blocks, ui.Gap(ui.DropFirst), f.Words("Most of these games ended before 1024. Small slips add up.", f.Palette.Dim).Optional(ui.DropLate))
	}
	return blocks
}

// byGame is the curve of how well each game kept a habit, with straight lines between the games.
func byGame(games []review.Habits, habit review.Habit) func(x float64) (float64, bool) {
	return func(x float64) (float64, bool) {
		index, between := math.Modf(x * float64(len(games)-1))
		from, to := games[int(index)].Kept(habit), games[min(int(index)+1, len(games)-1)].Kept(habit)
		return from + between*(to-from), true
	}
}
