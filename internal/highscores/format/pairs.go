package format

import (
	"iter"
	"slices"
	"strings"
)

// findPairs reports a table whose names and scores are on alternate lines, and pair off exactly.
// Titles may stand above a first name. Above a first score, one can't be told from a name.
func findPairs(text string, body []line) (layout, bool) {
	first := slices.IndexFunc(body, func(current line) bool { return isNumber(current.text) })
	if first < 0 {
		return layout{}, false
	}
	l := gameLayout
	l.shape = shape{separator: lineBreak, isScoreFirst: first == 0}
	l.firstLine = body[max(first-1, 0)].number
	var pairs []line
	for current := range paired(text, l.firstLine) {
		if current.number < l.firstLine || isGameForm(current.text) {
			continue
		}
		if !l.isPair(current.text) {
			return layout{}, false
		}
		if len(pairs) < sampleLines {
			pairs = append(pairs, current)
		}
	}
	// One number near some rows may be their sum, or the year of a title.
	mayBeRow := func(current line) bool { return hasNumberCell(current.text, separators...) }
	opening := body[:min(max(first, 2), len(body))]
	if len(pairs) <= 1 && (isYear(body[first].text) || slices.ContainsFunc(opening, mayBeRow)) {
		return layout{}, false
	}
	l.ranking = l.findRanking(pairs, countBreaks(text)/2+1)
	return l, true
}

// paired joins the lines of a text two by two, from a line's number on. A row in the game's form stays
// alone, and so does a line that such a row or the end of the text leaves without a partner.
func paired(text string, firstLine int) iter.Seq[line] {
	return func(yield func(line) bool) {
		var first line
		for current := range linesOf(text) {
			isHalf := current.number >= firstLine && !isGameForm(text[current.start:current.end])
			switch {
			case isHalf && first.text == "":
				first = current
				continue
			case isHalf:
				current = line{text: text[first.start:current.end], number: first.number, start: first.start, end: current.end}
			case first.text != "" && !yield(first):
				return
			}
			first = line{}
			if !yield(current) {
				return
			}
		}
		if first.text != "" {
			yield(first)
		}
	}
}

// isPair is false for two numbers, as a column of scores has no names.
func (s shape) isPair(text string) bool {
	if found := rankOf(text); found.style != "" {
		if _, ok := s.readPair(text[found.length:]); ok {
			return true
		}
	}
	r, ok := s.readPair(text)
	return ok && (r.name.isQuoted || !r.name.isNumber())
}

// readPair reads the first and the last line of a text. Any between them are skipped lines.
func (s shape) readPair(text string) (row, bool) {
	first, ending, _ := cutLine(text)
	name := lineBreak.cellAt(first, 0)
	score := lineBreak.cellAt(text, strings.LastIndexAny(text, "\r\n")+1)
	if s.isScoreFirst {
		name, score = score, name
	}
	if ending == "" {
		return row{}, false
	}
	return rowOf(name, score)
}
