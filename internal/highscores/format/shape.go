package format

import (
	"slices"
	"strings"
)

// shape is how a row without a header is written, which is rule 3.
type shape struct {
	separator    separator
	isScoreFirst bool
}

var gameShape = shape{separator: spacedComma}

// read sets aside empty cells and dates. What is left must be one name and one score.
func (s shape) read(text string) (row, bool) {
	if s.separator == lineBreak {
		return s.readPair(text)
	}
	if s.separator == colon && timePattern.MatchString(text) {
		return row{}, false // its parts can't be told from cells
	}
	cells := s.separator.withoutDates(slices.DeleteFunc(s.separator.cut(text), cell.isEmpty))
	last := len(cells) - 1
	hasTooMany := len(cells) > 2 && s.separator != space // only spaces may also part the words of a name
	if len(cells) < 2 || hasTooMany {
		return row{}, false
	}
	words, score := cells[:last], cells[last]
	isInDoubt := mayBeOneNumber(text, cells[last-1], score)
	if s.isScoreFirst {
		words, score = cells[1:], cells[0]
		isInDoubt = mayBeOneNumber(text, score, cells[1])
	}
	name := joined(text, words)
	// In a table of commas, "Player 2,500" is a row, and "Bob: 2,500" is not.
	if isInDoubt && (s.separator != comma || hasNumberCell(name.text, separatorsInNames...)) {
		return row{}, false
	}
	if s.cutsWrongly(text, name, score, words) {
		return row{}, false
	}
	return rowOf(name, score)
}

// cutsWrongly reports a line whose spaces belong to another shape, or whose last comma belongs to a date.
func (s shape) cutsWrongly(text string, name, score cell, words []cell) bool {
	if s.separator.isSpaces() {
		return strings.Contains(text, string(tab)) || !name.isQuoted && !isSpacedName(words)
	}
	return strings.HasPrefix(string(s.separator), ",") && isYear(score.text) && datedRow.MatchString(text)
}

// separatorsInNames are those that a name may hold without quotes.
var separatorsInNames = []separator{"|", " - ", " – ", " — ", colon, "=", gap}

// isSpacedName is false for the words of another shape, such as "Ann:" and "Ann -", and for
// those with more than one space between them.
func isSpacedName(words []cell) bool {
	for i, word := range words[1:] {
		if word.isQuoted || words[i].isQuoted || word.start != words[i].end+1 {
			return false
		}
	}
	last := words[len(words)-1]
	return !words[0].isSeparator() && !last.isSeparator() && strings.TrimRight(last.text, ",;|:=") == last.text
}

// hasClearName is false if the name may be a heading, or may hold the score while the number
// beside it is something else, as in "Ann 900 15". Such a row is read only below one that is clear.
func (s shape) hasClearName(r row) bool {
	switch {
	case r.name.isQuoted:
		return true
	case s.separator == space && hasNumberCell(r.name.text, space):
		return false
	}
	mayHoldScore := r.name.isNumber() || isDigits(r.name.text) || hasNumberCell(r.name.text, separatorsInNames...)
	return !mayHoldScore && !isScoreHeading(r.name.text)
}

// fitsAnother reports a row that doesn't speak for the shape: "Player 2,500" may be cut at the
// space or at the comma, and a single space also fits a wide gap.
func (s shape) fitsAnother(text string, r row) bool {
	left, right := r.name, r.score
	if s.isScoreFirst {
		left, right = right, left
	}
	switch s.separator {
	case comma:
		return mayBeOneNumber(text, left, right)
	case space:
		_, lastGroup, _ := strings.Cut(r.score.text, ",")
		return isNumber(lastGroup) || strings.Contains(text[left.end:right.start], string(gap))
	}
	return false
}
