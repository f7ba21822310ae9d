package format

import (
	"slices"
	"strings"
)

// The first rows are enough to learn from, and keep a long table linear.
const sampleRows = 500

// evidence is what a file's clear lines say about a habit.
type evidence int

const (
	unknown evidence = iota
	unused
	used
)

// layout is how one file writes its rows.
type layout struct {
	sep separator
	// spacedSep is sep with the spaces that the file puts around it.
	spacedSep string
	// sepDeclared is set by a sep= line, and sepGuessed if no row shows the
	// separator beyond doubt.
	sepDeclared, sepGuessed bool

	scoreFirst bool
	// twoLines is set if a name and its score have a line each.
	twoLines bool
	// framed is set if rows start and end with a bar.
	framed bool
	// spacedGroups is whether scores are written as 2 000.
	spacedGroups evidence
	// commaGroupsGuessed is set if, in every row, 12,480 may be two columns.
	commaGroupsGuessed bool
	// headerLine is the number of the header's line, if it is above the rows.
	headerLine int

	// leadingDate is set if rows start with a date and a space, as in a log.
	leadingDate bool
	// rankPrefix is nil unless each row starts with its rank.
	rankPrefix *rankPrefix
	// columns is nil unless the rows have more than a name and a score.
	columns *columns
}

// learnLayout lets the rows that read only one way decide for the rest.
func learnLayout(text string) layout {
	if l, ok := learnPairs(text); ok {
		return l
	}
	var l layout
	rows, header := l.sample(text)
	l.cutPrefixes(rows)
	if !l.sepDeclared {
		l.sep, l.sepGuessed = commonSeparator(rows, header)
	}
	headings := split(header, l.sep)
	if l.rankPrefix != nil {
		headings = withoutRankHeading(header, l.sep)
	}
	l.spacedSep = commonSpacing(append(slices.Clip(rows), header), l.sep)
	l.scoreFirst = scoreComesFirst(rows, headings, l.sep)
	l.spacedGroups = spacedGroups(rows)
	l.learnColumns(rows, headings)
	return l
}

// cutPrefixes learns what the rows start with, and cuts it off them.
func (l *layout) cutPrefixes(rows []string) {
	// The first row decides, since those that the game adds have no date.
	if l.leadingDate = len(rows) > 0 && cutLeadingDate(rows[0]) != rows[0]; l.leadingDate {
		for i := range rows {
			rows[i] = cutLeadingDate(rows[i])
		}
	}
	l.rankPrefix = learnRankPrefix(rows)
	for i := range rows {
		_, rows[i] = l.rankPrefix.cut(rows[i])
	}
}

// sample returns the first lines that may be entries, and the header if any. It
// notes what only those lines as saved can show.
func (l *layout) sample(text string) (rows []string, header string) {
	l.sep = comma
	lines := scanner{rest: text}
	for current, ok := lines.next(); ok && len(rows) < sampleRows; current, ok = lines.next() {
		declared, isSepLine := declaredSeparator(current)
		switch {
		case isSepLine:
			l.sep, l.sepDeclared = declared, true
			continue
		case isComment(current.text):
			continue
		case isHeader(current.text, l.sep):
			if header = current.text; len(rows) == 0 {
				l.headerLine = current.number
			}
		case len(rows) > 0 || !isTitle(current.text):
			rows = append(rows, current.text)
		}
		if len(rows) <= 1 {
			l.framed = isFramed(strings.TrimSpace(current.raw))
		}
	}
	return rows, header
}

// withoutRankHeading returns the headings of what is left once ranks are cut off.
func withoutRankHeading(header string, sep separator) []cell {
	headings := split(header, sep)
	if len(headings) > 2 && !isHeading(headings[0].text) {
		if sep.isSpaces() || rankHeading.MatchString(headings[0].text) {
			return split(header[headings[1].start:], sep)
		}
	}
	return headings
}

func scoreComesFirst(rows []string, headings []cell, sep separator) bool {
	var plain layout
	balance := 0
	for _, text := range rows {
		found, nameFirst := plain.readAs(text, sep, false)
		if _, isNumber := parseScore(found.Name); isNumber && found.guessed {
			nameFirst = false // as in "12,480,Ann"
		}
		_, scoreFirst := plain.readAs(text, sep, true)
		switch {
		case nameFirst && !scoreFirst:
			balance--
		case scoreFirst && !nameFirst:
			balance++
		}
	}
	return balance > 0 || balance == 0 && len(headings) > 0 && scoreHeading.MatchString(headings[0].text)
}

func spacedGroups(rows []string) evidence {
	found := unknown
	for _, text := range rows {
		words := split(text, space)
		for i, word := range words {
			switch {
			case word.quoted:
			case word.isZeroPadded() && i > 0 && words[i-1].isNumber:
				return used
			case word.isNumber && word.number >= 1000:
				found = unused
			}
		}
	}
	return found
}
