//go:build unix

package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
)

const (
	placeholder = "{game}"
	burstKeys   = 1000
	longMoves   = 100_000
)

// The goals are out of reach, so that no panel interrupts.
var (
	shortRules = game.Rules{Mode: game.Classic, Size: 4, Goal: 17}
	longRules  = game.Rules{Mode: game.Classic, Size: 8, Goal: game.MaxTile}
)

func knownGame() game.Timeline {
	var adviser coach.Coach
	timeline := game.Begin(shortRules, 1, game.Board{})
	for range burstKeys {
		advice, err := adviser.Advise(context.Background(), shortRules, timeline.Now().Board)
		check(err)
		timeline.Play(advice.Best)
	}
	return timeline
}

func longGame() game.Timeline {
	timeline := game.Begin(longRules, 1, game.Board{})
	for turn := 0; timeline.Now().Played < longMoves && !timeline.Now().Over(); turn++ {
		timeline.Play([]game.Direction{game.Up, game.Left, game.Down, game.Right}[turn%4])
	}
	return timeline
}

func flagsOf(record game.Record) string {
	return fmt.Sprintf("--seed %d %s", record.Seed, strings.Join(record.Rules.Flags(), " "))
}

var (
	fadingPoints = regexp.MustCompile(`\+\d+`)
	notDigit     = regexp.MustCompile(`[^\d\n]`)
)

// numbers keeps a screen's numbers in their places, less any "+8".
func numbers(text string) string {
	text = fadingPoints.ReplaceAllStringFunc(text, func(points string) string { return strings.Repeat(" ", len(points)) })
	return notDigit.ReplaceAllString(text, " ")
}

// shows reports whether a screen has a state's score.
func shows(text string, state game.State) bool {
	return strings.Contains(strings.ReplaceAll(numbers(text), "\n", " "), fmt.Sprintf(" %d ", state.Score))
}

// showsTiles reports whether a screen has a state's tiles, in order. Whatever
// stands to the right of the board is not looked at.
func showsTiles(text string, state game.State) bool {
	const boardColumns = 45
	var seen, wanted []string
	for line := range strings.Lines(numbers(text)) {
		seen = append(seen, strings.Fields(line[:min(len(line), boardColumns)])...)
	}
	for _, tile := range state.Board.All {
		if tile != game.Empty {
			wanted = append(wanted, tile.String())
		}
	}
	return strings.Contains(" "+strings.Join(seen, " ")+" ", " "+strings.Join(wanted, " ")+" ")
}
