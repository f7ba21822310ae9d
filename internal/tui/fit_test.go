package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"game2048/internal/course"
	"game2048/internal/game"
	"game2048/internal/tui/screens"
	"game2048/internal/tui/terminal"
	"game2048/internal/tui/theme"
	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var languages = sync.OnceValue(func() (all []words.Language) {
	for _, code := range words.Codes() {
		all = append(all, code.Load())
	}
	return all
})

var (
	usualWindow = image.Pt(80, 24)
	mainWindows = []image.Point{usualWindow, ui.SmallestWindow}
	everyMedium = []terminal.Terminal{trueColor, {Depth: theme.Colors16, ASCII: true}, {}}
)

// everyWindow has sizes on both sides of each threshold.
func everyWindow() (sizes []image.Point) {
	for _, width := range []int{40, 64, 70, 79, 110} {
		for _, height := range []int{12, 16, 18, 20, 24, 33} {
			sizes = append(sizes, image.Pt(width, height))
		}
	}
	return append(sizes, usualWindow)
}

// Every screen, in every language and medium, must fit its window and show a way on.
// To check one language, run go test ./internal/tui -run 'Fits//^de$'.
func TestEveryScreenFitsEveryWindow(t *testing.T) {
	skipIfShort(t)
	for name, reach := range everyScreen() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := reach(newRig(t))
			for _, language := range languages() {
				t.Run(string(language.Code()), func(t *testing.T) { r.checkFit(t, language, everyMedium, everyWindow()) })
			}
		})
	}
}

func TestEveryPageOfEveryLessonFits(t *testing.T) {
	skipIfShort(t)
	for _, rules := range []game.Rules{classic, game.Refreshing.Rules()} {
		for _, lesson := range course.For(rules).Lessons {
			t.Run(fmt.Sprint(rules.Mode, "-", lesson.ID), func(t *testing.T) {
				t.Parallel()
				for _, language := range languages() {
					t.Run(string(language.Code()), func(t *testing.T) {
						checkLessonFits(t, language, rules, lesson)
						if rules == classic {
							checkTurnedLessonFits(t, language, lesson)
						}
					})
				}
			})
		}
	}
}

func checkLessonFits(t *testing.T, language words.Language, rules game.Rules, lesson course.Lesson) {
	media := []terminal.Terminal{trueColor, {}}
	sizes := append([]image.Point{{70, 20}}, mainWindows...)
	r := newRig(t).inALesson(rules, lesson)
	r.walksThrough(lesson, func() { r.checkFit(t, language, media, sizes) })
}

// habitsOfOtherCorners are the moves that players like best, whose lessons name each other corner, row and column.
var habitsOfOtherCorners = []game.Moves{
	{game.Down, game.Right, game.Left, game.Up},
	{game.Left, game.Down, game.Up, game.Right},
	{game.Right, game.Up, game.Down, game.Left},
}

// checkTurnedLessonFits needs only the medium without colours, whose boards take the most room.
func checkTurnedLessonFits(t *testing.T, language words.Language, lesson course.Lesson) {
	for _, liked := range habitsOfOtherCorners {
		r := newRig(t).stored("g", inTheCorner(liked...), nil).inALesson(classic, lesson)
		r.walksThrough(lesson, func() { r.checkFit(t, language, []terminal.Terminal{{}}, mainWindows) })
	}
}

func (r *rig) inALesson(rules game.Rules, lesson course.Lesson) *rig {
	return r.resuming(rules).opens(screens.OpenLesson{Rules: rules, ID: lesson.ID}).sees(lesson.Title.String())
}

// The help is longer than any window, so each of its pages is looked at.
func TestEveryPageOfTheHelpFits(t *testing.T) {
	for _, size := range append([]image.Point{{120, 40}}, mainWindows...) {
		t.Run(fmt.Sprint(size.X, "x", size.Y), func(t *testing.T) {
			for _, language := range languages() {
				t.Run(string(language.Code()), func(t *testing.T) {
					r := newRig(t).resuming(classic).types("?").sees("Help")
					for before := ""; r.drawnIn(language, trueColor, size).text() != before; {
						before = r.text()
						r.checkFit(t, language, everyMedium, []image.Point{size})
						r.drawnIn(language, trueColor, size).types(" ").ready()
					}
				})
			}
		})
	}
}

