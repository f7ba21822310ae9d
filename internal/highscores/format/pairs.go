package format

import "strings"

// nextPair returns the name and the score that start at first, if they stand on
// a line each, and moves the scanner past them.
func nextPair(first line, lines *scanner, scoreFirst bool) (name line, score int64, ok bool) {
	ahead := *lines
	second, ok := ahead.next()
	name, scoreLine := first, second
	if scoreFirst {
		name, scoreLine = second, first
	}
	score, isScore := parseScore(scoreLine.text)
	if !ok || !isScore || !mayBeName(name, scoreLine) {
		return line{}, 0, false
	}
	*lines = ahead
	return name, score, true
}

// mayBeName refuses a comment, and a line that is a whole row.
func mayBeName(name, score line) bool {
	// "Player 1" is a name above "500", but a row above "42 500" or "42,500".
	if !allDigits(score.text) && hasDigit(name.text) {
		if _, isRow := separatorOf(name.text); isRow {
			return false
		}
	}
	return name.quoted || !strings.HasPrefix(name.text, "#") && !isDelimitedRow(name.text)
}

// readPair reads a row of a table that has two lines to a row.
func (l *layout) readPair(first line, lines *scanner) (row, bool) {
	name, score, ok := nextPair(first, lines, l.scoreFirst)
	if !ok {
		return row{}, false
	}
	rank, text := l.rankPrefix.cut(name.text)
	_, isNumber := parseScore(text)
	return row{Entry: Entry{Name: readName(text), Score: score}, rank: rank, guessed: isNumber && !name.quoted}, true
}

// learnPairs returns the layout of a table that has two lines to a row.
func learnPairs(text string) (layout, bool) {
	names, scoreFirst := pairedNames(text, false), false
	if others := pairedNames(text, true); len(others) > len(names) {
		names, scoreFirst = others, true
	}
	for i := range names {
		names[i] += "\t0" // a rank is known by the row after it
	}
	return layout{
		twoLines: true, scoreFirst: scoreFirst, rankPrefix: learnRankPrefix(names), sep: comma, spacedSep: ", ",
	}, len(names) > 0
}

// pairedNames returns the first names of a table, if its lines pair up.
func pairedNames(text string, scoreFirst bool) []string {
	var names []string
	var wholeRows, strays int
	lines := scanner{rest: text}
	for range sampleRows {
		current, ok := lines.next()
		if !ok {
			break
		}
		if _, declared := declaredSeparator(current); declared {
			return nil
		}
		if len(names) == 0 && (titleWords.MatchString(current.text) || isHeader(current.text, comma)) {
			continue
		}
		name, _, paired := nextPair(current, &lines, scoreFirst)
		_, isNumber := parseScore(name.text)
		switch {
		case paired && (name.quoted || !isNumber):
			names = append(names, name.text)
		case isComment(current.text), len(names) == 0 && isHeading(current.text):
		case isDelimitedRow(current.text) && len(names) == 0:
			return nil
		case isDelimitedRow(current.text):
			wholeRows++
		default:
			strays++
		}
	}
	// One pair above whole rows is more likely a title and a year.
	if strays > len(names) || len(names) == 1 && wholeRows > 0 {
		return nil
	}
	return names
}
