package review

import (
	"game2048/internal/coach"
	"game2048/internal/game"
)

// oddsMoves is how many moves LowersOdds looks beyond the one that it judges.
const oddsMoves = 3

// makingOdds has, for each tile, the chance that play which aims at it merges one.
type makingOdds [16]float64

// oddsSearch remembers the odds of the boards that it has seen, for each number of moves left.
type oddsSearch [oddsMoves + 1]map[game.Board]makingOdds

// ofMove is the odds of a move and of some more, each after its new tile.
func (s *oddsSearch) ofMove(board game.Board, move game.Direction, more int) (odds makingOdds) {
	after, points := board.Slide(move)
	if after == board {
		return odds
	}
	if more > 0 {
		odds = s.awaitingTile(after, more)
	}
	if points > 0 {
		for _, path := range board.Paths(move) {
			if path.Merges && int(path.Tile+1) < len(odds) {
				odds[path.Tile+1] = 1
			}
		}
	}
	return odds
}

func (s *oddsSearch) awaitingTile(after game.Board, moves int) (odds makingOdds) {
	if known, ok := s[moves][after]; ok {
		return known
	}
	bestReply := func(board game.Board) (best makingOdds) {
		for _, move := range game.Directions {
			for tile, chance := range s.ofMove(board, move, moves-1) {
				best[tile] = max(best[tile], chance)
			}
		}
		return best
	}
	empties := after.CellsOf(game.Empty)
	for _, cell := range empties {
		twos, fours := bestReply(after.With(cell, game.Two)), bestReply(after.With(cell, game.Four))
		for tile := range odds {
			odds[tile] += game.MeanOverNewTiles(twos[tile], fours[tile], float64(len(empties)))
		}
	}
	if s[moves] == nil {
		s[moves] = map[game.Board]makingOdds{}
	}
	s[moves][after] = odds
	return odds
}

// lowersOdds finds a merge that depends on where new tiles land. It takes milliseconds, so
// it is the last flaw to be tried, and only for a fault.
func lowersOdds(board game.Board, worse, better game.Direction) Reason {
	const smallest = tile16
	const clearMargin = 0.15
	var s oddsSearch
	low, high := s.ofMove(board, worse, oddsMoves), s.ofMove(board, better, oddsMoves)
	for tile := game.Tile(len(high) - 1); tile >= smallest; tile-- {
		if high[tile] >= low[tile]+clearMargin {
			return Reason{Flaw: LowersOdds, Large: tile}
		}
	}
	return Reason{}
}

// Risk is the exact chance of running out of moves within a few new tiles, after each of two moves, with the best play.
type Risk struct{ Worse, Better coach.Chance }

// cutsSurvivalTo reports that the worse move keeps less than a share of the better one's chance to survive.
func (r Risk) cutsSurvivalTo(share coach.Chance) bool {
	isClear := r.Better < 0.9*r.Worse // a risk of 92% against 90% is too close to be a reason
	return isClear && r.showsCutTo(share)
}

// showsCutTo is cutsSurvivalTo for two risks that may be close, as long as they differ on screen.
func (r Risk) showsCutTo(share coach.Chance) bool {
	return r.Better.Points() < r.Worse.Points() && 1-r.Worse < share*(1-r.Better)
}

func (c comparison) risk(chances coach.Chances, worse, better game.Direction) Risk {
	if chances.Measure != coach.Win {
		return Risk{Worse: 1 - chances.Of(worse).Exact, Better: 1 - chances.Of(better).Exact}
	}
	// The coach's exact chance is then that of winning, which says nothing about room.
	const tiles = 4
	return c.riskWithin(chances.Target, tiles)
}

func (c comparison) riskWithin(goal game.Tile, tiles int) Risk {
	return Risk{Worse: riskWithin(c.worse.after, goal, tiles), Better: riskWithin(c.better.after, goal, tiles)}
}

// endsGame looks at the very next tile.
func (c comparison) endsGame() Reason {
	const certain = 1 - 1e-9
	switch atOnce := c.riskWithin(game.MaxTile, 1); {
	case atOnce.Worse > certain && atOnce.Better < certain:
		return Reason{Flaw: EndsGame}
	case atOnce.Worse > 0 && atOnce.Better == 0:
		return Reason{Flaw: MayEndGame}
	}
	return Reason{}
}

// riskWithin is the chance of having no move within so many new tiles. Each fills one cell, so with more
// empty cells than that there is no risk. Nor is there once the goal is made.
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
			twos += leastRisk(after.With(cell, game.Two))
			fours += leastRisk(after.With(cell, game.Four))
		}
	}
	return coach.Chance(game.MeanOverNewTiles(twos, fours, float64(empties)))
}
