package format

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"game2048/internal/plaintext"
)

var errTooMixed = errors.New(`its lines are too mixed to add to: write them as "name", score`)

// Append returns the file's content and then one more row, in the file's own shape.
func (s Sheet) Append(entry Entry) (string, error) {
	if len(s.Entries) >= MaxRows {
		return "", errTooManyRows
	}
	// The file's own shape comes first, and last the form that every table reads.
	own, rank := s.layout, int64(len(s.Entries)+1)
	if own.shape.count == 0 { // a new row must not imitate what can't be read
		own = layout{shape: nameFirst, spacedSep: string(plainComma)}
	}
	spellings := []string{own.spell(entry, rank, own.mustQuote(entry.Name)), own.spell(entry, rank, true), spellQuoted(entry)}
	return s.write(entry, len(s.Entries), spellings, s.document.withRow)
}

// Replace returns the file's content with another entry in the place of that at an index.
// No other line changes, nor any other cell.
func (s Sheet) Replace(index int, entry Entry) (string, error) {
	found, count := row{}, 0
	_, _, _ = s.layout.readAll(s.document.text, func(r row) { // Parse has read it before
		if count++; count == index+1 {
			found = r
		}
	})
	spellings := []string{found.with(entry, s.layout.mustQuote(entry.Name)), found.with(entry, true)}
	if found.sep == newline || len(filled(split(found.line.text, found.sep))) == 2 { // it has no other cell to lose
		spellings = append(spellings, spellQuoted(entry))
	}
	return s.write(entry, index, spellings, func(text string) string { return s.document.withRowAt(found.line, text) })
}

// with is a row's line with another entry in it. Its other cells stay.
func (r row) with(entry Entry, quote bool) string {
	text, score := r.line.text, r.line.text[r.score.start:r.score.end]
	if entry.Score != r.Score {
		score = strconv.FormatInt(entry.Score, 10)
	}
	if r.score.start < r.name.start {
		return text[:r.score.start] + score + text[r.score.end:r.name.start] + writeName(entry.Name, quote) + text[r.name.end:]
	}
	return text[:r.name.start] + writeName(entry.Name, quote) + text[r.name.end:r.score.start] + score + text[r.score.end:]
}

// write makes an entry the one at an index. It takes the first spelling with which the row
// reads back, and no other line reads differently.
func (s Sheet) write(entry Entry, index int, spellings []string, edit func(row string) string) (string, error) {
	for _, text := range spellings {
		content := edit(text)
		if len(content) > MaxBytes {
			return "", ErrTooLarge
		}
		if s.differsOnlyBy(entry, index, content) {
			return content, nil
		}
	}
	return "", errTooMixed
}

// differsOnlyBy reports whether some content reads as the sheet does, but for one entry.
func (s Sheet) differsOnlyBy(entry Entry, index int, content string) bool {
	doc, err := decode(content)
	count, isSame := 0, err == nil
	unread, _, err := learnLayout(doc.text).readAll(doc.text, func(r row) {
		isSame = isSame && (count == index && r.Entry == entry || count != index && count < len(s.Entries) && r.Entry == s.Entries[count])
		count++
	})
	return isSame && err == nil && count == max(len(s.Entries), index+1) && slices.Equal(unread, s.Unread)
}

func writeName(name string, quote bool) string {
	if name = plaintext.GuardFormulas(name); quote {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

func spellQuoted(entry Entry) string {
	return fmt.Sprint(writeName(entry.Name, true), ", ", entry.Score)
}

func (l *layout) mustQuote(name string) bool {
	mark := strings.Trim(l.spacedSep, " -")
	return strings.ContainsAny(name, `,;"`) || mark != "" && strings.Contains(name, mark)
}

func (l *layout) spell(entry Entry, rank int64, quote bool) string {
	cells := make([]string, l.shape.count)
	if strings.Trim(l.spacedSep, " -") == "" {
		cells = slices.Repeat([]string{placeholder}, l.shape.count)
	}
	if l.shape.rank != none {
		cells[l.shape.rank] = strconv.FormatInt(rank, 10)
	}
	cells[l.shape.name], cells[l.shape.score] = writeName(entry.Name, quote), strconv.FormatInt(entry.Score, 10)
	text := strings.Join(cells, l.spacedSep)
	if l.prefix != nil {
		text = l.prefix.write(l.prefix.lowest+rank-1) + text
	}
	return strings.Trim(text, " ")
}
