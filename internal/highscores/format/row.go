package format

import (
	"cmp"
	"slices"
	"strings"
)

// row is what a line was read as.
type row struct {
	Entry
	// rank is the number that the file gives the row, if any.
	rank int64
	// line is the number of its first line.
	line int
	// guessed is set if another reading is about as likely.
	guessed bool
}

// readRow understands a line: by the file's layout if that works, else in the
// ways that a hand may have typed it.
func (l *layout) readRow(text string) (row, bool) {
	if !hasDigit(text) {
		return row{}, false
	}
	if l.leadingDate {
		text = cutLeadingDate(text)
	}
	if rank, rest := l.rankPrefix.cut(text); rest != text {
		if found, ok := l.readCells(rest); ok {
			found.rank, found.guessed = rank, found.guessed || l.rankPrefix.guessed
			return found, true
		}
	}
	return l.readCells(text)
}

func (l *layout) readCells(text string) (row, bool) {
	if l.columns == nil {
		return l.readAlone(text)
	}
	if found, ok := l.readColumns(text); ok {
		return found, true
	}
	if l.sep == space {
		return l.readAlone(text)
	}
	// With every column there, the name or the score is broken, and a number from
	// another column must not stand in for it.
	cells := split(text, l.sep)
	if fullWidth(text, cells, l.sep) == l.columns.count {
		return row{}, false
	}
	found, ok := l.readAlone(text)
	found.guessed = found.guessed || len(cells) > 2 || len(cells) == 2 && l.columns.rank == 0 && cells[0].isNumber
	return found, ok
}

// readAlone reads a line as a name and a score, without the help of columns.
func (l *layout) readAlone(text string) (row, bool) {
	// A space or a comma may stand inside a name or a score, so those wait their turn.
	if l.sepDeclared || l.sep != space && l.sep != comma {
		if found, ok := l.readAs(text, l.sep, l.scoreFirst); ok {
			found.guessed = found.guessed || l.sepGuessed
			return found, true
		}
	}
	found, ok := l.readByAnySeparator(text)
	found.guessed = found.guessed || l.sepDeclared
	return found, ok
}

func (l *layout) readByAnySeparator(text string) (row, bool) {
	separators := []separator{tab, semicolon, comma}
	if l.sep.isSpaces() {
		separators = []separator{tab, semicolon, gap, space, comma}
	}
	for _, sep := range separators {
		if found, ok := l.readAs(text, sep, l.scoreFirst); ok {
			return found, true
		}
	}
	for _, sep := range append(separators, l.sep) {
		if found, ok := l.readAs(text, sep, !l.scoreFirst); ok {
			found.guessed = found.guessed || sep == space
			return found, true
		}
	}
	// Among rows of another kind, text that ends in a number may be only a remark.
	for _, sep := range []separator{space, bar, colon, equals} {
		found, ok := l.readAs(text, sep, l.scoreFirst)
		if ok && !found.guessed && (sep == space || !hasDigit(found.Name)) {
			return row{Entry: found.Entry, guessed: true}, true
		}
	}
	return row{}, false
}

// readAs reads a line on its own, with one separator and one order.
func (l *layout) readAs(text string, sep separator, scoreFirst bool) (row, bool) {
	if !strings.Contains(text, string(sep)) {
		return row{}, false
	}
	var buffer [usualCells]cell
	cells, guessed := appendCells(buffer[:0], text, sep), false
	if len(cells) > 2 {
		cells = slices.DeleteFunc(joinDates(text, cells, sep), func(c cell) bool { return c.isDate })
		cells, guessed = l.resolveGroups(text, cells, sep, scoreFirst)
	}
	if len(cells) < 2 {
		return row{}, false
	}
	score, name, extra := &cells[0], cells[1:], 0
	if !scoreFirst {
		last := len(cells) - 1
		for last > 1 && !cells[last].isNumber {
			last--
		}
		score, name, extra = &cells[last], cells[:last], len(cells)-1-last
	}
	if !score.isNumber || len(score.text) == 3 && score.isZeroPadded() {
		return row{}, false
	}
	typed, ok := joinName(text, name, sep)
	switch {
	case !name[0].quoted && closesQuote(typed):
		guessed = true
	case sep == space:
		guessed = guessed || extra > 0 || l.sepGuessed && commaIsAmbiguous(text)
	case len(name) > 1 || extra > 0:
		guessed = guessed || mayBeColumns(typed, name, sep)
	case sep == comma:
		guessed = guessed || l.spacedSep != "," && l.spacedSep != ";" && numberSpansComma(text, scoreFirst)
	}
	return row{Entry: Entry{Name: readName(typed), Score: score.number}, guessed: guessed}, ok
}

// mayBeColumns judges the name in a row of three cells or more. "Doe, Jane"
// passes for a name; "Ann,easy", "Agent, 7" and "7" may be other columns.
func mayBeColumns(name string, cells []cell, sep separator) bool {
	return slices.ContainsFunc(cells, func(c cell) bool { return c.isNumber && !c.quoted }) ||
		len(cells) > 1 && sep != gap && !strings.Contains(name, string(sep)+" ")
}

// resolveGroups decides whether cells such as 2 and 500 are one number.
func (l *layout) resolveGroups(text string, cells []cell, sep separator, scoreFirst bool) (resolved []cell, guessed bool) {
	keep := 1
	if scoreFirst {
		keep = 0
	}
	switch {
	case sep == comma:
		joined := joinGroups(text, cells, keep)
		return joined, l.commaGroupsGuessed && len(joined) < len(cells)
	case sep != space:
		return cells, false
	case l.spacedGroups == used || slices.ContainsFunc(cells, cell.isZeroPadded):
		return joinGroups(text, cells, keep), false
	}
	return cells, l.spacedGroups == unknown && len(joinGroups(text, slices.Clone(cells), keep)) < len(cells)
}

// joinName puts back together a name that the separator cut up.
func joinName(text string, cells []cell, sep separator) (string, bool) {
	if len(cells) == 1 && cells[0].quoted {
		return cells[0].text, true
	}
	name := strings.Trim(text[cells[0].start:cells[len(cells)-1].end], emptyCells)
	if inner, length, quoted := quotedCell(name, comma); quoted && length == len(name) {
		return inner, true
	}
	if sep == space { // as in "bob: 500" and "500 - bob"
		name = cmp.Or(strings.TrimFunc(name, isJoiningMark), name)
	}
	return name, name != "" && !opensQuote(name)
}

func isJoiningMark(r rune) bool { return strings.ContainsRune(":=|-– ", r) }

// opensQuote reports whether a name starts a quotation that it doesn't end, as
// happens when a line is split inside a quoted name.
func opensQuote(name string) bool {
	return strings.HasPrefix(name, `"`) && strings.Count(name, `"`)%2 == 1
}

// closesQuote reports the end of a quotation that began on another line.
func closesQuote(name string) bool {
	return strings.HasSuffix(name, `"`) && strings.Count(name, `"`)%2 == 1
}
