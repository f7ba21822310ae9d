package format

import (
	"slices"
	"strconv"
	"strings"
)

// rankMark is what follows the number of a rank.
type rankMark string

const (
	noMark rankMark = ""
	// ordinal stands for st, nd, rd and th.
	ordinal rankMark = "th"
)

// cutRank cuts a number and its mark off the start of text.
func cutRank(text string) (rank int64, mark rankMark, rest string) {
	const longestRank = 8
	digits := leadingDigits(text)
	if digits == 0 || digits > longestRank {
		return -1, noMark, text
	}
	rank, _ = strconv.ParseInt(text[:digits], 10, 64)
	rest = text[digits:]
	for _, written := range []string{".)", ".", ")", ":", " -", "st", "nd", "rd", "th"} {
		if after, ok := strings.CutPrefix(rest, written); ok {
			if written[0] >= 'a' {
				return rank, ordinal, after
			}
			return rank, rankMark(written), after
		}
	}
	return rank, noMark, rest
}

// isListMark reports the marks of a numbered list, which few names start with.
func (m rankMark) isListMark() bool { return m == "." || m == ")" }

func (m rankMark) write(rank int64) string {
	suffix := string(m)
	if last := rank % 10; m == ordinal && last >= 1 && last <= 3 && rank/10%10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.FormatInt(rank, 10) + suffix
}

// countsUp reports whether numbers are ranks, allowing for ties, removed rows
// and another order.
func countsUp(numbers []int64) bool {
	if len(numbers) == 0 {
		return false
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(numbers)))
	lowest, highest, count := distinct[0], distinct[len(distinct)-1], int64(len(numbers))
	if lowest > 1 { // part of a list, which must be in order and without gaps
		return count >= 3 && len(distinct) == len(numbers) && highest-lowest == count-1 && slices.IsSorted(numbers)
	}
	return highest <= 2*count && 2*len(distinct) >= len(numbers)
}

// rankPrefix is a rank that stands before a row, as in "1. Ann, 120".
type rankPrefix struct {
	mark rankMark
	// spacing stands between the mark and the row.
	spacing string
	// guessed is set if the numbers may belong to the names or the scores.
	guessed bool
}

// cutRankPrefix cuts off what could be a rank, if other rows have one too.
func cutRankPrefix(text string) (rank int64, prefix rankPrefix, rest string, ok bool) {
	rank, mark, after := cutRank(text)
	rest = strings.TrimLeft(after, " ")
	prefix = rankPrefix{mark: mark, spacing: after[:len(after)-len(rest)]}
	switch {
	case rank < 0, rest == "", strings.ContainsRune(",;\t|:", rune(rest[0])):
	case prefix.spacing == "" && (!mark.isListMark() || isDigit(rune(rest[0]))):
	case !mark.isListMark() && isGameRow(text): // the name is "1 Ann"
	default:
		return rank, prefix, rest, true
	}
	return 0, rankPrefix{}, text, false
}

// cut returns a row's rank, or 0 if it has none, and the rest of it.
func (p *rankPrefix) cut(text string) (rank int64, rest string) {
	if p != nil {
		if rank, found, rest, ok := cutRankPrefix(text); ok && (found.mark == p.mark || found.mark != noMark) {
			return rank, rest
		}
	}
	return 0, text
}

// learnRankPrefix returns nil unless the rows start with numbers that count up.
func learnRankPrefix(rows []string) *rankPrefix {
	var first rankPrefix
	var ranks []int64
	leading, groups := 0, 0
	for i, text := range rows {
		rank, prefix, rest, ok := cutRankPrefix(text)
		if _, onlyScore := parseScore(rest); !ok || onlyScore || !hasDigit(rest) || startsWithDate(text) {
			continue
		}
		if len(ranks) == 0 {
			first = prefix
		}
		if ranks = append(ranks, rank); len(ranks) == i+1 {
			leading++
		}
		if leadingDigits(rest) == 3 && prefix == (rankPrefix{spacing: " "}) { // as in "1 500 Ann"
			groups++
		}
	}
	// Rows that were added at the end may have no rank.
	if leading < 2 && 2*len(ranks) <= len(rows) || !areRanks(ranks, first.mark, rows) {
		return nil
	}
	first.guessed = groups == len(ranks) || first.mark == noMark && (len(ranks) == 1 || !countsUp(ranks))
	return &first
}

// areRanks judges the numbers that rows start with.
func areRanks(numbers []int64, mark rankMark, rows []string) bool {
	startsAsList := len(numbers) >= 2 && numbers[0] == 1 && numbers[1] == 2 &&
		strings.HasPrefix(rows[0], mark.write(1)) && strings.HasPrefix(rows[1], mark.write(2))
	if isGameRow(rows[0]) { // the game may have written it, so nothing less will do
		return startsAsList
	}
	return startsAsList || countsUp(numbers) || mark.isListMark() && len(numbers) >= 2
}

// startsWithDate tells "1 Mar 2024,Ann,120" from "1 Ann,120".
func startsWithDate(text string) bool {
	for _, sep := range allSeparators {
		if cells := joinDates(text, split(text, sep), sep); len(cells) >= 3 && looksLikeDate(cells[0].text) {
			return true
		}
	}
	return false
}
