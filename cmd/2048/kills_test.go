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

	"game2048/internal/testing/termtest"
	"game2048/internal/testing/testwait"
)

var (
	kills       = flag.Int("kills", 120, "how many games the kill test kills")
	renameKills = flag.Int("rename-kills", 20, "how many times the kill test kills a Rename")
)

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
	t.Logf("%d kills: no broken file, and %d scores, each once", *kills, scores)
	if scores < 10 {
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

// The two names differ in length, so a Rename moves every byte that comes after them.
func TestKillsAtRandomMomentsOfARename(t *testing.T) {
	const rows, triesPerTiming = 20_000, 10
	h := newHome(t)
	random := rand.New(rand.NewPCG(2048, 20_000))
	var rest strings.Builder
	for row := 1; row < rows; row++ {
		fmt.Fprintf(&rest, "player %d, %d\n", row, row)
	}
	before := "Annabel, 90000\n" + rest.String()
	after := "Bo, 90000\n" + rest.String()
	var whole time.Duration
	var renamed, halfWay int
	for kill := range *renameKills {
		if kill%triesPerTiming == 0 { // the kills are spread over the time that the writing takes just now
			w := h.renameUntilWriting(before)
			began := time.Now()
			h.spinUntil(func() bool { return h.file("HighScores.txt") == after })
			whole = time.Since(began)
			w.Close()
		}
		w := h.renameUntilWriting(before)
		killAt := time.Now().Add(time.Duration(random.Float64() * float64(whole)))
		h.spinUntil(func() bool { return time.Now().After(killAt) })
		w.Close()
		switch table := h.file("HighScores.txt"); table {
		case after:
			renamed++
		case before:
			halfWay++
			h.ok(os.Remove(filepath.Join(h.dir, stagedTable)))
		default:
			t.Fatalf("the table is torn: it has %d bytes, and starts %.40q", len(table), table)
		}
	}
	t.Logf("%d kills: no torn table; %d came while the new one was being written, and %d after", *renameKills, halfWay, renamed)
}

const stagedTable = ".HighScores.txt.2048.tmp"

// renameUntilWriting renames the first row of a table, and returns at the first sign of that on the disk.
func (h *home) renameUntilWriting(table string) window {
	path := filepath.Join(h.dir, "HighScores.txt")
	h.write("HighScores.txt", table)
	written := time.Now().Add(-time.Hour).Truncate(time.Minute)
	h.ok(os.Chtimes(path, written, written))
	w := h.play(usual).types("t").sees("Annabel").types("eBo" + termtest.Enter)
	h.spinUntil(func() bool {
		_, err := os.Stat(filepath.Join(h.dir, stagedTable))
		return err == nil || !must(os.Stat(path)).ModTime().Equal(written)
	})
	return w
}

// spinUntil is eventually without the pauses, which are longer than a write.
func (h *home) spinUntil(met func() bool) {
	h.Helper()
	deadline := time.Now().Add(testwait.Patience())
	for !met() {
		if time.Now().After(deadline) {
			h.Fatal("gave up waiting")
		}
	}
}

// checkBooks holds every file whole, the table of 256 equal to the finished games, and
// Best no lower than any of them. It returns the number of rows.
func (h *home) checkBooks() (rows int) {
	h.Helper()
	var finished, entered []int
	var best, score, shown int
	for _, g := range report[[]pastGame](h, "history", "--mode", "256") {
		best = max(best, g.CountedScore)
		if g.Finished && g.CountedScore > 0 {
			finished = append(finished, g.CountedScore)
		}
	}
	for _, row := range slices.Backward(report[[]struct{ Score int }](h, "scores", "--mode", "256")) {
		entered = append(entered, row.Score)
	}
	slices.Sort(finished)
	if !slices.Equal(finished, entered) {
		h.Fatalf("the games have the scores %v, but the table %v", finished, entered)
	}
	start := h.run("", "--mode", "256")
	if _, err := fmt.Sscanf(start, "Score: %d Best: %d", &score, &shown); err != nil || shown < best {
		h.Fatalf("a game has %d, but a start shows %q", best, start)
	}
	h.ok(filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path)
		isBrokenJSON := filepath.Ext(path) == ".json" && !json.Valid(data)
		if err == nil && (entry.Name() == "damaged" || isBrokenJSON) {
			h.Fatalf("%s is broken, or has broken files", path)
		}
		return err
	}))
	return len(entered)
}
