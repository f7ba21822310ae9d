package search

import (
	"math"
	"sync"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/game"
)

// odds is a chance in whole parts of certain, so that every processor agrees on it.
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

// Outlook is the chance that a steady player makes the target from a board that
// awaits its new tile: the mean of what the networks say, each of its own player.
func Outlook(networks []*ntuple.Network, after bitboard.Board, target game.Tile) float64 {
	var sum odds
	for _, network := range networks {
		reader := outlookReader{network: network, slider: bitboard.SharedSlider(), logistic: logistic(), target: target}
		sum += reader.expected(after)
	}
	return float64(sum) / float64(certain) / float64(len(networks))
}

type outlookReader struct {
	network  *ntuple.Network
	slider   *bitboard.Slider
	logistic *[2*maxLogit/logitStep + 1]uint16
	target   game.Tile
}

// expected looks one new tile and one move ahead, which averages the network's
// errors away.
func (r *outlookReader) expected(after bitboard.Board) odds {
	if after.Holds(r.target) {
		return certain
	}
	var sum odds
	for rest := after.Empties(); rest != 0; rest &= rest - 1 {
		two := rest & -rest
		sum += 9*r.bestReply(after|two) + r.bestReply(after|two<<1)
	}
	return sum / odds(10*after.CountEmpty())
}

func (r *outlookReader) bestReply(board bitboard.Board) (best odds) {
	var buffer [4]bitboard.Board
	for _, after := range r.slider.Legal(board, &buffer) {
		if after.Holds(r.target) {
			return certain
		}
		logit := min(max(r.network.Evaluate(after), -maxLogit), maxLogit)
		best = max(best, odds(r.logistic[(logit+maxLogit)/logitStep]))
	}
	return best
}
