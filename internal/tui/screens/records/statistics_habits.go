package records

import (
	"fmt"
	"image"

	"game2048/internal/course"
	"game2048/internal/plaintext"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/ui"
)

// habit is the share of moves that kept it in each game, the oldest first.
type habit struct {
	name     string
	percents []float64
}

// habits is empty until some game has shown them.
func (t *statisticsTab) habits() []habit {
	corner, chain := habit{name: "In a corner"}, habit{name: "Edge in order"}
	for _, grading := range t.gradings {
		if shares := grading.Habits; shares != nil {
			corner.percents, chain.percents = append(corner.percents, 100*shares.Corner), append(chain.percents, 100*shares.Chain)
		}
	}
	if corner.percents == nil {
		return nil
	}
	return []habit{corner, chain}
}

func (t *statisticsTab) lessonsDone() string {
	c, done, drills := course.For(t.rules), 0, 0
	for _, lesson := range c.Lessons {
		drills += c.Passed(lesson, t.progress)
		if c.IsDone(lesson, t.progress) {
			done++
		}
	}
	text := fmt.Sprintf("Lessons done: %d of %d", done, len(c.Lessons))
	if drills > 0 {
		text += " (" + plaintext.Count(drills, "drill", "drills") + ")"
	}
	return text
}

func (t *statisticsTab) drawHabits(f *ui.Frame, area image.Rectangle) {
	charts, below := ui.CutTop(area, area.Dy()-1-f.ButtonRows())
	below.Min.Y++
	lessons, button := halves(below)
	f.Left(ui.Row(lessons, lessons.Dy()/2), t.lessonsDone(), f.Palette.Bright)
	f.Button(button, ui.Button{Label: "Lessons", Do: t.Sends(screens.OpenCourse{Rules: t.rules})})
	left, right := halves(charts)
	habits := t.habits()
	for i, habit := range habits {
		title, chart := ui.CutTop([]image.Rectangle{left, right}[i], 1)
		last := fmt.Sprintf("%.0f%%", habit.percents[len(habit.percents)-1])
		f.Right(f.Right(f.Left(title, habit.name, f.Palette.Text), last, f.Palette.Bright), "last game ", f.Palette.Dim)
		drawByGame(f, chart, f.Palette.Good, habit.percents)
	}
	if habits == nil {
		f.Empty(charts, "No habits to show yet", "They are counted on 4x4, from your first 128 on: how often the biggest tile is in a corner, and its edge in order.")
	}
}
