// Package search looks ahead on a 4x4 board: for the strongest move, and for the
// exact chance of surviving.
package search

import (
	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
)

const (
	// A 4 is nine times rarer than a 2, so its branch is followed less far. With
	// these steps, boards of equal sum meet at equal depth, and share cache slots.
	twoDepth, fourDepth = 1, 2

	// A board with more empty cells than this is in little danger, and has the
	// most branches, so it is searched one tile less.
	roomy = 6

	// A reply is searched further if the network rates it this near the best.
	replyMargin = 40 * ntuple.One

	cacheWidth = 14
	// A new tile has at most 15 cells and 2 values, and then 4 replies.
	maxTiles   = 15 * 2
	maxReplies = maxTiles * 4
)

// LearnedPlayer plays by expectimax over the network's estimate of how
// many moves a game has left. It is for one goroutine.
type LearnedPlayer struct {
	network *ntuple.Network
	slider  *bitboard.Slider
	// A slot depends on its board and depth alone, so keeping the cache from
	// move to move changes no answer.
	cache    [1 << cacheWidth]cacheSlot
	features [maxReplies]ntuple.Features
	// frames has the working memory of each depth.
	frames [32]frame
}

type cacheSlot struct {
	after bitboard.Board
	value int32
	depth int32
}

// frame holds every reply to every new tile on one board.
type frame struct {
	afters [maxReplies]bitboard.Board
	values [maxReplies]ntuple.Value
	// ends has, for each new tile, where its replies end.
	ends [maxTiles]int
}

// NewLearnedPlayer returns a player with an empty cache.
func NewLearnedPlayer(network *ntuple.Network) *LearnedPlayer {
	return &LearnedPlayer{network: network, slider: bitboard.SharedSlider()}
}

func (p *LearnedPlayer) slot(after bitboard.Board, depth int) (slot *cacheSlot, found bool) {
	slot = &p.cache[(after + bitboard.Board(depth)).Hash(cacheWidth)]
	return slot, slot.after == after && slot.depth == int32(depth)
}

// expected is a board's mean value over its new tiles, each with its best reply.
func (p *LearnedPlayer) expected(after bitboard.Board, depth int) ntuple.Value {
	slot, found := p.slot(after, depth)
	if found {
		return ntuple.Value(slot.value)
	}
	f := &p.frames[depth]
	tiles := p.listReplies(after, f)
	left := depth
	if after.CountEmpty() > roomy {
		left--
	}
	var sum ntuple.Value
	for tile, start := 0, 0; tile < tiles; tile += 2 {
		middle, end := f.ends[tile], f.ends[tile+1]
		sum += 9*p.best(f.afters[start:middle], f.values[start:middle], left-twoDepth) +
			p.best(f.afters[middle:end], f.values[middle:end], left-fourDepth)
		start = end
	}
	mean := sum / ntuple.Value(5*tiles)
	*slot = cacheSlot{after: after, value: int32(mean), depth: int32(depth)}
	return mean
}

// listReplies fills a frame, a 2 and then a 4 for each empty cell, and returns
// the number of new tiles.
func (p *LearnedPlayer) listReplies(after bitboard.Board, f *frame) (tiles int) {
	count := 0
	for rest := after.Empties(); rest != 0; rest &= rest - 1 {
		two := rest & -rest
		for _, tile := range [2]bitboard.Board{two, two << 1} {
			count += len(p.slider.Legal(after|tile, (*[4]bitboard.Board)(f.afters[count:])))
			f.ends[tiles] = count
			tiles++
		}
	}
	p.evaluate(f.afters[:count], f.values[:count])
	return tiles
}

// evaluate asks the network about those boards that are not in the cache.
func (p *LearnedPlayer) evaluate(afters []bitboard.Board, values []ntuple.Value) {
	var buffer [maxReplies]uint8
	missing := buffer[:0]
	for i, after := range afters {
		slot, found := p.slot(after, 0)
		values[i] = ntuple.Value(slot.value)
		if !found {
			p.network.Fetch(after, &p.features[len(missing)])
			missing = append(missing, uint8(i))
		}
	}
	for fetched, i := range missing {
		values[i] = p.network.Sum(&p.features[fetched])
		slot, _ := p.slot(afters[i], 0)
		*slot = cacheSlot{after: afters[i], value: int32(values[i])}
	}
}

// best is the value of the best reply, or 0 if there is none. Only replies that
// the network rates near the top are searched further.
func (p *LearnedPlayer) best(afters []bitboard.Board, values []ntuple.Value, depth int) ntuple.Value {
	if len(afters) == 0 {
		return 0
	}
	best := values[0]
	for _, value := range values {
		best = max(best, value)
	}
	if depth > 0 {
		enough := best - replyMargin
		best = 0
		for i, after := range afters {
			if values[i] >= enough {
				best = max(best, p.expected(after, depth))
			}
		}
	}
	return ntuple.One + max(best, 0)
}
