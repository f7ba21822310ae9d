package format

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The first rows are enough to learn from, and keep a long table linear.
const sampleRows = 500

// layout is how one file writes its rows.
type layout struct {
	sep separator
	// spacedSep is sep with the spaces that the file puts around it.
	spacedSep string
	columns
	// prefix is nil unless rows start with their rank, in the cell of the name.
	prefix *rankPrefix
	// dates is nil unless rows have some, and framed is set if rows start and end with a bar.
	dates  dateFinder
	framed bool
	// groups says whether a separator before three digits is part of a score.
	groups evidence
	// headerLine is the number of the header's line, if it is above the rows.
	headerLine int
}

// evidence is what a file's clear rows say about a habit.
type evidence int

const (
	unknown evidence = iota
	unused
	used
)

// sample is the first lines that may be rows, and what is said above them.
type sample struct {
	rows       []string
	header     string
	headerLine int
	declared   separator
}

// sampleOf leaves out the rows in the form that every table reads, so that adding one
// changes no layout.
func (l layout) sampleOf(text string) (s sample) {
	for current := range l.records(text) {
		_, isClear := readClear(current.text)
		switch declared := declaredSeparator(current.text); {
		case len(s.rows) == sampleRows || len(current.text) > MaxLineBytes:
			return s
		case declared != "":
			s.declared = declared
		case isHeader(current.text, s.declared):
			s.header = current.text
			if !slices.ContainsFunc(s.rows, func(row string) bool { return separatorOf(row) != "" }) {
				s.rows, s.headerLine = nil, current.number
			}
		case !isClear && !isComment(current.text) && !isPlainTitle(current.text):
			s.rows = append(s.rows, current.text)
		}
	}
	return s
}

// learnLayout lets the rows that read only one way decide for the rest.
func learnLayout(text string) layout {
	s := layout{}.sampleOf(text)
	if l, ok := learnPairs(s); ok {
		l.prefix = learnRankPrefix(slices.DeleteFunc(l.sampleOf(text).rows, func(row string) bool { return !hasDigit(row) }), false)
		return l
	}
	rows := slices.DeleteFunc(s.rows, func(row string) bool { return !hasDigit(row) })
	areOwn := s.declared == "" && mostly(rows, isOwnRow)
	l := layout{headerLine: s.headerLine, framed: isFramed(cmp.Or(append([]string{s.header}, rows...)...))}
	if !areOwn && slices.ContainsFunc(rows, func(row string) bool { return withoutDates(row) != row }) {
		l.dates = dateFinder{}
	}
	for i, row := range rows {
		rows[i] = l.bare(row)
	}
	l.prefix = learnRankPrefix(rows, areOwn)
	if l.prefix != nil {
		for i, row := range rows {
			_, _, rows[i] = cutPrefix(row)
		}
	}
	header := l.bare(s.header)
	l.sep = cmp.Or(s.declared, commonSeparator(rows), headerSeparator(header, ""), plainComma)
	if areOwn {
		l.sep = plainComma
	}
	l.spacedSep, l.groups = spacingOf(slices.DeleteFunc(append([]string{header}, rows...), func(row string) bool { return row == "" }), l.sep), groupsOf(rows, l.sep)
	l.columns = l.learnColumns(rows, header)
	return l
}

var ownRow = regexp.MustCompile(`^[^,]*, \d+$`)

// isOwnRow reports a row as the game writes them, whose name may look like anything.
func isOwnRow(text string) bool {
	undated := withoutDates(text)
	return ownRow.MatchString(undated) || ownRow.MatchString(text) && !hasDigit(undated)
}

func isFramed(text string) bool { return len(text) > 1 && text[0] == '|' && text[len(text)-1] == '|' }

