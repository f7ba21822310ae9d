package format

import (
	"iter"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// line is what may be one row. It is several lines of the file if a quoted cell holds a line
// break, or if a name and its score have a line each.
type line struct {
	text   string
	number int
	// start and end say where it is in the file's text, as it was before tidying.
	start, end int
}

// linesOf leaves out the lines that are skipped in any table.
func linesOf(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 1
		for at := 0; at < len(text); {
			raw, ending, _ := cutLine(text[at:])
			count := 1
			if strings.Contains(raw, `"`) && !isComment(raw) {
				raw = text[at : at+lengthWithQuotedBreaks(text[at:])]
				_, ending, _ = cutLine(text[at+len(raw):])
				count += countBreaks(raw)
			}
			current := tidy(raw, number, at)
			// An overlong line is passed on whatever it holds, so that it is refused.
			if (!isSkipped(current.text) || len(current.text) > MaxLineBytes) && !yield(current) {
				return
			}
			number += count
			at += len(raw) + len(ending)
		}
	}
}

// cutLine cuts off the first line and its ending: LF, CRLF, CR or none.
func cutLine(text string) (first, ending, rest string) {
	for i := range len(text) {
		if text[i] != '\n' && text[i] != '\r' {
			continue
		}
		if strings.HasPrefix(text[i:], "\r\n") {
			return text[:i], "\r\n", text[i+2:]
		}
		return text[:i], text[i : i+1], text[i+1:]
	}
	return text, "", ""
}

func countBreaks(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}

// lengthWithQuotedBreaks finds the first line ending that is not inside a quoted cell.
func lengthWithQuotedBreaks(text string) int {
	const besideCell = ",;\t|\r\n"
	atCellStart := true
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\n' || text[i] == '\r':
			return i
		case text[i] == '"' && atCellStart:
			_, length := quotation(text[i:])
			after := strings.TrimLeft(text[i+length:], " ")
			if length > 0 && (after == "" || strings.IndexByte(besideCell, after[0]) >= 0) {
				i += length - 1
			}
			atCellStart = false
		case text[i] != ' ':
			atCellStart = strings.IndexByte(besideCell, text[i]) >= 0
		}
	}
	return len(text)
}

// tidy evens out what editors and spreadsheets vary.
func tidy(raw string, number, start int) line {
	text := strings.TrimLeft(raw, " ")
	start += len(raw) - len(text)
	text = strings.TrimRight(text, " ")
	// A spreadsheet that expected another separator has taken the row for one cell, and added empty ones.
	// They are cut off only if their separator is nowhere else in the line.
	filled := strings.TrimRight(text, ",;\t ")
	if filled != text && !strings.Contains(filled, text[len(text)-1:]) {
		text = filled
	}
	end := start + len(text)
	inner, length := quotation(filled)
	if length > 0 && length == len(filled) && strings.ContainsAny(inner, ",;\t") && !isNumber(inner) {
		text = inner
		end = start + length
	}
	if strings.ContainsFunc(text, needsTidying) {
		// Escape sequences go first, as a semicolon in one is no separator.
		text = strings.Trim(strings.Map(tidyRune, ansi.Strip(text)), " ")
	}
	return line{text: text, number: number, start: start, end: end}
}

// needsTidying rules out printable ASCII first, as that is nearly all of a table.
func needsTidying(r rune) bool { return (r < ' ' || r > '~') && (r == '\x1b' || tidyRune(r) != r) }

func tidyRune(r rune) rune {
	switch {
	case r == '\uFEFF' || r == '\x1a':
		return -1
	case unicode.IsSpace(r) && r != '\t' && r != '\r' && r != '\n':
		return ' '
	}
	return r
}

func isSkipped(text string) bool {
	const firstEmoji = '\U0001F300' // a name may consist of emoji alone
	isWriting := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r >= firstEmoji }
	return !strings.ContainsFunc(text, isWriting) || isComment(text) || isSepLine(text)
}

// isComment is false for "#1 Ann 900", which gets a notice, and for a header whose first heading is "#".
func isComment(text string) bool {
	rest, isMarked := strings.CutPrefix(text, "#")
	if !isMarked {
		return false
	}
	isRankOrHeading := strings.IndexAny(rest, "0123456789,;\t|") == 0 || strings.HasPrefix(rest, " |")
	return !isRankOrHeading
}

// isSepLine reports the line by which some spreadsheets name their separator.
func isSepLine(text string) bool {
	const mark = "sep="
	return len(text) >= len(mark) && strings.EqualFold(text[:len(mark)], mark) && !hasDigit(text)
}
