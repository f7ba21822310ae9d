// Command kills kills the game 10,000 times at random moments, and checks that no
// file is broken and that each score is in the table once.
//
//	go run ./tools/measure/kills BINARY
package main

import (
	"fmt"
	"log"
	"os"

	"game2048/internal/testing/killtest"
)

const batches, killsPerBatch = 20, 500

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: kills BINARY")
	}
	total := 0
	for batch := range batches {
		rows, err := killBatch(os.Args[1])
		if err != nil {
			log.Fatal(err)
		}
		total += rows
		fmt.Printf("%d kills: no broken file, and %d scores, each once\n", (batch+1)*killsPerBatch, total)
	}
}

// killBatch keeps its directory only if something is wrong in it.
func killBatch(binary string) (rows int, err error) {
	dir, err := os.MkdirTemp("", "kills")
	if err == nil {
		err = killtest.Kill(binary, dir, killsPerBatch)
	}
	if err == nil {
		rows, err = killtest.Check(binary, dir)
	}
	if err != nil {
		return 0, fmt.Errorf("in %s: %w", dir, err)
	}
	return rows, os.RemoveAll(dir)
}
