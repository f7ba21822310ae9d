// Package format reads a score table as people type and save it, and writes a row in the
// table's own shape. It knows nothing of disks.
//
// It has three rules. A header decides what each column holds (header.go). Without one, a row
// must have only one reading (form.go). A row as the game writes them is read in any table, and
// changes how no other is read (row.go). Any other line is reported by its number.
package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The limits on a table, on a line, and on the entries, each of which costs memory.
const (
	MaxBytes     = 16 << 20
	MaxLineBytes = 4 << 10
	MaxRows      = 2_000_000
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
	// Header is a line that would make the first of those readable, if a header can.
	Header string

	document document
	layout   layout
}

// Parse reads the content of a table file.
func Parse(content string) (Sheet, error) {
	doc, err := decode(content)
	if err != nil {
		return Sheet{}, err
	}
	s := Sheet{document: doc, layout: learnLayout(doc.text)}
	s.Entries = slices.Grow(s.Entries, min(strings.Count(doc.text, "\n"), MaxRows+1)) // growing by steps would double the memory
	s.Unread, s.Header, err = s.layout.readAll(doc.text, func(r row) {
		if len(s.Entries) <= MaxRows {
			s.Entries = append(s.Entries, r.Entry)
		}
	})
	if len(s.Entries) > MaxRows {
		return Sheet{}, errTooManyRows
	}
	return s, err
}

// readAll passes each row of a text to found, and returns the lines that it couldn't read,
// with a header that would make them readable.
func (l layout) readAll(text string, found func(row)) (unread []int, header string, err error) {
	const maxReported = 100 // enough to act on; a file of junk must not cost memory
	var sum int64
	begun := false // titles stand only above the header and the rows
	for current := range l.paired(linesOf(text)) {
		if len(current.text) > MaxLineBytes {
			return nil, "", fmt.Errorf("line %d is over the limit of 4 kB: shorten or remove it", current.number)
		}
		r, ok := l.read(current)
		switch {
		case isComment(current.text) && !isNumberedLikeARow(current.text), !ok && declaredSeparator(current.text) != "":
		case !ok && len(unread) < maxReported && isHeader(current.text, l.sep):
			if begun = true; l.header != nil && current.number > l.header.line.number && current.text != l.header.line.text {
				l.header = nil // another table follows, whose columns may differ
			}
		case !begun && (isTitle(current.text) || !ok && l.header != nil && current.number < l.header.line.number && !hasDigit(current.text)):
		case ok && !isComment(current.text) && !isTotal(r, sum):
			begun, sum = true, sum+r.Score
			found(r)
		case len(unread) < maxReported:
			if unread = append(unread, current.number); header == "" {
				header = l.suggestHeader(current)
			}
		}
	}
	return unread, header, nil
}
