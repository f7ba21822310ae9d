package format

import (
	"regexp"
	"slices"
	"strings"
)

var (
	timePattern = regexp.MustCompile(`(^|[^\pL\d"]|\dT)\d\d?:[0-5]\d(\D|$)`)
	// datedRow is a line such as "Ann 900 Mar 1, 2026", whose last comma is the date's.
	datedRow = regexp.MustCompile(`\d.*\pL\.? \d\d?, (19|20)\d\d$`)
)

// isDate reports a cell with a time, three numbers such as 1/3/26, or a day and a year. It goes
// through the numbers itself, as a regular expression would take half of a long table's time.
func (c cell) isDate() bool {
	hasDay := false
	for at := 0; at < len(c.text); at++ {
		number := leadingDigits(c.text[at:])
		at += len(number)
		endsDate := hasDay && isYear(number)
		startsDate := number != "" && continuesDate(c.text[at:])
		if endsDate || startsDate {
			return true
		}
		hasDay = hasDay || isDay(number)
	}
	return false
}

// continuesDate reports whether what follows a number is like ":30" or "/3/26".
func continuesDate(rest string) bool {
	if rest == "" {
		return false
	}
	mark := rest[:1]
	second := leadingDigits(rest[1:])
	if mark == ":" {
		return len(second) == 2
	}
	third, hasThird := strings.CutPrefix(rest[1+len(second):], mark)
	return strings.ContainsAny(mark, "-/.") && isDay(second) && hasThird && leadingDigits(third) != ""
}

func isDay(text string) bool { return len(text) <= 2 && isDigits(text) }

func isYear(text string) bool {
	return len(text) == 4 && isDigits(text) && (text[:2] == "19" || text[:2] == "20")
}

// isWordedDate reports three words such as "1 Mar 2026" or "Mar 1, 2026".
func isWordedDate(first, second, third string) bool {
	day, hasComma := strings.CutSuffix(second, ",")
	isDayFirst := isDay(first) && !hasDigit(second)
	isMonthFirst := !hasDigit(first) && hasComma && isDay(day)
	return isYear(third) && (isDayFirst || isMonthFirst)
}

// withoutDates sets aside the dates of a line that has more than two cells, in place.
func (s separator) withoutDates(cells []cell) []cell {
	if len(cells) <= 2 {
		return cells
	}
	if s == space && len(cells) > 3 {
		end := cells[len(cells)-3:]
		if isWordedDate(end[0].text, end[1].text, end[2].text) {
			cells = cells[:len(cells)-3]
		}
	}
	followsDate := false
	return slices.DeleteFunc(cells, func(current cell) bool {
		endsTime := followsDate && s == space && slices.Contains([]string{"AM", "PM", "am", "pm"}, current.text)
		followsDate = current.isDate() && !current.spansColumns()
		return followsDate || endsTime
	})
}
