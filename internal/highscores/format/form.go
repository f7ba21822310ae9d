package format

import (
	"slices"
	"strings"
)

// lowestScore is what the first merge gives. Between spaces, a smaller number is part of a name.
const lowestScore = 4

// readByForm reads a line without a header's help. Ranks, dates and times are known by their
// form, and what is left must be one name and one score.
func (l *layout) readByForm(current line) (row, bool) {
	undated := line{l.dates.blotted(current.text), current.number}
	if l.sep != "" {
		// What looks like a date may be a name and a score, as in "Player 1:20" or "May 2 2000".
		for _, attempt := range []line{undated, current} {
			if r, ok := l.readCut(attempt, l.sep); ok && (l.isDeclared || r.name.quoted || !comma.cutsOffNumber(r.name.text)) {
				return r, true
			}
		}
	}
	// A line of another shape than the table's is read if it has one reading. Any remark may end
	// in a number, so spaces count as a separator only where the first release added such rows: not in a table of commas, semicolons or tabs.
	sep := onlySeparator(undated.text)
	if sep == "" || sep == space && (l.sep == "" || strings.ContainsAny(string(l.sep), ",;\t")) {
		return row{}, false
	}
	return l.readCut(undated, sep)
}

func (l *layout) readCut(current line, sep separator) (row, bool) {
	if sep == space {
		return l.readSpaced(current)
	}
	cells := withoutDates(split(current.text, sep))
	if len(cells) == 3 && sep == comma {
		cells = l.joinGroups(current, cells, sep)
	}
	if len(cells) != 2 {
		return row{}, false
	}
	return l.pick(cells[0], cells[1], sep)
}

// pick finds which of two cells is the name.
func (l *layout) pick(name, score cell, sep separator) (row, bool) {
	if areNumbers := name.isNumber() && score.isNumber(); areNumbers && name.quoted == score.quoted && l.shape.count == 0 {
		return row{}, false // only the table's first row could say which is the name
	} else if !score.isNumber() || areNumbers && !name.quoted && (score.quoted || l.shape.score < l.shape.name) {
		name, score = score, name
	}
	return rowOf(name, score, sep)
}

// readSpaced reads a line that has only spaces between its cells. Wide gaps part its columns,
// if it has them. Else the score is at one end, and all the other words are the name.
func (l *layout) readSpaced(current line) (row, bool) {
	if gap.cutsOffNumber(current.text) {
		if r, ok := l.readCut(current, gap); ok && !r.name.hasSeparator() {
			return r, true
		}
	}
	words := l.joinGroups(current, withoutDates(split(current.text, space)), space)
	last := len(words) - 1
	if last == 1 && (l.firstRow > 0 || isScore(words[0]) || isScore(words[1])) && !words[0].hasSeparator() && !words[1].hasSeparator() {
		return l.pick(words[0], words[1], space)
	} else if last < 1 || isScore(words[0]) == isScore(words[last]) {
		return row{}, false
	}
	score, name := words[last], words[:last]
	if isScore(words[0]) {
		score, name = words[0], words[1:]
	}
	// A number in a name may be another column, unless a row above shows that there is none.
	mayBeColumn := (l.firstRow == 0 || l.firstRow > current.number || l.shape.count > 2) && slices.ContainsFunc(name, isScore)
	whole := cellAt(current.text, name[0].start, name[len(name)-1].end)
	r, ok := rowOf(whole, score, space)
	return r, ok && !mayBeColumn && !whole.hasSeparator() && !startsWithRank(whole) && !strings.Contains(whole.text, `"`)
}

func startsWithRank(c cell) bool {
	rank, _, _ := cutRank(c.text + " 0")
	return rank > 0
}

func isScore(word cell) bool {
	score, ok := parseScore(word.text)
	return ok && score >= lowestScore && !word.quoted
}
