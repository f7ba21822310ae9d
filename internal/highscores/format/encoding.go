package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"game2048/internal/plaintext"
)

const byteOrderMark = "\uFEFF"

// ErrNotATable refuses a file that is not text.
var ErrNotATable = errors.New("it is not a text file of names and scores: " +
	"save it as plain UTF-8 text or CSV, or choose another file")

// document is a file's bytes and the text that they stand for, line for line.
type document struct {
	data, text string
	// encoding is that of a new row, and unit is how many bytes it has for a line break.
	encoding encoding.Encoding
	unit     int
}

func decode(data string) (document, error) {
	doc := document{data: data, text: plaintext.Decode(data), encoding: unicode.UTF8, unit: 1}
	switch {
	case strings.HasPrefix(data, "\xFF\xFE"):
		doc.encoding, doc.unit = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2
	case strings.HasPrefix(data, "\xFE\xFF"):
		doc.encoding, doc.unit = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2
	case !utf8.ValidString(doc.text):
		doc.text = decodeLegacy(doc.text)
		doc.encoding = charmap.Windows1252
	}
	if len(data)%doc.unit != 0 || isOtherKindOfFile(doc.text) {
		return document{}, ErrNotATable
	}
	return doc, nil
}

// decodeLegacy reads each line that is not UTF-8 as Windows-1252. It goes by the line, as
// two editors may have had a hand in one file.
func decodeLegacy(text string) string {
	var decoded strings.Builder
	for text != "" {
		var line, ending string
		line, ending, text = cutLine(text)
		if !utf8.ValidString(line) {
			line, _ = charmap.Windows1252.NewDecoder().String(line) // every byte has a meaning
		}
		decoded.WriteString(line + ending)
	}
	return decoded.String()
}

var startOfOtherFile = regexp.MustCompile(`(?i)^\s*(%PDF-|\{\\rtf|\{\s*"|<\?xml|<!doctype|<html)`)

func isOtherKindOfFile(text string) bool {
	// An escape sequence in a name is cleaned away, but no text has these.
	const binary = "\x00\x01\x02\x03\x04\x05\x06"
	start := strings.TrimSpace(text)
	if strings.ContainsAny(text, binary) || startOfOtherFile.MatchString(start[:min(len(start), 100)]) {
		return true
	}
	mayBeJSON := strings.HasPrefix(start, "[") || strings.HasPrefix(start, "{")
	return mayBeJSON && json.Valid([]byte(text))
}

func (d document) isUTF16() bool { return d.unit == 2 }

// encode falls back on UTF-8 for a name that Windows-1252 lacks, or that would pass for UTF-8.
func (d document) encode(text string) string {
	encoded, err := d.encoding.NewEncoder().String(text)
	if err != nil || !d.isUTF16() && utf8.ValidString(encoded) {
		return text
	}
	return encoded
}

// newline is the file's first line ending.
func (d document) newline() string {
	_, ending, _ := cutLine(d.text)
	return cmp.Or(ending, "\n")
}

// withRow returns the file's bytes and then a row's.
func (d document) withRow(row string) string {
	row += d.newline()
	if d.text != "" && !strings.ContainsAny(d.text[len(d.text)-1:], "\r\n") {
		row = d.newline() + row
	}
	return d.data + d.encode(row)
}

// withRowAt returns the file's bytes with a row in the place of a line. It encodes whole lines
// anew, as each line of a file may have its own encoding.
func (d document) withRowAt(old line, row string) string {
	count := countBreaks(d.text[old.start:old.end]) + 1
	start, end := spanOfLines(d.text, old.number, count)
	lines := d.text[start:old.start] + row + d.text[old.end:end]
	if d.isUTF16() {
		start = len(d.encode(byteOrderMark + d.text[:start]))
		end = len(d.encode(byteOrderMark + d.text[:end]))
	} else {
		unmarked := strings.TrimPrefix(d.data, byteOrderMark)
		start, end = spanOfLines(unmarked, old.number, count)
		start += len(d.data) - len(unmarked)
		end += len(d.data) - len(unmarked)
	}
	return d.data[:start] + d.encode(lines) + d.data[end:]
}

// spanOfLines is where some lines are in a text, counted from 1, less the last one's ending.
func spanOfLines(text string, first, count int) (start, end int) {
	rest := text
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
