package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"game2048/internal/game"
)

// copyOf reads "steps", "steps:stage" or "steps:stage:points".
func copyOf(text string) Game {
	fields := append(strings.Split(text, ":"), "", "")
	g := Game{ID: "g", Steps: Steps(fields[0]), CountedScore: game.Score(len(fields[0]))}
	_, _ = fmt.Sscan(fields[2], &g.CountedScore)
	g.Finished = fields[1] != "" && fields[1] != "assisted"
	switch fields[1] {
	case "assisted":
		g.Assisted = true
	case "pending", "adding":
		g.Pending = PendingScore{Name: "bo", Adding: fields[1] == "adding"}
	case "entered":
		g.Entered, g.Row = true, TableRow{Score: int64(g.CountedScore)}
	}
	return g
}

func TestWhichCopyCounts(t *testing.T) {
	for _, c := range []struct {
		copies, counts, diverged string
		// replaces is the score of the row that it has, or will take the place of.
		replaces int64
	}{
		{"wa was", "was", "", 0},
		{"wa wa:assisted", "wa:assisted", "", 0},
		{"wa wa:pending", "wa:pending", "", 0},
		{"wa:pending wa:passed", "wa:passed", "", 0},
		{"wa:pending wa:adding", "wa:adding", "", 0},
		{"wa:adding wa:entered wa", "wa:entered", "", 2},
		{"wa:passed wasd", "wasd", "", 0},
		{"wa:entered wasd", "wasd", "", 2},
		{"wa:entered wasd:entered was", "wasd:entered", "", 4},
		{"wa ws::9", "ws::9", "wa", 0},
		{"wa ws", "wa", "ws", 0},
		{"wa:pending wsss", "wa:pending", "wsss", 0},
		{"wa:passed wss:pending", "wss:pending", "wa", 0},
		{"wa:adding wss:pending", "wa:adding", "wss", 0},
		{"wa:entered wss:adding", "wa:entered", "wss", 2},
		{"w wddd was waw", "wddd", "was waw", 0},
	} {
		texts := strings.Fields(c.copies)
		for range 2 * len(texts) { // in each order
			var copies []Game
			for _, text := range texts {
				copies = append(copies, copyOf(text))
			}
			counts, diverged := reconcile(copies)
			var steps []string
			for _, g := range diverged {
				steps = append(steps, string(g.Steps))
			}
			want := copyOf(c.counts)
			want.Row.Score = c.replaces
			if string(counts.Steps) != string(want.Steps) || counts.Status != want.Status ||
				strings.Join(steps, " ") != c.diverged {
				t.Errorf("of %v, %s %+v counts, and %v have diverged", texts, counts.Steps, counts.Status, steps)
			}
			if listed := distinct(copies); len(listed) != 1+len(diverged) {
				t.Errorf("of %v, %d are listed", texts, len(listed))
			}
			texts = append(texts[1:], texts[0])
			if texts[0] == strings.Fields(c.copies)[0] {
				slices.Reverse(texts)
			}
		}
	}
}

func TestAForkIsNamedForWhereItDiverged(t *testing.T) {
	name := func(steps string) ID { return copyOf(steps).forkFrom(copyOf("wasdwasd")).ID }
	if name("wasa") != name("wasaww") || name("wasa") == name("wasw") || name("wasa") == name("waa") {
		t.Error(name("wasa"), name("wasaww"), name("wasw"), name("waa"))
	}
}
