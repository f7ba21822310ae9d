package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// Odds are the exact chances of something after each of two moves, with the best play.
type Odds struct{ Worse, Better coach.Chance }

// Risk is the odds of running out of moves within some new tiles.
type Risk struct {
	Tiles int
	Odds
}

func (c comparison) risk(chances coach.Chances, worse, better game.Direction) Risk {
	if chances.Measure != coach.Win {
		return Risk{Tiles: coach.SurvivalTiles, Odds: Odds{Worse: 1 - chances.Of(worse).Exact, Better: 1 - chances.Of(better).Exact}}
	}
	// The coach's exact chance is then that of winning, which says nothing about room.
	const tiles = 4
	return c.riskWithin(chances.Target, tiles)
}

func (c comparison) riskWithin(goal game.Tile, tiles int) Risk {
	return Risk{Tiles: tiles, Odds: Odds{Worse: riskWithin(c.worse.after, goal, tiles), Better: riskWithin(c.better.after, goal, tiles)}}
}

func riskWithin(after game.Board, goal game.Tile, tiles int) coach.Chance {
	empties := after.CountEmpty()
	if tiles == 0 || empties > tiles || after.Top() >= goal {
		return 0
	}
	leastRisk := func(board game.Board) float64 {
		least := coach.Chance(1)
		for _, next := range board.Slides {
			if least > 0 {
				least = min(least, riskWithin(next, goal, tiles-1))
			}
		}
		return float64(least)
	}
	var twos, fours float64
	for cell, tile := range after.All {
		if tile == game.Empty {
			twos, fours = twos+leastRisk(after.With(cell, game.Two)), fours+leastRisk(after.With(cell, game.Four))
		}
	}
	return coach.Chance(game.MeanOverNewTiles(twos, fours, float64(empties)))
}
