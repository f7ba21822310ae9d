package ntuple

import (
	"encoding/binary"
	"fmt"
	"unsafe"

	"game2048/internal/coach/bitboard"
)

// Value is a network's output, in units of 1/One. Whole numbers give the same
// answers on every processor.
type Value int

// One is the Value of 1.
const One Value = 1024

// Levels is how many different coarse weights there can be.
const Levels = 256

// Header starts a weights file. After it comes a byte for each coarse weight, an
// index into Levels, and then two for each fine one, a multiple of FineStep. All
// numbers are little-endian.
type Header struct {
	Levels   [Levels]int32
	Stages   [Stages]int32
	FineStep int32
}

// Network is a trained evaluation. It is safe for concurrent use.
type Network struct {
	layout *Layout
	header Header
	// These are strings so that embedded weights are read where they lie.
	coarse, fine string
}

// Encode returns a weights file.
func Encode(header Header, coarse []uint8, fine []int16) []byte {
	file, _ := binary.Append(nil, binary.LittleEndian, header) // fixed-size types can't fail
	file, _ = binary.Append(append(file, coarse...), binary.LittleEndian, fine)
	return file
}

// Open returns the network of a weights file.
func Open(layout *Layout, file string) (*Network, error) {
	n := &Network{layout: layout}
	coarseAt := binary.Size(n.header)
	fineAt := coarseAt + layout.CoarseSize()
	if want := fineAt + 2*(layout.Size()-layout.CoarseSize()); len(file) != want {
		return nil, fmt.Errorf("the weights have %d bytes, and their layout needs %d: train them again", len(file), want)
	}
	n.coarse, n.fine = file[coarseAt:fineAt], file[fineAt:]
	_, err := binary.Decode([]byte(file[:coarseAt]), binary.LittleEndian, &n.header)
	return n, err
}

// Evaluate is the network's output for a board after a slide, before its new tile.
func (n *Network) Evaluate(after bitboard.Board) Value {
	var features Features
	n.layout.Locate(after, &features)
	return n.Sum(&features)
}

// Fetch is the first half of Evaluate. Fetching many boards before summing any
// lets their waits for memory overlap.
func (n *Network) Fetch(after bitboard.Board, f *Features) {
	n.layout.Locate(after, f)
	Prefetch(unsafe.Slice(unsafe.StringData(n.coarse), len(n.coarse)), f.places[:n.layout.coarsePlaces])
}

// Sum is the second half of Evaluate.
func (n *Network) Sum(f *Features) Value {
	levels, coarse := &n.header.Levels, n.coarse
	sum := n.header.Stages[f.Stage]
	for p := f.places[:n.layout.coarsePlaces]; len(p) >= Symmetries; p = p[Symmetries:] {
		sum += levels[coarse[p[0]]] + levels[coarse[p[1]]] + levels[coarse[p[2]]] + levels[coarse[p[3]]] +
			levels[coarse[p[4]]] + levels[coarse[p[5]]] + levels[coarse[p[6]]] + levels[coarse[p[7]]]
	}
	var steps int32
	for _, place := range f.places[n.layout.coarsePlaces:f.count] {
		at := 2 * (int(place) - len(coarse))
		weight := n.fine[at : at+2]
		steps += int32(int16(uint16(weight[0]) | uint16(weight[1])<<8))
	}
	return Value(sum + steps*n.header.FineStep)
}
