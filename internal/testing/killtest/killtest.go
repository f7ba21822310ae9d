// Package killtest kills the real binary at random moments, and checks what it left.
// The tests and tools/measure/kills use it; the game does not.
package killtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func command(binary, dir string, args ...string) *exec.Cmd {
	return exec.Command(binary, append(args, "--mode", "256", "--data-dir", dir)...)
}

// Kill starts piped games until so many have been killed before their end. Each
// also has to clear up after those before it.
func Kill(binary, dir string, kills int) error {
	const triesPerTiming = 12
	random := rand.New(rand.NewPCG(2048, 256))
	play := func(killAfter time.Duration) (took time.Duration, killed bool, err error) {
		cmd := command(binary, dir)
		cmd.Stdin = strings.NewReader(strings.Repeat("wasd\n", 150))
		began := time.Now()
		if err := cmd.Start(); err != nil {
			return 0, false, err
		}
		timer := time.AfterFunc(killAfter, func() { _ = cmd.Process.Kill() })
		err = cmd.Wait()
		if err != nil && !timer.Stop() {
			return 0, true, nil
		}
		timer.Stop()
		return time.Since(began), false, err
	}
	for kills > 0 {
		// The kills are spread over the time that a whole game takes just now.
		whole, _, err := play(time.Minute)
		for try := 0; try < triesPerTiming && kills > 0 && err == nil; try++ {
			var killed bool
			_, killed, err = play(time.Duration(random.Float64() * float64(whole)))
			if killed {
				kills--
			}
		}
		if err != nil {
			return fmt.Errorf("a game failed by itself: %w", err)
		}
	}
	return nil
}

// Check holds every file whole, the table of 256 equal to the finished games, and
// Best no lower than any of them. It returns the number of rows.
func Check(binary, dir string) (rows int, err error) {
	games, historyErr := report[[]struct {
		CountedScore int `json:"counted_score"`
		Finished     bool
	}](command(binary, dir, "history", "--json"))
	table, tableErr := report[[]struct{ Score int }](command(binary, dir, "scores", "--json"))
	start, startErr := command(binary, dir).Output()
	if err := errors.Join(historyErr, tableErr, startErr, checkFiles(dir)); err != nil {
		return 0, err
	}
	var finished, entered []int
	var best, score, shown int
	for _, g := range games {
		best = max(best, g.CountedScore)
		if g.Finished && g.CountedScore > 0 {
			finished = append(finished, g.CountedScore)
		}
	}
	for _, row := range slices.Backward(table) {
		entered = append(entered, row.Score)
	}
	slices.Sort(finished)
	if !slices.Equal(finished, entered) {
		return 0, fmt.Errorf("the games have the scores %v, but the table %v", finished, entered)
	}
	if _, err := fmt.Sscanf(string(start), "Score: %d Best: %d", &score, &shown); err != nil || shown < best {
		return 0, fmt.Errorf("a game has %d, but a start shows %q", best, start)
	}
	return len(entered), nil
}

func report[Report any](cmd *exec.Cmd) (value Report, err error) {
	output, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(output, &value)
	}
	return value, err
}

func checkFiles(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "damaged" {
			return fmt.Errorf("files were set aside in %s", path)
		}
		if err == nil && filepath.Ext(path) == ".json" {
			if data, _ := os.ReadFile(path); !json.Valid(data) {
				return fmt.Errorf("%s is broken", path)
			}
		}
		return err
	})
}
