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
)

func isComment(text string) bool { return strings.HasPrefix(text, "#") && !isHeader(text, comma) }

func isHeading(text string) bool {
	return nameHeading.MatchString(text) || scoreHeading.MatchString(text)
}

// isHeader reports a line that names a column of names and one of scores. It
// tries the known separators and the file's own.
func isHeader(text string, own separator) bool {
	if len(text) > longestHeading || hasDigit(text) {
		return false
	}
	// "# Name Score" is a comment, unless the # is clearly a column of its own.
	if strings.HasPrefix(text, "# ") && !strings.HasPrefix(text, "# |") {
		return false
	}
	namesColumns := func(sep separator) bool {
		if !strings.Contains(text, string(sep)) {
			return false
		}
		headings := split(text, sep)
		return slices.ContainsFunc(headings, func(c cell) bool { return scoreHeading.MatchString(c.text) }) &&
			slices.ContainsFunc(headings, func(c cell) bool { return nameHeading.MatchString(c.text) })
	}
	return slices.ContainsFunc(allSeparators, namesColumns) || namesColumns(own)
}

// isTitle judges a line above the first entry. A line with cells is a title
// only if it says so, since it may be an entry whose score is broken.
func isTitle(text string) bool {
	if len(text) > longestHeading {
		return false
	}
	if sep, isEntry := separatorOf(text); isEntry {
		return sep.isSpaces() && !strings.Contains(text, `"`) && titleWords.MatchString(text)
	}
	return titleWords.MatchString(text) ||
		!strings.ContainsAny(strings.Trim(text, emptyCells), ",;\t|") && !hasDigit(text)
}
