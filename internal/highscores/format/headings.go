package format

import (
	"regexp"
	"slices"
	"strings"
)

// No title or header is longer.
const longestHeading = 300

var (
	nameHeading  = regexp.MustCompile(`(?i)^(player|user|nick)? ?_?(name|player|user|nick|who)s?$|^(nom|nombre|nome|naam|joueur|jugador|spieler)$`)
	scoreHeading = regexp.MustCompile(`(?i)^(high|best|top|final|total)? ?[-_]?(score|point|pt|result|best)s?( *\(.*\))?$|^(punkte|puntos|punti|pontos|punten)$`)
	rankHeading  = regexp.MustCompile(`(?i)^(#|rank|place|pos|position|no|nr|platz|rang)\.?$`)

	titleWords = regexp.MustCompile(`(?i)high.?scores?\b|\bscores\b|leader.?board|hall of fame|refreshing game|^top \d+$`)
	// titleFiller is what goes with those words in a title that can be nothing else.
	titleFiller = regexp.MustCompile(`(?i)\b(my|our|the|of|for|table|best|top)\b|[^\pL]`)

	sepLine = regexp.MustCompile(`(?i)^"?sep=([^\pL\pN"])"?[,;\s]*$`)
)

func isComment(text string) bool { return strings.HasPrefix(text, "#") && !isHeader(text, comma) }

// isNumberedLikeARow reports "#1, 500", which may be a name that has lost its quotes.
func isNumberedLikeARow(comment string) bool { return len(comment) > 1 && isDigit(rune(comment[1])) }

// declaredSeparator reads the sep= line that some spreadsheets start with.
func declaredSeparator(text string) separator {
	if len(text) > longestHeading || !strings.Contains(text, "=") {
		return ""
	}
	if match := sepLine.FindStringSubmatch(text); match != nil {
		return separator(match[1])
	}
	return ""
}

// isHeader reports a line that names a column of names and one of scores.
func isHeader(text string, own separator) bool { return headerSeparator(text, own) != "" }

func headerSeparator(text string, own separator) separator {
	// "# Name Score" is a comment, unless the # is clearly a column of its own.
	if len(text) > longestHeading || hasDigit(text) || strings.HasPrefix(text, "# ") && !strings.HasPrefix(text, "# |") {
		return ""
	}
	for _, sep := range append(slices.Clip(separators), own) {
		has := func(heading *regexp.Regexp) bool {
			return slices.ContainsFunc(split(text, sep), func(c cell) bool { return heading.MatchString(c.text) })
		}
		if sep != "" && strings.Contains(text, string(sep)) && has(nameHeading) && has(scoreHeading) {
			return sep
		}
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
	sep := separatorOf(text)
	onlyTitleWords := titleFiller.ReplaceAllString(titleWords.ReplaceAllString(text, ""), "") == ""
	return sep == "" && !strings.ContainsAny(strings.TrimRight(text, ",;\t "), ",;\t") || onlyTitleWords && (sep.collapses() || sep == " - ")
}
