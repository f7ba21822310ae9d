//go:build unix

package termtest

import (
	"regexp"
	"strings"
)

var (
	fadingPoints = regexp.MustCompile(`\+\d+`)
	// Keep digits, and the quadrants that block numerals are drawn with. Not ▀ and ▄, as tiles' edges use those too.
	notNumber = regexp.MustCompile(`[^\d\n▘▝▖▌▞▛▗▚▐▜▙▟█]`)
	lineEnd   = regexp.MustCompile(` +(\n|$)`)
)

// Numbers keeps a screen's numbers in their places, less any "+8".
func Numbers(text string) string {
	text = fadingPoints.ReplaceAllStringFunc(text, func(points string) string { return strings.Repeat(" ", len(points)) })
	return lineEnd.ReplaceAllString(notNumber.ReplaceAllString(text, " "), "\n")
}
