package puzzle

import (
	"slices"
	"testing"
	"time"

	"game2048/internal/coach"
	"game2048/internal/game"
)

const day = 24 * time.Hour

func TestASolvedPuzzleComesEverMoreRarelyAndAMissedOneAtOnce(t *testing.T) {
	now, p := time.Unix(0, 0), Starters(game.Classic.Rules())[0]
	boards := map[game.Board]bool{p.Posed().Board: true}
	for _, want := range []time.Duration{day, 3 * day, 9 * day, 27 * day, 81 * day, 243 * day, 365 * day} {
		if p = p.Tried(true, now); p.Due.Sub(now) != want || p.IsDue(now.Add(want-time.Second)) || !p.IsDue(now.Add(want)) {
			t.Errorf("due after %v, not %v", p.Due.Sub(now), want)
		}
		boards[p.Posed().Board] = true
	}
	if p = p.Tried(false, now); !p.IsDue(now.Add(-day)) || p.Tried(true, now).Due != now.Add(day) || len(boards) != 8 {
		t.Errorf("%+v, posed in %d ways", p, len(boards))
	}
}

func TestTheOrderOfPractice(t *testing.T) {
	now, s := time.Unix(0, 0), Starters(game.Classic.Rules())
	own := Puzzle{Position: s[1].Position, Game: "g"}
	solved, missed := s[2].Tried(true, now), s[3].Tried(false, now)
	if got := Queue([]Puzzle{solved, missed, s[0], own, s[1], s[2]}, now); !slices.Equal(got, []Puzzle{missed, own, s[0], solved}) || CountDue(got, now) != 3 {
		t.Errorf("%+v", got)
	}
}

func TestEveryStarterIsClearWhicheverWayItFaces(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	c := coach.New()
	for _, mode := range []game.Mode{game.Classic, game.Refreshing} {
		starters := Starters(mode.Rules())
		if len(starters) < 20 {
			t.Errorf("%s has %d starters", mode, len(starters))
		}
		for i, p := range starters {
			symmetry := game.Symmetry(i) % game.Symmetries
			q, err := Ask(t.Context(), c, mode.Rules(), p.Turned(symmetry))
			if solutions := q.Solutions(); err != nil || !q.IsClear() || !slices.Contains(solutions, q.Advice.Best) || slices.Contains(solutions, q.Wrong) {
				t.Errorf("%v: solved by %v, %v; go run ./tools/puzzles makes the set again", p.Board, solutions, err)
			}
		}
	}
}
