package format

import (
	"slices"
	"strings"
)

// row is what a line was read as.
type row struct {
	Entry
	// rank is the number that the file gives the row, if any, and line that of its first line.
	rank int64
	line int
}

// readClear reads the one form that is a row in every table: "name", score.
func readClear(text string) (row, bool) {
	name, length := quoted(text)
	digits, ok := strings.CutPrefix(text[length:], string(plainComma))
	if length == 0 || text[0] != '"' || !ok || strings.ContainsFunc(digits, isNotDigit) {
		return row{}, false
	}
	score, ok := parseScore(digits)
	return row{Entry: Entry{Name: readName(name), Score: score}}, ok
}

// read understands a line by the table's layout, or else as a plain name and score.
func (l layout) read(current line) (row, bool) {
	if r, ok := readClear(current.text); ok {
		return r, true
	}
	text := l.bare(current.text)
	var rank int64
	if l.prefix != nil {
		if number, prefix, rest := cutPrefix(text); number > 0 && prefix.mark == l.prefix.mark {
			rank, text = number, rest
		}
		if l.prefix.mark == "" && rank > max(l.prefix.highest, 2*int64(current.number)) {
			return row{}, false
		}
	}
	r, ok := l.readColumns(text)
	if !ok {
		r, ok = l.readAlone(text)
	}
	r.rank = max(r.rank, rank)
	return r, ok
}

// readColumns reads a row that has the table's columns.
func (l layout) readColumns(text string) (row, bool) {
	if l.count == 2 { // a spreadsheet leaves empty cells at the end, perhaps by another separator
		text = strings.TrimRight(text, ",;\t ")
	}
	cells, ok := l.fit(text, split(text, l.sep))
	if !ok || len(cells) <= max(l.name, l.score) {
		return row{}, false
	}
	var r row
	for column, c := range cells {
		switch {
		case column == l.name:
			r.Name, ok = l.nameIn(c)
		case column == l.rank:
			r.rank, _, _, _ = cutRank(c.text)
		case column != l.score && l.doubtful && !c.isEmpty():
			return row{}, false
		}
	}
	var isScore bool
	r.Score, isScore = parseScore(cells[l.score].text)
	return r, ok && isScore
}

// fit puts back together what the separator has cut up, until the row has no more cells
// than the table: first the groups of the score, and then the words of the name.
func (l layout) fit(text string, cells []cell) ([]cell, bool) {
	if l.count == 2 {
		cells = slices.DeleteFunc(cells, func(c cell) bool { return c.text == placeholder && !c.quoted })
	}
	if joined := l.withScoreJoined(text, cells); len(joined) < len(cells) {
		switch {
		case l.groups == used, l.sep == comma && l.headerLine > 0:
			cells = joined
		case l.groups == unknown, l.sep == comma:
			return nil, false
		}
	}
	for len(cells) > l.count && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	surplus := len(cells) - l.count
	if surplus <= 0 {
		return cells, true
	}
	words := cells[l.name : l.name+surplus+1]
	isName := l.sep.collapses() || l.sep == plainComma && l.count == 2 && !slices.ContainsFunc(words, func(c cell) bool { return kindOf(c) != nameCell })
	return join(text, cells, l.name, l.name+surplus), isName
}

// withScoreJoined returns fewer cells if the score may be in groups.
func (l layout) withScoreJoined(text string, cells []cell) []cell {
	surplus := len(cells) - l.count
	if groups[l.sep] == nil || surplus <= 0 {
		return cells
	}
	if l.score < l.name {
		return joinGroups(text, slices.Clone(cells), l.score, surplus)
	}
	// The name's words push the score to the right, but its last group stays where it is.
	for words := range surplus {
		if joined := joinGroups(text, slices.Clone(cells), l.score+words, surplus-words); len(joined) == l.count+words {
			return joined
		}
	}
	return cells
}

func (l layout) nameIn(c cell) (string, bool) {
	if c.quoted {
		return readName(c.text), true
	}
	name := c.text
	if l.sep == space { // as in "bob: 500"
		name = strings.Trim(name, ":=|,;- ")
	}
	if inner, length := quoted(name); length > 0 && length == len(name) {
		return readName(inner), true
	}
	// A quotation that doesn't end, or began on another line, is a broken row.
	isBroken := strings.Count(name, `"`)%2 == 1 && (name[0] == '"' || name[len(name)-1] == '"')
	return readName(name), name != "" && !c.isEmpty() && !isBroken
}

// readAlone reads a line of another shape than the table's, if it is a name and a score and
// no more. Spaces alone do only in a table of spaces, as any remark may end in a number.
func (l layout) readAlone(text string) (row, bool) {
	sep := separatorOf(text)
	if sep == "" || sep.collapses() && !l.sep.collapses() {
		return row{}, false
	}
	cells := l.narrowest(text, sep)
	if len(cells) != 2 {
		return row{}, false
	}
	alone := layout{sep: sep, columns: nameFirst}
	if !cells[1].isNumber() && l.count == 2 {
		alone.columns = scoreFirst
	}
	r, ok := alone.readColumns(text)
	return r, ok && (sep != ":" || !hasDigit(r.Name)) // not "at 12:30"
}
