package highscores

import (
	"slices"
	"strconv"
	"strings"
)

// evidence is what a file's clear lines say about a habit.
type evidence int

const (
	unknown evidence = iota
	unused
	used
)

// dialect is how one file writes its rows.
type dialect struct {
	sep separator
	// sepGuessed is set if no row shows the separator beyond doubt.
	sepGuessed bool
	// padding is the space after the separator, if the file has one.
	padding    string
	scoreFirst bool
	// spacedGroups is whether scores are written as 2 000.
	spacedGroups evidence
	// columns is set if the rows have more than a name and a score.
	columns *columns
}

// The first rows are enough to learn from, and keep a long table linear.
const sampleRows = 500

// learnDialect lets the rows that read only one way decide for the rest.
func learnDialect(rows []string, header string) dialect {
	var d dialect
	d.sep, d.sepGuessed = commonSeparator(rows, header)
	order := 0
	for _, row := range rows {
		_, nameFirst := d.readAs(row, d.sep, false)
		_, scoreFirst := d.readAs(row, d.sep, true)
		switch {
		case nameFirst && !scoreFirst:
			order--
		case scoreFirst && !nameFirst:
			order++
		}
	}
	titles := split(header, d.sep)
	d.scoreFirst = order > 0 || order == 0 && len(titles) > 0 && scoreTitle.MatchString(titles[0].text)
	d.padding = commonPadding(append(slices.Clip(rows), header), d.sep)
	d.spacedGroups = spacedGroups(rows)
	if d.sep != space {
		if d.columns = titledColumns(titles); d.columns == nil {
			d.columns = inferColumns(rows, d)
		}
	}
	return d
}

// strongestFirst orders separators by how seldom they stand inside a name.
var strongestFirst = []separator{tab, semicolon, comma, gap, space}

func commonSeparator(rows []string, header string) (common separator, guessed bool) {
	// A row outweighs the header, and either outweighs all the mere leanings.
	const byRow, byHeader, byLeaning = 1, 0.5, 0.1 / sampleRows
	votes := map[separator]float64{comma: byLeaning / 2} // for a file with nothing to go by
	for _, sep := range strongestFirst {
		if len(split(header, sep)) > 1 {
			votes[sep] += byHeader
			break
		}
	}
	for _, row := range rows {
		if spansEitherWay(row) {
			votes[space] += byLeaning
		} else if sep, ok := separatorOf(row); ok {
			votes[sep] += byRow
		}
	}
	common = strongestFirst[0]
	for _, sep := range strongestFirst {
		if votes[sep] > votes[common] {
			common = sep
		}
	}
	return common, votes[common] < byHeader
}

// spansEitherWay reports a row such as "Player 2,500", whose comma may be the
// separator or part of the score.
func spansEitherWay(row string) bool {
	return (numberSpansComma(row, false) || numberSpansComma(row, true)) && !strings.Contains(row, ",0")
}

func separatorOf(row string) (separator, bool) {
	for _, sep := range strongestFirst {
		for _, scoreFirst := range []bool{false, true} {
			if _, ok := (dialect{}).readAs(row, sep, scoreFirst); ok && !onlyInsideNumber(row, sep) {
				return sep, true
			}
		}
	}
	return "", false
}

// onlyInsideNumber reports a line such as "Smith, John 12,480", which seems to
// have cells only because its score has a comma.
func onlyInsideNumber(row string, sep separator) bool {
	if sep != comma {
		return false
	}
	words := split(row, space)
	if len(words) < 2 {
		return false
	}
	last := words[len(words)-1]
	return numberSpansComma(row, true) || last.isNumber && strings.Contains(last.text, ",") &&
		!strings.HasSuffix(words[len(words)-2].text, ",")
}

func commonPadding(rows []string, sep separator) string {
	if sep != comma && sep != semicolon {
		return ""
	}
	balance := 0
	for _, row := range rows {
		if strings.Contains(row, string(sep)+" ") {
			balance++
		} else if strings.Contains(row, string(sep)) {
			balance--
		}
	}
	if balance < 0 {
		return ""
	}
	return " "
}

func spacedGroups(rows []string) evidence {
	found := unknown
	for _, row := range rows {
		for _, word := range split(row, space) {
			switch {
			case word.isPadded():
				return used
			case word.isNumber && word.number >= 1000:
				found = unused
			}
		}
	}
	return found
}

// write returns an entry as a row of this file.
func (d dialect) write(entry Entry, quote bool) string {
	name := entry.Name
	if quote {
		name = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	score := strconv.FormatInt(entry.Score, 10)
	cells := []string{name, score}
	switch {
	case d.columns != nil && d.sep != gap: // spaces can't show an empty cell
		cells = make([]string, d.columns.count)
		cells[d.columns.name], cells[d.columns.score] = name, score
	case d.scoreFirst:
		cells = []string{score, name}
	}
	return strings.TrimRight(strings.Join(cells, string(d.sep)+d.padding), " ")
}
