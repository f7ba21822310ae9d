package highscores

import (
	"regexp"
	"strconv"
	"strings"
)

// separator is what stands between the cells of a line.
type separator string

const (
	tab       separator = "\t"
	semicolon separator = ";"
	comma     separator = ","
	// gap is two spaces or more, as between aligned columns.
	gap   separator = "  "
	space separator = " "
)

// cell is one field of a line.
type cell struct {
	text       string
	start, end int
	column     int
	quoted     bool
	number     int64
	isNumber   bool
}

var quotePairs = [][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}}

// split returns the cells that aren't empty.
func split(line string, sep separator) []cell {
	cells := make([]cell, 0, strings.Count(line, string(sep))+1)
	for at, column := 0, 0; at < len(line); column++ {
		at = len(line) - len(strings.TrimLeft(line[at:], " "))
		text, length, quoted := quotedCell(line[at:], sep)
		if !quoted {
			text, _, _ = strings.Cut(line[at:], string(sep))
			length = len(text)
		}
		if text = strings.TrimSpace(text); text != "" || quoted {
			found := cell{text: text, start: at, end: at + length, column: column, quoted: quoted}
			found.number, found.isNumber = parseScore(text)
			cells = append(cells, found)
		}
		at += length + len(sep)
	}
	return cells
}

// quotedCell reads a cell only if its quotes enclose all of it.
func quotedCell(rest string, sep separator) (text string, length int, ok bool) {
	for _, pair := range quotePairs {
		opening, closing := pair[0], pair[1]
		if !strings.HasPrefix(rest, opening) {
			continue
		}
		for at := len(opening); ; at += len(closing) {
			i := strings.Index(rest[at:], closing)
			if i < 0 {
				return "", 0, false
			}
			at += i + len(closing)
			if strings.HasPrefix(rest[at:], closing) {
				continue
			}
			text = strings.ReplaceAll(rest[len(opening):at-len(closing)], closing+closing, closing)
			if !strings.HasPrefix(rest[at:], string(sep)) {
				at = len(rest) - len(strings.TrimLeft(rest[at:], " "))
			}
			return text, at, at == len(rest) || strings.HasPrefix(rest[at:], string(sep))
		}
	}
	return "", 0, false
}

// opensQuote reports whether a name starts a quotation that it doesn't end, as
// happens when a line is split inside a quoted name.
func opensQuote(name string) bool {
	return strings.HasPrefix(name, `"`) && strings.Count(name, `"`)%2 == 1
}

var (
	// A whole number, perhaps in groups of three, then a fraction of zero, a
	// unit or a remark.
	scorePattern = regexp.MustCompile(
		`^['+]?(\d+|[1-9]\d{0,2}(?:[,. '’]\d{3})+)(?:[.,]0{1,2}|\.0{4,})?(?: ?(?i:pts?\.?|points?))?(?: +#.*)?$`)
	datePattern = regexp.MustCompile(`^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b|^\d{1,2}:\d\d`)
)

func parseScore(text string) (int64, bool) {
	if text == "" || !isDigit(rune(text[0])) && text[0] != '\'' && text[0] != '+' {
		return 0, false
	}
	if !allDigits(text) {
		match := scorePattern.FindStringSubmatch(text)
		if match == nil {
			// Too many digits before the point for ".000" to be a group.
			whole, ok := strings.CutSuffix(text, ".000")
			if !ok || !allDigits(whole) {
				return 0, false
			}
			match = []string{text, whole}
		}
		text = strings.Join(strings.FieldsFunc(match[1], func(r rune) bool { return !isDigit(r) }), "")
	}
	score, err := strconv.ParseInt(text, 10, 64)
	return score, err == nil
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func allDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !isDigit(r) })
}

func (c cell) isDate() bool { return !c.quoted && !c.isNumber && datePattern.MatchString(c.text) }

// isPadded reports a number such as 000, which is a group and not a score.
func (c cell) isPadded() bool {
	return c.isNumber && len(c.text) >= 3 && c.text[0] == '0' && allDigits(c.text[:3])
}

// joinGroups makes one cell of a number that the separator has cut into groups
// of three, as in 12,480. It leaves the first keep cells alone, and always one
// cell for a name.
func joinGroups(line string, cells []cell, keep int) []cell {
	// Further from both ends than this, a number is part of a long name.
	const reach = 12
	for first := keep; first < len(cells)-1; first++ {
		if first >= reach {
			first = max(first, len(cells)-reach)
		}
		if !cells[first].isNumber || cells[first].quoted {
			continue
		}
		for last := min(len(cells)-1, first+maxGroups); last > first; last-- {
			if last-first+1 == len(cells) || !cells[last].isNumber {
				continue
			}
			joined := cells[first]
			joined.end = cells[last].end
			joined.text = strings.TrimSpace(line[joined.start:joined.end])
			if joined.number, joined.isNumber = parseScore(joined.text); joined.isNumber && joined.number >= 1000 {
				cells = append(append(cells[:first:first], joined), cells[last+1:]...)
				break
			}
		}
	}
	return cells
}

// maxGroups is how many groups of three can follow the first in an int64.
const maxGroups = 6
