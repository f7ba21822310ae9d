// Package format reads a score table as people type and save it, and writes a row in the
// table's own shape. It knows nothing of disks.
//
// A table has one shape, from a closed list, and three rules say which lines are rows:
//
//  1. The game's own form is a row in any table (row.go).
//  2. A header with three columns or more decides what the other rows look like (header.go).
//  3. Otherwise the table has the shape that most of its lines have (shape.go, pairs.go).
//
// Any other line is reported by its number, as a wrong row is worse than a notice.
package format

import (
	"errors"
	"fmt"
	"strings"
)

// The limits on a table, on a line, and on the entries, each of which costs memory.
const (
	MaxBytes     = 16 << 20
	MaxLineBytes = 4 << 10
	MaxRows      = 2_000_000
)

// maxUnread is enough lines to act on, and keeps a file of junk from costing memory.
const maxUnread = 100

// ErrTooLarge refuses a table that is, or would grow, over MaxBytes.
var ErrTooLarge = errors.New("a table is limited to 16 MB: remove some rows, or move it away")

// ErrTooManyRows refuses a table of more rows than can be shown.
var ErrTooManyRows = errors.New("a table is limited to 2 million rows: remove some, or move it away")

// LongLineError refuses a table that has a line of more than MaxLineBytes.
type LongLineError struct{ Line int }

func (e LongLineError) Error() string {
	return fmt.Sprintf("line %d is over the limit of 4 kB: shorten or remove it", e.Line)
}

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
}

// Parse reads the content of a table file.
func Parse(content string) (Sheet, error) {
	doc, err := decode(content)
	if err != nil {
		return Sheet{}, err
	}
	s := Sheet{document: doc, layout: layoutOf(doc.text)}
	// Growing by steps would double the memory.
	s.Entries = make([]Entry, 0, min(strings.Count(doc.text, "\n"), MaxRows)+1)
	s.Unread, err = s.layout.readAll(doc.text, func(r row) {
		if len(s.Entries) <= MaxRows { // one too many is kept, to show that the limit was passed
			s.Entries = append(s.Entries, r.Entry)
		}
	})
	if len(s.Entries) > MaxRows {
		return Sheet{}, ErrTooManyRows
	}
	return s, err
}

// readAll passes each row of a text to found, and returns the lines that get a notice.
func (l layout) readAll(text string, found func(row)) (unread []int, err error) {
	lines := linesOf(text)
	if l.separator == lineBreak {
		lines = paired(text, l.firstLine)
	}
	var sum int64
	hasRows := false
	for current := range lines {
		if len(current.text) > MaxLineBytes {
			return nil, LongLineError{Line: current.number}
		}
		r, isRow := l.read(current)
		isBelowHeader := l.header.text != "" && current.number > l.header.number
		switch {
		case isRow && !isTotal(r, sum):
			hasRows = true
			sum += r.Score
			found(r)
			continue
		case current.text == l.header.text:
			continue
		case isBelowHeader && l.header.decides() && isHeader(current.text):
			l = gameLayout // another table follows, whose columns may differ
		case !hasRows && !isBelowHeader && !hasDigit(current.text):
			continue // a title
		}
		// Any line that comes this far gets a notice, and so does the header of another table.
		if len(unread) < maxUnread {
			unread = append(unread, current.number)
		}
	}
	return unread, nil
}

// isTotal reports the row that a spreadsheet adds to sum up those above it.
func isTotal(r row, sum int64) bool {
	return r.Score == sum && !r.name.isQuoted && (strings.EqualFold(r.Name, "total") || strings.EqualFold(r.Name, "sum"))
}