// The tests of the report hold every hint and reason to 4 rows of 40 cells, and to 8 of 23. This one holds the
// screens to the same, with a text that needs all those rows.
func TestTheLongestReasonFitsWhereverOneIsShown(t *testing.T) {
	longest := strings.TrimSpace(strings.Repeat(strings.Repeat("ж", 19)+" ", 8))
	names := []string{"hint", "held", "review-move", "puzzle-missed", "puzzle-exception", "drill-hint", "drill-failed"}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			r := everyScreen()[name](newRig(t))
			language := languageWithReason(longest)
			for _, medium := range everyMedium {
				for _, size := range everyWindow() {
					f := &r.drawnIn(language, medium, size).app.frame
					if !f.TooSmall && strings.Count(r.text(), "ж") != strings.Count(longest, "ж") {
						t.Errorf("at %v:\n%s", size, r.text())
					}
				}
			}
		})
	}
}

// languageWithReason is English, but for the reasons on some screens, which it replaces whole.
func languageWithReason(reason string) words.Language {
	po := "msgid \"{first} {second}\"\nmsgstr \"{first}\"\n"
	for _, english := range []string{
		"{move} fills the bottom row.",
		"{move} merges {half}s to line up two {tile}s.",
		"{worse} pulls the {large} out of its corner.",
		"{worse} leaves no pair, so the next tile can end the game.",
		"{worse} leaves no pair, so any new tile ends the game.",
		"In your game you played {move}.",
		"Here {played} pulls the biggest tile out of its corner. {better} keeps it there.",
	} {
		po += fmt.Sprintf("\nmsgid %q\nmsgstr %q\n", english, reason)
	}
	return words.Parse("xx", []byte(po))
}

// walksThrough stops at several moments of a lesson's film, at each page and drill, and at the end.
func (r *rig) walksThrough(lesson course.Lesson, look func()) {
	waits := []string{"", "", "", ""}
	pages := slices.Repeat([]string{"\r"}, len(lesson.Pages))
	drills := []string{"i", "]", "]", "]"}
	for _, keys := range slices.Concat(waits, pages, drills) {
		r.types(keys).ready().pass(3 * time.Second)
		look()
	}
}

// drawnIn draws the screen anew. A language other than English needs a terminal that has its letters.
func (r *rig) drawnIn(language words.Language, medium terminal.Terminal, size image.Point) *rig {
	f := &r.app.frame
	f.Language = language
	f.ASCII = medium.ASCII
	f.KeepsText = language.Code() != words.EnglishCode
	f.Palette = r.app.theme.Palette(medium.Depth)
	r.app.window = size
	r.app.draw()
	return r
}

// checkFit reports each fault once, and leaves the screen in English in the usual window.
func (r *rig) checkFit(t *testing.T, language words.Language, media []terminal.Terminal, sizes []image.Point) {
	t.Helper()
	reported := map[string]bool{}
	for _, medium := range media {
		for _, size := range sizes {
			faults := slices.DeleteFunc(r.faultsIn(language, medium, size), func(fault string) bool { return reported[fault] })
			for _, fault := range faults {
				reported[fault] = true
			}
			if len(faults) > 0 {
				t.Errorf("at %dx%d:\nFAULT %s\n%s", size.X, size.Y, strings.Join(faults, "\nFAULT "), r.text())
			}
		}
	}
	r.drawnIn(words.Language{}, trueColor, usualWindow)
}

func (r *rig) faultsIn(language words.Language, medium terminal.Terminal, size image.Point) []string {
	var droppedInEnglish []words.Text
	if size == usualWindow {
		droppedInEnglish = r.drawnIn(words.Language{}, medium, size).app.frame.Trace.Dropped
	}
	f := &r.drawnIn(language, medium, size).app.frame
	faults := slices.Concat(cutTexts(f, r.dir), hiddenTexts(f), missingButtons(f))
	if size == usualWindow {
		faults = append(faults, droppedTexts(f, droppedInEnglish)...)
	}
	if f.Trace.MissingRows > 0 {
		faults = append(faults, fmt.Sprintf("a column lacks %d rows, and leaves out %q", f.Trace.MissingRows, f.Trace.Dropped))
	}
	if f.TooSmall && r.app.top().rules.Size <= classic.Size {
		faults = append(faults, "the window is called too small")
	}
	if !showsAWayOn(f) {
		faults = append(faults, "there is no key to leave by, and none for the help")
	}
	if f.ASCII && !f.KeepsText && strings.ContainsFunc(r.text(), func(letter rune) bool { return letter > '~' }) {
		faults = append(faults, "not all of it is ASCII")
	}
	return faults
}

