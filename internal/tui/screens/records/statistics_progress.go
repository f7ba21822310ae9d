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
	"game2048/internal/words"
)

// drawProgress shows the habits of the last games, and the one lesson to take next.
func (t *statisticsTab) drawProgress(f *ui.Frame, area image.Rectangle) {
	if t.advice == nil {
		f.Progress(ui.Centred(area, image.Pt(40, 1)), words.Say("Reading your games"), t.graded.Get())
		return
	}
	lesson, hasGames := course.For(t.rules).Lesson(t.advice.Lesson)
	if !hasGames {
		f.Empty(area, words.Say("No games yet"), words.Say("Finish a game, and you will see here what to learn next."))
		return
	}
	blocks := []ui.Block{f.Words(words.Say("Your games don't show your habits yet."), f.Palette.Dim)}
	if t.advice.Recent.IsKnown() {
		blocks = t.habitBlocks(f)
	}
	next, label := words.Say("Next lesson: {lesson}"), words.Say("Lesson")
	if t.isLessonDone() {
		next = words.Say(`You have done the lesson "{lesson}". Keep using it until it is a habit.`)
		label = words.Say("Guided game")
	}
	next = next.With("lesson", lesson.Title)
	puzzles := ui.Button{Label: words.Say("Puzzles"), Do: t.Sends(screens.OpenPuzzles{Rules: t.rules})}
	f.Stack(area, append(blocks, ui.Spring(),
		f.Words(report.Improvement(*t.advice), f.Palette.Good), ui.Gap(ui.DropMidway), f.Words(next, f.Palette.Bright),
		f.ButtonRow(t.followAdvice().Button(label).AsMain(), puzzles).Optional(ui.DropLast),
	)...)
}

func (t *statisticsTab) habitBlocks(f *ui.Frame) []ui.Block {
	blocks := []ui.Block{ui.Fixed(1, func(row image.Rectangle) {
		row = f.Left(row, words.Say("Habits in your last games"), f.Palette.Dim)
		// Translators: the level at which a habit counts as learnt. It shares 36 cells with "Habits in your last games".
		pass := words.Say("pass: {percent}").With("percent", words.Verbatim(report.Percent(review.PassMark)))
		f.Right(row, words.List(" ", words.Verbatim("│"), pass), f.Palette.Dim)
	})}
	skills := t.advice.Skills()
	nameWidth := 0
	for _, skill := range skills {
		nameWidth = max(nameWidth, f.WidthOf(report.SkillName(skill)))
	}
	for _, skill := range skills {
		bar := ui.Fixed(1, func(row image.Rectangle) { t.drawSkill(f, row, skill, nameWidth) })
		if f.Roomy() { // in a smaller window only some of the bars could have their meaning
			blocks = append(blocks, bar, f.Words(ui.Padded(2, report.SkillMeaning(skill), 0), f.Palette.Dim))
		} else {
			blocks = append(blocks, ui.Gap(ui.DropFirst), bar)
		}
	}
	// Translators: the games that the habits are measured in. "Practice" is the label of a second try. Best within 76 cells.
	basis := f.Words(words.Say("From up to five finished games. Those with help count; practice does not."), f.Palette.Dim)
	// Translators: Best within 76 cells.
	order := f.Words(words.Say("The first habit under the pass mark is the one to work on."), f.Palette.Dim)
	return append(blocks, ui.Gap(ui.DropMidway), basis.Optional(ui.DropLate), order.Optional(ui.DropEarly))
}

// drawSkill draws a level as a bar that crosses the pass mark, or stops short of it.
func (t *statisticsTab) drawSkill(f *ui.Frame, row image.Rectangle, skill review.Skill, nameWidth int) {
	const widthForTrend = 40
	style := f.Palette.Warning
	if skill.IsKept() {
		style = f.Palette.Good
	}
	name, row := ui.CutLeft(row, nameWidth)
	f.Left(name, report.SkillName(skill), f.Palette.Text)
	row = f.Left(row, words.Verbatim(fmt.Sprintf("%5s ", report.Percent(skill.Level))), f.Palette.Bright)
	if levels := t.advice.LevelsByGame(skill); row.Dx() > widthForTrend && len(levels) > 1 {
		var trend image.Rectangle
		row, trend = ui.CutLeft(row, row.Dx()*3/5)
		// Translators: stands before a small chart of a habit from game to game. Keep it short.
		trend = f.Left(trend, ui.Padded(2, words.Say("by game"), 1), f.Palette.Dim)
		f.LineChart(trend, style, curveThrough(levels))
	}
	below, rest := ui.CutLeft(row, int(float64(review.PassMark)*float64(row.Dx()-1)))
	above := f.Left(rest, words.Verbatim("│"), f.Palette.Text)
	toMark := float64(skill.Level / review.PassMark)
	if !skill.IsKept() { // rounding must not let the bar touch the mark
		toMark = min(toMark, 1-1/float64(max(below.Dx(), 1)))
	}
	f.Bar(below, min(toMark, 1), style.Fg)
	f.Bar(above, max(float64((skill.Level-review.PassMark)/(1-review.PassMark)), 0), style.Fg)
}

// curveThrough joins some levels by straight lines.
func curveThrough(levels []review.Level) func(x float64) (float64, bool) {
	last := len(levels) - 1
	return func(x float64) (float64, bool) {
		index, between := math.Modf(x * float64(last))
		from, to := float64(levels[int(index)]), float64(levels[min(int(index)+1, last)])
		return from + between*(to-from), true
	}
}
