// Command course completes the lessons in internal/course/lessons, and measures them.
//
//	go run ./tools/data/course
//
// Run it in the root of the repository. It chooses a board for each drill and demo that has
// none, and prints how often each drill is passed with its habit, without it, and by its own
// hints. The boards are chosen on other seeds than they are measured on.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"game2048/internal/course"
	"game2048/internal/game"
)

const choosingSeed, measuringSeed game.Seed = 7_000_000, 2001

func main() {
	fmt.Println("| Lesson | Drills passed with the habit | Without | By hints |\n| --- | --- | --- | --- |")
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
	for i := range lesson.Drills {
		if lesson.Drills[i].Board.Size() == 0 {
			chooser.chooseBoard(&lesson.Drills[i])
		}
	}
	fmt.Printf("| %s `%s` |", mode, lesson.ID)
	var columns [3]string
	for _, drill := range lesson.Drills {
		players := cmp.Or(drill.Players, lesson.Players)
		for i, habits := range []string{players.With, players.Without, "hints"} {
			share, _ := passes(habits, drill, measuringSeed, []int{1000, 1000, 20}[i])
			columns[i] += fmt.Sprintf(" %.0f%%", 100*share)
		}
	}
	fmt.Println(strings.Join(columns[:], " |"), "|")
}
