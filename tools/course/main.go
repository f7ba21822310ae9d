// Command course completes the lessons in internal/course/lessons, and measures them.
//
//	go run ./tools/course
//
// Run it in the root of the repository. It chooses a board for each drill and demo that has
// none, writes what each habit is worth, and prints how often each drill is passed with its
// habit and without. The boards are chosen on other seeds than they are measured on.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"

	"game2048/internal/course"
	"game2048/internal/game"
)

const (
	choosingSeed, measuringSeed game.Seed = 7_000_000, 1
	measuringTries                        = 1000
)

func main() {
	fmt.Println("| Lesson | Drills passed with the habit | Without |\n| --- | --- | --- |")
	for _, mode := range game.ModeNames() {
		c := course.For(game.Mode(mode).Rules())
		for i := range c.Lessons {
			complete(c.Mode, &c.Lessons[i])
		}
		text, err := json.MarshalIndent(c, "", "  ")
		if err == nil {
			err = os.WriteFile(filepath.Join("internal", "course", "lessons", mode+".json"), append(text, '\n'), 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

func complete(mode game.Mode, lesson *course.Lesson) {
	chooser := newChooser(mode, lesson)
	if lesson.Demo.Board.Size() == 0 {
		chooser.chooseDemo()
	}
	if mode == game.Refreshing {
		for _, line := range []*course.Line{&lesson.Demo.Wrong, &lesson.Demo.Right} {
			line.Chance = math.Round(1e4*exactChance(lesson.Demo.Board.Board, line.Moves)) / 1e4
		}
	}
	for i := range lesson.Drills {
		if lesson.Drills[i].Board.Size() == 0 {
			chooser.chooseBoard(&lesson.Drills[i])
		}
	}
	fmt.Printf("| %s `%s` |", mode, lesson.ID)
	for _, p := range []*course.Player{&lesson.Worth.With, &lesson.Worth.Without} {
		var mean float64
		for _, drill := range lesson.Drills {
			share, _ := passes(p.Habits, drill, measuringSeed, measuringTries)
			mean += share / float64(len(lesson.Drills))
			fmt.Printf(" %.0f%%", 100*share)
		}
		fmt.Print(" |")
		if tile := lesson.Worth.Tile; tile.Tile != game.Empty {
			mean = makes(p.Habits, mode.Rules(), tile.Tile, measuringSeed, measuringTries)
		}
		p.Percent = int(math.Round(100 * mean))
	}
	fmt.Println()
}
