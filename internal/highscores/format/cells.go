package format

import (
	"slices"
	"strings"
)

// separator is what stands between the cells of a row.
type separator string

const (
	tab         separator = "\t"
	semicolon   separator = ";"
	spacedComma separator = ", "
	comma       separator = ","
	colon       separator = ":"
	gap         separator = "  "
	space       separator = " "
	lineBreak   separator = "\n"
)

// separators starts with those least likely in a name or a remark, as the earlier wins a tie.
var separators = []separator{tab, semicolon, "|", spacedComma, comma, " - ", " – ", " — ", colon, "=", gap, space}

// isSpaces reports whether several in a row count as one separator, so that it can't show an empty cell.
func (s separator) isSpaces() bool { return s == space || s == gap }

// spacedAsIn is the separator with the spaces that a line has around it.
func (s separator) spacedAsIn(text string) string {
	if s.isSpaces() || s == comma {
		return string(s)
	}
	for _, spaced := range []string{" " + string(s) + " ", string(s) + " "} {
		if strings.Contains(text, spaced) {
			return spaced
		}
	}
	return string(s)
}

// placeholder stands for an empty cell between spaces or dashes.
const placeholder = "--"

// cell is one field of a line.
type cell struct {
	// text is without quotes. start and end say where the cell is in its line, with them.
	text       string
	start, end int
	isQuoted   bool
}

func (c cell) isEmpty() bool  { return c.text == "" || c.text == placeholder && !c.isQuoted }
func (c cell) isNumber() bool { return isNumber(c.text) }

// isSeparator reports a word that is the separator of another shape.
func (c cell) isSeparator() bool {
	return !c.isQuoted && !c.isEmpty() && strings.Trim(c.text, "-–—|:=") == ""
}

// spansColumns reports a cell that holds a tab or a semicolon, which only a quoted one may.
func (c cell) spansColumns() bool {
	return !c.isQuoted && (strings.Contains(c.text, string(tab)) || strings.Contains(c.text, string(semicolon)))
}

// cut splits a line into cells. It is short enough to be inlined, so that most rows' cells stay on the stack.
func (s separator) cut(text string) []cell { return s.appendCells(make([]cell, 0, 8), text) }

func (s separator) appendCells(cells []cell, text string) []cell {
	// Tidying has trimmed the space after the comma of an empty last cell.
	if s == spacedComma && strings.HasSuffix(text, ",") {
		return append(s.appendWritten(cells, strings.TrimSuffix(text, ",")), cell{start: len(text), end: len(text)})
	}
	return s.appendWritten(cells, text)
}

func (s separator) appendWritten(cells []cell, text string) []cell {
	for at := 0; ; {
		current := s.cellAt(text, at)
		if current.end > current.start || !s.isSpaces() {
			cells = append(cells, current)
		}
		next := strings.Index(text[current.end:], string(s))
		if next < 0 {
			return cells
		}
		at = current.end + next + len(s)
	}
}

// cellAt reads the cell that starts at a place in a line, or after the spaces there.
func (s separator) cellAt(text string, start int) cell {
	for start < len(text) && text[start] == ' ' {
		start++
	}
	inner, length := quotation(text[start:])
	if length > 0 {
		after := text[start+length:]
		unspaced := strings.TrimLeft(after, " ")
		if unspaced == "" || strings.HasPrefix(after, string(s)) || strings.HasPrefix(unspaced, string(s)) {
			return cell{text: strings.TrimSpace(inner), start: start, end: start + length, isQuoted: true}
		}
	}
	inner, _, _ = strings.Cut(text[start:], string(s))
	return cell{text: strings.TrimSpace(inner), start: start, end: start + len(strings.TrimRight(inner, " "))}
}

// quotation reads the quotation that a text starts with. Its length is 0 if there is none.
func quotation(text string) (inner string, length int) {
	var closing string
	switch {
	case strings.HasPrefix(text, `"`), strings.HasPrefix(text, "'"):
		closing = text[:1]
	case strings.HasPrefix(text, "“"):
		closing = "”"
	default:
		return "", 0
	}
	for rest := text[len(closing):]; strings.Contains(rest, closing); {
		_, rest, _ = strings.Cut(rest, closing)
		if !strings.HasPrefix(rest, closing) {
			length = len(text) - len(rest)
			return strings.ReplaceAll(text[len(closing):length-len(closing)], closing+closing, closing), length
		}
		rest = rest[len(closing):] // a doubled mark is part of the text
	}
	return "", 0
}

// joined is one cell made of neighbours in a line.
func joined(text string, cells []cell) cell {
	if len(cells) == 1 {
		return cells[0]
	}
	start, end := cells[0].start, cells[len(cells)-1].end
	return cell{text: text[start:end], start: start, end: end}
}

// hasNumberCell reports whether one of some separators would cut a number off a text.
func hasNumberCell(text string, by ...separator) bool {
	return hasDigit(text) && slices.ContainsFunc(by, func(s separator) bool {
		return strings.Contains(text, string(s)) && slices.ContainsFunc(s.cut(text), cell.isNumber)
	})
}
