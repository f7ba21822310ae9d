package format

import (
	"slices"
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

	bar    separator = "|"
	colon  separator = ":"
	equals separator = "="
	dash   separator = " - "
)

var (
	// usualSeparators are ordered by how seldom they stand inside a name.
	usualSeparators = []separator{tab, semicolon, comma, gap, space}
	// rareSeparators are ordinary characters, unless most rows share one.
	rareSeparators = []separator{bar, colon, equals, dash}
	allSeparators  = slices.Concat(usualSeparators[:3], rareSeparators, usualSeparators[3:])
)

func (s separator) isSpaces() bool { return s == space || s == gap }

// commonSeparator finds a file's separator. It is guessed if no row shows it
// beyond doubt.
func commonSeparator(rows []string, header string) (sep separator, guessed bool) {
	for _, sep := range rareSeparators {
		if shared, guessed := sharedByRows(sep, rows, header); shared {
			return sep, guessed
		}
	}
	// A row outweighs the header, and either outweighs all the mere hints.
	const byRow, byHeader, byHint = 1, 0.5, 0.1 / sampleRows
	votes := map[separator]float64{comma: byHint / 2} // for a file with nothing to go by
	votes[headerSeparator(header)] += byHeader
	for _, text := range rows {
		if commaIsAmbiguous(text) {
			votes[space] += byHint
		} else if sep, ok := separatorOf(text); ok {
			votes[sep] += byRow
		}
	}
	best := usualSeparators[0]
	for _, sep := range usualSeparators {
		if votes[sep] > votes[best] {
			best = sep
		}
	}
	return best, votes[best] < byHeader
}

func headerSeparator(header string) separator {
	for _, sep := range allSeparators {
		if len(split(header, sep)) > 1 {
			return sep
		}
	}
	return ""
}

// sharedByRows reports whether a rare separator explains more rows than not. A
// row such as "Ann:120, 500" speaks against it, and "Ann:12,480" is no proof.
func sharedByRows(sep separator, rows []string, header string) (shared, guessed bool) {
	var proofs, ambiguous, against int
	for _, text := range rows {
		usual, isRow := separatorOf(text)
		switch fits := splitsRow(text, sep); {
		case fits && (!isRow || usual.isSpaces()):
			proofs++
		case fits && usual == comma && !strings.Contains(text, ", ") && slices.ContainsFunc(split(text, sep), isGroupedNumber):
			ambiguous++
		case isRow:
			against++
		}
	}
	if headerSeparator(header) == sep {
		proofs++
	}
	return proofs+ambiguous > against, proofs == 0
}

func isGroupedNumber(c cell) bool { return c.isNumber && strings.Contains(c.text, ",") }

// separatorOf finds the usual separator that makes a row of a line on its own.
func separatorOf(text string) (separator, bool) {
	for _, sep := range usualSeparators {
		if splitsRow(text, sep) && (sep != comma || !commaIsInScore(text)) {
			return sep, true
		}
	}
	return "", false
}

// isDelimitedRow reports a line that is a row by more than its spaces.
func isDelimitedRow(text string) bool {
	if !strings.ContainsAny(text, ",;\t") || !hasDigit(text) {
		return false
	}
	sep, ok := separatorOf(text)
	return ok && !sep.isSpaces()
}

// splitsRow reports whether sep cuts a line into a name and a score.
func splitsRow(text string, sep separator) bool {
	var plain layout
	_, nameFirst := plain.readAs(text, sep, false)
	_, scoreFirst := plain.readAs(text, sep, true)
	return (nameFirst || scoreFirst) && !isOnlyInDates(text, sep)
}

// isOnlyInDates reports a line such as "Ann 120 12:30" or "Ann|80|Mar 1, 2024",
// which has a colon or a comma only because its date does.
func isOnlyInDates(text string, sep separator) bool {
	if sep != colon && sep != comma {
		return false
	}
	for _, other := range allSeparators {
		if other == sep || !strings.Contains(text, string(other)) {
			continue
		}
		inDates, hasScore := 0, false
		for _, c := range joinDates(text, split(text, other), other) {
			hasScore = hasScore || c.isNumber
			if c.isDate {
				inDates += strings.Count(datePrefix(c.text), string(sep))
			}
		}
		// The game writes "name, score", whatever the name looks like.
		if hasScore && inDates == strings.Count(text, string(sep)) && (other != space || !isGameRow(text)) {
			return true
		}
	}
	return false
}

// isGameRow reports a line as the game writes it in a table of its own.
func isGameRow(text string) bool {
	if _, length, quoted := quotedCell(text, comma); quoted {
		text = text[length:]
	}
	_, score, _ := strings.Cut(text, ", ")
	return allDigits(score)
}

// commaIsAmbiguous reports a row such as "Player 2,500", whose comma may be the
// separator or part of the score.
func commaIsAmbiguous(text string) bool {
	return (numberSpansComma(text, false) || numberSpansComma(text, true)) && !strings.Contains(text, ",0")
}

// commaIsInScore reports a line such as "Smith, John 12,480", which seems to
// have cells only because its score has a comma.
func commaIsInScore(text string) bool {
	words := split(text, space)
	if len(words) < 2 {
		return false
	}
	return numberSpansComma(text, true) ||
		isGroupedNumber(words[len(words)-1]) && !strings.HasSuffix(words[len(words)-2].text, ",")
}

// commonSpacing returns the separator with the spaces that most lines put
// around it.
func commonSpacing(lines []string, sep separator) string {
	spaced := string(sep)
	if strings.TrimSpace(spaced) != spaced {
		return spaced
	}
	var total, before, after int
	for _, text := range lines {
		// The first cell will do, once any separators inside it are set aside.
		cells := joinGroups(text, joinDates(text, split(text, sep), sep), 0)
		if len(cells) < 2 {
			continue
		}
		total++
		if strings.HasSuffix(text[:cells[0].end], " ") {
			before++
		}
		if strings.HasPrefix(text[cells[0].end:], spaced+" ") {
			after++
		}
	}
	if 2*after >= total && (total > 0 || sep == comma) {
		spaced += " "
	}
	if 2*before > total && sep != comma && sep != semicolon {
		spaced = " " + spaced
	}
	return spaced
}
