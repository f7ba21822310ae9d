package boardpage

import (
	"cmp"
	"image"
	"slices"

	"game2048/internal/coach"
	"game2048/internal/game"
	"game2048/internal/report"
	"game2048/internal/review"
	"game2048/internal/tui/canvas"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

// Bars shows each legal move with its chance, the best first.
type Bars struct {
	coach.Hint
	// Played, unless nil, is marked in the colour of its grade.
	Played *review.Move
	// Role says what became of that move.
	Role Role
	// Click, unless nil, takes a click on a move.
	Click func(game.Direction)
}

// Role is what became of the player's move.
type Role int

// The roles.
const (
	InGame Role = iota
	// Held means that the guide held it back.
	Held
	// Chosen means that it was the answer to a question.
	Chosen
)

var roleTags = [...]words.Text{
	// Translators: beside the bar of the move that was played. At most 8 cells.
	InGame: words.SayAs("beside a move", "played"),
	// Translators: beside the bar of the move that the guide held back. At most 8 cells.
	Held: words.SayAs("beside a move", "held"),
	// Translators: beside the bar of the move that the player chose in a puzzle. At most 8 cells.
	Chosen: words.SayAs("beside a move", "chosen"),
}

var (
	// Translators: beside the bar of the best move. At most 8 cells.
	bestTag = words.SayAs("beside a move", "best")
	// Translators: beside the bar of a move that is as good as the best. At most 8 cells.
	equalTag = words.SayAs("beside a move", "equal")
)

// Label is a block that says what the chances are of.
func (b Bars) Label(f *ui.Frame) ui.Block {
	if len(b.Options) == 0 {
		return ui.Fixed(0, func(image.Rectangle) {})
	}
	return f.Label(report.ChanceLabels(b.Chances), f.Palette.Dim)
}

// Block is the bars.
func (b Bars) Block(f *ui.Frame) ui.Block {
	moves := b.bestFirst()
	return ui.Fixed(len(moves), func(area image.Rectangle) {
		for i, move := range moves[:min(len(moves), area.Dy())] {
			b.drawBar(f, ui.Row(area, i), b.Of(move))
		}
	})
}

// bestFirst has the best move, and then the others by their chances.
func (b Bars) bestFirst() (moves game.Moves) {
	for _, option := range b.Options {
		moves = append(moves, option.Move)
	}
	rank := func(move game.Direction) coach.Chance {
		const aboveAnyChance = 2
		if move == b.Best {
			return aboveAnyChance
		}
		return b.Of(move).Chance
	}
	slices.SortStableFunc(moves, func(x, y game.Direction) int { return cmp.Compare(rank(y), rank(x)) })
	return moves
}

func (b Bars) drawBar(f *ui.Frame, row image.Rectangle, option coach.Option) {
	if b.Click != nil {
		f.Clickable(row, func() { b.Click(option.Move) })
		f.MoveAreas = append(f.MoveAreas, row)
	}
	text, tint := f.Palette.Text, f.Palette.Dim
	var tag words.Text
	switch {
	case b.Played != nil && option.Move == b.Played.Played:
		text, tint = f.Palette.Bright, GradeStyle(f, b.Played.Grade)
		tag = roleTags[b.Role]
		if b.Role == Held {
			tint = f.Palette.Bad
		}
	case option.Move == b.Best:
		text, tint = f.Palette.Bright, f.Palette.Good
		tag = bestTag
	case report.ShowsBestChance(b.Hint, option.Move):
		tag = equalTag
	}
	tagWidth := 1 + f.WidthOf(bestTag, equalTag)
	if b.Played != nil {
		tagWidth = max(tagWidth, 1+f.WidthOf(roleTags[:]...))
	}
	row, tagArea := ui.CutLeft(row, row.Dx()-tagWidth)
	f.Left(tagArea, ui.Padded(1, tag, 0), tint)
	row = drawMoveName(f, row, option.Move, text)
	percentWidth := len(" 100%")
	if b.Measure != coach.Outlook {
		percentWidth = len(" 99.9%")
	}
	bar, percent := ui.CutLeft(row, row.Dx()-percentWidth)
	f.Right(percent, words.Verbatim(report.PercentIn(b.Measure, option.Chance)), text)
	f.Bar(bar, float64(option.Chance), tint.Fg)
}

// drawMoveName draws a move's arrow, its label or both, as the row has room beside a bar, and returns the rest of the row.
func drawMoveName(f *ui.Frame, row image.Rectangle, move game.Direction, style canvas.Style) image.Rectangle {
	labelWidth := f.WidthOf(words.Directions()...)
	name, width := words.Verbatim(Arrow(move)), 1
	switch room := row.Dx() - labelWidth; {
	case room >= len("<  ======== 100%"):
		name, width = words.List(" ", name, words.Direction(move)), len("< ")+labelWidth
	case room >= len(" ===== 100%"):
		name, width = words.Direction(move), labelWidth
	}
	nameArea, rest := ui.CutLeft(row, width+1)
	f.Left(nameArea, ui.Padded(0, name, width+1-f.WidthOf(name)), style)
	return rest
}

// Arrow is a direction's sign.
func Arrow(direction game.Direction) string { return string([]rune("↑↓←→")[direction]) }

// GradeStyle is the colour of a grade.
func GradeStyle(f *ui.Frame, grade review.Grade) canvas.Style {
	switch {
	case grade >= review.Mistake:
		return f.Palette.Bad
	case grade.IsFault():
		return f.Palette.Warning
	}
	return f.Palette.Good
}

// Thinking is a progress bar for solving 3x3, which takes about a second. It is blank on other
// boards, where the coach answers before a bar could be read.
func Thinking(f *ui.Frame, c *coach.Coach, rules game.Rules) ui.Block {
	return ui.Fixed(1, func(row image.Rectangle) {
		if coach.MeasureOf(rules, game.NewBoard(rules.Size)) == coach.Win {
			f.Progress(row, words.Say("Solving 3x3"), c.Progress(rules))
		}
	})
}
