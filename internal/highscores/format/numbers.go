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
	// wholePattern is digits, perhaps in groups of three, and then perhaps a fraction of zero.
	wholePattern      = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?:[ '’]\d{3})+))(?:[.,]0{1,2}|\.0{4,})?$`)
	scientificPattern = regexp.MustCompile(`^\d+(?:[.,]\d+)?[eE]\+?\d{1,2}$`)
)

// parseScore reads a whole number that isn't negative, as people and spreadsheets write it.
func parseScore(text string) (int64, bool) {
	// A keyboard for Chinese or Japanese types wide digits. In UTF-8 they all start with these two bytes.
	const startOfWideDigit = "\xEF\xBC"
	if strings.HasPrefix(text, startOfWideDigit) {
		text = width.Narrow.String(text)
	}
	digits := leadingDigits(text)
	switch {
	case digits == "":
		return 0, false
	case len(digits) == 3 && digits[0] == '0':
		return 0, false // 048 is the end of a number such as 2,048
	case digits == text:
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
func isDigits(text string) bool { return text != "" && leadingDigits(text) == text }
func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func leadingDigits(text string) string {
	for i := range len(text) {
		if !isDigit(rune(text[i])) {
			return text[:i]
		}
	}
	return text
}

// mayBeOneNumber reports whether the separator between two cells may be inside a number, as in
// "Agent 47 900" and "Player 2,500".
func mayBeOneNumber(text string, left, right cell) bool {
	between := separator(text[left.end:right.start])
	mayPartThousands := between == space || between == comma
	if !mayPartThousands || len(leadingDigits(text[right.start:])) != 3 {
		return false
	}
	before := text[left.start:left.end]
	before = before[strings.LastIndexAny(before, " :=|")+1:]
	return len(before) <= 3 && isDigits(before) && before[0] != '0'
}
