package format

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\uFEFF"

var errNotText = errors.New("it is not a text file: save it as plain text or CSV, or move it away")

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

// document is a file's bytes and the text that they stand for.
type document struct {
	data     string
	text     string
	encoding encoding.Encoding
}

func decode(data string) (document, error) {
	doc := document{data: data, encoding: utf16Kind(data)}
	switch {
	case doc.encoding != nil:
		text, err := doc.encoding.NewDecoder().String(data)
		if err != nil || len(data)%2 != 0 {
			return document{}, errNotText
		}
		doc.text = text
	case utf8.ValidString(data):
		doc.text, doc.encoding = data, unicode.UTF8
	default:
		doc.text, doc.encoding = decodeLegacy(data)
	}
	if !isText(doc.text) {
		return document{}, errNotText
	}
	return doc, nil
}

// utf16Kind knows UTF-16 by its byte-order mark, or else by the zero byte that
// goes with each digit, separator and line end. It is nil for anything else.
func utf16Kind(data string) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 1024)]
	for i := range len(head) {
		if head[i] == 0 {
			zeros[i%2]++
		}
	}
	common := func(count, other int) bool { return count > max(len(head)/8, 1) && count > 4*other }
	switch {
	case strings.HasPrefix(data, "\xFF\xFE"):
		return utf16LE
	case strings.HasPrefix(data, "\xFE\xFF"):
		return utf16BE
	case common(zeros[1], zeros[0]):
		return utf16LE
	case common(zeros[0], zeros[1]):
		return utf16BE
	}
	return nil
}

// decodeLegacy reads Windows-1252. Lines that are good UTF-8 stay UTF-8, since
// two editors may have had a hand in one file.
func decodeLegacy(data string) (string, encoding.Encoding) {
	var text strings.Builder
	var kind encoding.Encoding = charmap.Windows1252
	text.Grow(len(data))
	for data != "" {
		var line, ending string
		line, ending, data = cutLine(data)
		if utf8.ValidString(line) {
			if utf8.RuneCountInString(line) < len(line) {
				kind = unicode.UTF8
			}
			text.WriteString(line)
		} else {
			for i := range len(line) {
				text.WriteRune(charmap.Windows1252.DecodeByte(line[i]))
			}
		}
		text.WriteString(ending)
	}
	return text.String(), kind
}

func isText(text string) bool {
	if strings.HasPrefix(text, "%PDF-") || strings.HasPrefix(text, `{\rtf`) || strings.ContainsRune(text, 0) {
		return false
	}
	// A few odd bytes are a name with an escape sequence; many are binary data.
	odd := 0
	for i := range len(text) {
		if text[i] < ' ' && !strings.ContainsRune("\a\b\t\n\v\f\r\x1a\x1b", rune(text[i])) {
			odd++
		}
	}
	return odd <= min(2+len(text)/25, len(text)/4)
}

// newline is the file's last line ending.
func (d document) newline() string {
	last := strings.LastIndexAny(d.text, "\r\n")
	switch {
	case strings.HasSuffix(d.text[:last+1], "\r\n"):
		return "\r\n"
	case last >= 0:
		return d.text[last : last+1]
	}
	return "\n"
}

// withLines returns the file with lines added.
func (d document) withLines(lines []string) (document, error) {
	added := strings.Join(lines, d.newline()) + d.newline()
	if unended := d.text[strings.LastIndexAny(d.text, "\r\n")+1:]; unended != "" && unended != byteOrderMark {
		added = d.newline() + added
	}
	return decode(d.data + d.encode(added))
}

// encode falls back on UTF-8 for a name that the file's encoding lacks, as each line is
// decoded by itself.
func (d document) encode(text string) string {
	if encoded, err := d.encoding.NewEncoder().String(text); err == nil && (d.encoding != charmap.Windows1252 || !utf8.ValidString(encoded)) {
		return encoded
	}
	return text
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

// lines is the text of some lines, with LF between them.
func (d document) lines(first, count int) string {
	start, end := span(d.text, first, count)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(d.text[start:end])
}

// replacing returns the file with other lines in the place of some.
func (d document) replacing(first, count int, lines []string) (document, error) {
	start, end := span(d.data, first, count)
	if d.encoding == utf16LE || d.encoding == utf16BE {
		start, end = span(d.text, first, count)
		start, end = len(d.encode(d.text[:start])), len(d.encode(d.text[:end]))
	}
	return decode(d.data[:start] + d.encode(strings.Join(lines, d.newline())) + d.data[end:])
}
