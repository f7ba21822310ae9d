package main

import (
	"math"
	"testing"

	"game2048/internal/course"
	"game2048/internal/game"
)

func TestEveryDrillNeedsItsHabitAndEveryFigureIsTrue(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	const seed, tries = 500_000, 300
	for _, mode := range game.ModeNames() {
		rules := game.Mode(mode).Rules()
		for _, lesson := range course.For(rules).Lessons {
			var means [2]float64
			for i, drill := range lesson.Drills {
				with, _ := passes(lesson.Worth.With.Habits, drill, seed, tries)
				without, _ := passes(lesson.Worth.Without.Habits, drill, seed, tries)
				means[0], means[1] = means[0]+with/float64(len(lesson.Drills)), means[1]+without/float64(len(lesson.Drills))
				if with < 0.7 || with-without < 0.3 {
					t.Errorf("%s %s %d is passed by %.2f with its habit, and %.2f without", mode, lesson.ID, i+1, with, without)
				}
			}
			for i, p := range []course.Player{lesson.Worth.With, lesson.Worth.Without} {
				if tile := lesson.Worth.Tile.Tile; tile != game.Empty {
					means[i] = makes(p.Habits, rules, tile, seed, tries)
				}
				if math.Abs(100*means[i]-float64(p.Percent)) > 9 {
					t.Errorf("%s %s says %d for %q, who gets %.2f", mode, lesson.ID, p.Percent, p.Habits, means[i])
				}
			}
			for _, line := range []course.Line{lesson.Demo.Wrong, lesson.Demo.Right} {
				if rules.Size == 3 && math.Abs(line.Chance-exactChance(lesson.Demo.Board.Board, line.Moves)) > 1e-4 {
					t.Errorf("%s %s has a wrong chance in %+v", mode, lesson.ID, line)
				}
			}
		}
	}
}
