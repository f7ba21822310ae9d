package highscores

import (
	"cmp"
	"slices"
	"strings"

	"game2048/internal/plaintext"
)

// reading is one way to understand a line.
type reading struct {
	Entry
	// guessed is set if another way is about as likely.
	guessed bool
}

// read understands a line: the file's own way if that works, else the ways
// that a hand may have typed it.
func (d dialect) read(line string) (reading, bool) {
	if !strings.ContainsFunc(line, isDigit) {
		return reading{}, false
	}
	if r, ok := d.readColumns(line); ok {
		return r, true
	}
	// A space or a comma may stand inside a name or a score, so those wait their turn.
	if d.sep != space && d.sep != comma {
		if r, ok := d.readAs(line, d.sep, d.scoreFirst); ok {
			return r, true
		}
	}
	separators := []separator{tab, semicolon, comma}
	if d.sep == space || d.sep == gap {
		separators = []separator{tab, semicolon, gap, space, comma}
	}
	for _, sep := range separators {
		if r, ok := d.readAs(line, sep, d.scoreFirst); ok {
			return r, true
		}
	}
	for _, sep := range separators {
		if r, ok := d.readAs(line, sep, !d.scoreFirst); ok {
			r.guessed = r.guessed || sep == space
			return r, true
		}
	}
	// Among separated rows, words that end in a number may be only a remark.
	r, ok := d.readAs(line, space, d.scoreFirst)
	return reading{Entry: r.Entry, guessed: true}, ok && !r.guessed
}

// readColumns reads a row that has the file's known columns.
func (d dialect) readColumns(line string) (reading, bool) {
	if d.columns == nil {
		return reading{}, false
	}
	cells := split(line, d.sep)
	if len(cells) > d.columns.count && d.sep == comma {
		cells = joinGroups(line, cells, 1)
	}
	name := slices.IndexFunc(cells, func(c cell) bool { return c.column == d.columns.name })
	score := slices.IndexFunc(cells, func(c cell) bool { return c.column == d.columns.score })
	if len(cells) > d.columns.count || name < 0 || score < 0 || !cells[score].isNumber {
		return reading{}, false
	}
	entry := Entry{Name: plaintext.Clean(cells[name].text), Score: cells[score].number}
	return reading{Entry: entry, guessed: d.columns.guessed && len(cells) > 2}, true
}

// readAs reads a line with one separator and one order.
func (d dialect) readAs(line string, sep separator, scoreFirst bool) (reading, bool) {
	if !strings.Contains(line, string(sep)) {
		return reading{}, false
	}
	cells := split(line, sep)
	if len(cells) > 2 {
		cells = slices.DeleteFunc(cells, cell.isDate)
	}
	cells, unsure := d.resolveGroups(line, cells, sep, scoreFirst)
	if len(cells) < 2 {
		return reading{}, false
	}
	score, name, extra := cells[0], cells[1:], []cell(nil)
	if !scoreFirst {
		last := len(cells) - 1
		for last > 1 && !cells[last].isNumber {
			last--
		}
		score, name, extra = cells[last], cells[:last], cells[last+1:]
	}
	if !score.isNumber || score.isPadded() && len(score.text) == 3 {
		return reading{}, false
	}
	text, ok := nameOf(line, name)
	if sep == space && !name[0].quoted { // as in "bob: 500" and "500 - bob"
		text = cmp.Or(strings.Trim(text, ":=|-– "), text)
	}
	// The second line of a quoted name that has a line break in it.
	unsure = unsure || !name[0].quoted && strings.HasSuffix(text, `"`) && strings.Count(text, `"`)%2 == 1
	switch {
	case sep == space:
		unsure = unsure || len(extra) > 0 || d.sepGuessed && spansEitherWay(line)
	case len(name) > 1:
		unsure = unsure || slices.ContainsFunc(name, func(c cell) bool { return c.isNumber })
	case sep == comma:
		unsure = unsure || d.padding != "" && numberSpansComma(line, scoreFirst)
	}
	return reading{Entry: Entry{Name: text, Score: score.number}, guessed: unsure}, ok
}

// resolveGroups decides whether cells such as 2 and 500 are one number.
func (d dialect) resolveGroups(line string, cells []cell, sep separator, scoreFirst bool) (resolved []cell, unsure bool) {
	if sep != comma && sep != space {
		return cells, false
	}
	keep := 1
	if scoreFirst {
		keep = 0
	}
	joined := joinGroups(line, cells, keep)
	if sep == comma || len(joined) == len(cells) || d.spacedGroups == used || slices.ContainsFunc(cells, cell.isPadded) {
		return joined, false
	}
	return cells, d.spacedGroups == unknown
}

// numberSpansComma reports a line such as "bob 12,480", where the comma may be
// part of the score.
func numberSpansComma(line string, scoreFirst bool) bool {
	words := strings.Fields(line)
	if len(words) < 2 {
		return false
	}
	word := words[len(words)-1]
	if scoreFirst {
		word = words[0]
	}
	_, isNumber := parseScore(word)
	return isNumber && strings.Contains(word, ",") && strings.Count(word, ",") == strings.Count(line, ",")
}

// nameOf puts back together a name that the separator cut up.
func nameOf(line string, cells []cell) (string, bool) {
	if len(cells) == 1 && cells[0].quoted {
		return plaintext.Clean(cells[0].text), true
	}
	name := strings.Trim(line[cells[0].start:cells[len(cells)-1].end], filler)
	if text, length, quoted := quotedCell(name, comma); quoted && length == len(name) {
		return plaintext.Clean(text), true
	}
	return plaintext.Clean(name), name != "" && !opensQuote(name)
}
