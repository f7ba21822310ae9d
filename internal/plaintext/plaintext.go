// Package plaintext keeps text from a file or a player from acting on the
// terminal, and fits it into columns.
package plaintext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Clean returns one line of inert text: no escape sequences, control
// characters or marks that reverse its direction, and only ordinary spaces.
func Clean(text string) string {
	if !isPrintableASCII(text) {
		text = strings.ToValidUTF8(text, "\uFFFD")
		text = norm.NFC.String(strings.Map(inert, ansi.Strip(text)))
	}
	return strings.TrimSpace(text)
}

func isPrintableASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func inert(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF', r == '\u200B':
		return -1
	}
	return r
}

// Width is the columns that text takes in a terminal, which adds up its characters one by one.
func Width(text string) (columns int) {
	if isPrintableASCII(text) { // measuring is most of the cost of a long table
		return len(text)
	}
	for _, r := range text {
		if !unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
			columns += max(ansi.StringWidthWc(string(r)), 1)
		}
	}
	return columns
}

// Fit shortens or pads text to exactly width columns.
func Fit(text string, width int) string {
	for whole, kept := text, width; Width(text) > width; kept-- {
		text = ansi.Truncate(whole, kept, "…")
	}
	return text + strings.Repeat(" ", width-Width(text))
}

// Columns sets entries down and then across, in columns of a width.
func Columns(entries []string, count, width int) []string {
	lines := make([]string, (len(entries)+count-1)/count)
	for i, entry := range entries {
		lines[i%len(lines)] += Fit(entry, width)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

// Count writes a number with its noun, as in "1 game" and "2 games".
func Count(n int, singular, plural string) string {
	if n == 1 {
		return "1 " + singular
	}
	return strconv.Itoa(n) + " " + plural
}

// Ordinal writes a place, as in "2nd".
func Ordinal(place int64) string {
	suffix := "th"
	if last := place % 10; last >= 1 && last <= 3 && place%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.FormatInt(place, 10) + suffix
}

// List joins words as a sentence does, as in "a, b or c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Sentence returns clean text with a capital first letter.
func Sentence(text string) string {
	text = Clean(text)
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Decode returns a file's bytes as UTF-8, if a byte-order mark says that they are UTF-16, and
// without the mark. Any other bytes come back as they are.
func Decode(data string) string {
	text, _, _ := transform.String(encodings.BOMOverride(transform.Nop), data) // what is broken becomes U+FFFD
	return text
}
