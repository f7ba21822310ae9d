package coach

import (
	"math/bits"

	"game2048/internal/game"
)

// effort is how many boards a search may expand before it stops deepening.
// Counting boards, not time, makes the answer depend on the board alone, and
// looks furthest ahead where the board is crowded.
type effort int

const (
	fullEffort  effort = 500
	quickEffort effort = 1

	minDepth, maxDepth = 2, 12
	// A 4 is nine times rarer than a 2, so its branch is followed less far.
	twoDepth, fourDepth = 1, 2

	// lossCost is how much worse than the present board a lost one is.
	lossCost worth = 1_000_000

	cacheBits = 16
)

type cacheSlot struct {
	board  packed4
	worth  int32
	search uint16
	depth  int8
}

// searcher runs expectimax with iterative deepening.
type searcher struct {
	tables   *tables4
	cache    [1 << cacheBits]cacheSlot
	search   uint16
	expanded effort
	lost     worth
}

// search chooses among legal moves.
func (c *Coach) search(board packed4, moves game.Moves, limit effort) game.Direction {
	s, ok := c.searchers.Get().(*searcher)
	if !ok {
		s = &searcher{tables: sharedTables4()}
	}
	defer c.searchers.Put(s)
	return s.choose(board, moves, limit)
}

func (s *searcher) choose(board packed4, moves game.Moves, limit effort) game.Direction {
	// Slots of earlier searches must not count, or the answer would depend on them.
	if s.search++; s.search == 0 {
		clear(s.cache[:])
		s.search++
	}
	s.expanded = 0
	s.lost = s.tables.worthOf(board) - lossCost
	slides := s.tables.slides(board)
	best := moves[0]
	for depth := minDepth; len(moves) > 1 && depth <= maxDepth && s.expanded < limit; depth++ {
		var bestWorth worth
		for i, move := range moves {
			if w := s.expected(slides[move], depth); i == 0 || w > bestWorth {
				best, bestWorth = move, w
			}
		}
	}
	return best
}

// expected is the mean worth of a board over its possible new tiles.
func (s *searcher) expected(after packed4, depth int) worth {
	slot := &s.cache[uint64(after)*hashFactor>>(64-cacheBits)]
	if slot.board == after && slot.search == s.search && int(slot.depth) >= depth {
		return worth(slot.worth)
	}
	s.expanded++
	empties := after.empties()
	var sum worth
	for rest := empties; rest != 0; rest &= rest - 1 {
		two := rest & -rest
		sum += 9*s.best(after|two, depth-twoDepth) + s.best(after|two<<1, depth-fourDepth)
	}
	mean := sum / worth(10*bits.OnesCount64(uint64(empties)))
	*slot = cacheSlot{board: after, worth: int32(mean), search: s.search, depth: int8(depth)}
	return mean
}

// best is the worth of a board's best move.
func (s *searcher) best(board packed4, depth int) worth {
	if depth <= 0 {
		return max(s.bestSideways(board), s.bestSideways(board.transpose()))
	}
	best := s.lost
	for _, after := range s.tables.slides(board) {
		if after != board {
			best = max(best, s.expected(after, depth))
		}
	}
	return best
}

// bestSideways judges a last move to the left or right. It serves for up and
// down too, since a board and its transpose are worth the same.
func (s *searcher) bestSideways(board packed4) worth {
	best := s.lost
	left, right := s.tables.sideways(board)
	if left != board {
		best = max(best, s.tables.worthOf(left))
	}
	if right != board {
		best = max(best, s.tables.worthOf(right))
	}
	return best
}
