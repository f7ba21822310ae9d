package format

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

var (
	// A whole number, perhaps in groups of three, and then perhaps a fraction of zero.
	wholePattern      = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:[,. '’]\d{3})+)(?:[.,]0{1,2}|\.0{4,})?$`)
	scientificPattern = regexp.MustCompile(`^\d+(?:[.,]\d+)?[eE]\+?\d{1,2}$`)
)

// parseScore reads a whole number that isn't negative, as people and spreadsheets write it.
func parseScore(text string) (int64, bool) {
	if strings.HasPrefix(text, "０"[:2]) { // a keyboard for Chinese or Japanese types wide digits
		text = width.Narrow.String(text)
	}
	if text == "" || !isDigit(rune(text[0])) || text[0] == '0' && len(text) == 3 && isDigit(rune(text[1])) { // 048 is the end of a number such as 2,048
		return 0, false
	}
	if !strings.ContainsFunc(text, isNotDigit) {
		score, err := strconv.ParseInt(text, 10, 64)
		return score, err == nil
	}
	if match := wholePattern.FindStringSubmatch(text); match != nil {
		score, err := strconv.ParseInt(strings.Join(strings.FieldsFunc(match[1], isNotDigit), ""), 10, 64)
		return score, err == nil
	}
	if scientificPattern.MatchString(text) {
		score, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		return int64(score), err == nil && score == math.Trunc(score) && score < 1<<53
	}
	return 0, false
}

func isNumber(text string) bool {
	_, is := parseScore(text)
	return is
}

func isDigit(r rune) bool       { return '0' <= r && r <= '9' }
func isNotDigit(r rune) bool    { return !isDigit(r) }
func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// groupsIn is the first of two cells that may be one number which the separator has cut into
// groups, as in "Ann,12,480" or "Player 2 500". It is none if there are no such cells.
func groupsIn(text string, cells []cell) int {
	for i := range len(cells) - 1 {
		if score, ok := parseScore(text[cells[i].start:cells[i+1].end]); ok && score >= 1000 {
			return i
		}
	}
	return none
}

// joinGroups makes one cell of such a number. It returns nil if they may as well be two.
func (l *layout) joinGroups(current line, cells []cell, sep separator) []cell {
	at := groupsIn(current.text, cells)
	switch {
	case at != none && cells[at+1].text[0] == '0': // 048 can only be the end of a number
	case at == none, l.ungroupedRow != 0 && l.ungroupedRow < current.number:
		return cells
	case !l.hasGroups && l.header == nil, sep == space && at > 0 && len(cells[at].text) == 1 && !cells[at-1].quoted:
		return nil
	}
	return joined(current.text, cells, at, at+1)
}
