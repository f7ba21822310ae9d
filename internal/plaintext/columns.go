package plaintext

import (
	"iter"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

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
	whole := text
	for kept := width; Width(text) > width; kept-- {
		text = ansi.Truncate(whole, kept, "…")
	}
	return text + strings.Repeat(" ", width-Width(text))
}

// Table sets rows under their titles. A column whose title starts with ">" is set to the right. It
// asks for each row twice and keeps none, as there may be millions.
func Table(titles []string, count int, row func(index int) []string) iter.Seq[string] {
	heading := make([]string, len(titles))
	widths := make([]int, len(titles))
	for i, title := range titles {
		heading[i] = strings.TrimPrefix(title, ">")
		widths[i] = Width(heading[i])
	}
	for index := range count {
		for i, cell := range row(index) {
			widths[i] = max(widths[i], Width(cell))
		}
	}
	line := func(cells []string) string {
		for i, cell := range cells {
			padding := strings.Repeat(" ", widths[i]-Width(cell))
			if titles[i][0] == '>' {
				cells[i] = padding + cell
			} else {
				cells[i] = cell + padding
			}
		}
		return strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	return func(yield func(string) bool) {
		if !yield(line(heading)) {
			return
		}
		for index := range count {
			if !yield(line(row(index))) {
				return
			}
		}
	}
}
