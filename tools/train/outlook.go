package main

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/coach/outlook"
	"game2048/internal/game"
)

// chanceOfTarget is the chance that the steady player makes its target.
var chanceOfTarget = objective{
	output:   func(sum float32) float32 { return 1 / (1 + float32(math.Exp(float64(-sum)))) },
	discount: 1, lambda: 0.8,
}

// attempt is a steady player's try at one target.
type attempt struct {
	steadyPlayer
	target game.Tile
	random *rand.Rand
	// trace, unless nil, learns from the attempt.
	trace *trace
	// strays is how often a random move replaces the player's. People reach
	// boards that the steady player never would, and those need judging too.
	strays float64
}

// play goes on from a board until the target is made or the game is lost.
func (a attempt) play(board bitboard.Board) (end bitboard.Board, moves int) {
	slider := bitboard.SharedSlider()
	var buffer [4]bitboard.Board
	for ; !board.Holds(a.target); moves++ {
		afters := slider.Legal(board, &buffer)
		if len(afters) == 0 {
			break
		}
		chosen := a.choose(afters, a.target, a.random)
		played := chosen
		if !chosen.Holds(a.target) && a.random.Float64() < a.strays {
			played = afters[a.random.IntN(len(afters))]
		}
		if a.trace != nil && !played.Holds(a.target) {
			a.learn(chosen, played)
		}
		board = played.WithNewTile(a.random.Uint64())
	}
	return board, moves
}

func (a attempt) learn(chosen, played bitboard.Board) {
	var features ntuple.Features
	if played != chosen { // the boards so far must not be blamed for a stray move
		a.trace.model.layout.Locate(chosen, &features)
		a.trace.cut(&features)
	}
	a.trace.model.layout.Locate(played, &features)
	a.trace.add(&features)
}

// targetRecord is how a round has gone for one target.
type targetRecord struct {
	// start is the last board on which the target before this one was made.
	start              bitboard.Board
	moves, tries, wins int
}

// trainOutlook learns the chances of a fixed player, giving each of its targets
// the same number of moves.
func (p steadyPlayer) trainOutlook(m *model, r round) string {
	strayRates := [...]float64{0, 0.01, 0.03, 0.1}
	random := rand.New(r.random)
	learning := &trace{model: m, objective: chanceOfTarget, rate: r.rate}
	targets := slices.Sorted(maps.Keys(p.slips))
	var records [bitboard.MaxTile + 2]targetRecord
	for played := 0; played < r.moves; {
		records[outlook.FirstTarget].start = opening(r.random)
		target := slices.MinFunc(targets, func(a, b game.Tile) int { return records[a].moves - records[b].moves })
		// Now and then it plays for an earlier target, for the sake of a new start.
		for target > outlook.FirstTarget && (records[target].start == 0 || target == targets[0] && random.IntN(4) == 0) {
			target--
		}
		record := &records[target]
		try := attempt{steadyPlayer: p, target: target, random: random}
		if target >= targets[0] {
			try.trace, try.strays = learning, strayRates[random.IntN(len(strayRates))]/float64(int(1)<<(target-outlook.FirstTarget))
		}
		end, moves := try.play(record.start)
		if moves == 0 { // the last target was made with the last move
			record.start = 0
		}
		won := 0
		if end.Holds(target) {
			won, records[target+1].start = 1, end
		}
		learning.end(float32(won))
		played, record.moves = played+moves, record.moves+moves
		if try.strays == 0 {
			record.tries, record.wins = record.tries+1, record.wins+won
		}
	}
	var shares []string
	for _, target := range targets {
		shares = append(shares, fmt.Sprintf("%v in %d%%", target, 100*records[target].wins/max(records[target].tries, 1)))
	}
	return "made " + strings.Join(shares, ", ")
}
