package ui

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines of a width.
func Wrap(text string, width int) (lines []string) {
	width = max(width, 1)
	switch {
	case text == "":
		return nil
	case !strings.ContainsFunc(text, isWrittenWithoutSpaces):
		return strings.Split(ansi.WrapWc(text, width, ""), "\n")
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, wrapByUnicode(paragraph, width)...)
	}
	return lines
}

func isWrittenWithoutSpaces(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// wrapByUnicode breaks where Unicode's line breaking algorithm allows. In Chinese that is between any two
// characters, but not before a closing mark or after an opening one.
func wrapByUnicode(paragraph string, width int) (lines []string) {
	line, used := "", 0
	state := -1
	for paragraph != "" {
		var segment string
		segment, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
		word := strings.TrimRight(segment, " ")
		spaces := segment[len(word):]
		cells := ansi.StringWidthWc(word)
		if used > 0 && used+cells > width {
			lines = append(lines, strings.TrimRight(line, " "))
			line, used = "", 0
		}
		if cells > width { // such as a long name, which has to be cut anywhere
			pieces := strings.Split(strings.TrimPrefix(ansi.HardwrapWc(word, width, true), "\n"), "\n")
			lines = append(lines, pieces[:len(pieces)-1]...)
			word = pieces[len(pieces)-1]
			cells = ansi.StringWidthWc(word)
		}
		line += word + spaces
		used += cells + len(spaces)
	}
	return append(lines, strings.TrimRight(line, " "))
}

// restAfter is what follows the first of a text's wrapped lines, as one line. It is taken from the text, as joining
// the other lines would add spaces where it had none.
func restAfter(text string, first []string) string {
	for _, line := range first {
		_, text, _ = strings.Cut(text, line)
	}
	return strings.TrimLeft(strings.ReplaceAll(text, "\n", " "), " ")
}
