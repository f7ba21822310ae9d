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

// ShowsState reports whether a game screen of under 80 columns, where numbers are
// plain text, has a state's score and its tiles in order.
func ShowsState(text string, state game.State) bool {
	// What is right of the board is not looked at.
	score := regexp.MustCompile(fmt.Sprintf(`(?m)^(.*)Score %d\b`, state.Score)).FindStringSubmatch(text)
	if score == nil {
		return false
	}
	boardColumns := len([]rune(score[1]))
	var seen, wanted []string
	for line := range strings.Lines(Numbers(text)) {
		if boardColumns > 20 {
			line = line[:min(len(line), boardColumns)]
		}
		seen = append(seen, strings.Fields(line)...)
	}
	for _, tile := range state.Board.All {
		if tile != game.Empty {
			wanted = append(wanted, tile.String())
		}
	}
	return strings.Contains(" "+strings.Join(seen, " ")+" ", " "+strings.Join(wanted, " ")+" ")
}
