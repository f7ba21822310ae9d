package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// noColumn is the index of a column that a table doesn't have.
const noColumn = -1

// columns says where things stand in a table of more than names and scores.
type columns struct {
	name, score, rank, count int
	rankMark                 rankMark
	// guessed is set if another column might hold the names or the scores.
	guessed bool
}

// learnColumns finds the columns by the header, or else by what the rows share.
func (l *layout) learnColumns(rows []string, headings []cell) {
	if l.columns = headedColumns(headings); l.columns != nil {
		l.columns.findRank(l.profileColumns(rows, l.columns.count))
		return
	}
	shape := l.measure(rows)
	l.commaGroupsGuessed = shape.groupsGuessed
	// In "1,576,Ann" and "2,410,Bo" the first numbers are more likely ranks.
	if shape.groupsGuessed && shape.width == 2 && countsUp(l.profileColumns(rows, 3)[0].ranks) {
		shape = tableShape{width: 3, wide: len(rows), uniform: true}
	}
	if shape.width < 3 || shape.wide <= shape.narrow {
		return
	}
	profiles := l.profileColumns(rows, shape.width)
	found := inferColumns(profiles)
	if found == nil || l.sep == space && !l.spacesMakeColumns(shape, profiles, found.name) {
		return
	}
	if l.spacedSep == ", " && mayBeSplitName(profiles, found.name, shape) {
		if !shape.uniform || shape.wide == 1 {
			return
		}
		found.guessed = true
	}
	found.guessed = found.guessed || shape.groupsGuessed
	found.findRank(profiles)
	l.columns = found
}

// spacesMakeColumns asks more of a table that spaces separate, since they also
// stand inside names and scores. The numbers in "Player 1" and "50 Cent" make no
// column.
func (l *layout) spacesMakeColumns(shape tableShape, profiles []profile, name int) bool {
	telling := 0
	for column, p := range profiles {
		kind := p.kind()
		if kind == numberColumn && column < name {
			return false
		}
		if kind == textColumn || kind == labelColumn || kind == numberColumn && !p.isSmall() {
			telling++
		}
	}
	return telling >= 3 && shape.wide >= 2 && shape.narrow == 0 && l.spacedGroups != used
}

// mayBeSplitName reports rows such as "Doe, Jane, 900", whose first comma may
// be part of the name.
func mayBeSplitName(profiles []profile, name int, shape tableShape) bool {
	if name+1 == len(profiles) || profiles[name+1].kind() != textColumn {
		return false
	}
	next := profiles[name+1]
	return shape.wide == 1 || next.capitalized == len(next.texts) && next.distinctTexts() == len(next.texts)
}

// headedColumns reads the columns from a header.
func headedColumns(headings []cell) *columns {
	name, _ := findHeading(headings, nameHeading, "name")
	score, sure := findHeading(headings, scoreHeading, "score")
	if name == noColumn || score == noColumn || len(headings) < 3 && headings[0].column == 0 {
		return nil
	}
	rank, _ := findHeading(headings, rankHeading, "rank")
	return &columns{name: name, score: score, rank: rank, count: usedWidth(headings), guessed: !sure}
}

// findHeading finds the column with the plain heading, else the last with one like it.
func findHeading(headings []cell, like *regexp.Regexp, plain string) (column int, sure bool) {
	column, found := noColumn, 0
	for _, heading := range headings {
		if strings.EqualFold(heading.text, plain) {
			return heading.column, true
		}
		if like.MatchString(heading.text) {
			column, found = heading.column, found+1
		}
	}
	return column, found == 1
}

// inferColumns takes the first column of text for the names.
func inferColumns(profiles []profile) *columns {
	byKind := map[columnKind][]int{}
	for column, p := range profiles {
		byKind[p.kind()] = append(byKind[p.kind()], column)
	}
	names, numbers := byKind[textColumn], byKind[numberColumn]
	if len(names) == 0 {
		names = byKind[labelColumn]
	}
	if len(names) == 0 || len(numbers) == 0 {
		return nil
	}
	score, rivalScores := scoreColumn(profiles, numbers)
	// A later column that varies more than the first may be the names.
	rivalNames := slices.ContainsFunc(names[1:], func(column int) bool {
		return profiles[column].distinctTexts() > profiles[names[0]].distinctTexts()
	})
	return &columns{name: names[0], score: score, rank: noColumn, count: len(profiles), guessed: rivalScores || rivalNames}
}

// scoreColumn picks the column of the highest numbers that may be scores, and
// reports whether another might do.
func scoreColumn(profiles []profile, numbers []int) (column int, guessed bool) {
	// prefer narrows the choice, unless that would leave none.
	prefer := func(wanted func(profile) bool) {
		if rest := slices.DeleteFunc(slices.Clone(numbers), func(c int) bool { return !wanted(profiles[c]) }); len(rest) > 0 {
			numbers = rest
		}
	}
	prefer(profile.mayBeScores)
	guessed = len(numbers) > 1
	prefer(func(p profile) bool { return !p.mayBeDayCounts() })
	return slices.MaxFunc(numbers, func(a, b int) int {
		return cmp.Compare(slices.Max(profiles[a].numbers), slices.Max(profiles[b].numbers))
	}), guessed
}

// findRank finds the column that counts up, unless a heading has named it.
func (c *columns) findRank(profiles []profile) {
	for column, p := range profiles {
		isRank := column != c.name && column != c.score && 2*len(p.ranks) > p.rows && countsUp(p.ranks) &&
			(column == 0 || len(p.ranks) > 1 && slices.IsSorted(p.ranks) && p.ranks[0] < p.ranks[len(p.ranks)-1])
		if column == c.rank || c.rank == noColumn && isRank {
			c.rank, c.rankMark = column, p.rankMark
		}
	}
}

// fitCells cuts a row into cells and, while it has more than width of them, puts
// back together what the separator may have cut up.
func (l *layout) fitCells(cells []cell, text string, width int) []cell {
	cells = appendCells(cells, text, l.sep)
	if usedWidth(cells) > width {
		cells = joinDates(text, cells, l.sep)
	}
	if usedWidth(cells) > width && l.sep == comma {
		cells = joinGroups(text, cells, 0)
	}
	if usedWidth(cells) > width && l.sep == space {
		cells = joinWords(text, cells)
	}
	return cells
}

// readColumns reads a row that has the file's columns.
func (l *layout) readColumns(text string) (row, bool) {
	var buffer [usualCells]cell
	cells := l.fitCells(buffer[:0], text, l.columns.count)
	if usedWidth(cells) > l.columns.count {
		return row{}, false
	}
	var found row
	var hasName, hasScore bool
	others := 0
	for i := range cells {
		switch c := &cells[i]; {
		case c.column == l.columns.name:
			found.Name, hasName = readName(c.text), !opensQuote(c.text) || c.quoted
		case c.column == l.columns.score:
			found.Score, hasScore = c.number, c.isNumber
		case c.column == l.columns.rank:
			found.rank, _, _ = cutRank(c.text)
		case !c.isPlaceholder():
			others++
		}
	}
	found.guessed = l.columns.guessed && others > 0
	return found, hasName && hasScore
}
