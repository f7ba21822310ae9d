package format

import "strings"

// The first lines are enough to tell a table's shape, and trying every shape on them takes a bounded time.
const (
	sampleLines = 1000
	sampleBytes = 64 << 10
)

// layout is what a table's first lines say about all of its rows.
type layout struct {
	shape
	// header is empty if the table has none.
	header  header
	ranking ranking
	// firstLine is the number of the first line that is read by the header or the shape.
	firstLine int
	// spacing is the separator as a new row has it.
	spacing string
}

// gameLayout is that of an empty table, and of one whose lines have no shape in common.
var gameLayout = layout{shape: gameShape, spacing: string(spacedComma)}

func layoutOf(text string) layout {
	found, body := findHeader(sampleOf(text))
	lineCount := countBreaks(text) + 1
	if found.decides() {
		return layoutByHeader(found, body, lineCount)
	}
	l, isPaired := findPairs(text, body)
	if !isPaired {
		l = electShape(found, body, lineCount)
	}
	l.header = found
	return l
}

func layoutByHeader(found header, body []line, lineCount int) layout {
	found.highestRank = lineCount
	found.kinds = found.findKinds(body)
	l := layout{shape: found.shape(), header: found, firstLine: found.number, spacing: found.separator.spacedAsIn(found.text)}
	// A rank has to be cut off only if it stands in the cell of the name or the score.
	if min(found.name, found.score) == 0 {
		l.ranking = l.findRanking(body, lineCount)
	}
	return l
}

func sampleOf(text string) (lines []line) {
	size := 0
	for current := range linesOf(text) {
		size += len(current.text)
		if len(lines) == sampleLines || size > sampleBytes {
			break
		}
		lines = append(lines, current)
	}
	return lines
}

// electShape finds the shape that has the most clear rows. A header of two columns counts as one of them.
func electShape(found header, lines []line, lineCount int) layout {
	best := gameLayout
	most := 0
	for _, candidate := range shapesToTry(found) {
		l := layout{shape: candidate}
		l.ranking = l.findRanking(lines, lineCount)
		votes := l.countVotes(lines)
		hasHeader := candidate == found.shape()
		if hasHeader {
			votes++
			l.spacing = candidate.separator.spacedAsIn(found.text)
		}
		if votes > most && (candidate == gameShape || hasHeader || l.readsMostOf(lines)) {
			best, most = l, votes
		}
	}
	best.firstLine = best.firstClearRow(lines, found.number)
	return best
}

// shapesToTry is every shape, in the order in which they win a tie.
func shapesToTry(found header) (shapes []shape) {
	if found.text != "" {
		shapes = append(shapes, found.shape())
	}
	for _, s := range separators {
		shapes = append(shapes, shape{separator: s}, shape{separator: s, isScoreFirst: true})
	}
	return shapes
}

// countVotes counts the rows that speak for the shape, and takes its spacing from the first.
func (l *layout) countVotes(lines []line) (votes int) {
	for _, current := range lines {
		r, isRow := l.readShaped(current.text)
		if !isRow || !l.hasClearName(r) || l.fitsAnother(current.text, r) {
			continue
		}
		if votes == 0 {
			l.spacing = l.separator.spacedAsIn(current.text)
		}
		votes++
	}
	return votes
}

// readsMostOf reports whether over half of the lines that hold a digit have the shape. The game's own rows don't count.
func (l layout) readsMostOf(lines []line) bool {
	read, unread := 0, 0
	for _, current := range lines {
		if !hasDigit(current.text) || isGameForm(current.text) {
			continue
		}
		if _, isRow := l.readShaped(current.text); isRow {
			read++
		} else {
			unread++
		}
	}
	return read > unread
}

// firstClearRow is the line from which the shape holds. If no row is clear, that is below them all.
func (l layout) firstClearRow(lines []line, headerLine int) int {
	first := headerLine + 1
	for _, current := range lines {
		r, isRow := l.readShaped(current.text)
		lacksRank := l.ranking.isRanked && l.ranking.lengthIn(current.text) == 0
		if isRow && !lacksRank && (l.hasClearName(r) || isGameForm(current.text)) {
			break
		}
		first = current.number + 1
	}
	return first
}

// read understands a line by the header or the shape, and else as the game's own form.
func (l *layout) read(current line) (r row, ok bool) {
	text := current.text
	if strings.HasPrefix(text, "#") && leadingDigits(text[1:]) != "" {
		return row{}, false // it may be a rank, a name or a comment
	}
	// The game's form is tried first, except where the shape may give a line of that form another
	// meaning, as in "1. Ann, 900" or "Ann|900|try, 2".
	isGamesTable := l.shape == gameShape && !l.ranking.isRanked
	if isGamesTable || l.separator.isSpaces() || text[0] == '"' {
		r, ok = readGameForm(text)
	}
	if !ok && current.number >= l.firstLine {
		r, ok = l.readShaped(text)
	}
	if !ok {
		r, ok = readGameForm(text)
	}
	r.line = current
	return r, ok
}

// readShaped reads a line by the header or the shape, after its rank if it has one.
func (l *layout) readShaped(text string) (row, bool) {
	if start := l.ranking.lengthIn(text); start > 0 {
		if r, ok := l.readFrom(text, start); ok {
			return r, true
		}
	}
	return l.readFrom(text, 0)
}

func (l *layout) readFrom(text string, start int) (r row, ok bool) {
	if l.header.decides() {
		r, ok = l.header.read(text[start:])
	} else {
		r, ok = l.shape.read(text[start:])
	}
	return r.movedBy(start), ok
}
