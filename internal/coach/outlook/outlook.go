// Package outlook estimates the chance that a careful player, who stands in for a
// person, makes the next large tile.
package outlook

import (
	"math"
	"sync"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/coach/weights"
	"game2048/internal/game"
)

// odds is a chance as a fixed-point number, so that every processor agrees on it.
type odds int

const certain odds = 1 << 16

// A network's output is a logit. Beyond this one the chance hardly changes.
const (
	maxLogit  = 10 * ntuple.One
	logitStep = ntuple.One / 128
)

var logistic = sync.OnceValue(func() *[2*maxLogit/logitStep + 1]uint16 {
	var table [2*maxLogit/logitStep + 1]uint16
	for i := range table {
		logit := float64(ntuple.Value(i)*logitStep-maxLogit) / float64(ntuple.One)
		table[i] = uint16(float64(certain) / (1 + math.Exp(-logit)))
	}
	return &table
})

// The targets that have an outlook: 2048 to 32768.
const (
	FirstTarget game.Tile = 11
	LastTarget  game.Tile = 15
)

// CarefulPlayer is a simulated person: a style of play, and a network that has learned its chances.
type CarefulPlayer struct {
	Likes Style
	// Network gives the logit of this player's chance of making its target.
	Network *ntuple.Network
}

var (
	firstPlayers = sync.OnceValue(func() []CarefulPlayer {
		return []CarefulPlayer{{OrderStyle(), weights.Order()}, {SnakeStyle(), weights.Snake()}}
	})
	latePlayers = sync.OnceValue(func() []CarefulPlayer {
		return []CarefulPlayer{{LearnedStyle(weights.Player()), weights.Late()}}
	})
)

// Players returns the careful players of a target.
func Players(target game.Tile) []CarefulPlayer {
	if target == FirstTarget {
		return firstPlayers()
	}
	return latePlayers()
}

// Chance is the players' mean chance of making the target from a board that awaits
// its new tile.
func Chance(players []CarefulPlayer, after bitboard.Board, target game.Tile) float64 {
	var sum odds
	for _, player := range players {
		r := reader{CarefulPlayer: player, slider: bitboard.SharedSlider(), logistic: logistic(), target: target}
		sum += r.expected(after, mostTiles)
	}
	return float64(sum) / float64(certain) / float64(len(players))
}

type reader struct {
	CarefulPlayer
	slider   *bitboard.Slider
	logistic *[2*maxLogit/logitStep + 1]uint16
	target   game.Tile
}

// mostTiles is how many new tiles ahead a board that stays full is read.
const mostTiles = 4

// expected looks at least one new tile and one move ahead, which averages the network's
// errors away.
func (r *reader) expected(after bitboard.Board, tiles int) odds {
	if after.Holds(r.target) {
		return certain
	}
	var sum odds
	for rest := after.Empties(); rest != 0; rest &= rest - 1 {
		two := rest & -rest
		sum += 9*r.reply(after|two, tiles-1) + r.reply(after|two<<1, tiles-1)
	}
	return sum / odds(10*after.CountEmpty())
}

// reply is halfway between the best move's chance and that of the player's own. The
// best alone favours the boards that the network overrates, and the player's own
// alone underrates boards whose plan it is too short-sighted to follow.
func (r *reader) reply(board bitboard.Board, tiles int) odds {
	var best, own odds
	mostLiked := math.MinInt
	var buffer [4]bitboard.Board
	for _, after := range r.slider.Legal(board, &buffer) {
		if after.Holds(r.target) {
			return certain
		}
		chance := r.chance(after, tiles)
		best = max(best, chance)
		if liked := r.Likes(after); liked > mostLiked {
			own, mostLiked = chance, liked
		}
	}
	return (best + own) / 2
}

// chance asks the network, unless the next tile fills the board. A network often misses that such a board is lost,
// and it has few enough ways on to look further.
func (r *reader) chance(after bitboard.Board, tiles int) odds {
	if tiles > 0 && after.CountEmpty() == 1 {
		return r.expected(after, tiles)
	}
	logit := min(max(r.Network.Evaluate(after), -maxLogit), maxLogit)
	return odds(r.logistic[(logit+maxLogit)/logitStep])
}
