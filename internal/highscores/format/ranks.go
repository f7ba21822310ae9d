package format

import (
	"regexp"
	"slices"
	"strconv"
)

// rank is a number or a bullet in front of a row, as in "1. Ann", "2nd Bob", "3,Cy" and "- Di".
type rank struct {
	// number is 0 for a bullet, and length takes in the spaces and the separator after it.
	number, length int
	// style is the bullet, or the mark after the number. It is the same in all the ranks of a table.
	style string
}

var rankPattern = regexp.MustCompile(`^(?:([-*•]) +|(\d{1,7})(?:(?:st|nd|rd|th)\b|([.)º°]))? *(?:[,;\t|:=]|[-–—] )? *)`)

// rankOf has a length of 0 unless a text starts with a rank.
func rankOf(text string) rank {
	match := rankPattern.FindStringSubmatch(text)
	if match == nil {
		return rank{}
	}
	whole, bullet, digits := match[0], match[1], match[2]
	isDecimal := whole == digits+"." && leadingDigits(text[len(whole):]) != ""
	if whole == digits || isDecimal {
		return rank{} // the digits go on into a word or a number
	}
	number, _ := strconv.Atoi(digits)
	return rank{number: number, length: len(whole), style: bullet + match[3]}
}

// ranking says whether a table's rows start with a rank. In any other table, "2 Pac" is a name.
type ranking struct {
	isRanked bool
	style    string
	// highest is as far as the table's lines could count. Without a mark, a higher number starts a name such as "50 Cent".
	highest int
}

// lengthIn is how much of a text is its rank.
func (r ranking) lengthIn(text string) int {
	if !r.isRanked {
		return 0
	}
	found := rankOf(text)
	if found.style != r.style || found.style == "" && found.number > r.highest {
		return 0
	}
	return found.length
}

// findRanking goes by the first run of rows that have a rank, as those added later have none.
func (l *layout) findRanking(lines []line, lineCount int) ranking {
	run := l.rankedRun(lines)
	var numbers []int
	isClear := false
	for i, r := range run {
		found := rankOf(r.line.text)
		if leadingDigits(r.line.text) == "" {
			found.number = i + 1 // a bullet counts as its place in the run
		}
		numbers = append(numbers, found.number)
		// "2,480,Ann" may as well start with a score.
		isClear = isClear || !mayBeOneNumber(r.line.text, cell{end: found.length - 1}, r.score)
	}
	isInOrder := slices.Equal(numbers[:min(len(numbers), 3)], []int{1, 2, 3})
	if !isClear && !isInOrder {
		return ranking{}
	}
	lowest := slices.Min(numbers)
	spread := slices.Max(numbers) - lowest
	countsUp := spread > 0 && (lowest == 1 || spread <= len(numbers))
	// A player called "1. FC Köln" may have been the first in a table of the game's own.
	if !countsUp && (lowest != 1 || isGameForm(run[0].line.text)) {
		return ranking{}
	}
	return ranking{isRanked: true, style: rankOf(run[0].line.text).style, highest: lowest + lineCount}
}

// rankedRun is the first rows whose ranks have one style. It is empty if as many rows stand above
// them, as those can't all be titles.
func (l *layout) rankedRun(lines []line) (run []row) {
	rowsAbove := 0
	for _, current := range lines {
		found := rankOf(current.text)
		r, isRow := l.readFrom(current.text, found.length)
		if !isRow {
			continue
		}
		if len(run) == 0 && found.length == 0 && !isGameForm(current.text) {
			rowsAbove++
			continue
		}
		if found.length == 0 || len(run) > 0 && found.style != rankOf(run[0].line.text).style {
			break
		}
		r.line = current
		run = append(run, r)
	}
	if len(run) <= rowsAbove {
		return nil
	}
	return run
}
