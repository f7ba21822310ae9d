package format

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"game2048/internal/plaintext"
)

// rankPrefix is how rows start with their rank, as in "1. Ann" or "1,Ann".
type rankPrefix struct {
	// mark follows the digits. "th" stands for any ordinal's ending.
	mark, spacing string
	lowest        int64
	rows          int
}

// cutRank returns 0 unless a text starts with a rank.
func cutRank(text string) (rank int64, prefix rankPrefix, rest string) {
	digits := len(text) - len(strings.TrimLeftFunc(text, isDigit))
	if digits == 0 || digits > 7 {
		return 0, prefix, text
	}
	prefix.mark = oneOf(text[digits:], ".", ")", "st", "nd", "rd", "th")
	marked := text[digits+len(prefix.mark):]
	rest = strings.TrimLeft(marked, " ")
	rest = strings.TrimLeft(rest[len(oneOf(rest, ",", ";", "\t", "|", ":", "=", "- ")):], " ")
	prefix.spacing = marked[:len(marked)-len(rest)]
	if rest == "" || prefix.spacing == "" && (len(prefix.mark) != 1 || isDigit(rune(rest[0]))) {
		return 0, rankPrefix{}, text
	}
	if len(prefix.mark) == 2 {
		prefix.mark = "th"
	}
	rank, _ = strconv.ParseInt(text[:digits], 10, 64)
	return rank, prefix, rest
}

// oneOf is whichever of some starts a text has, or empty. A regular expression would take a quarter of a long table's time.
func oneOf(text string, starts ...string) string {
	return cmp.Or(slices.DeleteFunc(starts, func(start string) bool { return !strings.HasPrefix(text, start) })...)
}

func (p *rankPrefix) write(rank int64) string {
	if p.mark == "th" {
		return plaintext.Ordinal(rank) + p.spacing
	}
	return strconv.FormatInt(rank, 10) + p.mark + p.spacing
}

// countUp reports whether numbers are the places of so many rows, though some rows may be
// missing, tied, or in another order.
func countUp(numbers []int64, rows int) bool {
	lowest := slices.Min(numbers)
	near := slices.DeleteFunc(slices.Sorted(slices.Values(numbers)), func(n int64) bool { return n >= lowest+2*int64(rows) })
	distinct := len(slices.Compact(slices.Clone(near)))
	return 2*len(near) >= rows && (lowest == 1 && distinct >= min(rows, 2) || distinct >= 3)
}

// startsWithGroups matches a row whose first number may be the thousands of a score.
var startsWithGroups = regexp.MustCompile(`^\d{1,3}[ ,]\d{3}\b`)

// learnPrefix returns nil unless most rows start with their rank.
func learnPrefix(rows []string) *rankPrefix {
	var ranks []int64
	var shared rankPrefix
	isClear, count := false, 0 // rows that were added below the list need no rank
	for i, text := range rows {
		if rank, prefix, rest := cutRank(text); rank > 0 && hasDigit(rest) && !isNumber(rest) && (ranks == nil || prefix.mark == shared.mark) {
			ranks, shared, count = append(ranks, rank), prefix, i+1
			isClear = isClear || !startsWithGroups.MatchString(text)
		}
	}
	if !isClear || !countUp(ranks, count) {
		return nil
	}
	shared.lowest, shared.rows = slices.Min(ranks), len(rows)
	return &shared
}

// learnPlainPrefix is learnPrefix for plain rows. A typed name may start with a number, so it needs
// two marked ranks or three bare ones, in order from the top.
func learnPlainPrefix(rows []string) *rankPrefix {
	var ranks []int64
	for _, text := range rows {
		rank, prefix, _ := cutRank(text)
		if ranks = append(ranks, rank); rank == 0 || !slices.IsSorted(ranks) {
			break
		}
		if shared := learnPrefix(rows[:len(ranks)]); shared != nil && (len(ranks) > 2 || len(ranks) > 1 && prefix.mark != "") {
			return shared
		}
	}
	return nil
}

// without puts spaces in the place of a line's rank, so that every other byte keeps its place.
func (p *rankPrefix) without(current line) string {
	if p == nil {
		return current.text
	}
	rank, prefix, rest := cutRank(current.text)
	if prefix.mark != p.mark || strings.TrimSpace(prefix.spacing) != strings.TrimSpace(p.spacing) ||
		p.mark == "" && rank > p.lowest+2*int64(max(current.number, p.rows)) { // "50 Cent" is a name
		return current.text
	}
	return strings.Repeat(" ", len(current.text)-len(rest)) + rest
}
