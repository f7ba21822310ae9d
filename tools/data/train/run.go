package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"time"

	"game2048/internal/coach/ntuple"
	"game2048/internal/disk"
)

// recipe is how one set of weights is made.
type recipe struct {
	layout        *ntuple.Layout
	rounds, moves int
	// rate is the learning rate at the start.
	rate float32
	// reloadAfter, unless 0, is the round after which training goes on from the rounded
	// weights. The embedded player was trained that way, so reproducing it needs the same step.
	reloadAfter int
	// train plays a round, and says in a few words how it went.
	train func(*model, round) string
}

// round is the work between two checkpoints. It depends only on the model, the
// seed and its number, so a resumed run gives the same weights as an unbroken one.
type round struct {
	// number counts from 0.
	number int
	moves  int
	rate   float32
	random *rand.PCG
}

// run is a training that can be stopped and resumed.
type run struct {
	recipe
	seed               uint64
	checkpoint, output string
	progress           io.Writer
}

// trainUntil trains up to a number of rounds, from the checkpoint if there is one.
func (r run) trainUntil(last int) error {
	m := newModel(r.layout)
	done, err := r.resume(m)
	for ; err == nil && done < last; done++ {
		began := time.Now()
		m.fadeErrors()
		random := rand.NewPCG(r.seed, uint64(done))
		outcome := r.train(m, round{number: done, moves: r.moves, rate: r.rateIn(done), random: random})
		if done+1 == r.reloadAfter {
			m.reload(m.export())
		}
		err = r.save(m, done+1)
		took := time.Since(began)
		fmt.Fprintf(r.progress, "round %d of %d: %s; %.2f million moves a second, %v to go\n", done+1, r.rounds, outcome,
			float64(r.moves)/took.Seconds()/1e6, (took * time.Duration(r.rounds-done-1)).Round(time.Second))
	}
	if err != nil {
		return err
	}
	return disk.Replace(r.output, m.export())
}

// rateIn holds the rate for half of the rounds, and then lowers it to a tenth.
func (r recipe) rateIn(round int) float32 {
	left := float32(r.rounds-1-round) / float32(r.rounds)
	return r.rate * min(1, 0.1+1.8*left)
}

// checkpointHeader is followed by the model's weights and errors, as they lie in memory.
type checkpointHeader struct{ Seed, Size, Rounds uint64 }

func (r run) save(m *model, rounds int) error {
	header, _ := binary.Append(nil, binary.LittleEndian, checkpointHeader{r.seed, uint64(len(m.weights)), uint64(rounds)})
	return disk.Replace(r.checkpoint, bytes.Join([][]byte{header, bytesOf(m.weights), bytesOf(m.errors)}, nil))
}

// resume returns how many rounds the model has had.
func (r run) resume(m *model) (int, error) {
	data, err := os.ReadFile(r.checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	var header checkpointHeader
	size, err := binary.Decode(data, binary.LittleEndian, &header)
	weights, sums := bytesOf(m.weights), bytesOf(m.errors)
	isOfThisRun := header.Seed == r.seed && header.Size == uint64(len(m.weights))
	if err != nil || !isOfThisRun || len(data) != size+len(weights)+len(sums) {
		return 0, fmt.Errorf("%s is not a checkpoint of this network and seed: remove it to start again", r.checkpoint)
	}
	size += copy(weights, data[size:])
	copy(sums, data[size:])
	return int(header.Rounds), nil
}
