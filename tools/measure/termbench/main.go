//go:build unix

// Command termbench drives terminal games in a pseudo-terminal of 80x24, and
// prints how they keep up. docs/performance.md describes each row.
//
//	termbench [-keys N] COMMAND...
//
// A COMMAND is a line for sh. In one that runs this project's game, {game}
// stands for the flags of a known game, so that every move can be checked.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"strings"

	"game2048/internal/coach"
	"game2048/internal/game"
)

func main() {
	keys := flag.Int("keys", 200, "how many single keys to time")
	flag.Parse()
	if flag.NArg() == 0 || *keys < 1 {
		log.Fatal("usage: termbench [-keys N] COMMAND...")
	}
	known := knownGame()
	for _, command := range flag.Args() {
		fmt.Println(command)
		s := subject{command: command, known: known, checked: strings.Contains(command, placeholder)}
		s.firstFrame()
		s.stillKeys(*keys)
		s.fastKeys(*keys)
		s.idle()
		if s.checked { // a game of unknown tiles would be lost long before these ended
			s.burst()
			s.memory()
		}
	}
}

func report(row, format string, args ...any) {
	fmt.Printf("  %-28s %s\n", row, fmt.Sprintf(format, args...))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

const (
	placeholder = "{game}"
	burstKeys   = 1000
	longMoves   = 100_000
)

// The goals are out of reach, so that no win panel interrupts the keys.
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
