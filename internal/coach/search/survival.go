package search

import (
	"game2048/internal/coach/bitboard"
	"game2048/internal/game"
)

// SurvivalTiles is how many new tiles ahead Survival looks. The screens say "six".
const SurvivalTiles = 6

const riskCacheWidth = 14

// Survival computes exact chances of staying alive. It is for one goroutine.
type Survival struct {
	slider *bitboard.Slider
	// target is that of the search in hand. Making it counts as surviving.
	target game.Tile
	cache  [1 << riskCacheWidth]riskSlot
}

type riskSlot struct {
	after  bitboard.Board
	tiles  int32
	target game.Tile
	risk   float64
}

// NewSurvival returns a Survival with an empty cache.
func NewSurvival() *Survival { return &Survival{slider: bitboard.SharedSlider()} }

// NoTarget is a tile that no game makes.
const NoTarget = bitboard.MaxTile + 1

// Chance is the chance that the best play makes a target, or else still has a move after
// some new tiles, from a board that awaits the first of them.
func (s *Survival) Chance(after bitboard.Board, tiles int, target game.Tile) float64 {
	s.target = target
	return 1 - s.risk(after, tiles)
}

func (s *Survival) surelySafe(after bitboard.Board, tiles int) bool {
	return after.CountEmpty() > tiles || after.Holds(s.target)
}

// risk is the chance of being left without a move by one of the next tiles.
func (s *Survival) risk(after bitboard.Board, tiles int) float64 {
	if s.surelySafe(after, tiles) {
		return 0
	}
	slot := &s.cache[(after + bitboard.Board(tiles)).Hash(riskCacheWidth)]
	if slot.after == after && int(slot.tiles) == tiles && slot.target == s.target {
		return slot.risk
	}
	var twos, fours, empties float64
	for rest := after.Empties(); rest != 0; rest &= rest - 1 {
		two := rest & -rest
		twos += s.leastRisk(after|two, tiles-1)
		fours += s.leastRisk(after|two<<1, tiles-1)
		empties++
	}
	risk := 1.0
	if twos < empties || fours < empties { // keep a certain loss at exactly 1, which rounding might not
		risk = game.MeanOverNewTiles(twos, fours, empties)
	}
	*slot = riskSlot{after: after, tiles: int32(tiles), target: s.target, risk: risk}
	return risk
}

func (s *Survival) leastRisk(board bitboard.Board, tiles int) float64 {
	var buffer [4]bitboard.Board
	afters := s.slider.Legal(board, &buffer)
	// The emptiest board is the likeliest to be safe, which spares the other searches.
	for i, after := range afters {
		if s.surelySafe(after, tiles) {
			return 0
		}
		if after.CountEmpty() > afters[0].CountEmpty() {
			afters[0], afters[i] = after, afters[0]
		}
	}
	least := 1.0
	for _, after := range afters {
		least = min(least, s.risk(after, tiles))
		if least == 0 {
			break
		}
	}
	return least
}
