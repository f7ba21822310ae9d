package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/screens"
	"game2048/internal/words"
)

type lessonJSON struct {
	ID     review.LessonID `json:"id"`
	Title  string          `json:"title"`
	Text   string          `json:"text"`
	Done   bool            `json:"done"`
	Drills []drillJSON     `json:"drills"`
}

type drillJSON struct {
	Board game.Board `json:"board"`
	Task  string     `json:"task"`
}

func learnCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use: "learn [LESSON]", Short: "Take the course", Args: atMost(1), ValidArgsFunction: o.completeLessons,
		Long:    "Teaches the habits that win, a short lesson for each. Outside a terminal it\nprints the lessons.",
		Example: "  2048 learn\n  2048 learn chain",
		RunE:    o.withProfile(o.learn),
	}
}

func (o *options) learn(c call) error {
	whole := course.For(c.start.Rules)
	id := review.LessonID(c.Flags().Arg(0))
	if number, err := strconv.Atoi(string(id)); err == nil && number >= 1 && number <= len(whole.Lessons) {
		id = whole.Lessons[number-1].ID
	}
	lessons := whole.Lessons
	var first screens.Open = screens.OpenCourse{Rules: c.start.Rules}
	if index := whole.Index(id); index >= 0 {
		lessons = lessons[index : index+1]
		first = screens.OpenLesson{Rules: c.start.Rules, ID: id}
	} else if c.Flags().NArg() > 0 {
		var ids []string
		for _, lesson := range lessons {
			ids = append(ids, string(lesson.ID))
		}
		return unknown("lesson", string(id), ids)
	}
	if o.fullScreen() {
		return o.runScreen(c, first)
	}
	progress := c.library.Progress()
	home := c.library.Home(whole.Mode.Rules().Size).Symmetry
	done := whole.Done(progress)
	var listed []lessonJSON
	var lines []string
	for _, lesson := range lessons {
		lesson = lesson.Oriented(home)
		text := words.Sentences(lesson.Pages...).String()
		out := lessonJSON{ID: lesson.ID, Title: lesson.Title.String(), Text: text, Done: done[lesson.ID]}
		passed := whole.Passed(lesson, progress)
		heading := fmt.Sprintf("%s (%s): %d of %d drills passed", lesson.Title, lesson.ID, passed, len(lesson.Drills))
		lines = append(lines, "", heading, out.Text, lesson.Plan.String())
		for _, drill := range lesson.Drills {
			out.Drills = append(out.Drills, drillJSON{Board: drill.Board, Task: report.Task(drill).String()})
			lines = append(lines, fmt.Sprintf("  %s  %v", report.Task(drill), drill.Board))
		}
		listed = append(listed, out)
	}
	if o.json {
		return printJSON(c.OutOrStdout(), listed)
	}
	return printLines(c.OutOrStdout(), lines[1:]...)
}
