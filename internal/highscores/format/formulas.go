package format

import (
	"regexp"
	"strings"
)

// formula matches what a spreadsheet would run: a sign at the start of a text, or after any
// separator in it, since the spreadsheet may split the row otherwise than we do. It looks
// past apostrophes, so that a text typed as '=1 gets one more and can be told from =1.
var (
	formula        = regexp.MustCompile(`(^|[,;] *"*)('*[-=+@＝＋－＠])`)
	guardedFormula = regexp.MustCompile(`(^|[,;] *"*)'('*[-=+@＝＋－＠])`)
)

// guardFormulas adds the apostrophes that stop a spreadsheet from running a text, which quotes alone don't.
func guardFormulas(text string) string { return formula.ReplaceAllString(text, "$1'$2") }

// unguardFormulas undoes guardFormulas.
func unguardFormulas(text string) string {
	if !strings.Contains(text, "'") { // the pattern would be most of the cost of a long table
		return text
	}
	return guardedFormula.ReplaceAllString(text, "$1$2")
}
