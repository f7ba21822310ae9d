package highscores

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	maxFileBytes = 16 << 20
	maxLineBytes = 4 << 10

	// filler is what an empty cell leaves at the end of a line.
	filler = ",; \t"
	// Enough line numbers to act on; a file of junk must not cost memory.
	maxDoubts = 100
	// No title or header is longer.
	longestHeading = 300
)

var (
	sepLine    = regexp.MustCompile(`(?i)^"?sep=.?"?$`)
	titleWords = regexp.MustCompile(`(?i)high.?scores?\b|\bscores\b|leader.?board|hall of fame|refreshing game|^top \d+$`)
	// titleTrim is what goes with those words in a title that can be nothing else.
	titleTrim = regexp.MustCompile(`(?i)\b(my|our|the|of|for|table|best|top)\b|[^\pL]`)
)

// sheet is a table file, understood.
type sheet struct {
	document
	dialect dialect
	// table has its entries in the order of the file.
	table Table
	// begun is set once a header or an entry has ended the titles.
	begun bool
	sum   int64
}

func parse(data []byte) (sheet, error) {
	doc, err := decode(data)
	if err != nil {
		return sheet{}, err
	}
	s := sheet{document: doc, dialect: learnDialect(sample(doc.text))}
	number := 0
	for line := range lines(doc.text) {
		number++
		if len(line) > maxLineBytes {
			return sheet{}, fmt.Errorf("line %d is over the limit of 4 kB: shorten or remove it", number)
		}
		s.take(tidy(line), number)
	}
	return s, nil
}

// sample returns the first lines that may be entries, and the header if any.
func sample(text string) (rows []string, header string) {
	for line := range lines(text) {
		if len(rows) == sampleRows || len(line) > maxLineBytes {
			break
		}
		switch line = tidy(line); {
		case isBlank(line), isComment(line):
		case isHeader(line):
			header = line
		case len(rows) > 0 || !isTitle(line):
			rows = append(rows, line)
		}
	}
	return rows, header
}

func (s *sheet) take(line string, number int) {
	if isBlank(line) {
		return
	}
	doubt := func(list *[]int) {
		if len(*list) < maxDoubts {
			*list = append(*list, number)
		}
	}
	r, ok := s.dialect.read(line)
	switch {
	case isComment(line):
		// A spreadsheet drops the quotes around a name such as "#1".
		if ok && !r.guessed && !strings.HasPrefix(strings.TrimLeft(line, "#"), " ") {
			doubt(&s.table.Unread)
		}
	case !ok && len(s.table.Unread) < maxDoubts && isHeader(line):
		s.begun = true
	case !s.begun && number <= sampleRows && isTitle(line):
		// Where spaces separate, "Highscore Harry 900" may well be a player.
		if ok && !r.guessed && titleTrim.ReplaceAllString(titleWords.ReplaceAllString(line, ""), "") != "" {
			doubt(&s.table.Unread)
		}
	case !ok, s.isTotal(r.Entry) && !strings.Contains(line, `"`):
		doubt(&s.table.Unread)
	default:
		s.table.Entries = append(s.table.Entries, r.Entry)
		s.begun, s.sum = true, s.sum+r.Score
		if r.guessed {
			doubt(&s.table.Guessed)
		}
	}
}

// isTotal reports the row that a spreadsheet adds to sum up those above it.
func (s *sheet) isTotal(entry Entry) bool {
	return entry.Score == s.sum && (strings.EqualFold(entry.Name, "total") || strings.EqualFold(entry.Name, "sum"))
}

// tidy evens out what editors and keyboards vary: kinds of space, full-width
// digits in a score, and quotes around a whole line.
func tidy(line string) string {
	if line == "" {
		return ""
	}
	line = strings.Trim(strings.Map(func(r rune) rune {
		switch {
		case r == '\uFEFF', r == '\x1a':
			return -1
		case r != '\t' && unicode.IsSpace(r):
			return ' '
		}
		return r
	}, line), " ")
	if name := strings.TrimRight(line, "０１２３４５６７８９0123456789，； "); name != line {
		line = name + width.Narrow.String(line[len(name):])
	}
	trimmed := strings.TrimRight(line, filler)
	if text, length, quoted := quotedCell(trimmed, comma); quoted && length == len(trimmed) {
		return strings.TrimSpace(text)
	}
	// Empty cells of another separator, from a spreadsheet in another language.
	for _, sep := range ",;\t" {
		if !strings.ContainsRune(trimmed, sep) {
			line = strings.TrimRight(line, string(sep)+" ")
		}
	}
	return line
}

// isBlank also takes a rule such as ----- and a spreadsheet's sep= line.
func isBlank(line string) bool {
	return strings.Trim(line, filler+`-=_*"`) == "" || len(line) <= len(`"sep=;"`) && sepLine.MatchString(line)
}

func isComment(line string) bool { return strings.HasPrefix(line, "#") && !isHeader(line) }

func isHeader(line string) bool {
	if len(line) > longestHeading || strings.ContainsFunc(line, isDigit) || strings.HasPrefix(line, "# ") {
		return false
	}
	for _, sep := range strongestFirst {
		titles := split(line, sep)
		if slices.ContainsFunc(titles, func(c cell) bool { return scoreTitle.MatchString(c.text) }) &&
			slices.ContainsFunc(titles, func(c cell) bool { return nameTitle.MatchString(c.text) }) {
			return true
		}
	}
	return false
}

// isTitle judges a line above the first entry. A line with cells is a title
// only if it says so, since it may be an entry whose score is broken.
func isTitle(line string) bool {
	if len(line) > longestHeading {
		return false
	}
	if sep, isEntry := separatorOf(line); isEntry {
		return (sep == space || sep == gap) && !strings.Contains(line, `"`) && titleWords.MatchString(line)
	}
	return titleWords.MatchString(line) ||
		!strings.ContainsAny(strings.Trim(line, filler), ",;\t") && !strings.ContainsFunc(line, isDigit)
}

// withEntry returns the file with one more row, having checked that the row
// reads back and that it changes the meaning of no other.
func (s sheet) withEntry(entry Entry) ([]byte, error) {
	want := append(slices.Clip(s.table.Entries), entry)
	mustQuote := strings.ContainsAny(entry.Name, `,;"`) || strings.HasPrefix(entry.Name, "#")
	for _, quote := range []bool{mustQuote, true} {
		data := s.withLine(s.dialect.write(entry, quote))
		if len(data) > maxFileBytes {
			return nil, errTooLarge
		}
		again, err := parse(data)
		if err == nil && slices.Equal(again.table.Entries, want) && (quote || len(again.table.Guessed) <= len(s.table.Guessed)) {
			return data, nil
		}
	}
	return nil, errors.New(`its lines are too mixed to add to: write them as "name", score`)
}
