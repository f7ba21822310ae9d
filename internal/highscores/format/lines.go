package format

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"
)

// emptyCells is what cells without content leave at the end of a line.
const emptyCells = ",; \t"

// line is a line of the file that isn't blank.
type line struct {
	// raw is the line as saved, and text is the line tidied.
	raw, text string
	number    int
	// quoted is set if text stood in quotes as a whole.
	quoted bool
}

// scanner walks the lines of a text. A copy of it can look ahead.
type scanner struct {
	rest   string
	number int
	// tooLong is set if the scanner stopped at a line over MaxLineBytes.
	tooLong bool
}

func (s *scanner) next() (line, bool) {
	for s.rest != "" {
		raw, _, rest := cutLine(s.rest)
		s.rest, s.number = rest, s.number+1
		if len(raw) > MaxLineBytes {
			s.rest, s.tooLong = "", true
			break
		}
		found := line{raw: raw, number: s.number}
		if strings.Count(raw, `"`)%2 == 1 {
			found.raw = s.joinQuotedLines(raw)
		}
		if found.text, found.quoted = tidy(found.raw); !isBlank(found.text) {
			return found, true
		}
	}
	return line{}, false
}

// cutLine cuts off the first line and its ending: LF, CRLF, CR or none.
func cutLine(text string) (first, ending, rest string) {
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' {
			next := i + 1
			if strings.HasPrefix(text[i:], "\r\n") {
				next++
			}
			return text[:i], text[i:next], text[next:]
		}
	}
	return text, "", ""
}

// joinQuotedLines makes one line of a quoted cell that has line breaks in it.
// A stray quote must not swallow rows, so it gives up at anything like one.
func (s *scanner) joinQuotedLines(first string) string {
	const maxBreaks = 4
	opening := strings.LastIndex(strings.ReplaceAll(first, `""`, "__"), `"`)
	before := strings.TrimRight(strings.TrimPrefix(first[:opening], byteOrderMark), " ")
	if strings.HasPrefix(first, "#") || before != "" && !strings.ContainsAny(before[len(before)-1:], ",;\t|:") {
		return first
	}
	joined, inside, rest := first, first[opening+1:], s.rest
	for breaks := 1; breaks <= maxBreaks && rest != "" && !isDelimitedRow(inside); breaks++ {
		inside, _, rest = cutLine(rest)
		if len(joined)+len(inside) >= MaxLineBytes || opensQuotedText(inside) {
			break
		}
		if inside != "" {
			joined += " " + inside
		}
		if strings.Count(inside, `"`)%2 == 1 {
			s.rest, s.number = rest, s.number+breaks
			return joined
		}
	}
	return first
}

// opensQuotedText reports a line whose first quote starts a cell of its own.
func opensQuotedText(text string) bool {
	return len(text) > 1 && text[0] == '"' && !strings.ContainsAny(text[1:2], `"|:`+emptyCells)
}

// tidy evens out what editors and keyboards vary: kinds of space, full-width
// digits in a score, and quotes or bars around a whole line.
func tidy(raw string) (text string, quoted bool) {
	if text = raw; strings.Contains(text, "\x1b") { // a semicolon inside an escape sequence is no separator
		text = ansi.Strip(text)
	}
	if !isPlainASCII(text) {
		text = strings.Map(plainSpace, text)
		if name := strings.TrimRight(text, "０１２３４５６７８９0123456789，；： "); !isPlainASCII(text[len(name):]) {
			text = name + width.Narrow.String(text[len(name):])
		}
	}
	text = strings.Trim(text, " ")
	if text == "" || isDigit(rune(text[len(text)-1])) {
		return text, false
	}
	if isFramed(text) {
		return strings.Trim(text[1:len(text)-1], " "), false
	}
	trimmed := strings.TrimRight(text, emptyCells)
	if inner, length, ok := quotedCell(trimmed, comma); ok && length == len(trimmed) {
		return strings.TrimSpace(inner), true
	}
	// Empty cells of another separator, from a spreadsheet in another language.
	for _, sep := range []string{",", ";", "\t"} {
		if !strings.Contains(trimmed, sep) {
			text = strings.TrimRight(text, sep+" ")
		}
	}
	return text, false
}

func isPlainASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' && text[i] != '\t' || text[i] > '~' {
			return false
		}
	}
	return true
}

func plainSpace(r rune) rune {
	switch {
	case r == '\uFEFF', r == '\x1a':
		return -1
	case r != '\t' && unicode.IsSpace(r):
		return ' '
	}
	return r
}

// isFramed reports a row of a Markdown table, as in "| Ann | 120 |".
func isFramed(text string) bool { return len(text) > 1 && text[0] == '|' && text[len(text)-1] == '|' }

// isBlank also takes a rule such as ----- or |---|:-:|.
func isBlank(text string) bool {
	return text == "" || !isDigit(rune(text[len(text)-1])) && strings.Trim(text, emptyCells+`-=_*"|:+`) == ""
}

var sepLine = regexp.MustCompile(`(?i)^\x{FEFF}? *"?sep=([^\pL\pN"])"?[,;\s]*$`)

// declaredSeparator reads the sep= line that some spreadsheets start with.
func declaredSeparator(current line) (separator, bool) {
	if !strings.EqualFold(current.text[:min(len(current.text), len("sep="))], "sep=") {
		return "", false
	}
	match := sepLine.FindStringSubmatch(current.raw)
	if match == nil {
		return "", false
	}
	return separator(match[1]), true
}
