package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tableShape sums up how many cells a table's rows have.
type tableShape struct {
	// width is the number of columns that fits the most rows.
	width int
	// narrow rows have only a name and a score, and wide rows have more.
	narrow, wide int
	// uniform is set if every row has the same number of separators.
	uniform bool
	// groupsGuessed is set if as many rows fit a greater width, with 12,480
	// read as two columns.
	groupsGuessed bool
}

func (l *layout) measure(rows []string) tableShape {
	var shape tableShape
	fitting, separators := map[int]int{}, map[int]bool{}
	for _, text := range rows {
		cells := l.fitCells(nil, text, 0)
		if len(cells) < 2 || !hasDigit(text) {
			continue
		}
		least, most := l.widthRange(text, cells)
		// Two cells among empty ones, as the game adds them, tell nothing.
		if len(cells) == 2 && most > 2 && least == most {
			continue
		}
		separators[strings.Count(text, string(l.sep))] = true
		if fitting[least]++; most > least {
			fitting[most]++
		}
		if least > 2 {
			shape.wide++
		} else if most == 2 {
			shape.narrow++
		}
	}
	for width, count := range fitting {
		if best := fitting[shape.width]; count > best || count == best && width < shape.width {
			shape.width = width
		}
	}
	shape.uniform = len(separators) == 1
	shape.groupsGuessed = len(fitting) == 2 && shape.uniform && fitting[shape.width] > 1 &&
		fitting[shape.width] == fitting[shape.width+1]
	return shape
}

// widthRange counts a row's columns, given its joined cells. The two counts
// differ if a number such as 12,480 may also be two columns.
func (l *layout) widthRange(text string, joined []cell) (least, most int) {
	least = fullWidth(text, joined, l.sep)
	most = least
	for _, c := range joined {
		if l.spacedSep == "," && !c.quoted && isGroupedNumber(c) && !strings.Contains(c.text, ",0") {
			most += strings.Count(c.text, ",")
		}
	}
	return least, most
}

// columnKind is what most cells of a column hold.
type columnKind int

const (
	// otherColumn holds dates, fractions, ranks with a mark, or little at all.
	otherColumn columnKind = iota
	textColumn
	numberColumn
	// labelColumn holds words such as "easy" and "won".
	labelColumn
)

// profile sums up one column of the wide rows.
type profile struct {
	// rows leaves out those with a placeholder in this column.
	rows                int
	texts               []string
	capitalized, labels int
	numbers, ranks      []int64
	rankMark            rankMark
}

// profileColumns looks at the rows that have three cells or more, and fit width.
func (l *layout) profileColumns(rows []string, width int) []profile {
	profiles := make([]profile, width)
	count := 0
	for _, text := range rows {
		if cells := l.fitCells(nil, text, width); len(cells) >= 3 && usedWidth(cells) <= width {
			count++
			for _, c := range cells {
				profiles[c.column].add(c)
			}
		}
	}
	for i := range profiles {
		profiles[i].rows += count
	}
	return profiles
}

func (p *profile) add(c cell) {
	rank, mark, rest := cutRank(c.text)
	isRank := rank >= 0 && rest == ""
	if isRank {
		p.ranks, p.rankMark = append(p.ranks, rank), mark
	}
	switch {
	case c.isNumber:
		p.numbers = append(p.numbers, c.number)
	case c.isPlaceholder():
		p.rows--
	case isRank, strings.Trim(c.text, "0123456789.,%-") == "", looksLikeDate(c.text):
	case isLabel(c.text):
		p.labels++
	default:
		p.texts = append(p.texts, c.text)
		if first, _ := utf8.DecodeRuneInString(c.text); unicode.IsUpper(first) {
			p.capitalized++
		}
	}
}

func (p profile) kind() columnKind {
	switch {
	case 2*len(p.numbers) > p.rows:
		return numberColumn
	case 2*p.labels > p.rows:
		return labelColumn
	case len(p.texts) > 0 && 2*(len(p.texts)+p.labels) >= p.rows:
		return textColumn
	}
	return otherColumn
}

func (p profile) distinctTexts() int {
	return len(slices.Compact(slices.Sorted(slices.Values(p.texts))))
}

// isSmall reports a column of ranks or the like.
func (p profile) isSmall() bool {
	return slices.Max(p.numbers) <= int64(len(p.numbers)) || countsUp(p.numbers)
}

// mayBeScores rules out ranks, timestamps, and one year since 2048 was made.
func (p profile) mayBeScores() bool {
	lowest, highest := slices.Min(p.numbers), slices.Max(p.numbers)
	isYear := lowest == highest && highest >= 2014 && highest < 2048
	return !p.isSmall() && !isYear && (!isTimestamp(lowest) || !isTimestamp(highest))
}

// mayBeDayCounts reports what may be dates from a spreadsheet, which counts days
// from 1900. It takes a few rows to tell those from scores.
func (p profile) mayBeDayCounts() bool {
	const year2014, year2048 = 41640, 54058
	return len(p.numbers) >= 3 && slices.Min(p.numbers) >= year2014 && slices.Max(p.numbers) < year2048
}

// isLabel reports a word that describes a game, and so is seldom a name.
func isLabel(text string) bool {
	switch strings.ToLower(text) {
	case "easy", "normal", "medium", "hard", "beginner", "expert", "classic",
		"won", "win", "lost", "loss", "yes", "no", "true", "false":
		return true
	}
	return len(text) == len("4x4") && text[1] == 'x' && isDigit(rune(text[0])) && text[0] == text[2]
}
