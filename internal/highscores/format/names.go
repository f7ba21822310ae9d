package format

import (
	"regexp"
	"strings"

	"game2048/internal/plaintext"
)

// formula matches what a spreadsheet would run: a sign at the start of a name, or after any
// separator in it, since the spreadsheet may split the row otherwise than we do. It looks
// past apostrophes, so that a name typed as '=1 gets one more and can be told from =1.
var (
	formula        = regexp.MustCompile(`(^|[,;] *"*)('*[-=+@＝＋－＠])`)
	guardedFormula = regexp.MustCompile(`(^|[,;] *"*)'('*[-=+@＝＋－＠])`)
)

// writeName returns a name as a cell. An apostrophe stops a spreadsheet from running a formula, which quotes alone don't.
func writeName(name string, quote bool) string {
	name = formula.ReplaceAllString(name, "$1'$2")
	if quote {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

// readName returns the name in a cell: safe to print, and without writeName's apostrophes.
func readName(text string) string {
	name := plaintext.Clean(text)
	if !strings.Contains(name, "'") {
		return name
	}
	return guardedFormula.ReplaceAllString(name, "$1$2")
}
