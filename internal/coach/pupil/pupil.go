// Package pupil is a simulated player of 4x4 that follows the habits which we teach,
// and nothing else. This file is the statement of those habits.
package pupil

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/search"
	"game2048/internal/game"
)

// Habits are what a pupil has learned. With none, it plays the move that scores most.
type Habits struct {
	// Corner keeps the top tile in its corner, and plays with three directions.
	Corner bool
	// Chain keeps the tiles in falling order from that corner.
	Chain bool
	// Ahead thinks of the next tile, and of the best reply to it.
	Ahead bool
	// Room puts staying alive before all else.
	Room bool
	// Recover looks three moves ahead for any corner, when the top tile is in none.
	Recover bool
}

// AllHabits are the four that a whole game is played by.
var AllHabits = Habits{Corner: true, Chain: true, Ahead: true, Room: true}

const (
	// One move in so many is careless: any that the corner allows.
	carelessEvery = 50
	// Room drops a move whose chance of surviving roomTiles is roomMargin under the best.
	roomTiles, roomMargin = 3, 0.15
	recoverMoves          = 3
	// Ahead values an empty cell at two points.
	emptyCell = 2
)

// Pupil is for one goroutine.
type Pupil struct {
	Habits
	random   *rand.Rand
	slider   *bitboard.Slider
	survival *search.Survival
}

// New returns a pupil whose careless moves come from random.
func New(habits Habits, random *rand.Rand) *Pupil {
	return &Pupil{Habits: habits, random: random, slider: bitboard.SharedSlider(), survival: search.NewSurvival()}
}

// Move chooses a move on a board that has one.
func (p *Pupil) Move(board bitboard.Board) game.Direction {
	after := p.slider.Slides(board)
	moves := prefer(slices.Clone(game.Directions[:]), func(m game.Direction) bool { return after[m] != board })
	if p.Room {
		var safest float64
		for _, m := range moves {
			safest = max(safest, p.survival.Within(after[m], roomTiles))
		}
		moves = prefer(moves, func(m game.Direction) bool { return p.survival.Within(after[m], roomTiles) > safest-roomMargin })
	}
	if p.Recover && !isCornered(board) {
		chance := func(m game.Direction) float64 { return p.chanceOfCorner(after[m], recoverMoves-1) }
		likeliest := chance(best(moves, chance))
		moves = prefer(moves, func(m game.Direction) bool { return chance(m) == likeliest })
	}
	if p.Corner {
		moves = prefer(moves, func(m game.Direction) bool { return m != fourthDirection })
		moves = prefer(moves, func(m game.Direction) bool { return after[m].At(path[0]) == after[m].Top() })
	}
	// A favourite among equal moves would be a habit, and a bad one.
	p.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if p.random.IntN(carelessEvery) == 0 {
		return moves[0]
	}
	// Of moves that are worth the same, the one that scores most is taken.
	slices.SortStableFunc(moves, func(a, b game.Direction) int { return cmp.Compare(scored(after[b]), scored(after[a])) })
	worth := scored
	if p.Chain {
		worth = chain
	}
	if p.Ahead {
		worth = p.afterNextTile(worth)
	}
	return best(moves, func(m game.Direction) float64 { return worth(after[m]) })
}

// afterNextTile judges a board by the best reply to each new tile.
func (p *Pupil) afterNextTile(worth func(bitboard.Board) float64) func(bitboard.Board) float64 {
	withRoom := func(after bitboard.Board) float64 { return worth(after) + emptyCell*float64(after.CountEmpty()) }
	return func(after bitboard.Board) float64 { return p.meanOfBestReplies(after, withRoom) }
}

func (p *Pupil) meanOfBestReplies(after bitboard.Board, worth func(bitboard.Board) float64) float64 {
	bestReply := func(board bitboard.Board) (most float64) {
		var buffer [4]bitboard.Board
		for _, next := range p.slider.Legal(board, &buffer) {
			most = max(most, worth(next))
		}
		return most
	}
	var twos, fours float64
	for rest := after.Empties(); rest != 0; rest &= rest - 1 {
		two := rest & -rest
		twos, fours = twos+bestReply(after|two), fours+bestReply(after|two<<1)
	}
	return game.MeanOverNewTiles(twos, fours, float64(after.CountEmpty()))
}

func isCornered(board bitboard.Board) bool {
	return max(board.At(0), board.At(3), board.At(12), board.At(15)) == board.Top()
}

// chanceOfCorner is that of having the top tile in a corner now, or within some more moves.
func (p *Pupil) chanceOfCorner(after bitboard.Board, moves int) float64 {
	if isCornered(after) {
		return 1
	}
	if moves == 0 {
		return 0
	}
	return p.meanOfBestReplies(after, func(next bitboard.Board) float64 { return p.chanceOfCorner(next, moves-1) })
}

// prefer keeps the moves that pass a test, unless none does.
func prefer(moves game.Moves, passes func(game.Direction) bool) game.Moves {
	if !slices.ContainsFunc(moves, passes) {
		return moves
	}
	return slices.DeleteFunc(moves, func(m game.Direction) bool { return !passes(m) })
}

// best takes the first of equals.
func best(moves game.Moves, worth func(game.Direction) float64) game.Direction {
	chosen, most := moves[0], worth(moves[0])
	for _, m := range moves[1:] {
		if w := worth(m); w > most {
			chosen, most = m, w
		}
	}
	return chosen
}

// scored is the points that a board's tiles have earned, had they all grown from 2s.
func scored(board bitboard.Board) (points float64) {
	for cell := range bitboard.Cells {
		tile := board.At(cell)
		points += float64(tile.Value()) * (float64(tile) - 1)
	}
	return points
}
