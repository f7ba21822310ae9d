package format

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

const byteOrderMark = "\uFEFF"

// line is a line that isn't blank, tidied. In a table that gives a name and its score a line
// each, it is both of those.
type line struct {
	text   string
	number int
}

// cutLine cuts off the first line and its ending: LF, CRLF, CR or none.
func cutLine(text string) (first, ending, rest string) {
	i := strings.IndexAny(text, "\r\n")
	switch {
	case i < 0:
		return text, "", ""
	case strings.HasPrefix(text[i:], "\r\n"):
		return text[:i], "\r\n", text[i+2:]
	}
	return text[:i], text[i : i+1], text[i+1:]
}

// span is where some lines are in a text, counted from 1, less the last one's ending.
func span(text string, first, count int) (start, end int) {
	rest := strings.TrimPrefix(text, byteOrderMark)
	for number := 1; number < first+count; number++ {
		if number == first {
			start = len(text) - len(rest)
		}
		var ending string
		_, ending, rest = cutLine(rest)
		end = len(text) - len(rest) - len(ending)
	}
	return start, end
}

// linesOf leaves out blank lines, and rules such as ----- and |---|:-:|.
func linesOf(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			var raw string
			raw, _, rest = cutLine(rest)
			if tidied := tidy(raw); strings.Trim(tidied, ",; \t-=_*\"|:+`") != "" && !yield(line{tidied, number}) {
				return
			}
		}
	}
}

// tidy evens out what editors vary: kinds of space, and quotes around a whole row.
func tidy(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\t' || r > '~' && !unicode.IsLetter(r) }) {
		text = strings.Map(plainSpace, ansi.Strip(text)) // a semicolon in an escape sequence is no separator
	}
	text = strings.Trim(text, " ")
	// A spreadsheet that expected another separator has taken the row for one cell.
	whole := strings.TrimRight(text, ",;\t ")
	if inner, length := quoted(whole); length > 0 && length == len(whole) && !isNumber(inner) && strings.ContainsAny(string(firstSeparator(inner)), ",;\t") {
		return inner
	}
	return text
}

func plainSpace(r rune) rune {
	if r == '\uFEFF' || r == '\x1a' {
		return -1
	} else if r != '\t' && unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// learnPairs finds a table that gives a name and its score a line each. One end of it must be
// a name and the other a score, or each score could belong to either of its neighbours.
func learnPairs(lines []line, plainRows int) (columns, bool) {
	// What reads as a row may be one that a release added, or a name such as "Agent 47".
	others := slices.DeleteFunc(slices.Clone(lines), func(current line) bool {
		_, isRow := (&layout{sep: space, dates: dateFinder{}}).readByForm(current)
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
func (l *layout) paired(lines iter.Seq[line]) iter.Seq[line] {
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

func (l *layout) isPair(first, second string) bool {
	name, score := [2]string{first, second}[l.shape.name], [2]string{first, second}[l.shape.score]
	_, isRow := readQuoted(name)
	return isNumber(score) && !isNumber(name) && !isRow && !isComment(name) && !isPlainTitle(name)
}
