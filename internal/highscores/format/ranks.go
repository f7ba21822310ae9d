package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"game2048/internal/plaintext"
)

// rankPattern matches a rank as a cell, or at the start of one.
var rankPattern = regexp.MustCompile(`^(\d{1,7})([.):]|st|nd|rd|th)?( *)`)

// rankMark is what follows a rank's digits. "th" stands for any ordinal's ending.
type rankMark string

// cutRank returns 0 if a text doesn't start with a rank.
func cutRank(text string) (rank int64, mark rankMark, spacing, rest string) {
	match := rankPattern.FindStringSubmatch(text)
	if match == nil {
		return 0, "", "", text
	}
	rank, _ = strconv.ParseInt(match[1], 10, 64)
	mark = rankMark(match[2])
	if len(mark) == 2 {
		mark = "th"
	}
	return rank, mark, match[3], text[len(match[0]):]
}

func (m rankMark) write(rank int64) string {
	if m == "th" {
		return plaintext.Ordinal(rank)
	}
	return strconv.FormatInt(rank, 10) + string(m)
}

// countUp reports whether numbers are the places of so many rows, though some rows may be
// missing, tied, or in another order.
func countUp(numbers []int64, rows int) bool {
	if len(numbers) == 0 {
		return false
	}
	lowest := slices.Min(numbers)
	near := slices.DeleteFunc(slices.Sorted(slices.Values(numbers)), func(n int64) bool { return n >= lowest+2*int64(rows) })
	distinct := len(slices.Compact(slices.Clone(near)))
	return 2*len(near) > rows && (lowest == 1 && distinct >= min(rows, 2) || distinct >= 3)
}

// rankPrefix is how rows start with their rank, as in "1. Ann".
type rankPrefix struct {
	mark    rankMark
	spacing string
	// A bare number above highest, and above twice its line's, is more likely part of a name.
	highest int64
}

// cutPrefix is cutRank for a rank that a name follows.
func cutPrefix(text string) (rank int64, prefix rankPrefix, rest string) {
	rank, prefix.mark, prefix.spacing, rest = cutRank(text)
	if rest == "" || isDigit(rune(rest[0])) && prefix.spacing == "" || strings.ContainsAny(rest[:1], ",;\t|:=-") || prefix.mark == "" && prefix.spacing == "" {
		return 0, rankPrefix{}, text
	}
	return rank, prefix, rest
}

// learnRankPrefix returns nil unless most rows start with their rank. The game's own rows
// have names as they were typed, so among those it takes "1." and "2." in that order, from the top.
func learnRankPrefix(rows []string, areOwn bool) *rankPrefix {
	var ranks []int64
	var shared rankPrefix
	for _, text := range rows {
		rank, prefix, rest := cutPrefix(text)
		if rank > 0 && hasDigit(rest) && (ranks == nil || prefix.mark == shared.mark) {
			ranks, shared = append(ranks, rank), prefix
		}
	}
	if !countUp(ranks, len(rows)) {
		return nil
	}
	first, _, _ := cutPrefix(rows[0])
	if isList := shared.mark != "" && first > 0 && len(ranks) > 1 && slices.IsSorted(ranks); areOwn && !isList {
		return nil
	}
	shared.highest = slices.Min(ranks) + 2*int64(len(rows))
	return &shared
}
