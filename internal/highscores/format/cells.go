package format

import "strings"

// cell is one field of a line.
type cell struct {
	text       string
	start, end int
	column     int
	number     int64
	isNumber   bool
	isDate     bool
	quoted     bool
}

// usualCells is how many cells a row can have without using the heap.
const usualCells = 6

// placeholder fills an empty cell between spaces, which can't show one. A single
// dash would pass for a separator.
const placeholder = "--"

func (c cell) isPlaceholder() bool { return !c.quoted && (c.text == placeholder || c.text == "-") }

// split returns the cells that aren't empty.
func split(text string, sep separator) []cell { return appendCells(nil, text, sep) }

func appendCells(cells []cell, text string, sep separator) []cell {
	for at, column := 0, 0; at < len(text); column++ {
		for at < len(text) && text[at] == ' ' {
			at++
		}
		content, length, quoted := quotedCell(text[at:], sep)
		if !quoted {
			content, _, _ = strings.Cut(text[at:], string(sep))
			length = len(content)
		}
		if content = strings.TrimSpace(content); content != "" || quoted {
			number, isNumber := parseScore(content)
			cells = append(cells, cell{
				text: content, start: at, end: at + length, column: column,
				number: number, isNumber: isNumber, quoted: quoted,
			})
		}
		at += length + len(sep)
	}
	return cells
}

// quotedCell reads a cell only if its quotes enclose all of it.
func quotedCell(rest string, sep separator) (text string, length int, ok bool) {
	var opening, closing string
	switch {
	case strings.HasPrefix(rest, `"`), strings.HasPrefix(rest, "'"):
		opening, closing = rest[:1], rest[:1]
	case strings.HasPrefix(rest, "“"):
		opening, closing = "“", "”"
	default:
		return "", 0, false
	}
	for at := len(opening); ; at += len(closing) {
		i := strings.Index(rest[at:], closing)
		if i < 0 {
			return "", 0, false
		}
		at += i + len(closing)
		if strings.HasPrefix(rest[at:], closing) {
			continue
		}
		text = strings.ReplaceAll(rest[len(opening):at-len(closing)], closing+closing, closing)
		if !strings.HasPrefix(rest[at:], string(sep)) {
			at = len(rest) - len(strings.TrimLeft(rest[at:], " "))
		}
		return text, at, at == len(rest) || strings.HasPrefix(rest[at:], string(sep))
	}
}

// merge makes one cell of cells[first] to cells[last], in place, and moves the
// later ones to the columns that this frees.
func merge(text string, cells []cell, first, last int) []cell {
	joined := &cells[first]
	joined.end = cells[last].end
	joined.text = strings.TrimSpace(text[joined.start:joined.end])
	joined.number, joined.isNumber = parseScore(joined.text)
	freed := cells[last].column - joined.column
	cells = append(cells[:first+1], cells[last+1:]...)
	for i := first + 1; i < len(cells); i++ {
		cells[i].column -= freed
	}
	return cells
}

// joinWords makes one cell of each run of words, where spaces separate.
func joinWords(text string, cells []cell) []cell {
	isWord := func(c cell) bool {
		return !c.isNumber && !c.isDate && !c.quoted && !c.isPlaceholder() && !isLabel(c.text)
	}
	for first := 0; first < len(cells); first++ {
		last := first
		for last+1 < len(cells) && isWord(cells[last]) && isWord(cells[last+1]) {
			last++
		}
		if last > first {
			cells = merge(text, cells, first, last)
		}
	}
	return cells
}

// usedWidth is the number of columns up to the last cell that isn't empty.
func usedWidth(cells []cell) int {
	if len(cells) == 0 {
		return 0
	}
	return cells[len(cells)-1].column + 1
}

// fullWidth is the number of columns, with the empty ones at the end.
func fullWidth(text string, cells []cell, sep separator) int {
	if len(cells) == 0 {
		return 0
	}
	return usedWidth(cells) + strings.Count(text[cells[len(cells)-1].end:], string(sep))
}
