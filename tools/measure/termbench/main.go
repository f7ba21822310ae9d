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
	"flag"
	"fmt"
	"log"
	"strings"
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
