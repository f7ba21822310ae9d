// Package course is the lessons and their drills, and the rule that says how a try at a drill
// has ended. The lessons are data, in lessons/, whose boards and figures tools/course makes.
package course

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"game2048/internal/game"
	"game2048/internal/review"
)

// Course is a mode's lessons, in the order of teaching. All its boards build from the upper
// left corner, along the top.
type Course struct {
	Mode    game.Mode `json:"mode"`
	Lessons []Lesson  `json:"lessons"`
}

// Lesson teaches one habit.
type Lesson struct {
	ID    review.Lesson `json:"id"`
	Title string        `json:"title"`
	// Text names no direction, as boards are turned to the player's corner.
	Text   string  `json:"text"`
	Demo   Demo    `json:"demo"`
	Drills []Drill `json:"drills"`
	Worth  Worth   `json:"worth"`
}

// Demo is a short drill, played the wrong way and the right way with the same seed.
type Demo struct {
	Drill
	Seed  game.Seed `json:"seed"`
	Wrong Line      `json:"wrong"`
	Right Line      `json:"right"`
}

// Line is some moves, and what a player who makes them is thinking.
type Line struct {
	Idea  string `json:"idea"`
	Moves string `json:"moves"`
	// Chance is that of winning on 3x3 after the first move, with perfect play.
	Chance float64 `json:"chance,omitempty"`
}

// Worth is how often two simulated players make a tile, or else pass the lesson's drills.
type Worth struct {
	Tile    Tile   `json:"tile,omitzero"`
	With    Player `json:"with"`
	Without Player `json:"without"`
}

// Player is a simulated one: the pupil with some habits, or on 3x3 "perfect" or "merges".
type Player struct {
	Habits  string `json:"habits"`
	Percent int    `json:"percent"`
}

var (
	//go:embed lessons/classic.json
	classicFile []byte
	//go:embed lessons/256.json
	refreshingFile []byte

	classic    = sync.OnceValue(func() Course { return parse(classicFile) })
	refreshing = sync.OnceValue(func() Course { return parse(refreshingFile) })
)

func parse(file []byte) (c Course) {
	if err := json.Unmarshal(file, &c); err != nil {
		panic(err) // it is built in, and every test reads it
	}
	return c
}

// For is the course that suits some rules: that of 256 on its board, and else classic's.
func For(rules game.Rules) Course {
	if rules.Size == game.Refreshing.Rules().Size {
		return refreshing()
	}
	return classic()
}

// Index is the place of a lesson, or -1.
func (c Course) Index(id review.Lesson) int {
	return slices.IndexFunc(c.Lessons, func(l Lesson) bool { return l.ID == id })
}

// Progress is the set of drills that a player has passed, by their keys.
type Progress map[string]bool

// Key names a drill in stored progress.
func (c Course) Key(lesson Lesson, drill int) string {
	return fmt.Sprintf("%s/%s/%d", c.Mode, lesson.ID, drill+1)
}

// Passed counts the drills of a lesson that have been passed.
func (c Course) Passed(lesson Lesson, progress Progress) (passed int) {
	for drill := range lesson.Drills {
		if progress[c.Key(lesson, drill)] {
			passed++
		}
	}
	return passed
}

// IsDone reports whether every drill of a lesson has been passed.
func (c Course) IsDone(lesson Lesson, progress Progress) bool {
	return c.Passed(lesson, progress) == len(lesson.Drills)
}

// Next is the place of the first lesson that is not done, or -1.
func (c Course) Next(progress Progress) int {
	return slices.IndexFunc(c.Lessons, func(l Lesson) bool { return !c.IsDone(l, progress) })
}
