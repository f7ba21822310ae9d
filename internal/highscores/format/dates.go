package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	month = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|` +
		`sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
	weekday = `(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?`
	day     = `\d{1,2}(?:st|nd|rd|th|\.)?`
	year    = `(?:19|20)\d\d`
	zone    = `(?:z| ?[+-]\d\d:?\d\d)?(?-i: (?:UTC|GMT|CET|[A-Z]{1,2}[SD]T))?`
	clock   = `\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?` + zone
	atClock = `(?:(?:t|_| +| at )` + clock + `)?`

	numericDate = `\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}`
	wordedDate  = `(?:` + day + ` ` + month + `,? ` + year +
		`|\d{1,2}[-/]` + month + `[-/]\d{2,4}` +
		`|` + month + ` +` + day + `,? (?:` + clock + ` )?` + year + `)`
)

var (
	// These match what can only be a date or a time. They are apart because the
	// first, which is the usual kind, is much quicker alone.
	numericDatePrefix = regexp.MustCompile(`(?i)^(?:` + numericDate + atClock + `|` + clock + `)\b`)
	wordedDatePrefix  = regexp.MustCompile(`(?i)^(?:` + weekday + `,? )?(?:` + numericDate + `|` + wordedDate + `)` + atClock + `\b`)
	// looseDate matches what is a date if a whole column is like it: one without
	// a year or a day, or with the month in another language.
	looseDate = regexp.MustCompile(`(?i)^(?:` + weekday + `|` + day + `[ -]` + month + `|` + month + `[ -](?:` + day + `|` + year + `)` +
		`|` + day + ` (?:de )?\pL+\.? (?:de )?` + year + `\b.*|` + year + `[-年].*|\d{1,2}/\d{1,2}|\d{8}[t_ -]\d{4,6}z?)$`)

	// dateStarts has the first three letters of each month and weekday.
	dateStarts = strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec mon tue wed thu fri sat sun")
)

// datePrefix returns the date or time that text starts with, if any.
func datePrefix(text string) string {
	if found := numericDatePrefix.FindString(text); found != "" {
		return found
	}
	return wordedDatePrefix.FindString(text)
}

// cutLeadingDate returns what follows the date in "[2024-03-01] Ann: 120", with
// or without brackets. Any other text comes back whole.
func cutLeadingDate(text string) string {
	dated := strings.TrimLeft(text, "[(")
	date := datePrefix(dated)
	rest, spaced := strings.CutPrefix(strings.TrimLeft(dated[len(date):], "])"), " ")
	if first, _ := utf8.DecodeRuneInString(rest); date == "" || !spaced || !unicode.IsLetter(first) || isGameRow(text) {
		return text
	}
	return rest
}

// looksLikeDate is for a cell of a column, where the other rows are a check.
func looksLikeDate(text string) bool {
	return datePrefix(text) != "" || looseDate.MatchString(text)
}

// joinDates marks the dates and times among the cells, and makes one cell, in
// place, of any that the separator has cut up, as in "Mar 1, 2024". It always
// leaves two other cells, since "Mar 1, 2024" alone is a name and a score.
func joinDates(text string, cells []cell, sep separator) []cell {
	const maxDates = 4
	for first, dates := 0, 0; first < len(cells) && dates < maxDates; first++ {
		start := cells[first].start
		if len(cells)-dates < 3 || cells[first].quoted || !mayStartDate(text[start:], sep) {
			continue
		}
		match := datePrefix(text[start:])
		last := first
		for last+1 < len(cells) && cells[last+1].start < start+len(match) {
			last++
		}
		others := len(cells) - dates - (last - first + 1)
		if match == "" || others < 2 || last == first && cells[first].isNumber {
			continue
		}
		cells = merge(text, cells, first, last)
		cells[first].isDate = true
		dates++
	}
	return cells
}

// mayStartDate is a quick test that spares most cells the pattern.
func mayStartDate(text string, sep separator) bool {
	digits := leadingDigits(text)
	switch {
	case digits == 0:
		return startsWithDateWord(text)
	case digits > 4 || digits == len(text):
		return false
	case text[digits] == ':': // between colons, 12:30 is two numbers
		return sep != colon
	case text[digits] == ' ':
		return startsWithDateWord(text[digits+1:])
	}
	return strings.ContainsRune("-/.snrt", rune(text[digits]))
}

func startsWithDateWord(text string) bool {
	return len(text) >= 3 && slices.ContainsFunc(dateStarts, func(start string) bool { return strings.EqualFold(text[:3], start) })
}

// isTimestamp reports a number that is a date: Unix time in seconds or finer, or
// one such as 20240301.
func isTimestamp(number int64) bool {
	const firstUnixTime, lastUnixTime = 1_000_000_000, 4_000_000_000
	if number >= 2000_01_01 && number <= 2099_12_31 {
		return number/100%100 <= 12 && number%100 >= 1 && number%100 <= 31
	}
	return number >= firstUnixTime && number <= lastUnixTime || number >= firstUnixTime*1000
}
