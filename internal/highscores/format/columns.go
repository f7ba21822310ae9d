package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// none is the index of a column that a table doesn't have.
const none = -1

// columns says where things stand in a row.
type columns struct {
	name, score, rank, count int
	rankMark                 rankMark
	// doubtful is set if another column may as well hold the names or the scores. Only a row
	// with nothing in the others can then be read.
	doubtful bool
}

var (
	nameFirst  = columns{name: 0, score: 1, rank: none, count: 2}
	scoreFirst = columns{name: 1, score: 0, rank: none, count: 2}
)

// label is a word that describes a game or its day, and so is seldom a name.
var label = regexp.MustCompile(`(?i)^(easy|normal|medium|hard|beginner|expert|classic|won|win|lost|loss|yes|no|true|false|` + weekday + `|` + month + ` \d+)$`)

// learnColumns finds the columns by the header, or else by what the rows share.
func (l layout) learnColumns(rows []string, header string) columns {
	if headed, ok := l.headedColumns(header); ok {
		if headed.rank == 0 && len(rows) > 0 {
			_, headed.rankMark, _, _ = cutRank(rows[0])
		}
		return headed
	}
	table, widths := make([][]cell, len(rows)), map[int]int{}
	count := 2
	for i, text := range rows {
		table[i] = l.narrowest(text, l.sep)
		widths[len(table[i])]++
		if widths[len(table[i])] > widths[count] {
			count = len(table[i])
		}
	}
	// Spaces also stand inside names, so they make columns only if most rows have the same.
	if count > 2 && (l.sep != space || 2*widths[count] > len(rows) && len(rows) > 1) {
		found, ok := l.inferColumns(slices.DeleteFunc(slices.Clone(table), func(cells []cell) bool { return len(cells) != count }))
		if ok {
			return found
		}
	}
	balance := 0
	for _, cells := range table {
		cells = slices.DeleteFunc(cells, cell.isEmpty)
		if len(cells) > 1 && cells[0].isNumber() {
			balance++
		}
		if len(cells) > 1 && cells[len(cells)-1].isNumber() {
			balance--
		}
	}
	if balance > 0 {
		return scoreFirst
	}
	return nameFirst
}

// narrowest is a row's cells, with the groups of a number joined, and likewise the words of a name.
func (l layout) narrowest(text string, sep separator) []cell {
	cells := split(text, sep)
	isWord := func(c cell) bool { return kindOf(c) == nameCell && !c.quoted }
	for i := 0; i < len(cells)-1; i++ {
		if l.groups != unused && len(cells) > 2 {
			cells = joinGroups(text, cells, i, len(cells)-2)
		}
		for sep == space && i+1 < len(cells) && isWord(cells[i]) && isWord(cells[i+1]) {
			cells = join(text, cells, i, i+1)
		}
	}
	return cells
}

func (l layout) headedColumns(header string) (columns, bool) {
	headings := split(header, l.sep)
	if l.prefix != nil && len(headings) > 0 && rankHeading.MatchString(headings[0].text) {
		headings = headings[1:]
	}
	// The plain heading wins over those like it.
	find := func(like *regexp.Regexp, plain string) (column int, isSure bool) {
		if i := slices.IndexFunc(headings, func(c cell) bool { return strings.EqualFold(c.text, plain) }); i >= 0 {
			return i, true
		}
		matches := func(c cell) bool { return like.MatchString(c.text) }
		column = slices.IndexFunc(headings, matches)
		return column, !slices.ContainsFunc(headings[column+1:], matches)
	}
	name, _ := find(nameHeading, "name")
	score, isSure := find(scoreHeading, "score")
	rank, _ := find(rankHeading, "rank")
	return columns{name: name, score: score, rank: rank, count: len(headings), doubtful: !isSure}, name != none && score != none
}

type cellKind int

const (
	// otherCell is one that holds neither a name nor a score, such as a label or a fraction.
	otherCell cellKind = iota
	nameCell
	numberCell
)

func kindOf(c cell) cellKind {
	first, _ := utf8.DecodeRuneInString(c.text)
	switch {
	case c.isNumber():
		return numberCell
	case c.isEmpty(), label.MatchString(c.text), unicode.IsDigit(first) && !c.quoted:
		return otherCell
	}
	return nameCell
}

// profile sums up a column.
type profile struct {
	index int
	kind  cellKind
	// texts are the distinct ones, and ranks is set if they count up.
	texts   []string
	numbers []int64
	isRank  bool
}

func profileOf(table [][]cell, column int) profile {
	p := profile{index: column}
	var kinds [numberCell + 1]int
	var ranks []int64
	for _, cells := range table {
		if c := cells[column]; !c.isEmpty() {
			kinds[kindOf(c)]++
			p.texts = append(p.texts, c.text)
			if number, ok := parseScore(c.text); ok {
				p.numbers = append(p.numbers, number)
			}
			if rank, _, _, rest := cutRank(c.text); rest == "" {
				ranks = append(ranks, rank)
			}
		}
	}
	p.kind, p.isRank = cellKind(slices.Index(kinds[:], slices.Max(kinds[:]))), countUp(ranks, len(table))
	p.texts = slices.Compact(slices.Sorted(slices.Values(p.texts)))
	return p
}

// isDates reports a column of timestamps, or of one year.
func (p profile) isDates() bool {
	return isTimestamp(p.numbers[0]) || len(p.texts) == 1 && len(p.numbers) > 1 && p.numbers[0] > 2014 && p.numbers[0] < 2100 && p.numbers[0]%4 != 0
}

// inferColumns takes the first column of text for the names, and the one of numbers that
// are neither ranks nor dates for the scores.
func (l layout) inferColumns(table [][]cell) (columns, bool) {
	found := columns{rank: none, count: len(table[0])}
	var names, scores []profile
	for column := range found.count {
		switch p := profileOf(table, column); {
		case p.isRank && found.rank == none && (column == 0 || l.sep != space && len(table) > 1):
			found.rank = column
			_, found.rankMark, _, _ = cutRank(table[0][column].text)
		case p.kind == nameCell:
			names = append(names, p)
		case p.kind == numberCell && !p.isDates():
			scores = append(scores, p)
		}
	}
	// Between spaces, a second text or a small number is more of the name, as in "Player 1".
	if len(names) == 0 || len(scores) == 0 || l.sep == space && (len(names) > 1 || slices.Max(scores[0].numbers) < 10) {
		return found, false
	}
	found.name, found.score = names[0].index, scores[0].index
	mostVaried := slices.MaxFunc(names, func(a, b profile) int { return cmp.Compare(len(a.texts), len(b.texts)) })
	found.doubtful = len(scores) > 1 || mostVaried.index != found.name || l.sep == plainComma && len(names) > 1 && mayBeGivenNames(names[0], names[1])
	return found, true
}

// mayBeGivenNames reports rows such as "Doe, Jane, 900".
func mayBeGivenNames(first, second profile) bool {
	return second.index == first.index+1 && len(second.texts) >= len(first.texts) &&
		!slices.ContainsFunc(second.texts, func(text string) bool { return text == strings.ToLower(text) })
}
