package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

var errTooMixed = errors.New(`its lines are too mixed to add to: write them as "name", score`)

// Append returns the file's content with one more row, in the file's own shape.
// It has checked that the row reads back, and that no other reads differently.
// The order of s.Entries must not have been changed.
func (s Sheet) Append(entry Entry) (string, error) {
	if len(s.Entries) >= MaxRows {
		return "", errTooManyRows
	}
	mustQuote := strings.ContainsAny(entry.Name, `,;"`) || strings.HasPrefix(entry.Name, "#") ||
		!s.layout.sep.isSpaces() && strings.Contains(entry.Name, string(s.layout.sep))
	rows := [][]string{s.layout.write(entry, s.lastRank+1, true)}
	if !mustQuote {
		rows = slices.Insert(rows, 0, s.layout.write(entry, s.lastRank+1, false))
	}
	content, err := s.withClearest(rows, entry)
	if errors.Is(err, errTooMixed) {
		// The file's own shape can't hold this name, but this one is read everywhere.
		plain := layout{sep: comma, spacedSep: ", "}
		return s.withClearest([][]string{plain.write(entry, 0, true)}, entry)
	}
	return content, err
}

// withClearest adds the first of rows that reads back as entry, and prefers one
// that adds no guess.
func (s Sheet) withClearest(rows [][]string, entry Entry) (string, error) {
	guessed := ""
	for _, lines := range rows {
		longer, err := s.document.withLines(lines)
		if err != nil {
			continue
		}
		if len(longer.data) > MaxBytes {
			return "", ErrTooLarge
		}
		switch report, ok := s.readsBack(longer, entry); {
		case ok && len(report.Guessed) <= len(s.Guessed):
			return longer.data, nil
		case ok && guessed == "":
			guessed = longer.data
		}
	}
	if guessed == "" {
		return "", errTooMixed
	}
	return guessed, nil
}

// readsBack reports whether longer reads as the sheet's entries and then added.
// It compares as it reads, so as not to hold a second list of entries.
func (s Sheet) readsBack(longer document, added Entry) (Report, bool) {
	l := learnLayout(longer.text)
	count, same := 0, true
	report, err := l.readAll(longer.text, func(r row) {
		want := added
		if count < len(s.Entries) {
			want = s.Entries[count]
		}
		count, same = count+1, same && r.Entry == want
	})
	return report, err == nil && same && count == len(s.Entries)+1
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
