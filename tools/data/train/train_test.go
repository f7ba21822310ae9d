package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"game2048/internal/coach/bitboard"
	"game2048/internal/coach/ntuple"
	"game2048/internal/coach/outlook"
	"game2048/internal/game"
)

// train makes a weights file, stopping and resuming after each of some rounds.
func train(t *testing.T, r recipe, stops ...int) []byte {
	t.Helper()
	dir := t.TempDir()
	training := run{
		recipe: r, seed: 7, checkpoint: filepath.Join(dir, "checkpoint"), output: filepath.Join(dir, "out"),
		progress: io.Discard,
	}
	for _, stop := range stops {
		if err := training.trainUntil(stop); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(training.output)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func open(t *testing.T, file []byte) *ntuple.Network {
	t.Helper()
	network, err := ntuple.Open(ntuple.OutlookLayout(), string(file))
	if err != nil {
		t.Fatal(err)
	}
	return network
}

var tinyPlayer = recipe{layout: ntuple.OutlookLayout(), rounds: 2, moves: 150_000, rate: 1, train: trainPlayer}

func TestThePlayerLearns(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	t.Parallel()
	meanMoves := func(rounds int) (moves int) {
		const games = 40
		source := rand.NewPCG(1, 1)
		player := carefulPlayer{likes: outlook.LearnedStyle(open(t, train(t, tinyPlayer, rounds)))}
		for range games {
			_, played := attempt{carefulPlayer: player, target: bitboard.MaxTile, random: rand.New(source)}.play(opening(source))
			moves += played
		}
		return moves / games
	}
	if before, after := meanMoves(0), meanMoves(2); after < 2*before {
		t.Errorf("a game lasted %d moves, and after training %d", before, after)
	}
}

func TestAResumedRunGivesTheSameWeights(t *testing.T) {
	t.Parallel()
	tinier := tinyPlayer
	tinier.moves = 5000
	if !bytes.Equal(train(t, tinier, 2), train(t, tinier, 1, 2)) || bytes.Equal(train(t, tinier, 1), train(t, tinier, 2)) {
		t.Error("resuming changed the weights, or training did not")
	}
}

func TestTheOutlookLearns(t *testing.T) {
	if testing.Short() {
		t.Skip("it only computes, for a long time")
	}
	t.Parallel()
	tiny := outlookRecipe(outlook.OrderStyle(), map[game.Tile]float64{11: 0.04})
	tiny.rounds, tiny.moves = 2, 100_000
	network := open(t, train(t, tiny, 2))
	const roomy, choked bitboard.Board = 0x0000_0001_0012_3457, 0x0413_3572_1648_2751
	if network.Evaluate(roomy) <= network.Evaluate(choked) {
		t.Errorf("a roomy board has %d, and a choked one %d", network.Evaluate(roomy), network.Evaluate(choked))
	}
}

func TestAReloadedModelGivesTheStoredValues(t *testing.T) {
	t.Parallel()
	tinier := tinyPlayer
	tinier.moves = 5000
	file, m := train(t, tinier, 1), newModel(tinier.layout)
	m.reload(file)
	const board bitboard.Board = 0x0000_0001_0012_3456
	var features ntuple.Features
	m.layout.Locate(board, &features)
	if got, want := ntuple.Value(m.sum(&features)*float32(ntuple.One)), open(t, file).Evaluate(board); got != want || want == 0 {
		t.Errorf("the model gives %d, and its file %d", got, want)
	}
}
