package format

import (
	"strings"
	"unicode/utf8"

	"game2048/internal/plaintext"
)

// writeName returns a name as a cell. An apostrophe in front keeps a spreadsheet
// from running it as a formula, which quotes alone don't.
func writeName(name string, quote bool) string {
	if isFormula(name) {
		name = "'" + name
	}
	if quote {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

// readName returns the name in a cell: safe to print, and without the apostrophe
// that writeName adds.
func readName(text string) string {
	name := plaintext.Clean(text)
	if strings.HasPrefix(name, "'") && isFormula(name) {
		return name[1:]
	}
	return name
}

// isFormula looks past apostrophes, so that a name typed as '=1 gets one more
// and can be told from =1.
func isFormula(name string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(name, "'"))
	return strings.ContainsRune("=+-@＝＋－＠", first)
}
