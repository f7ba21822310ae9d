package format

import (
	"strings"

	"game2048/internal/plaintext"
)

// row is what a line was read as.
type row struct {
	Entry
	line        line
	name, score cell
	sep         separator
}

// rowOf reports false unless one cell is a name and the other a score.
func rowOf(name, score cell, sep separator) (r row, ok bool) {
	r = row{name: name, score: score, sep: sep}
	r.Score, ok = parseScore(score.text)
	text := name.text
	if !name.quoted && text != "" {
		// A quotation that doesn't end, or began on another line, is a broken row.
		ok = ok && (strings.Count(text, `"`)%2 == 0 || text[0] != '"' && text[len(text)-1] != '"')
	}
	r.Name = plaintext.UnguardFormulas(plaintext.Clean(text))
	return r, ok && (name.quoted || !name.isEmpty()) && !strings.Contains(text, blot)
}

// readQuoted reads the one form that is the same row in every table: "name", score.
func readQuoted(text string) (row, bool) {
	if text[0] != '"' {
		return row{}, false
	}
	name, length := quoted(text)
	return readAfterName(text, cell{text: name, end: length, quoted: true})
}

func readAfterName(text string, name cell) (row, bool) {
	digits, ok := strings.CutPrefix(text[name.end:], string(plainComma))
	if !ok || strings.ContainsFunc(digits, isNotDigit) {
		return row{}, false
	}
	return rowOf(name, cellAt(text, len(text)-len(digits), len(text)), comma)
}

// readPlain reads a row as the game writes them, whose name may look like anything.
func (l *layout) readPlain(text string) (row, bool) {
	end := strings.IndexAny(text, ",;\"\t")
	if _, quotation := quoted(text); end < 0 || quotation == end {
		return row{}, false
	}
	r, ok := readAfterName(text, cellAt(text, 0, end))
	if ok && startsWithYear(r.score.text) && hasDigit(r.Name) { // not "Ann|120|Mar 1, 2024"
		undated := l.dates.blotted(text)
		ok = undated[end] == ',' || !hasDigit(undated)
	}
	return r, ok
}

// read understands a line as a row that the game wrote, else by the header, else by its form.
func (l *layout) read(current line) (r row, ok bool) {
	if r, ok = readQuoted(current.text); !ok {
		r, ok = l.readBare(line{l.prefix.without(current), current.number})
	}
	r.line = current
	return r, ok
}

func (l *layout) readBare(current line) (row, bool) {
	if strings.Contains(current.text, string(newline)) {
		cells := split(current.text, newline)
		return rowOf(cells[l.shape.name], cells[l.shape.score], newline)
	}
	plain, isPlain := l.readPlain(current.text)
	// It may be in the table's own shape after all: "64, 42" for a player called 42, or "Ann|64|try, 2".
	isOwn := l.spacedSep == string(plainComma) && l.shape.score < l.shape.name && plain.name.isNumber() ||
		isPlain && l.sep != "" && l.sep != space && l.sep.cutsOffNumber(plain.name.text)
	if isPlain && !isOwn {
		return plain, true
	}
	if l.header != nil {
		if r, ok := l.readByHeader(current); ok || !l.lacksOtherColumns(current.text) {
			return r, ok
		}
	}
	return l.readByForm(current)
}
