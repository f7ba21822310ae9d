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
	"game2048/tools/data/internal/late"
)

// chanceOfTarget is the chance that the careful player makes its target.
var chanceOfTarget = objective{
	output:   func(sum float32) float32 { return 1 / (1 + float32(math.Exp(float64(-sum)))) },
	discount: 1, lambda: 0.8,
}

// attempt is a careful player's try at one target.
type attempt struct {
	carefulPlayer
	target game.Tile
	random *rand.Rand
	// trace, unless nil, learns from the attempt.
	trace *trace
	// strays is how often a random move replaces the player's. People reach
	// boards that the careful player never would, and those need judging too.
	strays float64
	// longest, unless 0, cuts the attempt short after so many moves.
	longest int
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
		// A short attempt is there to teach the network about its first board, so its first move is random.
		if !chosen.Holds(a.target) && (a.random.Float64() < a.strays || moves == 0 && a.longest > 0) {
			played = afters[a.random.IntN(len(afters))]
		}
		if a.trace != nil && !played.Holds(a.target) {
			a.learn(chosen, played)
		}
		if moves+1 == a.longest && !played.Holds(a.target) {
			a.trace.cutLast()
			return played, a.longest
		}
		board = played.WithNewTile(a.random.Uint64())
	}
	return board, moves
}

// visitOthers makes short attempts from the boards of a game in another style, so that
// the network also knows boards that its own player never builds.
func (a attempt) visitOthers(maker *late.Maker) (moves int) {
	const boardsApart = 6
	a.longest = 24
	a.strays = 0
	boards := maker.Boards(maker.Styles[a.random.IntN(len(maker.Styles))], a.target)
	for i := 0; i < len(boards); i += boardsApart {
		end, played := a.play(boards[i])
		a.trace.end(worth(end, a.target))
		moves += played
	}
	return moves
}

func worth(end bitboard.Board, target game.Tile) float32 {
	if end.Holds(target) {
		return 1
	}
	return 0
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
func (p carefulPlayer) trainOutlook(m *model, r round) string {
	strayRates := [...]float64{0, 0.01, 0.03, 0.1}
	random := rand.New(r.random)
	learning := &trace{model: m, objective: chanceOfTarget, rate: r.rate}
	targets := slices.Sorted(maps.Keys(p.carelessness))
	maker := late.NewMaker(random)
	var records [bitboard.MaxTile + 2]targetRecord
	for played := 0; played < r.moves; {
		records[outlook.FirstTarget].start = opening(r.random)
		target := slices.MinFunc(targets, func(a, b game.Tile) int { return records[a].moves - records[b].moves })
		// Play for an earlier target if this one has no starting board, and now and then to get a fresh one.
		for target > outlook.FirstTarget && (records[target].start == 0 || target == targets[0] && random.IntN(4) == 0) {
			target--
		}
		record := &records[target]
		try := attempt{carefulPlayer: p, target: target, random: random}
		if target >= targets[0] {
			try.trace = learning
			try.strays = strayRates[random.IntN(len(strayRates))] / float64(int(1)<<(target-outlook.FirstTarget))
		}
		end, moves := try.play(record.start)
		if moves == 0 { // the starting board has no move left, so a new one is needed
			record.start = 0
		}
		if end.Holds(target) {
			records[target+1].start = end
		}
		learning.end(worth(end, target))
		if try.strays == 0 {
			record.tries++
			record.wins += int(worth(end, target))
		}
		for visited := 0; target > outlook.FirstTarget && visited < moves/2; {
			visited += try.visitOthers(maker)
		}
		played += moves
		record.moves += moves
	}
	var shares []string
	for _, target := range targets {
		shares = append(shares, fmt.Sprintf("%v in %d%%", target, 100*records[target].wins/max(records[target].tries, 1)))
	}
	return "made " + strings.Join(shares, ", ")
}

// carefulPlayer stands in for a person: sensible, short-sighted, and with an
// occasional second choice.
type carefulPlayer struct {
	likes outlook.Style
	// carelessness is how often it takes its second choice, for each target that it plays for.
	carelessness map[game.Tile]float64
}

// choose returns one of the boards after the legal moves.
func (p carefulPlayer) choose(afters []bitboard.Board, target game.Tile, random *rand.Rand) bitboard.Board {
	if len(afters) == 1 {
		return afters[0]
	}
	var best, second bitboard.Board
	bestScore, secondScore := math.MinInt, math.MinInt
	for _, after := range afters {
		if after.Holds(target) {
			return after
		}
		if score := p.likes(after); score > bestScore {
			second, secondScore = best, bestScore
			best, bestScore = after, score
		} else if score > secondScore {
			second, secondScore = after, score
		}
	}
	if random.Float64() < p.carelessness[target] {
		return second
	}
	return best
}
