package format

import (
	"iter"
	"slices"
	"strings"
)

// learnPairs finds a table that gives a name and its score a line each. One end of it must be
// a name and the other a score, or each score could belong to either of its neighbours.
func learnPairs(lines []line, plainRows int) (columns, bool) {
	// What reads as a row may be one that a release added, or a name such as "Agent 47".
	others := slices.DeleteFunc(slices.Clone(lines), func(current line) bool {
		_, isRow := (layout{sep: space, dates: dateFinder{}}).readByForm(current)
		return isRow || !isNumber(current.text) && strings.TrimSpace(string(firstSeparator(current.text))) != ""
	})
	numbers := slices.DeleteFunc(slices.Clone(others), func(current line) bool { return !isNumber(current.text) })
	if len(numbers) <= max(len(lines)-len(others), min(plainRows, 1)) || isNumber(lines[0].text) == isNumber(others[len(others)-1].text) {
		return columns{}, false
	} else if isNumber(lines[0].text) {
		return scoreFirst, true
	}
	return nameFirst, true
}

// paired joins each name to its score, if they have a line each.
func (l layout) paired(lines iter.Seq[line]) iter.Seq[line] {
	if l.sep != newline {
		return lines
	}
	return func(yield func(line) bool) {
		var held line
		for current := range lines {
			if held.text != "" && l.isPair(held.text, current.text) {
				current, held = line{}, line{held.text + string(newline) + current.text, held.number}
			}
			if held.text != "" && !yield(held) {
				return
			}
			held = current
		}
		if held.text != "" {
			yield(held)
		}
	}
}

func (l layout) isPair(first, second string) bool {
	pair := []string{first, second}
	name := pair[l.shape.name]
	_, isRow := readQuoted(name)
	return slices.IndexFunc(pair, isNumber) == l.shape.score && !isNumber(name) && !isRow && !isComment(name) && !isPlainTitle(name)
}
