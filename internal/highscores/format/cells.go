package format

import (
	"cmp"
	"slices"
	"strings"
)

// separator is what stands between the cells of a row.
type separator string

const (
	comma separator = ","
	// plainComma is the separator of the game's own tables.
	plainComma separator = ", "
	space      separator = " "
	gap        separator = "  "
	newline    separator = "\n"
)

var separators = []separator{"\t", ";", "|", ":", "=", " - ", " – ", " — ", comma, space}

// hasDash reports a spaced hyphen, or a dash that a word processor has made of one.
func hasDash(text string) bool {
	return strings.Contains(text, " - ") || strings.Contains(text, " – ") || strings.Contains(text, " — ")
}

// isSpaces reports whether several in a row count as one separator, so that it can't show an empty cell.
func (s separator) isSpaces() bool { return s == space || s == gap }

// placeholder stands for an empty cell between spaces or dashes.
const placeholder = "--"

// cell is one field of a line.
type cell struct {
	// text is without quotes. start and end say where the cell is in its line.
	text       string
	start, end int
	quoted     bool
}

// isEmpty is also true of a cell that held only a date.
func (c cell) isEmpty() bool {
	return c.text == "" || c.text[0] == blot[0] && strings.Trim(c.text, blot+" ") == "" || !c.quoted && (c.text == placeholder || c.text == "-")
}

func (c cell) isNumber() bool { return isNumber(c.text) }

// isWord is false for 048, which is the end of a number.
func (c cell) isWord() bool {
	return !c.isEmpty() && !c.isNumber() && strings.ContainsFunc(c.text, isNotDigit)
}

// hasSeparator reports a cell that another separator would cut up. "Doe, Jane" is one name.
func (c cell) hasSeparator() bool {
	text := strings.ReplaceAll(c.text, string(plainComma), "")
	return c.isWord() && !c.quoted && (strings.ContainsAny(text, "\t;|:=,"+blot) || hasDash(text) ||
		strings.Contains(text, string(gap)) || comma.cutsOffNumber(c.text))
}

// filled leaves out the empty cells, in place.
func filled(cells []cell) []cell { return slices.DeleteFunc(cells, cell.isEmpty) }

// split cuts a line into cells. Where commas have a space after them, one without is part of a number.
// It is short enough to be inlined, so that most rows' cells stay on the stack.
func split(text string, sep separator) []cell { return splitInto(make([]cell, 0, 4), text, sep) }

func splitInto(buffer []cell, text string, sep separator) []cell {
	for text != "" && strings.IndexByte(",;\t ", text[len(text)-1]) >= 0 && text[len(text)-1:] != string(sep) {
		text = text[:len(text)-1] // a spreadsheet leaves empty cells at the end, perhaps by another separator
	}
	if sep == comma && strings.Contains(text, string(plainComma)) {
		cells := splitAt(buffer, text, plainComma)
		if !slices.ContainsFunc(cells, func(c cell) bool { return !c.quoted && strings.Contains(c.text, ",") && !c.isNumber() }) {
			return cells
		}
	}
	return splitAt(buffer, text, sep)
}

func splitAt(cells []cell, text string, sep separator) []cell {
	for at := 0; at <= len(text); {
		start := len(text) - len(strings.TrimLeft(text[at:], " "))
		inner, length := quoted(text[start:])
		after := text[start+length:]
		unspaced := strings.TrimLeft(after, " ")
		isQuoted := length > 0 && (unspaced == "" || strings.HasPrefix(after, string(sep)) || strings.HasPrefix(unspaced, string(sep)))
		c := cell{text: strings.TrimSpace(inner), start: start, end: start + length, quoted: true}
		if !isQuoted {
			inner, _, _ = strings.Cut(text[start:], string(sep))
			length = len(inner)
			c = cellAt(text, start, start+length)
		}
		if length > 0 || !sep.isSpaces() {
			cells = append(cells, c)
		}
		next := strings.Index(text[start+length:], string(sep))
		if next < 0 {
			break
		}
		at = start + length + next + len(sep)
	}
	return cells
}

// cellAt is a part of a line as a cell, less the date that may start it or follow its score.
func cellAt(text string, start, end int) cell {
	for start < end && text[start] <= ' ' {
		start++
	}
	inner := strings.TrimSpace(text[start:end])
	if strings.HasSuffix(inner, blot) && isNumber(strings.TrimRight(inner, blot+" ")) {
		inner = strings.TrimRight(inner, blot+" ")
	}
	return cell{text: inner, start: start, end: start + len(inner)}
}

var quotes = [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}}

// quoted reads the quotation that a text starts with. Its length is 0 if there is none.
func quoted(text string) (inner string, length int) {
	for _, marks := range quotes {
		rest, opens := strings.CutPrefix(text, marks[0])
		for closing := marks[1]; opens && strings.Contains(rest, closing); {
			if _, rest, _ = strings.Cut(rest, closing); !strings.HasPrefix(rest, closing) {
				length = len(text) - len(rest)
				return strings.ReplaceAll(text[len(marks[0]):length-len(closing)], closing+closing, closing), length
			}
			rest = rest[len(closing):] // a doubled mark is part of the text
		}
	}
	return "", 0
}

// joined makes one cell of cells[first] to cells[last].
func joined(text string, cells []cell, first, last int) []cell {
	return slices.Concat(cells[:first], []cell{cellAt(text, cells[first].start, cells[last].end)}, cells[last+1:])
}

// cutsOffNumber reports whether a separator parts a number from something else in a line.
func (s separator) cutsOffNumber(text string) bool {
	if !strings.Contains(text, string(s)) {
		return false
	}
	cells := filled(split(text, s))
	return len(cells) > 1 && slices.ContainsFunc(cells, cell.isNumber)
}

// onlySeparator is the one that cuts a number off a line and leaves no other in any cell.
// It is empty if no separator fits, or if two do, as in "Ann 12,480".
func onlySeparator(text string) separator {
	found := slices.DeleteFunc(slices.Clone(separators), func(sep separator) bool {
		return !sep.cutsOffNumber(text) || slices.ContainsFunc(split(text, sep), cell.hasSeparator) || sep == space && (hasDash(text) || strings.Contains(text, "\t"))
	})
	if len(found) != 1 || isNumber(text) {
		return ""
	}
	return found[0]
}

// firstSeparator is the first that cuts a number off a line. It is empty if none does.
func firstSeparator(text string) separator {
	return cmp.Or(slices.DeleteFunc(slices.Clone(separators), func(sep separator) bool { return !sep.cutsOffNumber(text) })...)
}
