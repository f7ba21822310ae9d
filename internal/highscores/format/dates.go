package format

import (
	"regexp"
	"slices"
	"strings"
)

const (
	month = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|` +
		`sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
	weekday = `(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?`
	day     = `\d{1,2}(?:st|nd|rd|th|\.)?`
	year    = `(?:19|20)\d\d`
	zone    = `(?:z| ?[+-]\d\d:?\d\d)?(?-i: (?:UTC|GMT|CET|[A-Z]{1,2}[SD]T))?`
	clock   = `\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?` + zone

	// A weekday may be a name, so it is part of a date only as the date command writes it.
	date = `(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|` + day + ` ` + month + `,? ` + year + `|\d{1,2}[-/]` + month + `[-/]\d{2,4}|` +
		month + ` +` + day + `,? ` + year + `|` + weekday + ` ` + month + ` +` + day + ` ` + clock + ` ` + year + `)`
)

// blot replaces each byte of a date or a time, so that its slashes and colons don't split the row. A file that has it is refused.
const blot = "\x00"

var (
	datePattern = regexp.MustCompile(`(?i)[\[(]?\b(?:` + date + `(?:(?:t|_|,? +| at )` + clock + `)?|` + clock + `)\b[\])]?`)
	// looseDate is a cell that might also be a name or a score: Unix time, 20240301, "Mar 1",
	// a date in another language, or a length of time.
	looseDate = regexp.MustCompile(`(?i)^(?:` + weekday + `,? \x00+|1\d{9}(?:\d{3}|\.\d+)?|20\d\d(?:0[1-9]|1[0-2])[0-3]\d|` + month + ` ` + day + `|` + day + ` ` + month +
		`|\d{1,2}\.? (?:de )?\pL+\.? (?:de )?` + year + `|\d{1,2}/\d{1,2}|(?:\d+ ?(?:h|m|min|s|sec) ?)+)$`)
)

// dateFinder remembers where the dates are in rows of each shape, as the pattern is slow and a
// table's rows are alike.
type dateFinder map[string][][]int

func (known dateFinder) find(text string) [][]int {
	const mostShapes = 100_000
	// All digits are the same to the pattern, but for those that start a year.
	shape := []byte(text)
	for i := range shape {
		if i > 0 && text[i-1] == ' ' && startsWithYear(text[i:]) {
			shape[i] = '2'
		} else if isDigit(rune(shape[i])) {
			shape[i] = '0'
		}
	}
	places, isKnown := known[string(shape)]
	if !isKnown {
		if places = datePattern.FindAllStringIndex(string(shape), -1); len(known) < mostShapes {
			known[string(shape)] = places
		}
	}
	return places
}

func startsWithYear(text string) bool {
	return len(text) >= 4 && (text[:2] == "19" || text[:2] == "20") && !strings.ContainsFunc(text[:4], isNotDigit)
}

// blotted covers the dates and times of a line. Every other byte keeps its place.
func (known dateFinder) blotted(text string) string {
	places := known.find(text)
	if places == nil {
		return text
	}
	all, datesOnly := []byte(text), []byte(text)
	for _, place := range places {
		clear(all[place[0]:place[1]])
		if !strings.Contains(text[place[0]:place[0]+3], ":") {
			clear(datesOnly[place[0]:place[1]])
		}
	}
	if slices.Contains(all, ':') { // between colons, 12:30 is two numbers
		return string(datesOnly)
	}
	return string(all)
}

// withoutDates leaves out the empty cells, and those that look like dates if the row has more than two cells.
func withoutDates(cells []cell) []cell {
	if cells = filled(cells); len(cells) <= 2 {
		return cells
	}
	return slices.DeleteFunc(cells, func(c cell) bool {
		return len(c.text) > 2 && strings.ContainsAny(c.text, "0123456789"+blot) && (len(c.text) > 7 || !c.isNumber()) && looseDate.MatchString(c.text)
	})
}
