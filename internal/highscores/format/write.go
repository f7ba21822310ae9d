package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

var errTooMixed = errors.New(`its lines are too mixed to add to: write them as "name", score`)

// ErrEdited means that a row is no longer in the table as it was written.
var ErrEdited = errors.New("that row has been edited or removed since it was entered")

// Row is an entry as it was written, by which it can be found again.
type Row struct {
	Entry
	// Text is its line, or its two lines.
	Text string
	// Twins is the number of equal entries above it in the file.
	Twins int
}

// Append returns the file's content and then one more row, in the file's own shape.
func (s Sheet) Append(entry Entry) (string, Row, error) {
	if len(s.Entries) >= MaxRows {
		return "", Row{}, errTooManyRows
	}
	return s.write(entry, len(s.Entries), s.lastRank+1, s.document.withRow)
}

// Replace returns the file's content with another entry in a row, and no other byte changed.
func (s Sheet) Replace(old Row, entry Entry) (string, Row, error) {
	index := old.IndexIn(s.Entries)
	if index < 0 {
		return "", Row{}, ErrEdited
	}
	var found row
	count := 0
	_, _ = s.layout.readAll(s.document.text, func(r row) { // Parse has read it before
		if count++; count == index+1 {
			found = r
		}
	})
	if _, isThere := s.document.withRowAt(found.line, old.Text, ""); !isThere {
		return "", Row{}, ErrEdited
	}
	return s.write(entry, index, found.rank, func(text string) string {
		content, _ := s.document.withRowAt(found.line, old.Text, text)
		return content
	})
}

// IndexIn is where the row is among some entries, or -1.
func (r Row) IndexIn(entries []Entry) int {
	twins := 0
	for i, entry := range entries {
		if entry == r.Entry && twins == r.Twins {
			return i
		}
		if entry == r.Entry {
			twins++
		}
	}
	return -1
}

// write makes an entry the one at an index. It tries the file's own shape, then that with
// quotes, and then the form that every table reads, until the row reads back and no other
// line reads differently.
func (s Sheet) write(entry Entry, index int, rank int64, edit func(row string) string) (string, Row, error) {
	twins := 0
	for _, other := range s.Entries[:index] {
		if other == entry {
			twins++
		}
	}
	mustQuote := strings.ContainsAny(entry.Name, `,;"`) || !s.layout.sep.collapses() && strings.Contains(entry.Name, string(s.layout.sep))
	plain := layout{spacedSep: string(plainComma), columns: nameFirst}
	for _, text := range []string{s.layout.spell(entry, rank, mustQuote), s.layout.spell(entry, rank, true), plain.spell(entry, 0, true)} {
		content := edit(text)
		if len(content) > MaxBytes {
			return "", Row{}, ErrTooLarge
		}
		if s.differsOnlyBy(entry, index, content) {
			return content, Row{Entry: entry, Text: text, Twins: twins}, nil
		}
	}
	return "", Row{}, errTooMixed
}

// differsOnlyBy reports whether some content reads as the sheet does, but for one entry.
func (s Sheet) differsOnlyBy(entry Entry, index int, content string) bool {
	doc, err := decode(content)
	count, isSame := 0, err == nil
	unread, err := learnLayout(doc.text).readAll(doc.text, func(r row) {
		isSame = isSame && (count == index && r.Entry == entry || count != index && count < len(s.Entries) && r.Entry == s.Entries[count])
		count++
	})
	return isSame && err == nil && count == max(len(s.Entries), index+1) && slices.Equal(unread, s.Unread)
}

func (l layout) spell(entry Entry, rank int64, quote bool) string {
	cells := make([]string, l.count)
	if l.sep.collapses() || l.sep == " - " {
		cells = slices.Repeat([]string{placeholder}, l.count)
	}
	if l.rank != none {
		cells[l.rank] = l.rankMark.write(rank)
	}
	cells[l.name], cells[l.score] = writeName(entry.Name, quote), strconv.FormatInt(entry.Score, 10)
	text := strings.Join(cells, l.spacedSep)
	if l.prefix != nil {
		text = l.prefix.mark.write(rank) + l.prefix.spacing + text
	}
	if l.framed {
		text = l.spacedSep + text + l.spacedSep
	}
	return strings.Trim(text, " ")
}
