package format

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"
)

var (
	// A whole number, perhaps in groups of three, then a fraction of zero, a
	// unit or a remark.
	scorePattern = regexp.MustCompile(
		`^['+]?(\d+|[1-9]\d{0,2}(?:[,. '’]\d{3})+)(?:[.,]0{1,2}|\.0{4,})?(?: ?(?i:pts?\.?|points?))?(?: +#.*)?$`)
	scientificPattern = regexp.MustCompile(`^(\d+)(?:[.,](\d+))?[eE]\+?(\d{1,2})$`)
)

// parseScore reads a whole number that isn't negative, however it is written.
func parseScore(text string) (int64, bool) {
	if startsWithWideDigit(text) {
		text = width.Narrow.String(text)
	}
	if text == "" || !isDigit(rune(text[0])) && text[0] != '\'' && text[0] != '+' {
		return 0, false
	}
	if !allDigits(text) {
		if text = scoreDigits(text); text == "" {
			return 0, false
		}
	}
	score, err := strconv.ParseInt(text, 10, 64)
	return score, err == nil
}

// scoreDigits returns a formatted score as bare digits, or nothing.
func scoreDigits(text string) string {
	// Dates and most names stop here, which spares a long table the patterns.
	if after := strings.TrimLeft(text[1:], "0123456789"); after != "" && strings.ContainsRune("-/:)", rune(after[0])) {
		return ""
	}
	if match := scorePattern.FindStringSubmatch(text); match != nil {
		return strings.Map(func(r rune) rune {
			if isDigit(r) {
				return r
			}
			return -1
		}, match[1])
	}
	// Too many digits before the point for ".000" to be a group.
	if whole, ok := strings.CutSuffix(text, ".000"); ok && allDigits(whole) {
		return whole
	}
	if match := scientificPattern.FindStringSubmatch(text); match != nil {
		fraction := strings.TrimRight(match[2], "0")
		if exponent, _ := strconv.Atoi(match[3]); exponent >= len(fraction) {
			return match[1] + fraction + strings.Repeat("0", exponent-len(fraction))
		}
	}
	return ""
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func startsWithWideDigit(text string) bool {
	if text == "" || text[0] < utf8.RuneSelf {
		return false
	}
	first, _ := utf8.DecodeRuneInString(text)
	return '０' <= first && first <= '９'
}

func hasDigit(text string) bool {
	for i := len(text) - 1; i >= 0; i-- { // a row tends to end in one
		if isDigit(rune(text[i])) || startsWithWideDigit(text[i:]) {
			return true
		}
	}
	return false
}

func leadingDigits(text string) int {
	count := 0
	for count < len(text) && isDigit(rune(text[count])) {
		count++
	}
	return count
}

func allDigits(text string) bool { return text != "" && leadingDigits(text) == len(text) }

// isZeroPadded reports a number such as 000, which is a group and not a score.
func (c cell) isZeroPadded() bool {
	return c.isNumber && leadingDigits(c.text) >= 3 && c.text[0] == '0'
}

// joinGroups makes one cell, in place, of a number that the separator has cut
// into groups of three, as in 12,480. It leaves the first keep cells alone, and
// always one cell for a name.
func joinGroups(text string, cells []cell, keep int) []cell {
	const (
		// Further from both ends than this, a number is part of a long name.
		reach = 12
		// So many groups of three can follow the first in an int64.
		maxGroups = 6
	)
	for first := keep; first < len(cells)-1; first++ {
		if first >= reach {
			first = max(first, len(cells)-reach)
		}
		if !cells[first].isNumber || cells[first].quoted || leadingDigits(cells[first+1].text) != 3 {
			continue
		}
		for last := min(len(cells)-1, first+maxGroups); last > first; last-- {
			if last-first+1 == len(cells) || !cells[last].isNumber {
				continue
			}
			if number, ok := parseScore(strings.TrimSpace(text[cells[first].start:cells[last].end])); ok && number >= 1000 {
				cells = merge(text, cells, first, last)
				break
			}
		}
	}
	return cells
}

// numberSpansComma reports a line such as "bob 12,480", where the comma may be
// part of the score.
func numberSpansComma(text string, scoreFirst bool) bool {
	text = strings.TrimSpace(text)
	word := text[strings.LastIndexByte(text, ' ')+1:]
	if scoreFirst {
		word, _, _ = strings.Cut(text, " ")
	}
	if word == text || !strings.Contains(word, ",") || strings.Count(word, ",") != strings.Count(text, ",") {
		return false
	}
	_, isNumber := parseScore(word)
	return isNumber
}
