//go:build unix

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var kills = flag.Int("kills", 120, "how many games the kill test kills")

// Each game also has to clear up after those that were killed before it.
func TestKillsAtRandomMoments(t *testing.T) {
	const killsPerDirectory, triesPerTiming = 500, 12
	h, random, scores := newHome(t), rand.New(rand.NewPCG(2048, 256)), 0
	for left := *kills; left > 0; {
		for end := max(left-killsPerDirectory, 0); left > end; {
			// The kills are spread over the time that a whole game takes just now.
			whole, _ := h.playUntilKilled(time.Minute)
			for try := 0; try < triesPerTiming && left > end; try++ {
				if _, killed := h.playUntilKilled(time.Duration(random.Float64() * float64(whole))); killed {
					left--
				}
			}
		}
		scores += h.checkBooks()
		h.ok(os.RemoveAll(h.dir))
	}
	if t.Logf("%d kills: no broken file, and %d scores, each once", *kills, scores); scores < 10 {
		t.Error("too few games were entered to show anything")
	}
}

func (h *home) playUntilKilled(after time.Duration) (took time.Duration, killed bool) {
	cmd := h.command(binary, "--mode", "256")
	cmd.Stdin = strings.NewReader(strings.Repeat("wasd\n", 150))
	began := time.Now()
	h.ok(cmd.Start())
	timer := time.AfterFunc(after, func() { _ = cmd.Process.Kill() })
	err := cmd.Wait()
	if timer.Stop() {
		h.ok(err) // it failed by itself
	}
	return time.Since(began), err != nil
}

// checkBooks holds every file whole, the table of 256 equal to the finished games, and
// Best no lower than any of them. It returns the number of rows.
func (h *home) checkBooks() (rows int) {
	h.Helper()
	var finished, entered []int
	var best, score, shown int
	for _, g := range report[[]pastGame](h, "history", "--mode", "256") {
		if best = max(best, g.CountedScore); g.Finished && g.CountedScore > 0 {
			finished = append(finished, g.CountedScore)
		}
	}
	for _, row := range slices.Backward(report[[]struct{ Score int }](h, "scores", "--mode", "256")) {
		entered = append(entered, row.Score)
	}
	if slices.Sort(finished); !slices.Equal(finished, entered) {
		h.Fatalf("the games have the scores %v, but the table %v", finished, entered)
	}
	start := h.run("", "--mode", "256")
	if _, err := fmt.Sscanf(start, "Score: %d Best: %d", &score, &shown); err != nil || shown < best {
		h.Fatalf("a game has %d, but a start shows %q", best, start)
	}
	h.ok(filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); err == nil && (entry.Name() == "damaged" || filepath.Ext(path) == ".json" && !json.Valid(data)) {
			h.Fatalf("%s is broken, or has broken files", path)
		}
		return err
	}))
	return len(entered)
}
