package format

import (
	"regexp"
	"strings"
)

// No title or header is longer.
const longestHeading = 300

var (
	titleWords = regexp.MustCompile(`(?i)high.?scores?\b|\bscores\b|leader.?board|hall of fame|refreshing game|^top \d+$`)
	// titleFiller matches the small words and the non-letters that a title may have besides.
	titleFiller = regexp.MustCompile(`(?i)\b(my|our|the|of|for|table|best|top)\b|[^\pL]`)

	// titleWithYear matches "Family 2048". Alone above plain rows, that is more likely a title than a row.
	titleWithYear = regexp.MustCompile(`^[\pL'’ ]*\b(19|20)\d\d\b[\pL'’ ]*$`)

	sepLine = regexp.MustCompile(`(?i)^"?sep=([^\pL\pN"])"?[,;\s]*$`)
)

func isHeader(text string, declared separator) bool {
	_, headings := headingsOf(text, declared)
	return headings != nil
}

func isComment(text string) bool { return strings.HasPrefix(text, "#") && !isHeader(text, "") }

// isTotal reports the row that a spreadsheet adds to sum up those above it.
func isTotal(r row, sum int64) bool {
	return r.Score == sum && !r.name.quoted && (strings.EqualFold(r.Name, "total") || strings.EqualFold(r.Name, "sum"))
}

// isNumberedLikeARow reports "#1, 500", which may be a name that has lost its quotes.
func isNumberedLikeARow(comment string) bool { return len(comment) > 1 && isDigit(rune(comment[1])) }

// declaredSeparator reads the sep= line that some spreadsheets start with.
func declaredSeparator(text string) separator {
	if match := sepLine.FindStringSubmatch(text); match != nil {
		return separator(match[1])
	}
	return ""
}

// isTitle judges a line above the rows. One with cells or digits must say that it is a title,
// as it may be a row whose score is broken.
func isTitle(text string) bool {
	return len(text) <= longestHeading && (!strings.ContainsAny(text, ",;\t|:=") && !hasDigit(text) || isPlainTitle(text))
}

// isPlainTitle reports a line such as "Our high scores of 2026", but not the row "Highscore, 900".
func isPlainTitle(text string) bool {
	if len(text) > longestHeading || !titleWords.MatchString(text) || strings.ContainsAny(text, "\"\n") {
		return false
	}
	sep := firstSeparator(text)
	onlyTitleWords := titleFiller.ReplaceAllString(titleWords.ReplaceAllString(text, ""), "") == ""
	return sep == "" && !strings.ContainsAny(strings.TrimRight(text, ",;\t "), ",;\t") || onlyTitleWords && (sep == space || hasDash(string(sep)))
}
