// Package course is the lessons and their drills, and the rule that says how a try at a drill
// has ended. The lessons' boards are data, in lessons/, which tools/data/course chooses. Their words are in wording_*.go.
package course

import (
	"embed"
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
	ID review.LessonID `json:"id"`
	// Wording is for the upper left corner, until Oriented turns it to the player's own.
	Wording `json:"-"`
	// Picture, if there is one, is shown in place of the demo on the last page.
	Picture game.Board `json:"picture,omitzero"`
	Demo    Demo       `json:"demo"`
	Drills  []Drill    `json:"drills"`
	Players

	wordingFor func(corner) Wording
}

// Players names the two simulated players that a drill is measured with: one With the habit, and one Without.
// Each is a list of the pupil's habits, or on 3x3 "perfect" or "merges".
type Players struct {
	With    string `json:"with,omitempty"`
	Without string `json:"without,omitempty"`
}

// Oriented is the lesson for a player who builds in some corner. Its demo is turned when it is shown.
func (l Lesson) Oriented(home game.Symmetry) Lesson {
	l.Wording = l.wordingFor(corner{home})
	l.Picture = home.Board(l.Picture)
	l.Drills = slices.Clone(l.Drills)
	for i, drill := range l.Drills {
		l.Drills[i] = drill.Oriented(home)
	}
	return l
}

// Demo is a short drill, played the wrong way and the right way with the same seed.
type Demo struct {
	Drill
	Seed  game.Seed `json:"seed"`
	Wrong Playout   `json:"wrong"`
	Right Playout   `json:"right"`
}

// Playout is the moves of one way to play a demo.
type Playout struct {
	Moves string `json:"moves"`
}

//go:embed lessons/*.json
var files embed.FS

var classic, refreshing = read(game.Classic, classicWordings), read(game.Refreshing, refreshingWordings)

// read parses a course when it is first needed.
func read(mode game.Mode, wordings map[review.LessonID]func(corner) Wording) func() Course {
	return sync.OnceValue(func() (c Course) {
		file, _ := files.ReadFile("lessons/" + string(mode) + ".json")
		if err := json.Unmarshal(file, &c); err != nil {
			panic(err) // it is built in, and every test reads it
		}
		for i := range c.Lessons {
			lesson := &c.Lessons[i]
			lesson.wordingFor = wordings[lesson.ID]
			lesson.Wording = lesson.wordingFor(corner{})
		}
		return c
	})
}

// For is the course for some rules: the 256 course on a 3x3 board, and the classic one on any other.
func For(rules game.Rules) Course {
	if rules.Size == game.Refreshing.Rules().Size {
		return refreshing()
	}
	return classic()
}

// Index is the place of a lesson, or -1.
func (c Course) Index(id review.LessonID) int {
	return slices.IndexFunc(c.Lessons, func(l Lesson) bool { return l.ID == id })
}

// Lesson finds one by its id.
func (c Course) Lesson(id review.LessonID) (Lesson, bool) {
	if i := c.Index(id); i >= 0 {
		return c.Lessons[i], true
	}
	return Lesson{}, false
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

// Done is the set of lessons of which every drill has been passed.
func (c Course) Done(progress Progress) review.Done {
	done := review.Done{}
	for _, lesson := range c.Lessons {
		if c.Passed(lesson, progress) == len(lesson.Drills) {
			done[lesson.ID] = true
		}
	}
	return done
}

// Next is the first lesson that is not done, or else the last.
func (c Course) Next(progress Progress) Lesson {
	done := c.Done(progress)
	for _, lesson := range c.Lessons {
		if !done[lesson.ID] {
			return lesson
		}
	}
	return c.Lessons[len(c.Lessons)-1]
}
