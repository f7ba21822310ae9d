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

	date = `(?:` + weekday + `,? )?(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|` + day + ` ` + month + `,? ` + year +
		`|\d{1,2}[-/]` + month + `[-/]\d{2,4}|` + month + ` +` + day + `,? (?:` + clock + ` )?` + year + `)`
)

var (
	datePattern = regexp.MustCompile(`(?i)["\[(]?\b` + date + `(?:(?:t|_|,? +| at )` + clock + `)?\b["\])]?`)
	// A month in another language is known by its place, in a cell of its own.
	foreignDatePattern = regexp.MustCompile(`(^|[;\t])\d{1,2}\.? (?:de )?\pL+\.? (?:de )?` + year + `([;\t])`)
	// Between colons, 12:30 is two numbers, so a time alone counts only between spaces.
	clockPattern = regexp.MustCompile(`(?i)^\[?` + clock + `\]? | ` + clock + `$`)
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
		if places = datePattern.FindAllIndex(shape, -1); len(known) < mostShapes {
			known[string(shape)] = places
		}
	}
	return places
}

func startsWithYear(text string) bool {
	return len(text) >= 4 && (text[:2] == "19" || text[:2] == "20") && !strings.ContainsFunc(text[:4], isNotDigit)
}

// without puts a placeholder for the dates and times of a row, which have separators of their own.
func (known dateFinder) without(text string) string {
	for _, place := range slices.Backward(known.find(text)) {
		text = text[:place[0]] + placeholder + text[place[1]:]
	}
	if strings.ContainsAny(text, ";\t") {
		text = foreignDatePattern.ReplaceAllString(text, "${1}"+placeholder+"$2")
	}
	if strings.Contains(text, ":") {
		if rest := clockPattern.ReplaceAllString(text, ""); hasDigit(rest) {
			return rest
		}
	}
	return text
}

func withoutDates(text string) string { return dateFinder{}.without(text) }

// isTimestamp reports a number that is a date: Unix time, or one such as 20240301.
func isTimestamp(number int64) bool {
	return number >= 1_000_000_000 || number >= 2000_01_01 && number <= 2099_12_31 && number/100%100 <= 12 && number%100 <= 31
}
