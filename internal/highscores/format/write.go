package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// ErrTooMixed refuses to add to a table that would not read back as it should.
var ErrTooMixed = errors.New(`its lines are too mixed to add to: write them as "name", score`)

// Append returns the file's content and then one more row, in the file's own shape.
func (s Sheet) Append(entry Entry) (string, error) {
	if len(s.Entries) >= MaxRows {
		return "", ErrTooManyRows
	}
	var spellings []string
	for _, name := range spellingsOf(entry.Name) {
		spellings = append(spellings, s.layout.spell(name, entry.Score))
	}
	return s.write(entry, len(s.Entries), append(spellings, spellGameForm(entry)), s.document.withRow)
}

// Replace returns the file's content with another entry in the place of that at an index.
// No other line changes, nor any other cell.
func (s Sheet) Replace(index int, entry Entry) (string, error) {
	old := s.rowAt(index)
	var spellings []string
	for _, name := range spellingsOf(entry.Name) {
		spellings = append(spellings, old.lineWith(name, entry.Score))
	}
	return s.write(entry, index, spellings, func(text string) string { return s.document.withRowAt(old.line, text) })
}

func (s Sheet) rowAt(index int) (found row) {
	count := 0
	_, _ = s.layout.readAll(s.document.text, func(r row) { // Parse has read it without an error
		if count == index {
			found = r
		}
		count++
	})
	return found
}

// lineWith is a row's line with another name and score. A score that stays keeps its spelling.
func (r row) lineWith(name string, score int64) string {
	text := r.line.text
	digits := text[r.score.start:r.score.end]
	if score != r.Score {
		digits = strconv.FormatInt(score, 10)
	}
	if r.score.start < r.name.start {
		return text[:r.score.start] + digits + text[r.score.end:r.name.start] + name + text[r.name.end:]
	}
	return text[:r.name.start] + name + text[r.name.end:r.score.start] + digits + text[r.score.end:]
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
	return "", ErrTooMixed
}

// differsOnlyBy reports whether some content reads as the sheet does, but for one entry.
func (s Sheet) differsOnlyBy(entry Entry, index int, content string) bool {
	doc, err := decode(content)
	if err != nil {
		return false
	}
	count := 0
	isSame := true
	unread, err := layoutOf(doc.text).readAll(doc.text, func(r row) {
		if count == index {
			isSame = isSame && r.Entry == entry
		} else {
			isSame = isSame && count < len(s.Entries) && r.Entry == s.Entries[count]
		}
		count++
	})
	return isSame && err == nil && count == max(len(s.Entries), index+1) && slices.Equal(unread, s.Unread)
}

// spellingsOf is a name without quotes and with them. One that a spreadsheet would cut up always has them.
func spellingsOf(name string) []string {
	if strings.ContainsAny(name, `,;"`) {
		return []string{quote(name)}
	}
	return []string{guardFormulas(name), quote(name)}
}

func quote(name string) string { return `"` + strings.ReplaceAll(guardFormulas(name), `"`, `""`) + `"` }

func spellGameForm(entry Entry) string { return gameLayout.spell(quote(entry.Name), entry.Score) }

// spell writes a row with the header's columns, or else in the shape's order. It imitates no rank, date or alternate line.
func (l layout) spell(name string, score int64) string {
	digits := strconv.FormatInt(score, 10)
	cells := []string{name, digits}
	switch {
	case l.header.decides():
		cells = make([]string, l.header.cellCount)
		hidesEmptyCells := strings.Trim(l.spacing, " -–—") == ""
		if hidesEmptyCells {
			cells = slices.Repeat([]string{placeholder}, len(cells))
		}
		cells[l.header.name], cells[l.header.score] = name, digits
	case l.isScoreFirst && l.separator != lineBreak:
		slices.Reverse(cells)
	}
	return strings.Trim(strings.Join(cells, l.spacing), " ")
}
