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

// Append returns the file's content with one more row, in the file's own shape.
// The order of s.Entries must not have been changed.
func (s Sheet) Append(entry Entry) (string, Row, error) {
	if len(s.Entries) >= MaxRows {
		return "", Row{}, errTooManyRows
	}
	return s.write(entry, len(s.Entries), s.lastRank+1, s.document.withLines)
}

// Rename returns the file's content with another name in a row.
func (s Sheet) Rename(old Row, name string) (string, Row, error) {
	var found row
	index, twins := 0, 0
	_, _ = s.layout.readAll(s.document.text, func(r row) { // Parse has read it before
		if r.Entry == old.Entry {
			if twins++; twins == old.Twins+1 {
				found = r
			}
		}
		if found.line == 0 {
			index++
		}
	})
	count := strings.Count(old.Text, "\n") + 1
	if found.line == 0 || s.document.lines(found.line, count) != old.Text {
		return "", Row{}, ErrEdited
	}
	return s.write(Entry{Name: name, Score: old.Score}, index, found.rank, func(lines []string) (document, error) {
		return s.document.replacing(found.line, count, lines)
	})
}

// write makes an entry the one at an index. It tries each way to spell the row, until it
// reads back and no other reads differently, and prefers a way that adds no guess.
func (s Sheet) write(entry Entry, index int, rank int64, edit func(lines []string) (document, error)) (string, Row, error) {
	want := slices.Concat(s.Entries[:index], []Entry{entry}, s.Entries[min(index+1, len(s.Entries)):])
	content, written := "", Row{Entry: entry}
	for _, other := range want[:index] {
		if other == entry {
			written.Twins++
		}
	}
	spellings := s.spellings(entry, rank)
	for i, lines := range spellings {
		edited, err := edit(lines)
		if err != nil || i == len(spellings)-1 && content != "" {
			continue
		}
		if len(edited.data) > MaxBytes {
			return "", Row{}, ErrTooLarge
		}
		report, ok := readsAs(edited, want)
		isClear := len(report.Guessed) <= len(s.Guessed)
		if ok && (isClear || content == "") {
			content, written.Text = edited.data, strings.Join(lines, "\n")
		}
		if ok && isClear {
			break
		}
	}
	if content == "" {
		return "", Row{}, errTooMixed
	}
	return content, written, nil
}

// spellings are the ways to write a row: in the file's own shape, and then in one that is
// read everywhere.
func (s Sheet) spellings(entry Entry, rank int64) [][]string {
	mustQuote := strings.ContainsAny(entry.Name, `,;"`) || strings.HasPrefix(entry.Name, "#") ||
		!s.layout.sep.isSpaces() && strings.Contains(entry.Name, string(s.layout.sep))
	plain := layout{sep: comma, spacedSep: ", "}
	return [][]string{s.layout.write(entry, rank, mustQuote), s.layout.write(entry, rank, true), plain.write(entry, 0, true)}
}

func readsAs(doc document, want []Entry) (Report, bool) {
	l := learnLayout(doc.text)
	count, same := 0, true
	report, err := l.readAll(doc.text, func(r row) {
		same = same && count < len(want) && r.Entry == want[count]
		count++
	})
	return report, err == nil && same && count == len(want)
}

// write returns the line or lines of a new row.
func (l *layout) write(entry Entry, rank int64, quote bool) []string {
	name, score := writeName(entry.Name, quote), strconv.FormatInt(entry.Score, 10)
	prefix := ""
	if l.rankPrefix != nil {
		prefix = l.rankPrefix.mark.write(rank) + l.rankPrefix.spacing
	}
	if l.twoLines {
		name = prefix + name
	}
	cells := []string{name, score}
	switch {
	case l.columns != nil:
		cells = l.writeColumns(name, score, rank)
	case l.scoreFirst:
		cells = []string{score, name}
	}
	if l.twoLines {
		return cells
	}
	text := prefix + strings.Join(cells, l.spacedSep)
	if l.framed {
		text = l.spacedSep + text + l.spacedSep
	}
	return []string{strings.Trim(text, " ")}
}

func (l *layout) writeColumns(name, score string, rank int64) []string {
	cells := make([]string, l.columns.count)
	if l.sep.isSpaces() || l.sep == dash {
		cells = slices.Repeat([]string{placeholder}, l.columns.count)
	}
	if l.columns.rank != noColumn {
		cells[l.columns.rank] = l.columns.rankMark.write(rank)
	}
	cells[l.columns.name], cells[l.columns.score] = name, score
	return cells
}
