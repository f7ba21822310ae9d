package format

import (
	"strings"

	"game2048/internal/plaintext"
)

// row is what a line was read as.
type row struct {
	Entry
	line        line
	name, score cell
}

// movedBy corrects the places of a row that was read from the middle of its line.
func (r row) movedBy(offset int) row {
	r.name.start += offset
	r.name.end += offset
	r.score.start += offset
	r.score.end += offset
	return r
}

// rowOf reports false unless one cell is a name and the other a score.
func rowOf(name, score cell) (row, bool) {
	points, isScore := parseScore(score.text)
	if !isScore || !name.isQuoted && !isBareName(name) {
		return row{}, false
	}
	text := plaintext.Clean(strings.ReplaceAll(name.text, "\r\n", " "))
	return row{Entry: Entry{Name: unguardFormulas(text), Score: points}, name: name, score: score}, true
}

// isBareName is false for a cell that is empty, is more than one, or has a quotation that doesn't end.
func isBareName(name cell) bool {
	// "Doe, Jane" is a name, but "Ann,easy" is two cells.
	hasCells := strings.Count(name.text, ",") > strings.Count(name.text, ", ") || hasNumberCell(name.text, comma)
	if name.isEmpty() || name.spansColumns() || hasCells {
		return false
	}
	hasLooseQuote := strings.HasSuffix(name.text, `"`) && strings.Count(name.text, `"`)%2 == 1
	return name.text[0] != '"' && !hasLooseQuote
}

// readGameForm reads the game's own form, which is rule 1: name, 900 or "name", 900.
func readGameForm(text string) (row, bool) {
	name := comma.cellAt(text, 0)
	digits, isSpaced := strings.CutPrefix(text[name.end:], string(spacedComma))
	if !isSpaced || !isDigits(digits) {
		return row{}, false
	}
	if !name.isQuoted && (strings.Contains(name.text, `"`) || isYear(digits) && datedRow.MatchString(text)) {
		return row{}, false
	}
	return rowOf(name, cell{text: digits, start: len(text) - len(digits), end: len(text)})
}

func isGameForm(text string) bool {
	_, is := readGameForm(text)
	return is
}
