//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"game2048/internal/game"
)

// Each command runs on some moves or games, and on ten times as many.
func BenchmarkScaling(b *testing.B) {
	for _, c := range []struct {
		rules        game.Rules
		games, moves int
		commands     []string
	}{
		{endless, 1, 100_000, []string{"review", "review --json", "share"}},
		{endless, 1, 1_000_000, []string{"review", "review --json", "share"}},
		{game.Classic.Rules(), 1000, 1000, []string{"history", "history --json", "stats"}},
		{game.Classic.Rules(), 10_000, 1000, []string{"history", "history --json", "stats"}},
	} {
		dir := b.TempDir()
		check(os.Mkdir(filepath.Join(dir, "games"), 0o755))
		for seed := range game.Seed(c.games) {
			played := wholeGame(c.rules, seed, c.moves)
			check(os.WriteFile(filepath.Join(dir, "games", fmt.Sprint(seed, ".json")), fmt.Appendf(nil,
				`{"version":1,"mode":"classic","size":%d,"goal":%v,"seed":"%d","moves":%q,"score":%d,"top_tile":%v,"finished":true}`,
				c.rules.Size, c.rules.Goal, seed, played.Record().Moves, played.Now().Score, played.Now().Board.Top()), 0o644))
		}
		for _, command := range c.commands {
			b.Run(fmt.Sprintf("%s/%d games of up to %d moves", command, c.games, c.moves), func(b *testing.B) {
				for b.Loop() {
					check(exec.Command(binary, append(strings.Fields(command), "--data-dir", dir)...).Run())
				}
			})
		}
	}
}

// The table reads none of the games, a start checks their files for Best, and history reads them all.
func BenchmarkAmongManyGames(b *testing.B) {
	const games = 50_000
	dir := b.TempDir()
	run := func(input string, args ...string) (cpu time.Duration) {
		cmd := exec.Command(binary, append(args, "--data-dir", dir)...)
		cmd.Stdin = strings.NewReader(input)
		check(cmd.Run())
		return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	run(strings.Repeat("wasd\n", 1000))
	first := must(filepath.Glob(filepath.Join(dir, "games", "*.json")))[0]
	id := strings.TrimSuffix(filepath.Base(first), ".json")
	text := string(must(os.ReadFile(first)))
	seed := regexp.MustCompile(`"seed": "\d+"`).FindString(text)
	for number := 1; number < games; number++ {
		name := fmt.Sprint("game", number)
		other := strings.NewReplacer(id, name, seed, fmt.Sprintf(`"seed": "%d"`, number)).Replace(text)
		check(os.WriteFile(filepath.Join(dir, "games", name+".json"), []byte(other), 0o644))
	}
	run("") // a start makes the caches
	for name, args := range map[string][]string{"scores": {"scores"}, "history": {"history"}, "start and leave": nil} {
		b.Run(name, func(b *testing.B) {
			var cpu time.Duration
			for b.Loop() {
				cpu += run("", args...)
			}
			b.ReportMetric(cpu.Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}
