// Command ladder prints what each habit is worth: how often the pupil makes each tile,
// as it learns one habit after another.
//
//	go run ./tools/measure/ladder [-games N] [-seed N]
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/pupil"
	"game2048/internal/game"
)

var rungs = []struct {
	name   string
	habits pupil.Habits
}{
	{"None", pupil.Habits{}},
	{"`corner`", pupil.Habits{Corner: true}},
	{"`chain`", pupil.Habits{Corner: true, Chain: true}},
	{"`ahead`", pupil.Habits{Corner: true, Chain: true, Ahead: true}},
	{"`room`", pupil.AllHabits},
}

func main() {
	games, seed := flag.Int("games", 1000, "the games for each row"), flag.Uint64("seed", 1, "the seed of the tiles")
	flag.Parse()
	const first, goal game.Tile = 9, 11
	fmt.Println("| Habit added | 512 | 1024 | 2048 |\n| --- | --- | --- | --- |")
	for _, rung := range rungs {
		random := rand.New(rand.NewPCG(*seed, 0))
		player := pupil.New(rung.habits, random)
		var made [goal + 1]int
		for range *games {
			start := bitboard.Board(0).WithNewTile(random.Uint64()).WithNewTile(random.Uint64())
			for tile := range player.PlayOn(start, func(b bitboard.Board) bool { return b.Holds(goal) }).Top() + 1 {
				made[tile]++
			}
		}
		fmt.Printf("| %s |", rung.name)
		for _, count := range made[first:] {
			fmt.Printf(" %.1f%% |", 100*float64(count)/float64(*games))
		}
		fmt.Println()
	}
}
