package highscores

import (
	"bytes"
	"errors"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var errNotText = errors.New("it is not a text file: save it as plain text or CSV, or move it away")

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

// document is a file's bytes and the text that they stand for.
type document struct {
	data     []byte
	text     string
	encoding encoding.Encoding
}

func decode(data []byte) (document, error) {
	doc := document{data: data, encoding: utf16Kind(data)}
	switch {
	case doc.encoding != nil:
		text, err := doc.encoding.NewDecoder().Bytes(data)
		if err != nil || len(data)%2 != 0 {
			return document{}, errNotText
		}
		doc.text = string(text)
	case utf8.Valid(data):
		doc.text, doc.encoding = string(data), unicode.UTF8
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
func utf16Kind(data []byte) encoding.Encoding {
	var zeros [2]int
	head := data[:min(len(data), 1024)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	common := func(count, other int) bool { return count > max(len(head)/8, 1) && count > 4*other }
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return utf16LE
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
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
func decodeLegacy(data []byte) (string, encoding.Encoding) {
	var text strings.Builder
	var kind encoding.Encoding = charmap.Windows1252
	for line, ending := range lines(string(data)) {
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

// lines yields each line with its ending: LF, CRLF, CR, or none at the last.
func lines(text string) iter.Seq2[string, string] {
	return func(yield func(line, ending string) bool) {
		for rest := text; rest != ""; {
			end, next := len(rest), len(rest)
			if i := strings.IndexAny(rest, "\r\n"); i >= 0 {
				end, next = i, i+1
				if strings.HasPrefix(rest[i:], "\r\n") {
					next++
				}
			}
			if !yield(rest[:end], rest[end:next]) {
				return
			}
			rest = rest[next:]
		}
	}
}

// withLine returns the file's bytes with a line added in its own encoding and
// line ending. If the encoding can't hold the line, all of it becomes UTF-8.
func (d document) withLine(line string) []byte {
	newline, open := "\n", false
	for text, ending := range lines(d.text) {
		if open = ending == "" && text != "\uFEFF"; ending != "" {
			newline = ending
		}
	}
	added := line + newline
	if open {
		added = newline + added
	}
	if encoded, err := d.encoding.NewEncoder().Bytes([]byte(added)); err == nil {
		data := append(bytes.Clone(d.data), encoded...)
		if again, err := decode(data); err == nil && again.text == d.text+added {
			return data
		}
	}
	return []byte(d.text + added)
}
