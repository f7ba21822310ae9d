// Package format reads a score table as people type and save it, and adds a row
// in the table's own shape. It knows nothing of disks.
//
// The first rows give the table's layout: what they share, be it a separator, a
// rank, a date or an extra column, is structure and not part of a name. Every
// row is then read by that layout. One that doesn't fit is read on its own, and
// is reported if it has no reading or more than one.
package format

import (
	"errors"
	"fmt"
	"strings"
)

const (
	// MaxBytes is the limit on the size of a table.
	MaxBytes = 16 << 20
	// MaxLineBytes is the limit on the length of a line.
	MaxLineBytes = 4 << 10

	// MaxRows is the limit on the entries of a table, each of which costs memory.
	MaxRows = 2_000_000

	// Enough line numbers to act on; a file of junk must not cost memory.
	maxReported = 100
)

// ErrTooLarge refuses a table that is, or would grow, over MaxBytes.
var ErrTooLarge = errors.New("a table is limited to 16 MB: remove some rows, or move it away")

var errTooManyRows = errors.New("a table is limited to 2 million rows: remove some, or move it away")

// Entry is a row of a table.
type Entry struct {
	Name  string
	Score int64
}

// Sheet is a table file, understood.
type Sheet struct {
	// Entries are in the order of the file.
	Entries []Entry
	Report

	document document
	layout   layout
	lastRank int64
}

// Report lists the first lines of a file that need a look, by their numbers.
type Report struct {
	// Unread lines gave no entry, and may be meant to.
	Unread []int
	// Guessed lines can be read in more than one way.
	Guessed []int
}

// Parse reads the content of a table file.
func Parse(content string) (Sheet, error) {
	doc, err := decode(content)
	if err != nil {
		return Sheet{}, err
	}
	s := Sheet{document: doc, layout: learnLayout(doc.text), Entries: make([]Entry, 0, likelyRows(doc.text))}
	s.Report, err = s.layout.readAll(doc.text, func(r row) {
		if len(s.Entries) <= MaxRows {
			s.Entries = append(s.Entries, r.Entry)
		}
		s.lastRank = max(s.lastRank, r.rank)
	})
	if len(s.Entries) > MaxRows {
		err = errTooManyRows
	}
	if err != nil {
		return Sheet{}, err
	}
	return s, nil
}

// likelyRows sizes the list of entries, since growing a long one doubles its memory.
func likelyRows(text string) int {
	const shortestRow = len("a,1\n")
	return 1 + min(max(strings.Count(text, "\n"), strings.Count(text, "\r")), len(text)/shortestRow, MaxRows)
}

// reader is one pass over a file's lines.
type reader struct {
	*layout
	Report
	found func(row)
	// begun is set once a header or an entry has ended the titles.
	begun bool
	sum   int64
}

// readAll passes each row of the text to found.
func (l *layout) readAll(text string, found func(row)) (Report, error) {
	r := reader{layout: l, found: found}
	lines := scanner{rest: text}
	for current, ok := lines.next(); ok; current, ok = lines.next() {
		if l.twoLines {
			if pair, ok := l.readPair(current, &lines); ok {
				r.accept(pair, current.number)
				continue
			}
		}
		r.readLine(current)
	}
	if lines.tooLong {
		return Report{}, fmt.Errorf("line %d is over the limit of 4 kB: shorten or remove it", lines.number)
	}
	return r.Report, nil
}

func (r *reader) readLine(current line) {
	if _, ok := declaredSeparator(current); ok {
		return
	}
	text := current.text
	found, ok := r.readRow(text)
	switch {
	case isComment(text):
		// A spreadsheet drops the quotes around a name such as "#1", and a list may
		// be numbered that way.
		if rest := strings.TrimLeft(text, "#"); ok && (leadingDigits(rest) > 0 || !found.guessed && !strings.HasPrefix(rest, " ")) {
			report(&r.Unread, current.number)
		}
	case !ok && len(r.Unread) < maxReported && isHeader(text, r.sep):
		r.begun = true
	case !r.begun && current.number <= sampleRows && isTitle(text):
		if r.mayBeEntry(current, ok && !found.guessed) {
			report(&r.Unread, current.number)
		}
	case !ok, r.isTotal(found.Entry) && !strings.Contains(text, `"`):
		report(&r.Unread, current.number)
	default:
		r.accept(found, current.number)
	}
}

// mayBeEntry reports a line that passes for a title, but may be a player's.
func (r *reader) mayBeEntry(title line, readsAsRow bool) bool {
	if titleWords.MatchString(title.text) {
		// As in "Highscore Harry 900".
		return readsAsRow && titleFiller.ReplaceAllString(titleWords.ReplaceAllString(title.text, ""), "") != ""
	}
	if title.number < r.headerLine {
		return false
	}
	// A name whose score is missing, as in "eve,".
	raw := strings.TrimRight(title.raw, " ")
	return r.twoLines && !isHeading(title.text) || strings.TrimRight(raw, emptyCells) != raw || strings.HasSuffix(raw, string(r.sep))
}

// isTotal reports the row that a spreadsheet adds to sum up those above it.
func (r *reader) isTotal(entry Entry) bool {
	return entry.Score == r.sum && (strings.EqualFold(entry.Name, "total") || strings.EqualFold(entry.Name, "sum"))
}

func (r *reader) accept(found row, lineNumber int) {
	found.line = lineNumber
	r.found(found)
	r.begun, r.sum = true, r.sum+found.Score
	if found.guessed {
		report(&r.Guessed, lineNumber)
	}
}

func report(list *[]int, lineNumber int) {
	if len(*list) < maxReported {
		*list = append(*list, lineNumber)
	}
}
