package format

import (
	"regexp"
	"slices"
	"strings"
)

// separator is what stands between the cells of a row.
type separator string

const (
	// plainComma is the separator of the game's own tables.
	plainComma separator = ", "
	comma      separator = ","
	gap        separator = "  "
	space      separator = " "
	newline    separator = "\n"
)

// separators are in the order of preference: those that are seldom part of a name come first.
var separators = []separator{"\t", ";", "|", ":", "=", " - ", plainComma, comma, gap, space}

// collapses reports whether a run of the separator is one, so that it can't show an empty cell.
func (s separator) collapses() bool { return s == space || s == gap }

// placeholder stands for an empty cell between spaces or dashes.
const placeholder = "--"

// cell is one field of a line.
type cell struct {
	// text is without quotes. start and end say where the cell is in its line.
	text       string
	start, end int
	quoted     bool
}

func (c cell) isEmpty() bool {
	return c.text == "" || !c.quoted && (c.text == placeholder || c.text == "-")
}

func (c cell) isNumber() bool {
	_, is := parseScore(c.text)
	return is
}

func split(text string, sep separator) []cell {
	cells := make([]cell, 0, 4)
	for at := 0; at <= len(text); {
		start := len(text) - len(strings.TrimLeft(text[at:], " "))
		inner, length := quoted(text[start:])
		after := text[start+length:]
		isQuoted := length > 0 && (strings.HasPrefix(after, string(sep)) || strings.HasPrefix(strings.TrimLeft(after, " ")+string(sep), string(sep)))
		if !isQuoted {
			inner, _, _ = strings.Cut(text[start:], string(sep))
			length = len(inner)
		}
		inner = strings.TrimSpace(inner)
		if inner != "" || !sep.collapses() {
			cells = append(cells, cell{text: inner, start: start, end: start + length, quoted: isQuoted})
		}
		next := strings.Index(text[start+length:], string(sep))
		if next < 0 {
			break
		}
		at = start + length + next + len(sep)
	}
	return cells
}

// quoted reads the quotation that a text starts with. Its length is 0 if there is none.
func quoted(text string) (inner string, length int) {
	for _, marks := range [...][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		rest, opens := strings.CutPrefix(text, marks[0])
		for closing := marks[1]; opens && strings.Contains(rest, closing); {
			_, rest, _ = strings.Cut(rest, closing)
			var doubled bool
			rest, doubled = strings.CutPrefix(rest, closing)
			if !doubled {
				length = len(text) - len(rest)
				return strings.ReplaceAll(text[len(marks[0]):length-len(closing)], closing+closing, closing), length
			}
		}
	}
	return "", 0
}

// join makes one cell of cells[first] to cells[last], in place.
func join(text string, cells []cell, first, last int) []cell {
	start, end := cells[first].start, cells[last].end
	return slices.Replace(cells, first, last+1, cell{text: strings.TrimSpace(text[start:end]), start: start, end: end})
}

// joinGroups makes one cell of a number that the separator has cut into groups of three, as
// in 12,480, if one starts at a cell. It joins no more than so many.
func joinGroups(text string, cells []cell, first, most int) []cell {
	const longest = 6 // so many groups can follow the first in an int64
	for last := min(first+min(most, longest), len(cells)-1); last > first; last-- {
		if score, ok := parseScore(text[cells[first].start:cells[last].end]); ok && score >= 1000 {
			return join(text, cells, first, last)
		}
	}
	return cells
}

// endsInGroups matches "Ann 12,480", whose comma may be part of the score, or before it.
var endsInGroups = regexp.MustCompile(`^[^,]* \d{1,3}(,\d{3})+$|^\d{1,3}(,\d{3})+ [^,]*$`)

// separatorOf is the first separator that cuts a number off a row, if any does.
func separatorOf(text string) separator {
	for _, sep := range separators {
		if !strings.Contains(text, string(sep)) || sep == comma && endsInGroups.MatchString(text) {
			continue
		}
		if cells := split(text, sep); len(cells) > 1 && slices.ContainsFunc(cells, cell.isNumber) {
			return sep
		}
	}
	return ""
}
