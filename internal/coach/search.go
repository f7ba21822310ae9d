package coach

import (
	"math/bits"
	"slices"

	"game2048/internal/game"
)

// effort is how many boards a search may expand before it stops deepening.
// Counting boards, not time, makes the answer depend on the board alone.
type effort int

var (
	fullEffort  effort = 3000
	quickEffort effort = 100
	fourDepth          = 2
	lostBelow   worth  = 1_000_000
	margin      worth  = 20000
	minDepth           = 2
)

const (
	maxDepth  = 12
	cacheBits = 16
)

// worth is the search's opinion of a board.
type worth int64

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
	s.lost = s.static(board) - lostBelow
	slides := s.tables.slides(board)
	best := moves[0]
	for depth := 2; len(moves) > 1 && depth <= maxDepth && s.expanded < limit; depth++ {
		var worths [4]worth
		best = moves[0]
		for _, move := range moves {
			worths[move] = s.expected(slides[move], depth)
			if worths[move] > worths[best] {
				best = move
			}
		}
		if depth >= minDepth {
			moves = slices.DeleteFunc(slices.Clone(moves), func(move game.Direction) bool {
				return worths[move] < worths[best]-margin
			})
		}
	}
	return best
}

func (s *searcher) static(board packed4) worth {
	return worth(s.tables.rowsWorth(board) + s.tables.rowsWorth(board.transpose()))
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
		sum += 9*s.best(after|two, depth-1) + s.best(after|two<<1, depth-fourDepth)
	}
	mean := sum / worth(10*bits.OnesCount64(uint64(empties)))
	*slot = cacheSlot{board: after, worth: int32(mean), search: s.search, depth: int8(depth)}
	return mean
}

// best is the worth of a board's best move. Up and down are left transposed,
// since a board and its transpose are worth the same.
func (s *searcher) best(board packed4, depth int) worth {
	best := s.lost
	for i, image := range [2]packed4{board, board.transpose()} {
		left, right := s.tables.sideways(image)
		for _, after := range [2]packed4{left, right} {
			switch {
			case after == image:
			case depth <= 0:
				best = max(best, s.static(after))
			case i == 1:
				best = max(best, s.expected(after.transpose(), depth))
			default:
				best = max(best, s.expected(after, depth))
			}
		}
	}
	return best
}
