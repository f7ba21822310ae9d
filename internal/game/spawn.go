package game

// Seed decides every new tile of a game.
type Seed uint64

const openingTiles = 2

// draw is SplitMix64. Stored and shared games depend on it: never change it.
func (s Seed) draw(i uint64) uint64 {
	z := uint64(s) + (i+1)*0x9E3779B97F4A7C15
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// spawn puts the game's k-th tile on a board that has an empty cell, and
// returns that cell's index.
func (b *Board) spawn(seed Seed, k int) int {
	var empties [MaxSize * MaxSize]uint8
	var count uint64
	for i, tile := range b.used() {
		if tile == Empty {
			empties[count] = uint8(i)
			count++
		}
	}
	index := int(empties[seed.draw(2*uint64(k))%count])
	b.tiles[index] = Two
	if seed.draw(2*uint64(k)+1)%10 == 0 {
		b.tiles[index] = Four
	}
	return index
}

func opening(rules Rules, seed Seed) Board {
	board := NewBoard(rules.Size)
	for k := range openingTiles {
		index := board.spawn(seed, k)
		if rules.Mode.spec().opensWithTwo {
			board.tiles[index] = Two
		}
	}
	return board
}

// MeanOverNewTiles averages something over the tiles that may come, given its
// sums over all empty cells for a new 2 and for a new 4.
func MeanOverNewTiles(twos, fours, empties float64) float64 {
	// The conversions forbid fused multiply-add, which rounds differently by processor.
	return (float64(0.9*twos) + float64(0.1*fours)) / empties
}
