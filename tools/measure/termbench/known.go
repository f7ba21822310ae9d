//go:build unix

package main

import (
	"context"
	"fmt"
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
	adviser := coach.New()
	timeline := game.Begin(shortRules, 1, game.Board{})
	for range burstKeys {
		move, err := adviser.Play(context.Background(), shortRules, timeline.Now().Board)
		check(err)
		timeline.Play(move)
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
