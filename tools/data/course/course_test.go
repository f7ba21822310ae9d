package main

import (
	"cmp"
	"testing"

	"game2048/internal/course"
	"game2048/internal/game"
)

func TestEveryDrillNeedsItsHabitAndIsPassedByItsHints(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	const seed, tries = 500_000, 300
	for _, mode := range game.ModeNames() {
		for _, lesson := range course.For(game.Mode(mode).Rules()).Lessons {
			for i, drill := range lesson.Drills {
				players := cmp.Or(drill.Players, lesson.Players)
				with, _ := passes(players.With, drill, seed, tries)
				without, _ := passes(players.Without, drill, seed, tries)
				byHints, _ := passes("hints", drill.Oriented(game.Symmetry(i+3)), seed, 4)
				if with < 0.7 || with-without < 0.3 || byHints < 0.75 {
					t.Errorf("%s %s %d is passed by %.2f with its habit, %.2f without, and %.2f by hints",
						mode, lesson.ID, i+1, with, without, byHints)
				}
			}
		}
	}
}
