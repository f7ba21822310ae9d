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
	notDigit     = regexp.MustCompile(`[^\d\n]`)
	lineEnd      = regexp.MustCompile(` +(\n|$)`)
)

// Numbers keeps a screen's numbers in their places, less any "+8".
func Numbers(text string) string {
	text = fadingPoints.ReplaceAllStringFunc(text, func(points string) string { return strings.Repeat(" ", len(points)) })
	return lineEnd.ReplaceAllString(notDigit.ReplaceAllString(text, " "), "\n")
}

// ShowsScore reports whether a state's score stands under the word Score.
func ShowsScore(text string, state game.State) bool {
	return regexp.MustCompile(fmt.Sprintf(`Score +Best *\n.* %d +\d+ *\n`, state.Score)).MatchString(text)
}

// ShowsTiles reports whether a screen of at most 80 columns has a state's tiles,
// in order. The buttons and panels right of the board are not looked at.
func ShowsTiles(text string, state game.State) bool {
	const boardColumns = 50
	var seen, wanted []string
	for line := range strings.Lines(Numbers(text)) {
		seen = append(seen, strings.Fields(line[:min(len(line), boardColumns)])...)
	}
	for _, tile := range state.Board.All {
		if tile != game.Empty {
			wanted = append(wanted, tile.String())
		}
	}
	return strings.Contains(" "+strings.Join(seen, " ")+" ", " "+strings.Join(wanted, " ")+" ")
}
