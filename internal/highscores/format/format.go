// Package format reads a score table as people type and save it, and writes a row in the
// table's own shape. It knows nothing of disks.
//
// The first rows give the table's layout: its separator, and what each column holds. Every
// row is then read by that layout. It never guesses: a line with no reading, or with two,
// is reported by its number.
package format

import (
	"errors"
	"fmt"
	"slices"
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
	// Unread has the numbers of the first lines that gave no entry, and may be meant to.
	Unread []int

	document document
	layout   layout
	lastRank int64
}

// Parse reads the content of a table file.
func Parse(content string) (Sheet, error) {
	doc, err := decode(content)
	if err != nil {
		return Sheet{}, err
	}
	s := Sheet{document: doc, layout: learnLayout(doc.text)}
	s.Entries = slices.Grow(s.Entries, min(strings.Count(doc.text, "\n"), MaxRows+1)) // growing by steps would double the memory
	s.Unread, err = s.layout.readAll(doc.text, func(r row) {
		if len(s.Entries) <= MaxRows {
			s.Entries = append(s.Entries, r.Entry)
		}
		s.lastRank = max(s.lastRank, r.rank)
	})
	if len(s.Entries) > MaxRows {
		return Sheet{}, errTooManyRows
	}
	return s, err
}

// readAll passes each row of a text to found, and returns the lines that it couldn't read.
func (l layout) readAll(text string, found func(row)) (unread []int, err error) {
	var sum int64
	begun := false // titles stand only above the header and the rows
	for current := range l.records(text) {
		if len(current.text) > MaxLineBytes {
			return nil, fmt.Errorf("line %d is over the limit of 4 kB: shorten or remove it", current.number)
		}
		r, ok := l.read(current)
		switch {
		case isComment(current.text) && !isNumberedLikeARow(current.text), declaredSeparator(current.text) != "":
		case !ok && len(unread) < maxReported && isHeader(current.text, l.sep):
			begun = true
		case !begun && (isTitle(current.text) || !ok && current.number < l.headerLine):
		case ok && !isComment(current.text) && !isTotal(current.text, r.Entry, sum):
			r.line, begun, sum = current.number, true, sum+r.Score
			found(r)
		case len(unread) < maxReported:
			unread = append(unread, current.number)
		}
	}
	return unread, nil
}

// isTotal reports the row that a spreadsheet adds to sum up those above it.
func isTotal(text string, entry Entry, sum int64) bool {
	return entry.Score == sum && (strings.EqualFold(entry.Name, "total") || strings.EqualFold(entry.Name, "sum")) && !strings.Contains(text, `"`)
}
