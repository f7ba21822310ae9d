package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	nameHeading  = regexp.MustCompile(`(?i)^(player|user|nick|first)? ?_?(name|player|user|nick|who)s?$|^(nom|nombre|nome|naam|joueur|jugador|spieler)$`)
	scoreHeading = regexp.MustCompile(`(?i)^(high|best|top|final|total)? ?[-_]?(score|point|pt|result|best)s?( *\(.*\))?$|^(punkte|puntos|punti|pontos|punten)$`)
	rankHeading  = regexp.MustCompile(`(?i)^(#|rank|place|pos|position|no|nr|platz|rang)\.?$`)
)

// header is a line that names the columns. They then hold for every row.
type header struct {
	columns
	line line
	sep  separator
	// hasBlank is set if a heading before the name's or the score's is empty, as when two tabs line the columns up.
	hasBlank bool
}

// headingsOf returns nil unless a line has a heading for the names and one for the scores.
func headingsOf(text string, declared separator) (separator, []string) {
	// "# Name Score" is a comment, unless the # is clearly a column of its own.
	if len(text) > MaxLineBytes || strings.HasPrefix(text, "# ") && !strings.HasPrefix(text, "# |") {
		return "", nil
	}
	for _, sep := range slices.Insert(slices.Clip(separators), len(separators)-1, declared, gap) {
		if sep == "" || !strings.Contains(text, string(sep)) || sep.cutsOffNumber(text) {
			continue
		}
		var headings []string
		for _, c := range split(text, sep) {
			last := len(headings) - 1
			if sep == space && last >= 0 && (nameHeading.MatchString(headings[last]+" "+c.text) || scoreHeading.MatchString(headings[last]+" "+c.text)) {
				headings[last] += " " + c.text // as in "Player Name"
			} else {
				headings = append(headings, c.text)
			}
		}
		if slices.ContainsFunc(headings, nameHeading.MatchString) && slices.ContainsFunc(headings, scoreHeading.MatchString) {
			return sep, headings
		}
	}
	return "", nil
}

// readHeader returns nil if two headings could be that of the names, or of the scores.
func readHeader(current line, declared separator) *header {
	sep, headings := headingsOf(current.text, declared)
	find := func(like *regexp.Regexp, plain string) int {
		if i := slices.IndexFunc(headings, func(text string) bool { return strings.EqualFold(text, plain) }); i >= 0 {
			return i
		}
		if i := slices.IndexFunc(headings, like.MatchString); !slices.ContainsFunc(headings[i+1:], like.MatchString) {
			return i
		}
		return none
	}
	found := columns{name: find(nameHeading, "name"), score: find(scoreHeading, "score"), rank: find(rankHeading, "rank"), count: len(headings)}
	if found.name == none || found.score == none {
		return nil
	}
	return &header{found, current, sep, slices.Contains(headings[:max(found.name, found.score)], "")}
}

func (l *layout) readByHeader(current line) (row, bool) {
	h, cells := l.header, l.cellsUnderHeader(current)
	last := max(h.name, h.score)
	if len(cells) <= last || len(cells) < h.count && h.hasBlank {
		return row{}, false
	}
	// Cells too many are taken for a last column, such as a note, that has the separator in it. If they
	// don't start with a word, an earlier column may have been cut instead, and have shifted the score.
	mayBeShifted := last > 2 || last == 2 && h.rank != 0
	if len(cells) > h.count && (last == h.count-1 || mayBeShifted && !cells[h.count-1].isWord()) {
		return row{}, false
	}
	return rowOf(cells[h.name], cells[h.score], h.sep)
}

// cellsUnderHeader puts back together the dates and the score that the separator has cut up.
// It returns nil if that can be done in two ways.
func (l *layout) cellsUnderHeader(current line) []cell {
	h, cells := l.header, split(current.text, l.header.sep)
	if h.sep.isSpaces() {
		return l.wordsUnderHeader(current)
	} else if len(cells) <= h.count {
		return cells
	}
	text, isPadded := l.dates.blotted(current.text), len(filled(cells[h.count:])) == 0
	cells = split(text, h.sep)
	for ; len(cells) > h.count && groupsIn(text, cells[h.score:h.score+2]) == 0; cells = joined(text, cells, h.score, h.score+1) {
		isUngrouped := l.ungroupedRow != 0 && l.ungroupedRow < current.number && cells[h.score+1].text[0] != '0'
		if before := h.score - 1; isPadded || isUngrouped || before >= 0 && before != h.rank && groupsIn(text, cells[before:]) == 0 {
			return nil
		}
	}
	if isPadded {
		return cells[:min(len(cells), h.count)]
	}
	return cells
}

// wordsUnderHeader makes the header's columns of a row's words. If there are too many, either
// the score is in groups, or a text has several words.
func (l *layout) wordsUnderHeader(current line) []cell {
	h, text := l.header, current.text
	fits := func(cells []cell) bool { return len(cells) == h.count && isScore(cells[h.score]) }
	cells := split(text, gap)
	if len(cells) == 1 {
		cells = split(text, space)
	}
	if fits(cells) {
		return cells
	}
	text = l.dates.blotted(text)
	words := split(text, space)
	grouped := l.joinGroups(line{text, current.number}, words, space)
	isGrouped := len(grouped) < len(words) && fits(grouped)
	for i := len(words) - 1; i > 0; i-- {
		goesOn := words[i].isWord() || words[i].isNumber() && !isScore(words[i]) && groupsIn(text, words[i:]) != 0
		if goesOn && words[i-1].isWord() && !words[i].quoted && !words[i-1].quoted && i-1 != h.rank && words[i].start == words[i-1].end+1 {
			words = joined(text, words, i-1, i)
		}
	}
	if fits(words) == isGrouped {
		return nil
	} else if isGrouped {
		return grouped
	}
	return words
}

// lacksOtherColumns reports a row that doesn't fit the header, but may be read without it: it is only a
// name and a score, as the first release added them, or spaces cut it and the rest are dates.
func (l *layout) lacksOtherColumns(text string) bool {
	words, others := split(l.dates.blotted(text), space), l.header.count-2
	return len(split(text, l.header.sep)) <= 2 ||
		l.header.sep.isSpaces() && (others == 0 || len(words) < others+2 || len(words) > others+2 && len(words)-len(withoutDates(words)) >= others)
}

// suggestHeader is a header that would make an unread line readable. It is empty if none would.
func (l *layout) suggestHeader(current line) string {
	text := l.dates.blotted(current.text)
	sep := cmp.Or(l.sep, firstSeparator(text), comma)
	if sep == space && gap.cutsOffNumber(text) {
		sep = gap
	}
	cells := split(text, sep)
	canHelp := l.header == nil && len(cells) > 2
	if at := groupsIn(text, cells); at != none && l.firstRow != 0 {
		cells = joined(text, cells, at, at+1)
	}
	// The first text and the highest number are only an example: the player knows better.
	name, score, highest := none, none, int64(-1)
	for i, c := range slices.Backward(cells) {
		if number, ok := parseScore(c.text); ok && number >= highest && !looseDate.MatchString(c.text) {
			score, highest = i, number
		} else if c.isWord() && !startsWithRank(c) {
			name = i
		}
	}
	if !canHelp || name == none || score == none || cells[name].hasSeparator() || isComment(text) {
		return ""
	}
	headings := slices.Repeat([]string{"Other"}, len(cells))
	headings[name], headings[score] = "Name", "Score"
	return strings.Join(headings, spacingIn(current.text, sep))
}
