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
	// Wary makes no move after which a new tile could force the top tile out of its corner.
	Wary bool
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

// New returns a pupil whose careless moves come from random. With nil it makes none.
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
			safest = max(safest, p.survival.Chance(after[m], roomTiles, search.NoTarget))
		}
		moves = prefer(moves, func(m game.Direction) bool {
			return p.survival.Chance(after[m], roomTiles, search.NoTarget) > safest-roomMargin
		})
	}
	if p.Recover && !board.IsCornered() {
		chance := func(m game.Direction) float64 { return search.ChanceOfCorner(after[m], recoverMoves-1) }
		likeliest := chance(best(moves, chance))
		moves = prefer(moves, func(m game.Direction) bool { return chance(m) == likeliest })
	}
	if p.Corner {
		moves = prefer(moves, func(m game.Direction) bool { return m != fourthDirection })
		moves = prefer(moves, func(m game.Direction) bool { return after[m].At(path[0]) == after[m].Top() })
	}
	if p.Wary {
		staysHome := func(next bitboard.Board) float64 { return float64(next.At(path[0]) / next.Top()) }
		moves = prefer(moves, func(m game.Direction) bool { return search.MeanOfBestReplies(after[m], staysHome) > 0.999 })
	}
	if p.random != nil {
		// Shuffle, so that ties don't always go to the same direction.
		p.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		if p.random.IntN(carelessEvery) == 0 {
			return moves[0]
		}
	}
	// Of moves that are worth the same, the one that scores most is taken.
	slices.SortStableFunc(moves, func(a, b game.Direction) int { return cmp.Compare(scored(after[b]), scored(after[a])) })
	worth := scored
	if p.Chain {
		worth = chain
	}
	if p.Ahead {
		worth = afterNextTile(worth)
	}
	return best(moves, func(m game.Direction) float64 { return worth(after[m]) })
}

// Worth is how much a pupil with every habit likes a board.
func Worth(board bitboard.Board) float64 { return chain(board) + emptyCell*float64(board.CountEmpty()) }

// afterNextTile judges a board by the best reply to each new tile.
func afterNextTile(worth func(bitboard.Board) float64) func(bitboard.Board) float64 {
	withRoom := func(after bitboard.Board) float64 { return worth(after) + emptyCell*float64(after.CountEmpty()) }
	return func(after bitboard.Board) float64 { return search.MeanOfBestReplies(after, withRoom) }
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

// path has the cells in winding order from the pupil's corner: along the top edge from the left,
// back along the next row, and so on.
var path = [bitboard.Cells]int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12}

// fourthDirection is the one that the pupil avoids, as it pulls tiles off the top edge.
const fourthDirection = game.Down

// chain is the worth of the tiles along the path, for as long as they fall. Each cell is
// worth three quarters of the one before.
func chain(board bitboard.Board) (worth float64) {
	previous := bitboard.MaxTile
	weight := 1.0
	for _, cell := range path {
		tile := board.At(cell)
		if tile > previous {
			break
		}
		worth += float64(tile.Value()) * weight
		previous = tile
		weight *= 0.75
	}
	return worth
}
