package records

import (
	"fmt"
	"time"

	"game2048/internal/tui/ui"
	"game2048/internal/words"
)

var months = [...]words.Text{
	time.January:   words.SayAs("month, in a date", "Jan"),
	time.February:  words.SayAs("month, in a date", "Feb"),
	time.March:     words.SayAs("month, in a date", "Mar"),
	time.April:     words.SayAs("month, in a date", "Apr"),
	time.May:       words.SayAs("month, in a date", "May"),
	time.June:      words.SayAs("month, in a date", "Jun"),
	time.July:      words.SayAs("month, in a date", "Jul"),
	time.August:    words.SayAs("month, in a date", "Aug"),
	time.September: words.SayAs("month, in a date", "Sep"),
	time.October:   words.SayAs("month, in a date", "Oct"),
	time.November:  words.SayAs("month, in a date", "Nov"),
	time.December:  words.SayAs("month, in a date", "Dec"),
}

func day(at time.Time) words.Text {
	// Translators: a date in a narrow column. {month} is a month's short name, and {day} a number.
	return words.Say("{month} {day}").With("month", months[at.Month()]).With("day", words.Verbatim(fmt.Sprintf("%2d", at.Day())))
}

func dayAndTime(at time.Time) words.Text {
	return words.List(" ", day(at), words.Verbatim(at.Format("15:04")))
}

// widestDay is the cells that any day fits in.
func widestDay(f *ui.Frame) (widest int) {
	for month := time.January; month <= time.December; month++ {
		widest = max(widest, f.WidthOf(day(time.Date(2000, month, 28, 0, 0, 0, 0, time.UTC))))
	}
	return widest
}
