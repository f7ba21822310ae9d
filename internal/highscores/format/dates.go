package format

import (
	"regexp"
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

// withoutDates puts a placeholder for the dates and times of a row, which have separators of their own.
func withoutDates(text string) string {
	text = foreignDatePattern.ReplaceAllString(datePattern.ReplaceAllString(text, placeholder), "${1}"+placeholder+"$2")
	if rest := clockPattern.ReplaceAllString(text, ""); strings.Contains(text, ":") && hasDigit(rest) {
		text = rest
	}
	return text
}

// isTimestamp reports a number that is a date: Unix time, or one such as 20240301.
func isTimestamp(number int64) bool {
	return number >= 1_000_000_000 || number >= 2000_01_01 && number <= 2099_12_31 && number/100%100 <= 12 && number%100 <= 31
}