// englishOf names the text that a line on screen is a part of.
func englishOf(f *ui.Frame, line string) string {
	part := strings.Join(strings.Fields(line), " ")
	english, shortest := part, 0
	for _, text := range f.Trace.Said {
		whole := strings.Join(strings.Fields(f.Language.Translate(text)), " ")
		if strings.Contains(whole, part) && (shortest == 0 || len(whole) < shortest) {
			english, shortest = strings.TrimSpace(text.String()), len(whole)
		}
	}
	return english
}

// cutTexts lets pass a share code, which is for copying and not for reading, and a text with a path, which has no limit.
func cutTexts(f *ui.Frame, dataDir string) (faults []string) {
	for _, cut := range f.Trace.Cut {
		english := englishOf(f, cut)
		if !strings.Contains(english, "--code ") && !strings.Contains(english, dataDir) && !isShownWholeToo(f, cut) {
			faults = append(faults, fmt.Sprintf("%q is cut off: %q", english, cut))
		}
	}
	return faults
}

// isShownWholeToo reports a cell of Past games, whose status is told in full beside the table or under it.
func isShownWholeToo(f *ui.Frame, cut string) bool {
	_, status, _ := strings.Cut(cut, "x3 ")
	var written strings.Builder
	for _, line := range f.Trace.Written {
		written.WriteString(strings.ReplaceAll(line.Text, " ", ""))
	}
	return status != "" && strings.Contains(written.String(), strings.ReplaceAll(status, " ", ""))
}

// hiddenTexts reads each line back from the finished frame, so it finds those that anything was drawn over.
func hiddenTexts(f *ui.Frame) (faults []string) {
	picture := f.Canvas
	picture.ASCII = false // or marks in a text would differ from those that were written
	rows := strings.Split(ansi.Strip(picture.String()), "\n")
	for _, written := range f.Trace.Written {
		var shown string
		if written.Area.In(f.Bounds()) {
			shown = ansi.Cut(rows[written.Area.Min.Y], written.Area.Min.X, written.Area.Max.X)
		}
		hasWords := strings.ContainsFunc(written.Text, func(c rune) bool { return unicode.In(c, unicode.Letter, unicode.Digit) })
		if hasWords && strings.TrimSpace(shown) != strings.TrimSpace(written.Text) {
			english := englishOf(f, written.Text)
			faults = append(faults, fmt.Sprintf("%q is overlapped: %q shows as %q", english, written.Text, shown))
		}
	}
	return faults
}

// missingButtons allows a button to be left out if its key is on the key line. The main one may go only with its row.
func missingButtons(f *ui.Frame) (faults []string) {
	for _, button := range f.Trace.LeftOut {
		if !button.IsAmong(f.Trace.Keys) || (button.Main && !button.WithItsRow) {
			label := f.Language.Translate(button.Label)
			faults = append(faults, fmt.Sprintf("the button %q has no room: %q", button.Label, label))
		}
	}
	return faults
}

// droppedTexts are the optional texts that English has room for, and the frame's language has not.
func droppedTexts(f *ui.Frame, droppedInEnglish []words.Text) (faults []string) {
	for _, text := range f.Trace.Dropped {
		if !slices.ContainsFunc(droppedInEnglish, func(other words.Text) bool { return other.String() == text.String() }) {
			faults = append(faults, fmt.Sprintf("%q is left out, as the texts of its column are too long", text))
		}
	}
	return faults
}

// showsAWayOn allows a notice to cover the key line, as the next key takes it away.
func showsAWayOn(f *ui.Frame) bool {
	return f.TooSmall || slices.ContainsFunc(f.Trace.Keys, func(key ui.Action) bool {
		return slices.Contains([]string{"q", "esc", "?"}, key.Shown) || key.Brief.String() == "done"
	})
}
