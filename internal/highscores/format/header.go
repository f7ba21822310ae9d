package format

import (
	"slices"
	"strings"
)

// The headings, in lower case and without spaces. Each may follow one of its qualifiers, and end in "s".
var (
	nameHeadings    = strings.Fields("name player user nick who nom nombre nome naam joueur jugador spieler")
	nameQualifiers  = strings.Fields("player user nick first")
	scoreHeadings   = strings.Fields("score point pt result best punkte punto punti ponto punten")
	scoreQualifiers = strings.Fields("high best top final total")
	rankHeadings    = strings.Fields("# rank place position no. nr platz rang")
)

var headingFillers = strings.NewReplacer(" ", "", "_", "", "-", "")

func isHeading(text string, headings, qualifiers []string) bool {
	text, _, _ = strings.Cut(text, "(") // a unit may follow
	text = strings.TrimSuffix(headingFillers.Replace(strings.ToLower(text)), "s")
	return slices.ContainsFunc(headings, func(heading string) bool {
		qualifier, isFound := strings.CutSuffix(text, heading)
		return isFound && (qualifier == "" || slices.Contains(qualifiers, qualifier))
	})
}

func isNameHeading(text string) bool  { return isHeading(text, nameHeadings, nameQualifiers) }
func isScoreHeading(text string) bool { return isHeading(text, scoreHeadings, scoreQualifiers) }
func isKnownHeading(text string) bool { return isNameHeading(text) || isScoreHeading(text) }

// header is a line with a heading for the name and one for the score.
type header struct {
	line
	separator separator
	// name and score are the indexes of those columns. width is the number of columns up to the
	// last heading, and cellCount takes in the empty cells after it.
	name, score, width, cellCount int
	isRankFirst                   bool
	// kinds is what each column holds in the first row that fills them all. It is nil if none does.
	kinds []kind
	// highestRank is the table's number of lines, as no higher number can be a rank in it.
	highestRank int
}

// decides reports whether the header's columns hold for every row, which is rule 2.
func (h *header) decides() bool { return h.width > 2 }

func (h *header) shape() shape { return shape{separator: h.separator, isScoreFirst: h.score < h.name} }

// findHeader returns the first header, and the lines below it. Of two that have no row between them, the upper is a title.
func findHeader(lines []line) (found header, body []line) {
	body = lines
	for i, current := range lines {
		if h, ok := headerOf(current); ok {
			found, body = h, lines[i+1:]
		} else if found.text != "" && hasDigit(current.text) {
			break
		}
	}
	return found, body
}

func isHeader(text string) bool {
	_, is := headerOf(line{text: text})
	return is
}

func headerOf(current line) (header, bool) {
	for _, s := range separators {
		if !strings.Contains(current.text, string(s)) {
			continue
		}
		if hasNumberCell(current.text, s) {
			break // a line with a number in it is a row, however a later separator would cut it
		}
		headings := headingsOf(current.text, s)
		name := columnOf(headings, "name", isNameHeading)
		score := columnOf(headings, "score", isScoreHeading)
		if name < 0 || score < 0 {
			continue
		}
		if s == space && strings.HasSuffix(strings.ToLower(headings[score]), "scores") {
			continue // "Our player scores" is a title
		}
		h := header{line: current, separator: s, name: name, score: score, width: len(headings), cellCount: len(headings)}
		h.isRankFirst = isHeading(headings[0], rankHeadings, nil)
		for headings[h.width-1] == "" {
			h.width--
		}
		return h, true
	}
	return header{}, false
}

func headingsOf(text string, s separator) (headings []string) {
	for _, current := range s.cut(text) {
		last := len(headings) - 1
		if s == space && last >= 0 && isKnownHeading(headings[last]+current.text) {
			headings[last] += current.text // as in "Player Name"
		} else {
			headings = append(headings, current.text)
		}
	}
	return headings
}

// columnOf is the column with the usual heading, or else the only one whose heading fits, or else -1.
func columnOf(headings []string, usual string, fits func(string) bool) int {
	if column := slices.IndexFunc(headings, func(text string) bool { return strings.EqualFold(text, usual) }); column >= 0 {
		return column
	}
	column := slices.IndexFunc(headings, fits)
	if slices.ContainsFunc(headings[column+1:], fits) {
		return -1
	}
	return column
}

// read takes a line that has the header's separator and as many cells.
func (h *header) read(text string) (row, bool) {
	s := h.separator
	if s == spacedComma && !strings.Contains(text, string(spacedComma)) {
		s = comma
	}
	cells := s.cut(text)
	if s.isSpaces() {
		return h.readSpaced(text, cells)
	}
	isFilled := func(c cell) bool { return c.text != "" }
	// An empty cell too many may show that a comma has cut a number, as in "Ann,12,480,".
	isShifted := len(cells) > h.cellCount && mayBeOneNumber(text, cells[h.score], cells[h.score+1])
	if len(cells) < h.width || slices.ContainsFunc(cells[h.width:], isFilled) || isShifted {
		return row{}, false
	}
	return rowOf(cells[h.name], cells[h.score])
}
