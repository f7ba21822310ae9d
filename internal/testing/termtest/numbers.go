//go:build unix

package termtest

import (
	"fmt"
	"regexp"
	"strings"

	"game2048/internal/game"
)

var (
	fadingPoints = regexp.MustCompile(`\+\d+`)
	// Block numerals are known by their quadrants. The half blocks are also edges.
	notNumber = regexp.MustCompile(`[^\d\n▘▝▖▌▞▛▗▚▐▜▙▟█]`)
	lineEnd   = regexp.MustCompile(` +(\n|$)`)
)

// Numbers keeps a screen's numbers in their places, less any "+8".
func Numbers(text string) string {
	text = fadingPoints.ReplaceAllStringFunc(text, func(points string) string { return strings.Repeat(" ", len(points)) })
	return lineEnd.ReplaceAllString(notNumber.ReplaceAllString(text, " "), "\n")
}

// ShowsMoveCount reports whether a game screen has had as many moves as a state.
func ShowsMoveCount(text string, state game.State) bool {
	return regexp.MustCompile(fmt.Sprintf(`Move %d\b`, state.Played)).MatchString(text)
}
