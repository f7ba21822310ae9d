package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// none is the index of a column that a table doesn't have.
const none = -1

// columns says where things stand in a row.
type columns struct{ name, score, rank, count int }

var nameFirst, scoreFirst = columns{0, 1, none, 2}, columns{1, 0, none, 2}

// layout is what a file's first lines say about all of its rows.
type layout struct {
	// header is nil unless a line names the columns, and prefix unless rows start with their rank.
	header *header
	prefix *rankPrefix
	// sep is that of the rows. It is empty if none shows one beyond doubt.
	sep        separator
	isDeclared bool
	// hasGroups is set if the separator is known to cut scores, and ungroupedRow is the first
	// line on which it doesn't.
	hasGroups    bool
	ungroupedRow int
	// firstRow is the line of the first row that is read. shape and spacedSep are those of a new row.
	firstRow  int
	shape     columns
	spacedSep string
	dates     dateFinder
}

// learnLayout leaves out the rows in the game's own forms, so that adding one changes no other.
func learnLayout(text string) layout {
	const sampleRows = 500 // enough to learn from, and a long table stays linear
	l := layout{dates: dateFinder{}}
	var rows []line
	plain, isPlainTable := []string{}, false // a table is plain if its first row is in the game's own form
	for current := range linesOf(text) {
		if len(rows)+len(plain) == sampleRows || len(current.text) > MaxLineBytes {
			break
		}
		_, isQuoted := readQuoted(current.text)
		_, isPlain := l.readPlain(current.text)
		switch declared := declaredSeparator(current.text); {
		case isQuoted, isComment(current.text):
		case isPlain:
			plain = append(plain, current.text)
			isPlainTable = isPlainTable || !slices.ContainsFunc(rows, func(above line) bool { return hasDigit(above.text) }) ||
				len(rows) == 1 && titleWithYear.MatchString(rows[0].text)
		case declared != "":
			l.sep, l.isDeclared = declared, true
		case isHeader(current.text, l.sep):
			l.header = cmp.Or(l.header, readHeader(current, l.sep))
		case !isPlainTitle(current.text):
			rows = append(rows, current)
		}
	}
	if order, ok := learnPairs(rows, len(plain)); ok && l.header == nil && !isPlainTable {
		l.sep, l.shape, l.spacedSep = newline, order, string(newline)
		rows = slices.Collect(l.paired(slices.Values(rows)))
	}
	rows = slices.DeleteFunc(rows, func(current line) bool { return !hasDigit(current.text) })
	undated := make([]string, len(rows))
	for i, current := range rows {
		// What looks like a date may be a rank, a name and a score, as in "2 May 2000".
		if undated[i] = l.dates.blotted(current.text); !hasDigit(undated[i]) || !strings.ContainsFunc(undated[i], unicode.IsLetter) {
			undated[i] = current.text
		}
	}
	l.learnRanks(undated, plain)
	for i, current := range rows {
		undated[i] = l.prefix.without(line{undated[i], current.number})
	}
	switch {
	case l.header != nil:
		l.shape, l.spacedSep = l.header.columns, spacingIn(l.header.line.text, l.header.sep)
		l.sep = cmp.Or(l.sep, separatorOf(undated), l.header.sep)
	case isPlainTable && !l.isDeclared:
		l.sep, l.shape, l.spacedSep = comma, nameFirst, string(plainComma)
	case l.sep == "":
		l.sep = separatorOf(undated)
	}
	l.learnFromRows(rows)
	return l
}

func (l *layout) learnRanks(rows, plain []string) {
	l.prefix = cmp.Or(learnPrefix(rows), learnPlainPrefix(plain))
	switch h := l.header; {
	case h == nil || l.prefix == nil:
	case strings.Trim(l.prefix.spacing, " ") != "":
		l.prefix = nil // it is one of the header's columns
	case h.rank == 0:
		h.columns = columns{name: h.name - 1, score: h.score - 1, rank: none, count: h.count - 1}
	}
}

// separatorOf is the separator of the first row that has only one possible. Spaces also part the words of
// a remark, so they need a second row, if there is one.
func separatorOf(rows []string) separator {
	for i, text := range rows {
		other := rows[min(max(i-1, 1-i), len(rows)-1)]
		if sep := onlySeparator(text); sep != "" && (sep != space || len(rows) == 1 || space.cutsOffNumber(other) && !strings.Contains(other, ", ")) {
			return sep
		}
	}
	return ""
}

// learnFromRows reads the rows that are clear by themselves. The first gives a new row its shape.
func (l *layout) learnFromRows(lines []line) {
	var first row
	unlearned := *l
	for _, current := range slices.Backward(lines) {
		r, ok := unlearned.read(current)
		if !ok {
			continue
		}
		first, l.firstRow = r, current.number
		l.hasGroups = l.hasGroups || !r.score.quoted && strings.Contains(r.score.text, string(r.sep)+"0")
		if r.Score >= 1000 && !strings.Contains(r.score.text, string(r.sep)) {
			l.ungroupedRow = r.line.number
		}
	}
	switch {
	case l.shape.count > 0:
	case l.firstRow > 0 && (first.sep == l.sep || !l.isDeclared):
		l.shape, l.spacedSep = first.shapeIn(l.dates.blotted(l.prefix.without(first.line))), spacingIn(first.line.text, first.sep)
	case l.isDeclared:
		l.shape, l.spacedSep = nameFirst, string(l.sep)
	}
}

// shapeIn is the columns of the text that a row was read from. Spaces keep no empty ones.
func (r row) shapeIn(text string) columns {
	cells := slices.DeleteFunc(split(text, r.sep), func(c cell) bool { return c.start > r.score.start && c.start < r.score.end })
	at := func(part cell) int {
		return slices.IndexFunc(cells, func(c cell) bool { return c.start == part.start })
	}
	switch {
	case !r.sep.isSpaces() && at(r.name) != none && at(r.score) != none:
		return columns{name: at(r.name), score: at(r.score), rank: none, count: len(cells)}
	case r.score.start < r.name.start:
		return scoreFirst
	}
	return nameFirst
}

// spacingIn is a separator with the spaces that a line has around it.
func spacingIn(text string, sep separator) string {
	for _, spaced := range []string{" " + string(sep) + " ", string(sep) + " "} {
		if !sep.isSpaces() && strings.Contains(text, spaced) && (sep != comma || len(splitAt(nil, text, plainComma)) == len(split(text, sep))) {
			return spaced
		}
	}
	return string(sep)
}
