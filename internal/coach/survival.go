package coach

import (
	"math/bits"

	"game2048/internal/game"
)

// SurvivalTiles is how many new tiles ahead Survival looks. Reviews say "six".
const SurvivalTiles = 6

// Survival gives, for each move on a 4x4 board, the exact chance that the best
// play still has a move after the next SurvivalTiles new tiles. Of the safest
// moves, Best is the one that a short search likes most.
func (c *Coach) Survival(rules game.Rules, board game.Board) (Advice, error) {
	if err := Covers(rules, board); err != nil {
		return Advice{}, err
	}
	s := survivor{tables: sharedTables4(), known: map[outlook]float64{}, safeTile: maxPackedTile + 1}
	if rules.StopsAtGoal() {
		s.safeTile = rules.Goal
	}
	packed := pack(board)
	var advice Advice
	for move, after := range s.tables.slides(packed) {
		if after != packed {
			chance := Chance(1 - s.risk(after, SurvivalTiles))
			advice.Options = append(advice.Options, Option{Move: game.Direction(move), Chance: chance})
		}
	}
	if len(advice.Options) > 0 {
		advice.Best, advice.CanMove = c.search(packed, advice.Leaders(), quickEffort), true
	}
	return advice, nil
}

type outlook struct {
	after packed4
	tiles int
}

type survivor struct {
	tables *tables4
	known  map[outlook]float64
	// safeTile ends the game as a win, which counts as surviving.
	safeTile game.Tile
}

func (s *survivor) safe(after packed4, tiles int) bool {
	return bits.OnesCount64(uint64(after.empties())) > tiles || after.holds(s.safeTile)
}

// risk is the chance of being left without a move by one of the next tiles.
func (s *survivor) risk(after packed4, tiles int) float64 {
	if s.safe(after, tiles) {
		return 0
	}
	if risk, ok := s.known[outlook{after, tiles}]; ok {
		return risk
	}
	var twos, fours, empties float64
	for rest := after.empties(); rest != 0; rest &= rest - 1 {
		two := rest & -rest
		twos += s.leastRisk(after|two, tiles-1)
		fours += s.leastRisk(after|two<<1, tiles-1)
		empties++
	}
	risk := 1.0
	if twos < empties || fours < empties { // else rounding could leave a false hope
		risk = overNewTiles(twos, fours, empties)
	}
	s.known[outlook{after, tiles}] = risk
	return risk
}

func (s *survivor) leastRisk(board packed4, tiles int) float64 {
	slides := s.tables.slides(board)
	// A plainly safe move spares the search below all the others.
	for _, after := range slides {
		if after != board && s.safe(after, tiles) {
			return 0
		}
	}
	least := 1.0
	for _, after := range slides {
		if after != board && least > 0 {
			least = min(least, s.risk(after, tiles))
		}
	}
	return least
}