// bare is a row without its frame, and without its dates unless it is nothing without them.
func (l layout) bare(text string) string {
	if l.framed && isFramed(text) {
		text = strings.Trim(text[1:len(text)-1], " ")
	}
	if l.dates == nil {
		return text
	}
	undated := l.dates.without(text)
	// In a log, as in "[2024-03-01] Ann: 120", the date is no cell of its own.
	if rest, isLog := strings.CutPrefix(undated, placeholder+" "); isLog && l.headerLine == 0 && strings.TrimLeft(rest, " -|:=") == rest {
		undated = rest
	}
	if !hasDigit(undated) || !strings.ContainsFunc(undated, unicode.IsLetter) {
		return text
	}
	return undated
}

// learnPairs finds a table that gives a name and its score a line each.
func learnPairs(s sample) (layout, bool) {
	isNumber := func(text string) bool { return cell{text: text}.isNumber() }
	var numbers, rows int
	for _, text := range s.rows {
		if isNumber(text) {
			numbers++
		} else if separatorOf(text) != "" {
			rows++
		}
	}
	l := layout{sep: newline, spacedSep: string(newline), columns: nameFirst}
	if numbers == 0 || numbers == len(s.rows) || s.header != "" {
		return l, false
	}
	if isNumber(s.rows[0]) && !isNumber(s.rows[len(s.rows)-1]) {
		l.columns = scoreFirst
	}
	// "Player 1" reads as a row too, so such a name needs more than one score to bear it out.
	return l, rows == 0 || numbers >= min(max(rows, 2), len(s.rows)-1) && (l.columns == nameFirst || rows < numbers)
}

// commonSeparator is that of most rows. It is empty if none shows one beyond doubt.
func commonSeparator(rows []string) separator {
	votes := map[separator]int{}
	for _, text := range rows {
		sep := separatorOf(text)
		// A row that spaces cut may be one of commas whose score is broken, or has no groups.
		isDoubtful := strings.Contains(text, string(plainComma)) || endsInGroups.MatchString(text) && !zeroGroup.MatchString(text)
		if sep != "" && (sep != space || !isDoubtful) {
			votes[sep]++
		}
	}
	// The narrower of each pair also reads the rows of the wider.
	for wide, narrow := range map[separator]separator{gap: space, plainComma: comma} {
		if votes[narrow] > 0 {
			votes[narrow], votes[wide] = votes[narrow]+votes[wide], 0
		}
	}
	if len(votes) == 0 {
		return ""
	}
	return slices.MaxFunc(slices.Collect(maps.Keys(votes)), func(a, b separator) int {
		return cmp.Or(cmp.Compare(votes[a], votes[b]), cmp.Compare(slices.Index(separators, b), slices.Index(separators, a)))
	})
}

// mostly reports whether something holds for half of the rows or more.
func mostly(rows []string, holds func(string) bool) bool {
	others := len(slices.DeleteFunc(slices.Clone(rows), holds))
	return others < len(rows) && 2*others <= len(rows)
}

func spacingOf(rows []string, sep separator) string {
	for _, spaced := range []string{" " + string(sep) + " ", string(sep) + " "} {
		if !sep.collapses() && mostly(rows, func(row string) bool { return strings.Contains(row, spaced) }) {
			return spaced
		}
	}
	return string(sep)
}

var (
	zeroGroup = regexp.MustCompile(`\d[ ,]0\d\d\b`)
	groups    = map[separator]*regexp.Regexp{comma: regexp.MustCompile(`\b\d{1,3},\d{3}\b`), space: regexp.MustCompile(`\b\d{1,3} \d{3}\b`)}
	ungrouped = regexp.MustCompile(`\d{4}|\d[.,]\d{3}`)
)

// groupsOf says whether "Ann,12,480" has one number or two, and likewise "Player 2 500".
func groupsOf(rows []string, sep separator) evidence {
	pattern := groups[sep]
	switch {
	case pattern == nil:
		return unused
	case slices.ContainsFunc(rows, func(row string) bool { return pattern.MatchString(row) && zeroGroup.MatchString(row) }):
		return used
	case slices.ContainsFunc(rows, func(row string) bool { return !pattern.MatchString(row) && ungrouped.MatchString(row) }):
		return unused
	case sep == comma && slices.ContainsFunc(rows, func(row string) bool { return !pattern.MatchString(row) }):
		return used
	}
	return unknown
}
